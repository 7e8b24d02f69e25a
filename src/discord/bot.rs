//! What all of the bot's tasks share.

use std::sync::Arc;

use tokio::sync::Mutex;

use super::api::Api;
use super::courier::Courier;
use super::keyring::Keyring;
use super::lanes::Lanes;
use super::pool::Pool;
use crate::app::{App, Reply};
use crate::model::Timestamp;
use crate::store::StoreError;

pub struct Bot {
    pub app: Arc<Mutex<App>>,
    pub api: Api,
    pub lanes: Lanes,
    pub keys: Keyring,
    pub pool: Pool,
    /// Reviews and replays have a thread of their own, so that no live game waits for one.
    pub study: Pool,
}

impl Bot {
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
        for reply in replies {
            tokio::spawn(Courier::new(self.clone(), None).deliver(reply));
        }
    }
}
