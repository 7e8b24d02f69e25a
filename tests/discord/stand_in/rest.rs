//! The REST endpoints that the bot uses.

use std::collections::HashMap;
use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value, json};

use super::BOT_ID;
use super::limits::{self, list};
use super::world::{File, Interaction, Message, World};

const FIRST_ANSWER_DUE: Duration = Duration::from_secs(3);
const NONCE_LIFE: Duration = Duration::from_secs(180);
const MOST_FOLLOW_UPS_WITHOUT_BOT: usize = 5;

pub enum Refusal {
    Code(u16, u32),
    Malformed(String),
}

impl From<String> for Refusal {
    fn from(violation: String) -> Self {
        Self::Malformed(violation)
    }
}

/// Null stands for "no content".
pub type Served = Result<Value, Refusal>;

pub struct Payload {
    pub body: Value,
    pub uploads: HashMap<String, Vec<u8>>,
    pub query: String,
}

pub fn id(text: &str) -> u64 {
    text.trim_start_matches("token-").parse().unwrap_or_default()
}

impl World {
    pub fn route(&mut self, line: &str, payload: Payload) -> Served {
        let gateway = format!("ws://{}", self.address);
        match line.split('/').collect::<Vec<_>>()[..] {
            ["GET ", "gateway", "bot"] => Ok(json!({
                "url": gateway, "shards": 1,
                "session_start_limit": { "total": 1000, "remaining": 1000 - self.gateway.earlier_logins, "reset_after": 3_600_000, "max_concurrency": 1 },
            })),
            ["GET ", "users", "@me"] => Ok(json!({ "id": BOT_ID.to_string(), "username": "Fanorona" })),
            ["GET ", "oauth2", "applications", "@me"] => Ok(self.application()),
            [_, "channels", channel, ..] if self.without_bot.contains(&id(channel)) => {
                Err("a channel that lacks the bot".to_owned().into())
            }
            ["PUT ", "applications", _, "commands"] => {
                list(&payload.body).iter().try_for_each(limits::command)?;
                if !self.user_installs
                    && list(&payload.body).iter().any(|command| list(&command["integration_types"]).contains(&1.into()))
                {
                    return Err("user installs are switched off".to_owned().into());
                }
                self.commands = list(&payload.body).to_vec();
                Ok(json!([]))
            }
            ["POST ", "interactions", interaction, _, "callback"] => self.callback(id(interaction), payload),
            ["POST ", "webhooks", _, token] => {
                let Interaction { channel, ref made, is_forced_private, .. } = *self.answered(token)?;
                if made.len() > MOST_FOLLOW_UPS_WITHOUT_BOT && self.without_bot.contains(&channel) {
                    return Err(Refusal::Code(400, 40094));
                }
                let message = self.create(channel, payload, is_forced_private)?;
                self.answered(token)?.made.push(message);
                Ok(self.messages[&message].to_json())
            }
            [method, "webhooks", _, token, "messages", which] => {
                let interaction = self.answered(token)?;
                let own = if which == "@original" {
                    interaction.original
                } else {
                    Some(id(which)).filter(|id| interaction.made.contains(id))
                };
                let message = own.and_then(|id| self.messages.get(&id)).ok_or(Refusal::Code(404, 10008))?;
                let id = message.id;
                match method {
                    "GET " => Ok(message.to_json()),
                    "DELETE " => self.delete(id),
                    _ => self.edit(id, payload),
                }
            }
            ["GET ", "channels", channel] => Ok(self.channel_json(id(channel))),
            ["GET ", "guilds", _, "threads", "active"] => Ok(self.active_threads()),
            ["POST ", "channels", channel, "threads"] => self.start_thread_in(id(channel), payload),
            ["POST ", "channels", channel, "messages", message, "threads"] => {
                self.start_thread_from(id(channel), id(message), &payload)
            }
            ["POST ", "channels", channel, "messages"] if self.forums.contains(&id(channel)) => {
                Err("a message in a forum itself".to_owned().into())
            }
            ["GET ", "channels", _, "messages"] if self.hides_history => Ok(json!([])),
            ["GET ", "channels", channel, "messages"] => {
                Ok(self.public(id(channel)).rev().take(100).map(Message::to_json).collect())
            }
            ["POST ", "channels", channel, "messages"] => self.post(id(channel), payload),
            [method, "channels", channel, "messages", message] => {
                let found =
                    self.messages.get(&id(message)).filter(|found| found.channel == id(channel) && !found.private);
                let id = found.ok_or(Refusal::Code(404, 10008))?.id;
                if method == "DELETE " { self.delete(id) } else { self.edit(id, payload) }
            }
            _ => Err("no such endpoint".to_owned().into()),
        }
    }

    fn application(&self) -> Value {
        let link = json!({ "scopes": ["applications.commands", "bot"], "permissions": "309237681152" });
        let mut contexts = json!({ "0": { "oauth2_install_params": link } });
        if self.user_installs {
            contexts["1"] = json!({});
        }
        let mut application = json!({
            "id": BOT_ID.to_string(), "name": "Fanorona", "description": "", "verify_key": "",
            "bot_public": true, "bot_require_code_grant": false, "integration_types_config": contexts,
        });
        for (field, value) in &self.portal {
            application[field] = value.clone();
        }
        application
    }

    fn post(&mut self, channel: u64, payload: Payload) -> Served {
        let nonce = limits::text("nonce", &payload.body["nonce"], 1, 25)?;
        if payload.body["enforce_nonce"] == true
            && let Some((id, at)) = self.nonces.get(&nonce)
            && at.elapsed() < NONCE_LIFE
            && let Some(earlier) = self.messages.get(id)
        {
            return Ok(earlier.to_json());
        }
        let message = self.create(channel, payload, false)?;
        self.nonces.insert(nonce, (message, Instant::now()));
        Ok(self.messages[&message].to_json())
    }

    fn delete(&mut self, id: u64) -> Served {
        self.messages.remove(&id);
        Ok(Value::Null)
    }

    fn answered(&mut self, token: &str) -> Result<&mut Interaction, Refusal> {
        let found = self.interactions.get_mut(&id(token)).filter(|found| found.answered_after.is_some());
        let interaction = found.ok_or(Refusal::Code(404, 10015))?;
        if interaction.token_dies || interaction.sent.elapsed() >= self.weather.token_life {
            return Err(Refusal::Code(401, 50027));
        }
        Ok(interaction)
    }

    fn callback(&mut self, id: u64, mut payload: Payload) -> Served {
        let interaction = self.interactions.get_mut(&id).ok_or(Refusal::Code(404, 10062))?;
        let waited = interaction.sent.elapsed();
        let channel = interaction.channel;
        let is_forced_private = interaction.is_forced_private;
        let wants_receipt = payload.query.contains("with_response=true");
        let mut original = interaction.original;
        if interaction.answered_after.is_some() {
            interaction.answered_again = true;
            return Err(Refusal::Code(400, 40060));
        }
        if waited > FIRST_ANSWER_DUE {
            return Err(Refusal::Code(404, 10062));
        }
        let kind = payload.body["type"].as_u64();
        let mut made = None;
        payload.body = payload.body["data"].take();
        let choices = payload.body["choices"].clone();
        match (interaction.kind, kind) {
            (2 | 3, Some(4)) => {
                made = Some(self.create(channel, payload, is_forced_private)?);
                original = made;
            }
            (3, Some(6)) => {}
            (3, Some(7)) => drop(self.edit(original.unwrap(), payload)?),
            (4, Some(8)) => limits::choices(&choices)?,
            (asked, _) => {
                return Err(format!("answer {kind:?} to an interaction of type {asked}").into());
            }
        }
        let interaction = self.interactions.get_mut(&id).unwrap();
        interaction.answered_after = Some(waited);
        interaction.original = original;
        interaction.choices = choices;
        interaction.made.extend(made);
        let Some(made) = made.filter(|_| wants_receipt) else { return Ok(Value::Null) };
        let message = &self.messages[&made];
        Ok(json!({
            "interaction": {
                "id": id.to_string(), "type": interaction.kind,
                "response_message_id": made.to_string(), "response_message_ephemeral": message.private,
            },
            "resource": { "type": 4, "message": message.to_json() },
        }))
    }

    pub(super) fn create(&mut self, channel: u64, payload: Payload, is_forced_private: bool) -> Result<u64, Refusal> {
        let private = is_forced_private || payload.body["flags"].as_u64().is_some_and(|flags| flags & 64 != 0);
        let mut message = Message { id: self.next_id(), channel, private, ..Message::default() };
        self.archived.remove(&channel);
        if !private {
            self.latest.insert(channel, message.id);
        }
        message.pinged = apply(&mut message, payload)?;
        if !private && self.keeps_posts {
            self.posts.push((SystemTime::now(), Message { files: Vec::new(), ..message.clone() }));
        }
        Ok(self.messages.entry(message.id).or_insert(message).id)
    }

    fn edit(&mut self, id: u64, payload: Payload) -> Served {
        let message = self.messages.get_mut(&id).ok_or(Refusal::Code(404, 10008))?;
        if self.archived.contains(&message.channel) {
            return Err(Refusal::Code(400, 50083));
        }
        apply(message, payload)?;
        message.edits += 1;
        Ok(message.to_json())
    }
}

/// Fields that are left out stay as they were. Returns who would be notified by a new message.
fn apply(message: &mut Message, Payload { body, mut uploads, .. }: Payload) -> limits::Checked<Vec<u64>> {
    if let Some(content) = body.get("content") {
        message.content = limits::text("content", content, 0, 2000)?;
    }
    if let Some(rows) = body.get("components") {
        message.controls = limits::controls(rows)?;
        message.components = list(rows).to_vec();
    }
    if let Some(attachments) = body.get("attachments") {
        message.files.clear();
        for attachment in list(attachments) {
            let bytes = uploads.remove(&format!("files[{}]", attachment["id"])).ok_or("an attachment has no file")?;
            message.files.push(File { alt: limits::text("alt text", &attachment["description"], 0, 1024)?, bytes });
        }
    }
    message.files.extend(uploads.into_values().map(|bytes| File { bytes, ..File::default() }));
    if message.content.is_empty() && message.files.is_empty() {
        return Err("an empty message".into());
    }
    limits::pinged(&body, &message.content)
}
