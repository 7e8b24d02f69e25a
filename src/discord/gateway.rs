//! Logs in, and listens until told to stop.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ClientBuilder, GatewayIntents};

use super::api::{Api, Credentials, Limiter, with_retries};
use super::bot::Bot;
use super::close_codes::FatalCloses;
use super::error::RunError;
use super::listener::Listener;
use crate::model::UserId;
use crate::runtime::Runtime;

/// How long stopping waits for the progress lines of its searches to be put right.
const LAST_WORDS: Duration = Duration::from_secs(2);

/// Runs the bot until `stop` completes or Discord turns it away.
pub async fn run(
    credentials: &Credentials,
    runtime: Runtime,
    fatal_closes: &FatalCloses,
    stop: impl Future<Output = ()>,
) -> Result<(), RunError> {
    let bot = Arc::new(Bot::new(runtime, Api::new(credentials)?));
    let result = tokio::select! {
        result = listen(credentials, &bot) => result,
        advice = fatal_closes.next() => Err(RunError::Closed(advice)),
        () = stop => Ok(()),
    };
    tokio::time::timeout(LAST_WORDS, bot.runtime.stop()).await.ok();
    bot.shards.shut_down().await;
    result
}

async fn listen(credentials: &Credentials, bot: &Arc<Bot>) -> Result<(), RunError> {
    let user = with_retries(|| bot.api.channels.get_current_user()).await?;
    let gateway = with_retries(|| bot.api.channels.get_bot_gateway()).await?;
    let shard_count = gateway.shards.max(1);
    let listener = Listener::new(bot.clone(), UserId(user.id.get())).await;
    let http = credentials.http(credentials.client().build()?, Limiter::On);
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty()).event_handler(listener).await?;
    // If its own look-up failed, serenity has fallen back to Discord's address.
    *client.ws_url.lock().await = gateway.url;
    bot.shards.adopt(&client, shard_count);
    tokio::select! {
        ended = client.start_shards(shard_count) => Ok(ended?),
        () = bot.shards.back_off_logins() => Ok(()),
    }
}

/// Checks the token and the application without logging in, and gives the bot's name.
pub async fn check(credentials: &Credentials) -> Result<String, RunError> {
    let api = Api::new(credentials)?;
    let user = with_retries(|| api.channels.get_current_user()).await?;
    let application = with_retries(|| api.channels.get_current_application_info()).await?;
    if application.interactions_endpoint_url.is_some() {
        return Err(RunError::EndpointSet);
    }
    Ok(user.name.clone())
}
