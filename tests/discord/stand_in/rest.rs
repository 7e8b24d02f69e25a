//! The REST endpoints that the bot uses.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::limits::{self, list};
use super::world::{Fault, File, Interaction, Message, World};
use super::{BOT_ID, Shared, TOKEN};

const FIRST_ANSWER_DUE: Duration = Duration::from_secs(3);
const MOST_FOLLOW_UPS_WITHOUT_BOT: usize = 5;
pub const MAX_FILE_BYTES: usize = 10 << 20;

enum Refusal {
    Code(u16, u32),
    Malformed(String),
}

impl From<String> for Refusal {
    fn from(violation: String) -> Self {
        Self::Malformed(violation)
    }
}

/// Null stands for "no content".
type Served = Result<Value, Refusal>;

#[derive(Default)]
struct Payload {
    body: Value,
    uploads: HashMap<String, Vec<u8>>,
}

/// Gives nothing if the bot died in mid-request.
async fn read_payload(request: Request) -> Option<Payload> {
    let mut payload = Payload::default();
    if request.headers().get("content-type").is_none_or(|kind| !kind.as_bytes().starts_with(b"multipart")) {
        let bytes = axum::body::to_bytes(request.into_body(), MAX_FILE_BYTES).await.ok()?;
        return Some(Payload { body: serde_json::from_slice(&bytes).unwrap_or_default(), ..payload });
    }
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    while let Some(part) = parts.next_field().await.ok()? {
        match (part.name()?.to_owned(), part.bytes().await.ok()?) {
            (name, bytes) if name == "payload_json" => payload.body = serde_json::from_slice(&bytes).ok()?,
            (name, bytes) => drop(payload.uploads.insert(name, bytes.into())),
        }
    }
    Some(payload)
}

pub async fn serve(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    let line = format!("{} {}", request.method(), request.uri().path().trim_start_matches("/api/v10"));
    if line.starts_with("GET /attachments/") {
        let hangs = shared.change(|world| world.strike(&line)).is_some();
        return if hangs {
            std::future::pending().await
        } else {
            shared.world.lock().attachment.clone().into_response()
        };
    }
    let authorised = request.headers().get("authorization").is_some_and(|given| *given == format!("Bot {TOKEN}"));
    let Some(payload) = read_payload(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let served = shared.change(|world| {
        if let Some(fault) = world.strike(&line) {
            return Err((fault.status, fault.code));
        }
        let served = if authorised { world.route(&line, payload) } else { Err(Refusal::Code(401, 0)) };
        served.map_err(|refusal| match refusal {
            Refusal::Code(status, code) => (status, code),
            Refusal::Malformed(violation) => {
                world.violations.push(format!("{line}: {violation}"));
                (400, 50035)
            }
        })
    });
    match served {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(body) => Json(body).into_response(),
        Err((Fault::HANG, _)) => std::future::pending().await,
        Err((status, code)) => {
            (StatusCode::from_u16(status).unwrap(), Json(json!({ "code": code, "message": "refused" }))).into_response()
        }
    }
}

fn id(text: &str) -> u64 {
    text.trim_start_matches("token-").parse().unwrap_or_default()
}

impl World {
    /// Uses up the fault that is due to spoil this request, if there is one.
    fn strike(&mut self, line: &str) -> Option<Fault> {
        let line = format!("{line}\n");
        let fault = self.faults.iter_mut().find(|fault| fault.times > 0 && line.contains(fault.pattern))?;
        fault.times -= 1;
        Some(fault.clone())
    }

    fn route(&mut self, line: &str, payload: Payload) -> Served {
        let gateway = format!("ws://{}", self.address);
        match line.split('/').collect::<Vec<_>>()[..] {
            ["GET ", "gateway"] => Ok(json!({ "url": gateway })),
            ["GET ", "gateway", "bot"] => Ok(json!({
                "url": gateway, "shards": 1,
                "session_start_limit": { "total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1 },
            })),
            ["GET ", "users", "@me"] => Ok(json!({ "id": BOT_ID.to_string(), "username": "Fanorona" })),
            ["GET ", "oauth2", "applications", "@me"] => Ok(json!({
                "id": BOT_ID.to_string(), "name": "Fanorona", "description": "", "verify_key": "",
                "bot_public": true, "bot_require_code_grant": false,
                "integration_types_config": if self.user_installs { json!({ "0": {}, "1": {} }) } else { json!({ "0": {} }) },
            })),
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
                let Interaction { channel, ref made, .. } = *self.answered(token)?;
                if made.len() > MOST_FOLLOW_UPS_WITHOUT_BOT && self.without_bot.contains(&channel) {
                    return Err(Refusal::Code(400, 40094));
                }
                let message = self.create(channel, payload)?;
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
                    "DELETE " => {
                        self.messages.remove(&id);
                        Ok(Value::Null)
                    }
                    _ => self.edit(id, payload),
                }
            }
            ["POST ", "channels", channel, "messages"] => {
                let message = self.create(id(channel), payload)?;
                Ok(self.messages[&message].to_json())
            }
            ["PATCH ", "channels", channel, "messages", message] => {
                let found =
                    self.messages.get(&id(message)).filter(|found| found.channel == id(channel) && !found.private);
                self.edit(found.ok_or(Refusal::Code(404, 10008))?.id, payload)
            }
            _ => Err("no such endpoint".to_owned().into()),
        }
    }

    fn answered(&mut self, token: &str) -> Result<&mut Interaction, Refusal> {
        self.interactions
            .get_mut(&id(token))
            .filter(|found| found.answered_after.is_some())
            .ok_or(Refusal::Code(404, 10015))
    }

    fn callback(&mut self, id: u64, mut payload: Payload) -> Served {
        let interaction = self.interactions.get(&id).ok_or(Refusal::Code(404, 10062))?;
        let waited = interaction.sent.elapsed();
        let channel = interaction.channel;
        let mut original = interaction.original;
        if interaction.answered_after.is_some() {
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
                made = Some(self.create(channel, payload)?);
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
        (interaction.answered_after, interaction.original, interaction.choices) = (Some(waited), original, choices);
        interaction.made.extend(made);
        Ok(Value::Null)
    }

    fn create(&mut self, channel: u64, payload: Payload) -> Result<u64, Refusal> {
        let private = payload.body["flags"].as_u64().is_some_and(|flags| flags & 64 != 0);
        let mut message = Message { id: self.next_id(), channel, private, ..Message::default() };
        self.archived.remove(&channel);
        if !private {
            self.latest.insert(channel, message.id);
        }
        message.pinged = apply(&mut message, payload)?;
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
fn apply(message: &mut Message, Payload { body, mut uploads }: Payload) -> limits::Checked<Vec<u64>> {
    if let Some(content) = body.get("content") {
        message.content = limits::text("content", content, 0, 2000)?;
    }
    if let Some(rows) = body.get("components") {
        message.controls = limits::controls(rows)?;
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
