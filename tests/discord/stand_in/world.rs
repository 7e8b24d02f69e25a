//! Everything that the stand-in remembers.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::BOT_ID;
use super::gateway::Gateway;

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
    pub archived: HashSet<u64>,
    /// What every user's attachment holds.
    pub attachment: Vec<u8>,
    pub faults: Vec<Fault>,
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
}

/// Spoils the next `times` requests whose method and path hold `pattern`; a newline marks the end.
#[derive(Clone, Debug)]
pub struct Fault {
    pub pattern: &'static str,
    pub times: u32,
    pub status: u16,
    pub code: u32,
}

impl Fault {
    /// As a status: no answer ever comes.
    pub const HANG: u16 = 0;
}

impl World {
    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        1_000_000 + self.last_id
    }

    pub fn public(&self, channel: u64) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages.values().filter(move |message| message.channel == channel && !message.private)
    }
}

impl Message {
    #[track_caller]
    pub fn control(&self, label: &str) -> &Control {
        self.controls
            .iter()
            .find(|control| control.label.contains(label))
            .unwrap_or_else(|| panic!("no {label} on {self:#?}"))
    }

    pub fn to_json(&self) -> Value {
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "content": self.content,
            "author": { "id": BOT_ID.to_string(), "username": "Fanorona" }, "timestamp": "2026-01-01T00:00:00Z",
            "tts": false, "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [],
            "embeds": [], "pinned": false, "type": 0, "flags": if self.private { 64 } else { 0 },
        })
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes: {}", self.bytes.len(), self.alt)
    }
}
