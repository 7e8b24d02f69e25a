//! What the bot does when Discord speaks, and as time passes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use serenity::all::{Context, EventHandler, InstallationContext, Interaction, Permissions, Ready};

use super::api::{ApiError, persist};
use super::bot::Bot;
use super::courier::Courier;
use super::door::{Admission, Door};
use super::fault::RunError;
use super::{commands, inbound};
use crate::app::{App, Reply, TICK};
use crate::model::{Seconds, UserId};
use crate::text::say;

/// The least with which every feature works.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);
/// Work that failed is taken up again this often, but only for so long: a channel may be gone for good.
const TICKS_BETWEEN_REPAIRS: u64 = 15;
const REPAIRED_FOR: Seconds = Seconds::minutes(5);
const RESUMED_FOR: Seconds = Seconds::days(30);
const BETWEEN_REGISTRATIONS: Duration = Duration::from_secs(300);

pub struct Listener {
    bot: Arc<Bot>,
    user: UserId,
    door: Door,
    started: AtomicBool,
}

impl Listener {
    pub fn new(bot: Arc<Bot>, user: UserId) -> Self {
        Self { bot, user, door: Door::default(), started: false.into() }
    }
}

#[serenity::async_trait]
impl EventHandler for Listener {
    /// Fires for every shard, and again after every fresh login.
    async fn ready(&self, _: Context, ready: Ready) {
        tracing::info!("connected as {}", ready.user.name);
        if self.started.swap(true, Relaxed) {
            return;
        }
        let (application, permissions) = (ready.application.id, PERMISSIONS.bits());
        tracing::info!(
            "invite link: https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
        );
        self.bot.api.set_application(application);
        self.bot.announce(self.bot.with_store(|app, now| app.resume(now, RESUMED_FOR)).await.unwrap_or_default());
        tokio::spawn(keep_time(self.bot.clone()));
        while let Err(error) = register(&self.bot).await {
            tracing::error!("could not register the commands, and will try again in five minutes: {error}");
            tokio::time::sleep(BETWEEN_REGISTRATIONS).await;
        }
        tracing::info!("the commands are registered");
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        // This task may run before the one for `ready`.
        self.bot.api.set_application(interaction.application_id());
        let Some((origin, request)) = inbound::read(&interaction, self.user) else { return };
        let courier = Courier::new(self.bot.clone(), Some(origin));
        match self.door.admit(interaction.id(), request.caller.user, Instant::now()) {
            Admission::Welcome => courier.serve(request, inbound::attachment(&interaction)).await,
            Admission::TooFast => courier.deliver(Reply::whisper(request.locale.into(), say!("too-fast"))).await,
            Admission::Repeat => {}
        }
    }
}

async fn register(bot: &Bot) -> Result<(), ApiError> {
    let application = persist(|| bot.api.channels.get_current_application_info()).await;
    if application.as_ref().is_ok_and(|application| application.interactions_endpoint_url.is_some()) {
        tracing::error!("{}", RunError::EndpointSet);
    }
    // Discord refuses commands that declare user installs unless the portal allows them.
    let user_installs = application
        .is_ok_and(|application| application.integration_types_config.contains_key(&InstallationContext::User));
    let definitions = commands::definitions(user_installs);
    persist(|| bot.api.channels.create_global_commands(&definitions)).await.map(drop)
}

/// Runs the clocks while every shard is connected; a pause in the ticks is given back to the players.
async fn keep_time(bot: Arc<Bot>) {
    for tick in 1_u64.. {
        if bot.shards.are_connected().await {
            bot.announce(bot.with_store(App::tick).await.unwrap_or_default());
        }
        if tick.is_multiple_of(TICKS_BETWEEN_REPAIRS) {
            bot.announce(bot.with_store(|app, now| app.resume(now, REPAIRED_FOR)).await.unwrap_or_default());
            bot.api.forget_buckets().await;
        }
        tokio::time::sleep(Duration::from_secs(TICK.0.unsigned_abs())).await;
    }
}
