//! Carries out one reply, effect by effect.

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::Attachment;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};

use super::bot::Bot;
use super::inbound::{Origin, Trigger};
use super::line::{Line, Posted};
use super::pool::NotDone;
use crate::app::{Command, Effect, Input, Job, JobKind, Message, Reply, Request, Subject, Urgency};
use crate::model::{GameId, Shown};
use crate::rules::MAX_RECORD_BYTES;
use crate::text::say;

/// Long enough for a player to see their own turn land before Razana's.
const PAUSE_BEFORE_HER_TURN: Duration = Duration::from_millis(700);
const BETWEEN_PROGRESS_REPORTS: Duration = Duration::from_millis(1200);

pub struct Courier {
    bot: Arc<Bot>,
    line: Line,
    /// A command that leads straight to a board is answered with it, even if the channel has seen it.
    owes_board: bool,
}

impl Courier {
    pub fn new(bot: Arc<Bot>, origin: Option<Origin>) -> Self {
        let line = Line::new(bot.clone(), origin);
        Self { bot, owes_board: line.unanswered() == Some(Trigger::Command), line }
    }

    pub async fn serve(mut self, mut request: Request, file: Option<&Attachment>) {
        self.line.reader = request.locale.into();
        if let Some(file) = file {
            let subject = if file.size as usize > MAX_RECORD_BYTES {
                Subject::OversizedFile
            } else {
                self.line
                    .patiently(self.bot.api.download(&file.url, MAX_RECORD_BYTES))
                    .await
                    .map_or(Subject::UnreachableFile, Subject::File)
            };
            request.input = Input::Command(Command::Review(subject));
        }
        let reply = self.line.patiently(self.bot.with_app(move |app, now| app.handle(&request, now))).await;
        let reply = reply.unwrap_or_else(|| Reply::apology(self.line.reader));
        self.deliver(reply).await;
    }

    pub async fn deliver(mut self, reply: Reply) {
        self.line.reader = reply.reader;
        let mut effects = VecDeque::from(reply.effects);
        while let Some(effect) = effects.pop_front() {
            match effect {
                Effect::Whisper(message) => self.line.whisper(&message).await,
                Effect::Post(place, message) => _ = self.line.post(place, &message, false).await,
                Effect::Rewrite(message) => self.line.rewrite(&message).await,
                Effect::Board(game) => self.show_board(game).await,
                Effect::Suggest(suggestions) => self.line.suggest(&suggestions).await,
                Effect::Think(job) => effects.extend(self.think(job).await.effects),
            }
            self.owes_board = false;
        }
        self.line.hold().await;
    }

    async fn think(&mut self, job: Job) -> Reply {
        self.line.hold().await;
        let reader = self.line.reader;
        let is_her_turn = matches!(job.kind, JobKind::HerTurn(..));
        let earliest = Instant::now() + if is_her_turn { PAUSE_BEFORE_HER_TURN } else { Duration::ZERO };
        let pool = if matches!(job.kind, JobKind::Study(_)) { &self.bot.study } else { &self.bot.pool };
        let (teller, mut progress) = watch::channel(None);
        let mut work = pin!(pool.run(job, teller));
        let sequel = loop {
            match timeout(BETWEEN_PROGRESS_REPORTS, &mut work).await {
                Ok(Ok(sequel)) => break sequel,
                Ok(Err(NotDone::Duplicate)) if is_her_turn => {
                    return Reply { reader, effects: Vec::new() };
                }
                Ok(Err(NotDone::Failed)) => return Reply::apology(reader),
                Ok(Err(NotDone::Duplicate)) => {
                    return Reply::whisper(reader, say!("one-at-a-time"));
                }
                Ok(Err(NotDone::QueueFull)) => return Reply::whisper(reader, say!("razana-busy")),
                Err(_) if progress.has_changed().is_ok_and(|changed| changed) => {
                    let latest = progress.borrow_and_update().clone();
                    self.line.rewrite(&Message::of(latest)).await;
                }
                Err(_) => {}
            }
        };
        sleep_until(earliest).await;
        let reply = self.bot.with_app(move |app, now| app.conclude(sequel, reader, now)).await;
        reply.unwrap_or_else(|| Reply::apology(reader))
    }

    async fn show_board(&mut self, game: GameId) {
        let (bot, line) = (&self.bot, &mut self.line);
        let look = async { (bot.lanes.enter(game).await, bot.with_store(move |app, now| app.board(game, now)).await) };
        let (_lane, post) = line.patiently(look).await;
        let Some(post) = post.flatten() else { return line.whisper(&say!("apology").into()).await };
        let urgency = if self.owes_board { Urgency::News } else { post.urgency };
        let message = match (urgency, post.earlier) {
            (Urgency::Seen, _) => return,
            (Urgency::Quiet | Urgency::Edit, Some(earlier)) if line.edit(post.place, earlier, &post.board).await => {
                Some(earlier)
            }
            (Urgency::Quiet, earlier) => earlier,
            _ => match line.post(post.place, &post.board, true).await {
                Posted::As(message) => Some(message),
                Posted::Unidentified => None,
                Posted::Not => return,
            },
        };
        // The new board is on record before the old one shrinks, so a failure never leaves none.
        bot.with_store(move |app, _| app.mark_shown(game, Shown { message, ..post.shown })).await;
        if let Some((message, key)) =
            message.filter(|_| !post.place.has_bot).and_then(|id| Some((id, line.key_to(id)?)))
        {
            bot.keys.keep(message, key);
        }
        if let Some(earlier) = post.earlier.filter(|&earlier| Some(earlier) != message) {
            line.edit(post.place, earlier, &post.record).await;
        }
    }
}
