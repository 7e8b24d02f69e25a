//! Logs in, registers the commands and listens until told to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use reqwest::StatusCode;
use serenity::all::{
    ClientBuilder, Context, EventHandler, GatewayError, GatewayIntents, InstallationContext,
    Interaction, Permissions, Ready,
};

use super::api::{Access, Api, ApiError, persist};
use super::bot::Bot;
use super::courier::Courier;
use super::lanes::Lanes;
use super::pool::Pool;
use super::shards::Shards;
use super::{commands, inbound};
use crate::app::{App, TICK};
use crate::engine::Engine;
use crate::model::UserId;

/// The least with which every feature works.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);
const MOST_SEARCH_THREADS: usize = 8;

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(
        "Discord refused the token. Open https://discord.com/developers/applications, choose your application, \
         press Bot > Reset Token, and put the new one in .env as DISCORD_TOKEN"
    )]
    BadToken,
    #[error("{0}. Check the network, and DISCORD_API_URL if it is set")]
    Api(ApiError),
    #[error("the connection to Discord ended: {0}")]
    Gateway(Box<serenity::Error>),
    #[error("could not set up HTTP: {0}")]
    Http(#[from] reqwest::Error),
}

impl From<ApiError> for RunError {
    fn from(error: ApiError) -> Self {
        match error {
            ApiError::Refused { status: StatusCode::UNAUTHORIZED, .. } => Self::BadToken,
            other => Self::Api(other),
        }
    }
}

impl From<serenity::Error> for RunError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Self::BadToken,
            other => Self::Gateway(other.into()),
        }
    }
}

struct Listener {
    bot: Arc<Bot>,
    user: UserId,
    started: AtomicBool,
    shards: Arc<Shards>,
}

#[serenity::async_trait]
impl EventHandler for Listener {
    /// Fires for every shard, and again after every fresh login.
    async fn ready(&self, _: Context, ready: Ready) {
        tracing::info!("connected as {}", ready.user.name);
        if self.started.swap(true, Relaxed) {
            return;
        }
        let application = ready.application.id;
        tracing::info!(
            "invite link: https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
            PERMISSIONS.bits()
        );
        self.bot.api.set_application(application);
        self.bot.announce(self.bot.with_store(App::resume).await.unwrap_or_default());
        tokio::spawn(keep_time(self.bot.clone(), self.shards.clone()));
        // Discord refuses commands that declare user installs unless the portal allows them.
        let info = persist(|| self.bot.api.channels.get_current_application_info()).await;
        let user_installs = info.is_ok_and(|info| {
            info.integration_types_config.contains_key(&InstallationContext::User)
        });
        let definitions = commands::definitions(user_installs);
        match persist(|| self.bot.api.channels.create_global_commands(&definitions)).await {
            Ok(_) => tracing::info!("the commands are registered"),
            Err(error) => {
                tracing::error!("could not register the commands, so restart later: {error}")
            }
        }
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        // This task may run before the one for `ready`.
        self.bot.api.set_application(interaction.application_id());
        if let Some((origin, request)) = inbound::read(&interaction, self.user) {
            Courier::new(self.bot.clone(), Some(origin))
                .serve(request, inbound::attachment(&interaction))
                .await;
        }
    }
}

/// Runs the clocks while every shard is connected; a pause in the ticks is given back to the players.
async fn keep_time(bot: Arc<Bot>, shards: Arc<Shards>) {
    loop {
        if shards.are_connected().await {
            bot.announce(bot.with_store(App::tick).await.unwrap_or_default());
        }
        tokio::time::sleep(Duration::from_secs(TICK.0.unsigned_abs())).await;
    }
}

/// Runs the bot until `stop` completes or Discord turns it away.
pub async fn run(
    access: &Access,
    app: App,
    new_engine: impl Fn() -> Engine + Clone + Send + 'static,
    stop: impl Future<Output = ()>,
) -> Result<(), RunError> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let pool = Pool::new((cores - 1).clamp(1, MOST_SEARCH_THREADS), new_engine.clone());
    let study = Pool::new(1, new_engine);
    let bot = Arc::new(Bot {
        app: Arc::new(app.into()),
        api: Api::new(access)?,
        lanes: Lanes::default(),
        keys: Default::default(),
        pool,
        study,
    });
    let shards = Arc::new(Shards::default());
    let listen = async {
        let user = persist(|| bot.api.channels.get_current_user()).await?;
        let gateway = persist(|| bot.api.channels.get_bot_gateway()).await?;
        let listener = Listener {
            bot: bot.clone(),
            user: UserId(user.id.get()),
            started: false.into(),
            shards: shards.clone(),
        };
        let mut client = ClientBuilder::new_with_http(access.http(true)?, GatewayIntents::empty())
            .event_handler(listener)
            .await?;
        // If its own look-up failed, serenity has fallen back to Discord's address.
        *client.ws_url.lock().await = gateway.url;
        shards.adopt(client.shard_manager.clone(), gateway.shards.max(1));
        Ok(client.start_shards(gateway.shards.max(1)).await?)
    };
    let result = tokio::select! {
        result = listen => result,
        () = stop => Ok(()),
    };
    bot.pool.stop();
    bot.study.stop();
    shards.shut_down().await;
    result
}
