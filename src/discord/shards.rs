//! The state of the gateway connections.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardManager};

const GOODBYE: Duration = Duration::from_secs(1);

/// Empty until serenity's client has been built.
#[derive(Default)]
pub struct Shards(OnceLock<(Arc<ShardManager>, u32)>);

impl Shards {
    pub fn adopt(&self, manager: Arc<ShardManager>, count: u32) {
        self.0.get_or_init(|| (manager, count));
    }

    pub async fn are_connected(&self) -> bool {
        let Some((manager, count)) = self.0.get() else { return false };
        let runners = manager.runners.lock().await;
        runners.values().filter(|runner| runner.stage == ConnectionStage::Connected).count()
            == *count as usize
    }

    pub async fn shut_down(&self) {
        if let Some((manager, _)) = self.0.get() {
            // This never returns while the gateway is down.
            tokio::time::timeout(GOODBYE, manager.shutdown_all()).await.ok();
        }
    }
}
