//! One login of one shard, run by serenity.
//!
//! Serenity's tasks cannot be cancelled, and can wait for ever on a connection that never answers. So each login
//! has an executor of its own, and dropping the session drops every task and socket with it.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use serenity::all::{
    Context, Event, GatewayIntents, Http, RawEventHandler, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger,
};
use serenity::constants::Opcode;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::sync::{Mutex, oneshot};
use tracing_subscriber::prelude::*;

use super::signs::{Sign, SignReader};

/// Serenity looks at its orders twice a second, and never answers while the gateway is down.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub struct Session {
    pub signs: UnboundedReceiver<Sign>,
    manager: Arc<ShardManager>,
    address: Arc<Mutex<String>>,
    _keeps_executor_running: oneshot::Sender<()>,
}

struct Forwarder(UnboundedSender<Sign>);

#[serenity::async_trait]
impl RawEventHandler for Forwarder {
    async fn raw_event(&self, _: Context, event: Event) {
        self.0.send(Sign::Event(event.into())).ok();
    }
}

impl Session {
    pub fn open(token_holder: Http, address: String, shard: ShardInfo) -> io::Result<Self> {
        let executor = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (sender, signs) = mpsc::unbounded_channel();
        let address = Arc::new(Mutex::new(address));
        let options = ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(Forwarder(sender.clone()))],
            shard_index: shard.id.0,
            shard_init: 1,
            shard_total: shard.total,
            ws_url: address.clone(),
            http: token_holder.into(),
            intents: GatewayIntents::empty(),
            presence: None,
        };
        let (manager, _) = {
            let _spawning_there = executor.enter();
            ShardManager::new(options)
        };
        manager.initialize().map_err(io::Error::other)?;

        let (keeps_executor_running, dropped) = oneshot::channel();
        std::thread::Builder::new().spawn(move || {
            let _log = tracing_subscriber::registry().with(SignReader(sender)).set_default();
            executor.block_on(dropped).ok();
            executor.shutdown_background();
        })?;
        Ok(Self { signs, manager, address, _keeps_executor_running: keeps_executor_running })
    }

    /// Discord names an address for resuming, which serenity does not read.
    pub async fn resume_at(&self, address: String) {
        *self.address.lock().await = address;
    }

    /// One ahead of serenity's own. `sequence` is the number of the latest event.
    pub fn send_heartbeat(&self, sequence: u64) {
        if let Some(messenger) = self.messenger() {
            messenger.websocket_message(json!({ "op": Opcode::Heartbeat, "d": sequence }).to_string().into());
        }
    }

    /// Logs off, so that Discord stops sending interactions at once.
    pub async fn close(&self) {
        tokio::time::timeout(CLOSE_TIMEOUT, self.manager.shutdown_all()).await.ok();
    }

    fn messenger(&self) -> Option<ShardMessenger> {
        Some(self.manager.runners.try_lock().ok()?.values().next()?.runner_tx.clone())
    }
}

impl Drop for Session {
    /// After some closes serenity reads its dead socket without ever yielding, until it is given an order.
    fn drop(&mut self) {
        if let Some(messenger) = self.messenger() {
            messenger.shutdown_clean();
        }
    }
}
