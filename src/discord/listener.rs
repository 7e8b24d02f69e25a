//! What the bot does when Discord speaks, and as time passes.

use std::sync::Arc;
use std::time::Duration;

use governor::clock::DefaultClock;
use parking_lot::Mutex;
use serenity::all::{Attachment, Context, EventHandler, InstallationContext, Interaction, Permissions, Ready};

use super::admission::{Admission, Admitted};
use super::api::{ApiError, with_retries};
use super::bot::Bot;
use super::error::RunError;
use super::responder::Responder;
use super::{commands, inbound};
use crate::app::protocol::{Command, Input, Reply, ReviewSubject};
use crate::app::timers::TICK;
use crate::model::{Bookmark, UserId};
use crate::rules::MAX_RECORD_BYTES;
use crate::runtime::Frontend;
use crate::text::say;

/// The least with which every feature works.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);
const TICKS_BETWEEN_REPAIRS: u64 = 15;
const BETWEEN_REGISTRATIONS: Duration = Duration::from_secs(300);

pub struct Listener {
    bot: Arc<Bot>,
    /// The bot's own.
    user: UserId,
    admission: Admission,
    /// Taken at the first login.
    leftovers: Mutex<Option<Leftovers>>,
}

/// What the last run left undone. It is gathered before any request is served, so that it holds none of this run's.
struct Leftovers {
    replies: Vec<Reply>,
    progress_lines: Vec<(Bookmark, Reply)>,
}

impl Listener {
    pub async fn new(bot: Arc<Bot>, user: UserId) -> Self {
        let leftovers =
            Leftovers { replies: bot.runtime.resume().await, progress_lines: bot.runtime.interrupted_jobs().await };
        Self { bot, user, admission: Admission::new(DefaultClock::default()), leftovers: Some(leftovers).into() }
    }

    fn responder(&self) -> Responder<'_> {
        Responder::unasked(&self.bot.api, &self.bot.edit_tokens)
    }

    async fn download_record(&self, file: &Attachment) -> ReviewSubject {
        if file.size as usize > MAX_RECORD_BYTES {
            return ReviewSubject::OversizedFile;
        }
        match self.bot.api.download(&file.url, MAX_RECORD_BYTES).await {
            Some(bytes) => ReviewSubject::File(bytes),
            None => ReviewSubject::UnreachableFile,
        }
    }
}

#[serenity::async_trait]
impl EventHandler for Listener {
    /// Fires for every shard, and again after every fresh login.
    async fn ready(&self, _: Context, ready: Ready) {
        tracing::info!("connected as {}", ready.user.name);
        let Some(leftovers) = self.leftovers.lock().take() else { return };
        let application = ready.application.id;
        let permissions = PERMISSIONS.bits();
        tracing::info!(
            "invite link: https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
        );
        self.bot.api.set_application(application);
        self.bot.announce(leftovers.replies);
        tokio::spawn(keep_time(self.bot.clone()));
        tokio::spawn(keep_registering(self.bot.clone()));
        for (bookmark, correction) in leftovers.progress_lines {
            self.bot.runtime.deliver(correction, &mut self.responder().at_bookmark(&bookmark)).await;
        }
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        // This task may run before the one for `ready`.
        self.bot.api.set_application(interaction.application_id());
        let Some((origin, mut request)) = inbound::read(&interaction, self.user) else { return };
        let mut responder = self.responder().answering(origin);
        match self.admission.admit(interaction.id(), request.caller.id) {
            Admitted::Repeat => {}
            Admitted::TooFast => {
                let refusal = Reply::new(request.locale.into(), Err(say!("too-fast").into()));
                self.bot.runtime.deliver(refusal, &mut responder).await;
            }
            Admitted::Yes => {
                if let Some(file) = inbound::attachment(&interaction) {
                    request.input = Input::Command(Command::Review(responder.wait(self.download_record(file)).await));
                }
                self.bot.runtime.serve(request, &mut responder).await;
            }
        }
    }
}

async fn keep_registering(bot: Arc<Bot>) {
    while let Err(error) = register(&bot).await {
        tracing::error!("could not register the commands, and will try again in five minutes: {error}");
        tokio::time::sleep(BETWEEN_REGISTRATIONS).await;
    }
    tracing::info!("the commands are registered");
}

async fn register(bot: &Bot) -> Result<(), ApiError> {
    // Discord refuses commands that declare user installs unless the portal allows them.
    let mut user_installs = false;
    if let Ok(application) = with_retries(|| bot.api.channels.get_current_application_info()).await {
        user_installs = application.integration_types_config.contains_key(&InstallationContext::User);
        if application.interactions_endpoint_url.is_some() {
            tracing::error!("{}", RunError::EndpointSet);
        }
    }
    let definitions = commands::definitions(user_installs);
    with_retries(|| bot.api.channels.create_global_commands(&definitions)).await?;
    Ok(())
}

/// Runs the timers while every shard is connected; a pause in the ticks is given back to the players.
async fn keep_time(bot: Arc<Bot>) {
    for tick in 1_u64.. {
        if bot.shards.are_connected().await {
            bot.announce(bot.runtime.tick().await);
        }
        if tick.is_multiple_of(TICKS_BETWEEN_REPAIRS) {
            bot.announce(bot.runtime.repair().await);
            bot.api.forget_buckets().await;
        }
        tokio::time::sleep(Duration::from_secs(TICK.0.unsigned_abs())).await;
    }
}
