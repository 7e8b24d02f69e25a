//! The gateway: hello, identify, heartbeats and dispatches.

use std::sync::Arc;

use axum::extract::State;
use axum::extract::ws::{Message as Frame, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{BOT_ID, Shared, World};

#[derive(Default)]
pub struct Gateway {
    pub logins: u32,
    sequence: u64,
    socket: Option<UnboundedSender<Frame>>,
}

impl Gateway {
    pub fn dispatch(&mut self, name: &str, data: Value) {
        self.sequence += 1;
        self.send(json!({ "op": 0, "s": self.sequence, "t": name, "d": data }));
    }

    fn send(&self, payload: Value) {
        if let Some(socket) = &self.socket {
            socket.send(Frame::text(payload.to_string())).ok();
        }
    }
}

impl World {
    fn hear(&mut self, payload: &Value) {
        match payload["op"].as_u64() {
            Some(1) => self.gateway.send(json!({ "op": 11 })),
            Some(2) => {
                if payload["d"]["intents"] != 0 {
                    self.violations.push(format!("asked for intents {}", payload["d"]["intents"]));
                }
                self.gateway.logins += 1;
                let ready = json!({
                    "v": 10, "user": { "id": BOT_ID.to_string(), "username": "Fanorona" }, "guilds": [],
                    "session_id": "session", "resume_gateway_url": format!("ws://{}", self.address),
                    "application": { "id": BOT_ID.to_string(), "flags": 0 },
                });
                self.gateway.dispatch("READY", ready);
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
        world.gateway.socket = Some(sender);
        world.gateway.send(json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }));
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
