//! What all of the bot's tasks share.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;

use super::api::Api;
use super::courier::Courier;
use super::keyring::Keyring;
use super::lanes::Lanes;
use super::pool::Pool;
use super::shards::Shards;
use crate::app::{App, Reply};
use crate::engine::Engine;
use crate::model::Timestamp;
use crate::store::StoreError;

/// After an outage every board is edited; this keeps that under Discord's 50 requests a second.
const BETWEEN_ANNOUNCEMENTS: Duration = Duration::from_millis(25);
const MOST_SEARCH_THREADS: usize = 8;

pub struct Bot {
    app: Arc<Mutex<App>>,
    pub api: Api,
    pub lanes: Lanes,
    pub shards: Shards,
    pub keys: Keyring,
    pub pool: Pool,
    /// Reviews and replays have a thread of their own, so that no live game waits for one.
    pub study: Pool,
}

impl Bot {
    pub fn new(app: App, api: Api, new_engine: impl Fn() -> Engine + Clone + Send + 'static) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            app: Arc::new(app.into()),
            api,
            lanes: Lanes::default(),
            shards: Shards::default(),
            keys: Keyring::default(),
            pool: Pool::new((cores - 1).clamp(1, MOST_SEARCH_THREADS), new_engine.clone()),
            study: Pool::new(1, new_engine),
        }
    }

    /// Runs `work` off the async threads. Gives nothing if it panicked.
    pub async fn with_app<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut App, Timestamp) -> T + Send + 'static,
    ) -> Option<T> {
        let mut app = self.app.clone().lock_owned().await;
        tokio::task::spawn_blocking(move || work(&mut app, Timestamp::now())).await.ok()
    }

    /// As [`Bot::with_app`], for work that nobody is waiting to hear about if it fails.
    pub async fn with_store<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut App, Timestamp) -> Result<T, StoreError> + Send + 'static,
    ) -> Option<T> {
        self.with_app(work).await?.inspect_err(|error| tracing::error!("{error}")).ok()
    }

    /// Delivers replies that answer no interaction, each in its own task.
    pub fn announce(self: &Arc<Self>, replies: Vec<Reply>) {
        let bot = self.clone();
        tokio::spawn(async move {
            for reply in replies {
                tokio::spawn(Courier::new(bot.clone(), None).deliver(reply));
                tokio::time::sleep(BETWEEN_ANNOUNCEMENTS).await;
            }
        });
    }
}
