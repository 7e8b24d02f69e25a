//! The one effect loop.

use std::collections::VecDeque;
use std::pin::pin;
use std::time::Duration;

use tokio::sync::{RwLockReadGuard, watch};
use tokio::time::{Instant, timeout};

use super::frontend::Frontend;
use super::pool::NotDone;
use super::showing::{self, Demand, Unreadable};
use super::{Runtime, removing, unfolding};
use crate::app::protocol::{Addressee, Continuation, Disposition, Effect, Job, JobKind, Message, Reply};
use crate::model::{ProgressLineId, ViewSubject};
use crate::store;
use crate::text::{Phrase, say};

const BETWEEN_PROGRESS_REPORTS: Duration = Duration::from_millis(1200);

/// One reply on its way to one front end.
pub struct Delivery<'a, F> {
    runtime: &'a Runtime,
    frontend: &'a mut F,
    addressee: Addressee,
    effects: VecDeque<Effect>,
    disposition: Disposition,
    progress_line: Option<ProgressLine<'a>>,
    /// When Razana was last set thinking, which is just after the player's turn was shown.
    thinking_since: Instant,
}

/// A private message that says that a job is under way. It is answered for until it is rewritten.
struct ProgressLine<'a> {
    /// Its row, by which the next start finds it if the program is killed.
    stored: Option<ProgressLineId>,
    _holds_up_stopping: RwLockReadGuard<'a, ()>,
}

impl<'a, F: Frontend> Delivery<'a, F> {
    pub fn new(runtime: &'a Runtime, frontend: &'a mut F, reply: Reply) -> Self {
        let Reply { addressee, effects, disposition } = reply;
        Self {
            runtime,
            frontend,
            addressee,
            effects: effects.into(),
            disposition,
            progress_line: None,
            thinking_since: Instant::now(),
        }
    }

    pub async fn run(mut self) -> Disposition {
        while let Some(effect) = self.effects.pop_front() {
            self.carry_out(effect).await;
        }
        self.frontend.finish().await;
        self.release_progress_line().await;
        self.disposition
    }

    /// Once the line has given way to the job's result, a restart must leave it alone.
    async fn release_progress_line(&mut self) {
        if let Some(ProgressLine { stored: Some(id), .. }) = self.progress_line.take() {
            self.runtime.write(move |cx| store::progress_lines::delete(cx.db, id)).await;
        }
    }

    async fn carry_out(&mut self, effect: Effect) {
        let database = &self.runtime.database;
        match effect {
            Effect::Whisper(message) => self.frontend.whisper(&self.addressed(message)).await,
            Effect::Rewrite(message) => {
                self.frontend.rewrite(&self.addressed(message)).await;
                self.release_progress_line().await;
            }
            Effect::Post(place, message) => self.frontend.post(place, &self.addressed(message)).await,
            Effect::Show(subject) => self.show(subject, Demand::Nothing).await,
            Effect::Repost(subject) => self.show(subject, Demand::NewMessage).await,
            Effect::ShowWithCopy(subject, copy) => self.show(subject, Demand::OneCopy(copy)).await,
            Effect::Unfold(game, revision) => {
                unfolding::unfold(self.runtime, self.frontend, game, revision, self.thinking_since).await;
            }
            Effect::Remove(id) => removing::remove(self.runtime, self.frontend, id).await,
            Effect::Suggest(suggestions) => self.frontend.suggest(&suggestions, self.addressee.language).await,
            Effect::Run(job) => match job.kind {
                JobKind::RazanaTurn(..) | JobKind::Analysis(_) => self.run_for_a_board(job).await,
                JobKind::Advice(_) | JobKind::Study(_) => self.run_behind_progress_line(job).await,
            },
            Effect::Continue(continuation) => {
                let reply = self.resume(continuation).await;
                // A long run of transactions must not leave the writer with a long log to copy.
                self.frontend.wait(database.checkpoint()).await;
                self.follow(reply);
            }
            Effect::EmptyWal(then) => {
                let log = self.frontend.wait(database.empty_wal()).await;
                let reply = self.resume(then(log)).await;
                self.follow(reply);
            }
        }
    }

    fn addressed(&self, message: Message) -> Message {
        Message { addressee: message.addressee.or(Some(self.addressee)), ..message }
    }

    async fn resume(&mut self, continuation: Continuation) -> Reply {
        self.frontend.wait(self.runtime.transact(self.addressee, |cx| continuation.run(cx))).await
    }

    fn follow(&mut self, reply: Reply) {
        self.effects.extend(reply.effects);
        if reply.disposition != Disposition::Done {
            self.disposition = reply.disposition;
        }
    }

    /// Nobody is told if the search is lost: a timer starts Razana's turn again, and a button an analysis.
    async fn run_for_a_board(&mut self, job: Job<Continuation>) {
        self.thinking_since = Instant::now();
        let search = self.runtime.searches.run(job, watch::Sender::default());
        let Ok(continuation) = self.frontend.wait(search).await else { return };
        let reply = self.resume(continuation).await;
        self.follow(reply);
    }

    /// However the job ends, its progress line is rewritten.
    async fn run_behind_progress_line(&mut self, job: Job<Continuation>) {
        self.answer_for_progress_line().await;
        let addressee = self.addressee;
        let refusal = |line: Phrase| Reply::new(addressee, Err(line.into()));
        let mut reply = match self.run_reporting_progress(job).await {
            Ok(continuation) => self.resume(continuation).await,
            Err(NotDone::Duplicate) => refusal(say!("one-at-a-time")),
            Err(NotDone::QueueFull) => refusal(say!("razana-busy")),
            Err(NotDone::Stopped) => refusal(say!("job-interrupted")),
            Err(NotDone::Panicked) => Reply::apology(self.addressee),
        };
        if reply.disposition != Disposition::Done
            && let Some(Effect::Whisper(refusal)) = reply.effects.first()
        {
            reply.effects[0] = Effect::Rewrite(refusal.clone());
        }
        self.follow(reply);
    }

    async fn answer_for_progress_line(&mut self) {
        let guard = self.runtime.progress_lines.read().await;
        let language = self.addressee.language;
        let stored = match self.frontend.bookmark() {
            Some(bookmark) => {
                self.runtime.write(move |cx| store::progress_lines::add(cx.db, &bookmark, language)).await
            }
            None => None,
        };
        self.progress_line = Some(ProgressLine { stored, _holds_up_stopping: guard });
    }

    async fn run_reporting_progress(&mut self, job: Job<Continuation>) -> Result<Continuation, NotDone> {
        let pool = if matches!(job.kind, JobKind::Study(_)) { &self.runtime.studies } else { &self.runtime.searches };
        let (sender, mut progress) = watch::channel(None);
        let mut work = pin!(pool.run(job, sender));
        loop {
            if let Ok(result) = timeout(BETWEEN_PROGRESS_REPORTS, &mut work).await {
                return result;
            }
            if progress.has_changed().is_ok_and(|changed| changed) {
                let latest = Message::of(progress.borrow_and_update().clone());
                self.frontend.rewrite(&self.addressed(latest)).await;
            }
        }
    }

    async fn show(&mut self, subject: ViewSubject, demand: Demand) {
        match showing::show(self.runtime, self.frontend, subject, demand).await {
            Ok(writes) => writes.into_iter().rev().for_each(|write| self.effects.push_front(write)),
            Err(Unreadable) => self.follow(Reply::apology(self.addressee)),
        }
    }
}
