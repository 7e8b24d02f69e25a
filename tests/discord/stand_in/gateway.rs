//! The gateway: hello, identify, resume, heartbeats, dispatches and closes.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{BOT_ID, Shared, World};

const EVENTS_KEPT: usize = 100;

#[derive(Default)]
pub struct Gateway {
    pub logins: Vec<Instant>,
    pub resumes: u32,
    /// Answers every login with this close code.
    pub turns_away: Option<u16>,
    sequence: u64,
    session: VecDeque<Value>,
    socket: Option<UnboundedSender<Frame>>,
    /// Whether the socket has logged in or resumed.
    listening: bool,
}

impl Gateway {
    pub fn dispatch(&mut self, name: &str, data: Value) {
        self.sequence += 1;
        let event = json!({ "op": 0, "s": self.sequence, "t": name, "d": data });
        if self.listening {
            self.send(&event);
        }
        self.session.push_back(event);
        self.session.drain(..self.session.len().saturating_sub(EVENTS_KEPT));
    }

    pub fn send(&self, payload: &Value) {
        if let Some(socket) = &self.socket {
            socket.send(Frame::text(payload.to_string())).ok();
        }
    }

    /// Without a code, the connection just breaks.
    pub fn hang_up(&mut self, code: Option<u16>) {
        self.listening = false;
        if let Some((socket, code)) = self.socket.take().zip(code) {
            socket.send(Frame::Close(Some(CloseFrame { code, reason: "".into() }))).ok();
        }
    }
}

impl World {
    fn hear(&mut self, payload: &Value) {
        let gateway = &mut self.gateway;
        match payload["op"].as_u64() {
            Some(1) => gateway.send(&json!({ "op": 11 })),
            Some(2) => {
                if payload["d"]["intents"] != 0 {
                    self.violations.push(format!("asked for intents {}", payload["d"]["intents"]));
                }
                gateway.logins.push(Instant::now());
                if gateway.turns_away.is_some() {
                    return gateway.hang_up(gateway.turns_away);
                }
                let ready = json!({
                    "v": 10, "user": { "id": BOT_ID.to_string(), "username": "Fanorona" }, "guilds": [],
                    "session_id": "session", "resume_gateway_url": format!("ws://{}", self.address),
                    "application": { "id": BOT_ID.to_string(), "flags": 0 },
                });
                (gateway.sequence, gateway.listening) = (0, true);
                gateway.dispatch("READY", ready);
                gateway.session.clear();
            }
            // Harsher than Discord: it replays the whole session, even what the bot has seen.
            Some(6) => {
                gateway.session.iter().for_each(|event| gateway.send(event));
                (gateway.resumes, gateway.listening) = (gateway.resumes + 1, true);
                gateway.dispatch("RESUMED", json!({}));
            }
            _ => {}
        }
    }
}

pub async fn connect(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(|socket| converse(shared, socket))
}

async fn converse(shared: Arc<Shared>, mut socket: WebSocket) {
    let (sender, mut outgoing) = unbounded_channel();
    shared.change(|world| {
        (world.gateway.socket, world.gateway.listening) = (Some(sender), false);
        world.gateway.send(&json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }));
    });
    loop {
        tokio::select! {
            frame = outgoing.recv() => {
                let Some(frame) = frame else { return };
                if socket.send(frame).await.is_err() {
                    return;
                }
            }
            heard = socket.recv() => match heard {
                Some(Ok(Frame::Text(text))) => shared.change(|world| world.hear(&serde_json::from_str(&text).unwrap())),
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}
