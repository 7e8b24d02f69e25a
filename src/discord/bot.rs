//! The running bot: what it does when Discord speaks, as time passes, and when it is told to stop.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use governor::clock::DefaultClock;
use serenity::all::{Attachment, Interaction};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};
use tokio_util::task::TaskTracker;

use super::admission::{Admission, Admitted};
use super::api::{AnswerKind, Api, Credentials, Ticket, Twice, with_retries};
use super::error::RunError;
use super::gateway::{Gateway, Incoming};
use super::outbound::{FilePermission, Outgoing};
use super::responder::Responder;
use super::{inbound, installation, registration, trial};
use crate::app::protocol::{self, Input, Reply};
use crate::app::timers::TICK;
use crate::model::{Bookmark, UserId};
use crate::rules::MAX_RECORD_BYTES;
use crate::runtime::{Frontend, Runtime};
use crate::text::say;

/// How long stopping waits for the writes that are under way. What is left stays in the outbox.
const LAST_WORDS: Duration = Duration::from_secs(4);
const OUTBOX_INTERVAL: Duration = Duration::from_millis(250);
/// With the interval, this keeps the outbox under Discord's 50 requests a second.
const TAKEN_AT_ONCE: u32 = 8;
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(2);

struct Bot {
    runtime: Runtime,
    api: Arc<Api>,
    gateway: Gateway,
    /// The bot's own.
    user: UserId,
    name: String,
    admission: Admission,
    /// Those that stopping waits for.
    deliveries: TaskTracker,
}

/// What the last run left undone. It is gathered before any request is served, so that it holds none of this run's.
struct Unfinished {
    replies: Vec<Reply>,
    progress_lines: Vec<(Bookmark, Reply)>,
}

/// Runs the bot until `stop` completes, or until there is no hope of reaching Discord.
pub async fn run(credentials: &Credentials, runtime: Runtime, stop: impl Future<Output = ()>) -> Result<(), RunError> {
    let mut stop = pin!(stop);
    let (bot, mut incoming) = tokio::select! {
        started = Bot::start(credentials, runtime) => started?,
        () = &mut stop => return Ok(()),
    };
    let replies = bot.runtime.resume().await;
    let unfinished = Unfinished { replies, progress_lines: bot.runtime.interrupted_jobs().await };

    let mut connection = pin!(bot.gateway.run());
    let ended = tokio::select! {
        result = &mut connection => Some(result),
        () = bot.listen(&mut incoming, unfinished) => None,
        () = bot.keep_time() => None,
        () = bot.keep_tidy() => None,
        () = stop => None,
    };
    let last_words = async {
        if ended.is_none() {
            bot.gateway.close();
            connection.await.ok();
        }
        while let Ok(event) = incoming.try_recv() {
            bot.take_up(event);
        }
        bot.runtime.stop().await;
        bot.deliveries.close();
        bot.deliveries.wait().await;
    };
    if timeout(LAST_WORDS, last_words).await.is_err() {
        tracing::warn!("some messages were still on their way, and will be seen to at the next start");
    }
    ended.unwrap_or(Ok(()))
}

impl Bot {
    async fn start(
        credentials: &Credentials,
        runtime: Runtime,
    ) -> Result<(Arc<Self>, UnboundedReceiver<Incoming>), RunError> {
        let api = Arc::new(Api::new(credentials)?);
        let account = with_retries(Twice::Harmless, || api.own_account()).await?;
        let (gateway, incoming) = Gateway::look_up(api.clone()).await?;
        let bot = Self {
            runtime,
            api,
            gateway,
            user: UserId(account.id.get()),
            name: account.username,
            admission: Admission::new(DefaultClock::default()),
            deliveries: TaskTracker::new(),
        };
        Ok((bot.into(), incoming))
    }

    fn responder(&self) -> Responder<'_> {
        Responder::unasked(&self.api, &self.runtime, self.user)
    }

    /// Nothing can be written by a token until the first login has given the application's id.
    async fn listen(self: &Arc<Self>, incoming: &mut UnboundedReceiver<Incoming>, unfinished: Unfinished) {
        let application = loop {
            match incoming.recv().await {
                Some(Incoming::LoggedIn(application)) => break application,
                Some(event) => self.take_up(event),
                None => return,
            }
        };
        self.take_up(Incoming::LoggedIn(application));
        tracing::info!("invite link: {}", installation::invite_link(application));
        tokio::spawn(registration::keep_registering(self.api.clone()));
        self.deliver_unasked(unfinished.replies);
        for (bookmark, correction) in unfinished.progress_lines {
            let bot = self.clone();
            self.deliveries.spawn(async move {
                bot.runtime.deliver(correction, &mut bot.responder().at_bookmark(&bookmark)).await
            });
        }
        let serving = async {
            while let Some(event) = incoming.recv().await {
                self.take_up(event);
            }
        };
        tokio::join!(serving, self.empty_outbox());
    }

    fn take_up(self: &Arc<Self>, event: Incoming) {
        match event {
            Incoming::LoggedIn(application) => {
                self.api.set_application(application);
                tracing::info!("connected as {}", self.name);
            }
            Incoming::HeartbeatAnswered => {}
            Incoming::Interaction(interaction, _) if trial::is_its_press(&interaction) => {}
            Incoming::Interaction(interaction, received) => {
                self.deliveries.spawn(self.clone().serve(interaction, received));
            }
            Incoming::Unreadable(ticket) => {
                self.deliveries.spawn(self.clone().apologise(ticket));
            }
        }
    }

    async fn serve(self: Arc<Self>, interaction: Box<Interaction>, received: Instant) {
        let Some((origin, mut request)) = inbound::read(&interaction, received, self.user) else { return };
        let admitted = self.admission.admit(interaction.id(), request.caller.id);
        let attachment = inbound::attachment(&interaction).cloned();
        // It is large, and a delivery can take long.
        drop(interaction);
        let mut responder = self.responder().answering(origin);
        match admitted {
            Admitted::Repeat => {}
            Admitted::TooFast => {
                let refusal = Reply::new(request.locale.into(), Err(say!("too-fast").into()));
                self.runtime.deliver(refusal, &mut responder).await;
            }
            Admitted::Yes => {
                if let (Some(file), Input::Command(command)) = (&attachment, &mut request.input) {
                    command.attach(responder.wait(self.download_record(file)).await);
                }
                self.runtime.serve(request, &mut responder).await;
            }
        }
    }

    async fn download_record(&self, file: &Attachment) -> protocol::Attachment {
        if file.size as usize > MAX_RECORD_BYTES {
            return protocol::Attachment::TooLarge;
        }
        let bytes = self.api.download(&file.url, MAX_RECORD_BYTES).await;
        bytes.map_or(protocol::Attachment::Unreachable, protocol::Attachment::Fetched)
    }

    async fn apologise(self: Arc<Self>, ticket: Ticket) {
        let apology = Outgoing::new(&say!("apology").into(), FilePermission::Allowed).private();
        if let Err(error) = self.api.answer(&ticket, AnswerKind::Message, &apology).await {
            tracing::warn!("could not answer an interaction that cannot be read: {error}");
        }
    }

    /// Each in a task of its own.
    fn deliver_unasked(self: &Arc<Self>, replies: Vec<Reply>) {
        for reply in replies {
            let bot = self.clone();
            self.deliveries.spawn(async move { bot.runtime.deliver(reply, &mut bot.responder()).await });
        }
    }

    async fn keep_time(self: &Arc<Self>) {
        let mut ticks = every(TICK.duration());
        loop {
            ticks.tick().await;
            let tick = self.runtime.tick(self.gateway.contact()).await;
            if tick.doubts_connection {
                self.gateway.send_heartbeats();
            }
            self.deliver_unasked(tick.replies);
        }
    }

    async fn empty_outbox(self: &Arc<Self>) {
        let mut ticks = every(OUTBOX_INTERVAL);
        loop {
            ticks.tick().await;
            self.deliver_unasked(self.runtime.take_owed(TAKEN_AT_ONCE).await);
        }
    }

    async fn keep_tidy(&self) {
        let mut ticks = every(CHECKPOINT_INTERVAL);
        loop {
            ticks.tick().await;
            self.runtime.checkpoint().await;
            self.api.forget_idle_limits();
            self.admission.forget_idle_users();
        }
    }
}

fn every(period: Duration) -> tokio::time::Interval {
    let mut ticks = interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    ticks
}
