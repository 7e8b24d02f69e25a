//! Everything that the stand-in remembers.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;
use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value, json};

use super::BOT_ID;
use super::gateway::Gateway;
use super::threads::Thread;
use super::weather::Weather;

#[derive(Default)]
pub struct World {
    pub address: String,
    pub gateway: Gateway,
    pub commands: Vec<Value>,
    pub messages: BTreeMap<u64, Message>,
    /// Each channel's newest public message.
    pub latest: HashMap<u64, u64>,
    pub interactions: HashMap<u64, Interaction>,
    /// Whether the developer portal allows them.
    pub user_installs: bool,
    /// Channels that the bot can reach only through interactions.
    pub without_bot: HashSet<u64>,
    pub threads: BTreeMap<u64, Thread>,
    pub forums: HashSet<u64>,
    pub archived: HashSet<u64>,
    /// What every user's attachment holds.
    pub attachment: Vec<u8>,
    pub weather: Weather,
    pub requests: Vec<Logged>,
    /// Whether `posts` is kept, which would cost the benchmarks memory.
    pub keeps_posts: bool,
    /// Every public message as it was when it was made, but for its files.
    pub posts: Vec<(SystemTime, Message)>,
    pub nonces: HashMap<String, (u64, Instant)>,
    /// As if the bot lacked Read Message History.
    pub hides_history: bool,
    /// Fields that replace the application's usual ones.
    pub portal: Vec<(&'static str, Value)>,
    /// Requests that Discord would have refused as malformed.
    pub violations: Vec<String>,
    last_id: u64,
}

#[derive(Clone, Default)]
pub struct File {
    pub alt: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub content: String,
    pub controls: Vec<Control>,
    /// The rows of `controls`, as they were sent.
    pub components: Vec<Value>,
    pub files: Vec<File>,
    pub private: bool,
    /// Who was notified when it was posted.
    pub pinged: Vec<u64>,
    pub edits: u32,
}

/// A button, or one choice of a menu.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub label: String,
    pub data: Value,
}

pub struct Interaction {
    pub kind: u64,
    pub channel: u64,
    pub sent: Instant,
    pub answered_after: Option<Duration>,
    /// The pressed message, until an answer makes a new one.
    pub original: Option<u64>,
    /// The messages that its token has made.
    pub made: Vec<u64>,
    pub choices: Value,
    pub token_dies: bool,
    pub is_forced_private: bool,
    /// Whether a try at its first answer did.
    pub met_mishap: bool,
    /// Whether a second first answer was refused.
    pub answered_again: bool,
}

pub struct Logged {
    pub at: Instant,
    /// Its method and path.
    pub line: String,
    /// Nothing if it hung.
    pub status: Option<u16>,
}

impl World {
    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        1_000_000 + self.last_id
    }

    /// The requests whose method and path hold `pattern`.
    pub fn requests_like(&self, pattern: &str) -> Vec<&Logged> {
        self.requests.iter().filter(|request| request.line.contains(pattern)).collect()
    }

    /// The requests that name the message, or a token that made or pressed it.
    pub fn requests_about(&self, message: u64) -> Vec<&Logged> {
        let reaches = |one: &Interaction| one.original == Some(message) || one.made.contains(&message);
        let tokens = self.interactions.iter().filter(|(_, one)| reaches(one)).map(|(id, _)| format!("token-{id}"));
        let names: Vec<_> = tokens.chain([message.to_string()]).collect();
        let is_about = |request: &&Logged| request.line.split('/').any(|part| names.iter().any(|name| name == part));
        self.requests.iter().filter(is_about).collect()
    }

    pub fn public(&self, channel: u64) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages.values().filter(move |message| message.channel == channel && !message.private)
    }
}

impl Message {
    /// Whether she is thinking, or showing her steps.
    pub fn waits_for_razana(&self) -> bool {
        self.content.contains("Razana is thinking") || self.content.contains("Razana plays")
    }

    #[track_caller]
    pub fn control(&self, label: &str) -> &Control {
        self.controls
            .iter()
            .find(|control| control.label.contains(label))
            .unwrap_or_else(|| panic!("no {label} on {self:#?}"))
    }

    pub fn to_json(&self) -> Value {
        let attachment = json!({ "id": "1", "filename": "board.png", "size": 1, "url": "", "proxy_url": "" });
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "content": self.content,
            "author": { "id": BOT_ID.to_string(), "username": "Fanorona" }, "timestamp": "2026-01-01T00:00:00Z",
            "tts": false, "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": vec![attachment; self.files.len()],
            "embeds": [], "components": self.components, "pinned": false, "type": 0, "flags": if self.private { 64 } else { 0 },
        })
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes: {}", self.bytes.len(), self.alt)
    }
}
