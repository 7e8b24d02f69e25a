//! The gateway: hello, identify, resume, heartbeats, dispatches and closes.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::Uri;
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{BOT_ID, Shared, World};

const EVENTS_KEPT: usize = 100;
/// What WebSocket calls a close that has no code.
const NO_STATUS: u16 = 1005;

#[derive(Default)]
pub struct Gateway {
    pub logins: Vec<Instant>,
    /// Those that count against the day's limit already.
    pub earlier_logins: u32,
    pub resumes: u32,
    /// The path of each connection.
    pub connections: Vec<String>,
    pub heartbeats: u32,
    /// In milliseconds, in place of Discord's usual.
    pub heartbeat_interval: Option<u64>,
    /// So many of the next connections are accepted, and never answered.
    pub hanging_connections: u32,
    /// No connection is answered before this.
    pub busy_until: Option<Instant>,
    /// The present connection stays open, but nothing gets through it either way.
    pub is_silently_dead: bool,
    /// Answers every login with this close code.
    pub turns_away: Option<u16>,
    sequence: u64,
    session: VecDeque<Value>,
    socket: Option<UnboundedSender<Frame>>,
    /// Whether the socket has logged in or resumed.
    pub listening: bool,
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
        if let Some(socket) = self.socket.as_ref().filter(|_| !self.is_silently_dead) {
            socket.send(Frame::text(payload.to_string())).ok();
        }
    }

    /// Without a code, the connection just breaks.
    pub fn hang_up(&mut self, code: Option<u16>) {
        self.listening = false;
        if let Some((socket, code)) = self.socket.take().zip(code) {
            socket.send(Frame::Close((code != NO_STATUS).then(|| CloseFrame { code, reason: "".into() }))).ok();
        }
    }
}

impl World {
    fn hear(&mut self, payload: &Value) {
        let gateway = &mut self.gateway;
        match payload["op"].as_u64() {
            _ if gateway.is_silently_dead => {}
            Some(1) => {
                gateway.heartbeats += 1;
                gateway.send(&json!({ "op": 11 }));
            }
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
                    "session_id": "session", "resume_gateway_url": format!("ws://{}/resume", self.address),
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

pub async fn connect(State(shared): State<Arc<Shared>>, uri: Uri, upgrade: WebSocketUpgrade) -> Response {
    let (hangs, busy_until) = shared.change(|world| {
        let gateway = &mut world.gateway;
        gateway.connections.push(uri.path().into());
        let hangs = gateway.hanging_connections > 0;
        gateway.hanging_connections -= u32::from(hangs);
        (hangs, gateway.busy_until)
    });
    if hangs {
        return std::future::pending().await;
    }
    if let Some(until) = busy_until {
        tokio::time::sleep_until(until.into()).await;
    }
    upgrade.on_upgrade(|socket| converse(shared, socket))
}

async fn converse(shared: Arc<Shared>, mut socket: WebSocket) {
    let (sender, mut outgoing) = unbounded_channel();
    shared.change(|world| {
        let gateway = &mut world.gateway;
        gateway.socket = Some(sender);
        gateway.listening = false;
        gateway.is_silently_dead = false;
        gateway.send(&json!({ "op": 10, "d": { "heartbeat_interval": gateway.heartbeat_interval.unwrap_or(41_250) } }));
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
                Some(Ok(Frame::Close(_))) => shared.change(|world| world.gateway.listening = false),
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}
