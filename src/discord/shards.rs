//! The state of the gateway connections, and a back-off between logins.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use serenity::all::{Client, ConnectionStage, ShardManager};
use tokio::sync::Mutex;
use tokio::time::sleep;

const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
/// Long enough for one of serenity's attempts, which come five seconds apart.
const ONE_ATTEMPT: Duration = Duration::from_secs(6);
/// At this pause a bot that never gets in makes under 600 of the 1,000 daily logins that Discord allows.
const LONGEST_PAUSE: Duration = Duration::from_secs(300);

struct Connections {
    manager: Arc<ShardManager>,
    count: usize,
    address: Arc<Mutex<String>>,
}

/// Empty until serenity's client has been built.
#[derive(Default)]
pub struct Shards(OnceLock<Connections>);

impl Shards {
    pub fn adopt(&self, client: &Client, count: u32) {
        let manager = client.shard_manager.clone();
        let address = client.ws_url.clone();
        self.0.get_or_init(|| Connections { manager, count: count as usize, address });
    }

    pub async fn are_connected(&self) -> bool {
        let Some(connections) = self.0.get() else { return false };
        connections.connected().await == connections.count
    }

    /// Never returns. Serenity has no back-off, but it reads the gateway's address before each
    /// attempt, so holding that lock makes it wait.
    pub async fn back_off_logins(&self) {
        let Some(connections) = self.0.get() else { return std::future::pending().await };
        let mut pause = ONE_ATTEMPT;
        let mut most_connected = 0;
        let mut last_trouble = Instant::now();
        loop {
            sleep(ONE_ATTEMPT).await;
            let connected = connections.connected().await;
            // At the start, shards come up one by one.
            if connected < connections.count && connected <= most_connected {
                tracing::warn!("not connected to Discord's gateway; trying again in {} seconds", pause.as_secs());
                let _address = connections.address.lock().await;
                sleep(pause).await;
                pause = (pause * 2).min(LONGEST_PAUSE);
                last_trouble = Instant::now();
            } else if last_trouble.elapsed() > LONGEST_PAUSE {
                pause = ONE_ATTEMPT;
            }
            most_connected = most_connected.max(connected);
        }
    }

    pub async fn shut_down(&self) {
        if let Some(connections) = self.0.get() {
            // This never returns while the gateway is down.
            tokio::time::timeout(CLOSE_TIMEOUT, connections.manager.shutdown_all()).await.ok();
        }
    }
}

impl Connections {
    async fn connected(&self) -> usize {
        self.manager.runners.lock().await.values().filter(|runner| runner.stage == ConnectionStage::Connected).count()
    }
}
