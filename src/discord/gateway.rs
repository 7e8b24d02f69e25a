//! Logs in, and listens until told to stop.

use std::sync::Arc;

use serenity::all::{ClientBuilder, GatewayIntents};

use super::api::{Access, Api, persist};
use super::bot::Bot;
use super::close_codes::FatalCloses;
use super::fault::RunError;
use super::listener::Listener;
use crate::app::App;
use crate::engine::Engine;
use crate::model::UserId;

/// Runs the bot until `stop` completes or Discord turns it away.
pub async fn run(
    access: &Access,
    app: App,
    new_engine: impl Fn() -> Engine + Clone + Send + 'static,
    fatal_closes: &FatalCloses,
    stop: impl Future<Output = ()>,
) -> Result<(), RunError> {
    let bot = Arc::new(Bot::new(app, Api::new(access)?, new_engine));
    let result = tokio::select! {
        result = listen(access, &bot) => result,
        advice = fatal_closes.next() => Err(RunError::Closed(advice)),
        () = stop => Ok(()),
    };
    bot.pool.stop();
    bot.study.stop();
    bot.shards.shut_down().await;
    result
}

async fn listen(access: &Access, bot: &Arc<Bot>) -> Result<(), RunError> {
    let user = persist(|| bot.api.channels.get_current_user()).await?;
    let gateway = persist(|| bot.api.channels.get_bot_gateway()).await?;
    let (listener, shards) = (Listener::new(bot.clone(), UserId(user.id.get())), gateway.shards.max(1));
    let mut client = ClientBuilder::new_with_http(access.http(access.client().build()?, true), GatewayIntents::empty())
        .event_handler(listener)
        .await?;
    // If its own look-up failed, serenity has fallen back to Discord's address.
    *client.ws_url.lock().await = gateway.url;
    bot.shards.adopt(&client, shards);
    tokio::select! {
        ended = client.start_shards(shards) => Ok(ended?),
        () = bot.shards.brake_logins() => Ok(()),
    }
}

/// Checks the token and the application without logging in, and gives the bot's name.
pub async fn check(access: &Access) -> Result<String, RunError> {
    let api = Api::new(access)?;
    let user = persist(|| api.channels.get_current_user()).await?;
    let application = persist(|| api.channels.get_current_application_info()).await?;
    application.interactions_endpoint_url.map_or(Ok(user.name.clone()), |_| Err(RunError::EndpointSet))
}
