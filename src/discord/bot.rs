//! What all of the bot's tasks share.

use std::sync::Arc;
use std::time::Duration;

use super::api::Api;
use super::edit_tokens::EditTokens;
use super::responder::Responder;
use super::shards::Shards;
use crate::app::protocol::Reply;
use crate::runtime::Runtime;

/// After an outage every board is edited; this keeps that under Discord's 50 requests a second.
const BETWEEN_ANNOUNCEMENTS: Duration = Duration::from_millis(25);

pub struct Bot {
    pub runtime: Runtime,
    pub api: Api,
    pub shards: Shards,
    pub edit_tokens: EditTokens,
}

impl Bot {
    pub fn new(runtime: Runtime, api: Api) -> Self {
        Self { runtime, api, shards: Shards::default(), edit_tokens: EditTokens::default() }
    }

    /// Delivers replies that answer no interaction, each in its own task.
    pub fn announce(self: &Arc<Self>, replies: Vec<Reply>) {
        let bot = self.clone();
        tokio::spawn(async move {
            for reply in replies {
                tokio::spawn(bot.clone().deliver_unasked(reply));
                tokio::time::sleep(BETWEEN_ANNOUNCEMENTS).await;
            }
        });
    }

    async fn deliver_unasked(self: Arc<Self>, reply: Reply) {
        self.runtime.deliver(reply, &mut Responder::unasked(&self.api, &self.edit_tokens)).await;
    }
}
