//! Keeps the bot connected to Discord's gateway, and knows when it was not.

mod events;
mod logins;
mod session;
mod signs;
mod uptime;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;
use parking_lot::Mutex;
use serenity::all::{BotGateway, Event, ShardId, ShardInfo};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

pub use self::events::Incoming;
use self::logins::{BETWEEN_LOGINS, Backoff};
use self::session::Session;
use self::signs::Sign;
use self::uptime::Uptime;
use super::api::{Api, ApiError, Twice, with_retries};
use super::error::RunError;
use crate::app::timers::Contact;

/// For connecting and then logging in or resuming.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
const HEARTBEAT_TIMEOUT: Duration = Duration::from_secs(10);
/// Heartbeats come about 41 seconds apart, so this ends a session only if serenity itself is stuck.
const LONGEST_SILENCE: Duration = Duration::from_secs(120);
/// Serenity looks twice a second, or once for each event. After a close with no code, it looks without end.
const MOST_EMPTY_POLLS: u32 = 20_000;

pub struct Gateway {
    api: Arc<Api>,
    /// As it was at the start. The number of shards stays so until the next.
    details: BotGateway,
    uptime: Mutex<Uptime>,
    next_login: Mutex<Instant>,
    heartbeats_wanted: watch::Sender<()>,
    incoming: UnboundedSender<Incoming>,
    closing: CancellationToken,
}

/// What a session is waiting to hear.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaited {
    Connection,
    Heartbeat,
    Nothing,
}

impl Awaited {
    fn with_deadline(self) -> (Self, Instant) {
        let timeout = match self {
            Self::Connection => CONNECT_TIMEOUT,
            Self::Heartbeat => HEARTBEAT_TIMEOUT,
            Self::Nothing => LONGEST_SILENCE,
        };
        (self, Instant::now() + timeout)
    }
}

impl Gateway {
    pub async fn look_up(api: Arc<Api>) -> Result<(Self, UnboundedReceiver<Incoming>), RunError> {
        let mut details = with_retries(Twice::Harmless, || api.gateway()).await?;
        details.shards = details.shards.max(1);
        let (incoming, receiver) = mpsc::unbounded_channel();
        let gateway = Self {
            api,
            uptime: Uptime::new(details.shards).into(),
            details,
            next_login: Instant::now().into(),
            heartbeats_wanted: watch::Sender::default(),
            incoming,
            closing: CancellationToken::new(),
        };
        Ok((gateway, receiver))
    }

    /// Returns once it has been closed, or when there is no hope of connecting.
    pub async fn run(&self) -> Result<(), RunError> {
        let total = self.details.shards;
        let shards = (0..total).map(|id| self.keep_connected(ShardInfo { id: ShardId(id), total }));
        try_join_all(shards).await.map(drop)
    }

    pub fn close(&self) {
        self.closing.cancel();
    }

    /// How things have stood since this was last called.
    pub fn contact(&self) -> Contact {
        self.uptime.lock().report()
    }

    /// Finds out now whether the connection is alive, instead of at the next regular heartbeat.
    pub fn send_heartbeats(&self) {
        self.heartbeats_wanted.send_replace(());
    }

    async fn keep_connected(&self, shard: ShardInfo) -> Result<(), RunError> {
        let mut backoff = Backoff::default();
        let mut details = self.details.clone();
        loop {
            logins::ensure_allowed(&details.session_start_limit)?;
            if self.closing.run_until_cancelled(sleep_until(self.turn_to_log_in())).await.is_none() {
                return Ok(());
            }
            let began = Instant::now();
            let session = Session::open(self.api.token_holder(), details.url.clone(), shard)?;
            let Some(trouble) = self.watch(shard.id, session).await? else { return Ok(()) };
            self.uptime.lock().lose(shard.id);
            tracing::warn!("not connected to Discord's gateway, so the clocks are stopped: {trouble}");
            let recovery = self.wait_to_retry(&mut backoff, began.elapsed(), &details);
            let Some(latest) = self.closing.run_until_cancelled(recovery).await else { return Ok(()) };
            details = latest?;
        }
    }

    fn turn_to_log_in(&self) -> Instant {
        let mut next = self.next_login.lock();
        let turn = Instant::now().max(*next);
        *next = turn + BETWEEN_LOGINS;
        turn
    }

    /// No login is tried without knowing how many are left.
    async fn wait_to_retry(
        &self,
        backoff: &mut Backoff,
        mut lasted: Duration,
        known: &BotGateway,
    ) -> Result<BotGateway, RunError> {
        loop {
            let pause = backoff.pause_after(lasted, &known.session_start_limit)?;
            tracing::info!("logging in again in {} seconds", pause.as_secs());
            sleep(pause).await;
            match self.api.gateway().await.map_err(RunError::from) {
                Err(RunError::Api(ApiError::RateLimited(wait))) => sleep(wait).await,
                Err(RunError::Api(error)) => tracing::warn!("could not look up the gateway: {error}"),
                result => return result,
            }
            lasted = Duration::ZERO;
        }
    }

    /// Passes a session's events on until it fails, and then says how. Gives nothing if it was closed.
    async fn watch(&self, shard: ShardId, mut session: Session) -> Result<Option<&'static str>, RunError> {
        let mut heartbeats_wanted = self.heartbeats_wanted.subscribe();
        let (mut awaited, mut deadline) = Awaited::Connection.with_deadline();
        let mut sequence = 0;
        let mut empty_polls = 0;
        loop {
            let sign = tokio::select! {
                biased;
                () = self.closing.cancelled() => break,
                sign = session.signs.recv() => sign.unwrap_or(Sign::Ended),
                () = sleep_until(deadline) => return Ok(Some(match awaited {
                    Awaited::Connection => "a connection got no answer",
                    Awaited::Heartbeat | Awaited::Nothing => "a heartbeat got no answer",
                })),
                _ = heartbeats_wanted.changed(), if awaited == Awaited::Nothing => {
                    session.send_heartbeat(sequence);
                    Sign::HeartbeatSent
                }
            };
            empty_polls = if matches!(sign, Sign::Polled) { empty_polls + 1 } else { 0 };
            let mut is_alive = false;
            match sign {
                Sign::Event(event) => {
                    sequence += 1;
                    is_alive = awaited != Awaited::Connection;
                    let event = events::mended(*event);
                    if let Event::Ready(login) = &event {
                        session.resume_at(login.ready.resume_gateway_url.clone()).await;
                    }
                    self.pass_on(event);
                }
                Sign::UnreadableFrame => tracing::warn!("the gateway sent something that cannot be read"),
                Sign::Connected => is_alive = true,
                Sign::Heard => {
                    is_alive = awaited != Awaited::Connection;
                    if awaited == Awaited::Heartbeat {
                        self.incoming.send(Incoming::HeartbeatAnswered).ok();
                    }
                }
                Sign::HeartbeatSent if awaited == Awaited::Nothing => {
                    (awaited, deadline) = Awaited::Heartbeat.with_deadline();
                }
                Sign::Resuming if awaited != Awaited::Connection => {
                    self.note_break(shard, awaited);
                    (awaited, deadline) = Awaited::Connection.with_deadline();
                }
                Sign::Polled if empty_polls > MOST_EMPTY_POLLS => return Ok(Some("the session has ended")),
                Sign::Polled | Sign::HeartbeatSent | Sign::Resuming => {}
                Sign::Ended => return Ok(Some("the session has ended")),
                Sign::Fatal(close) => return Err(close.into()),
            }
            if is_alive {
                self.uptime.lock().hear(shard);
                (awaited, deadline) = Awaited::Nothing.with_deadline();
            }
        }
        session.close().await;
        while let Ok(sign) = session.signs.try_recv() {
            if let Sign::Event(event) = sign {
                self.pass_on(events::mended(*event));
            }
        }
        Ok(None)
    }

    fn note_break(&self, shard: ShardId, awaited: Awaited) {
        let mut uptime = self.uptime.lock();
        // A break that the other end made came through a live connection. One that a heartbeat found may be old.
        if awaited == Awaited::Nothing {
            uptime.hear(shard);
        }
        uptime.lose(shard);
    }

    fn pass_on(&self, event: Event) {
        if let Some(incoming) = events::incoming(event) {
            self.incoming.send(incoming).ok();
        }
    }
}
