//! Carries out one reply, by the best route that is still open: the first answer, then the
//! interaction's token, then the channel.

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep_until, timeout_at};

use super::api::{Answer, ApiError, MISSING_PERMISSIONS, Ticket};
use super::bot::Bot;
use super::inbound::{Origin, Trigger};
use super::outbound::{Outgoing, Pictures};
use crate::app::{BoardPost, Effect, Job, Message, Reply, Request};
use crate::model::{ChannelId, GameId, Language, MessageId, Shown};
use crate::text::say;

/// A first answer is due in three seconds; after this long, a holding answer is sent.
const PATIENCE: Duration = Duration::from_millis(1800);
/// Long enough for a player to see their own turn land before Razana's.
const PAUSE_BEFORE_HER_TURN: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// Holds the id of the message that the token calls its original, if that is known.
    Answered(Option<MessageId>),
    /// There is no interaction, or its first answer failed.
    Closed,
}

pub struct Courier {
    bot: Arc<Bot>,
    origin: Option<Origin>,
    stage: Stage,
    follow_up: Option<MessageId>,
    language: Language,
    /// A command is answered with the board even if the channel has seen it.
    owes_board: bool,
    received: Instant,
}

fn logged<T>(what: &str, result: Result<T, ApiError>) -> Option<T> {
    result.inspect_err(|error| tracing::warn!("could not {what}: {error}")).ok()
}

impl Courier {
    pub fn new(bot: Arc<Bot>, origin: Option<Origin>) -> Self {
        let stage = if origin.is_some() { Stage::Unanswered } else { Stage::Closed };
        let owes_board = origin.as_ref().is_some_and(|origin| origin.trigger == Trigger::Command);
        Self {
            bot,
            origin,
            stage,
            follow_up: None,
            language: Language::default(),
            owes_board,
            received: Instant::now(),
        }
    }

    pub async fn serve(mut self, request: Request) {
        self.language = request.locale;
        let bot = self.bot.clone();
        let reply = self.patiently(bot.with_app(move |app, now| app.handle(&request, now))).await;
        let reply = reply.unwrap_or_else(|| Reply::apology(self.language));
        self.deliver(reply).await;
    }

    pub async fn deliver(mut self, reply: Reply) {
        self.language = reply.language;
        let mut effects = VecDeque::from(reply.effects);
        while let Some(effect) = effects.pop_front() {
            match effect {
                Effect::Whisper(message) => self.whisper(&message).await,
                Effect::Post(message) => self.post_here(&message).await,
                Effect::Rewrite(message) => self.rewrite(&message).await,
                Effect::Board(game) => self.show_board(game).await,
                Effect::Suggest(suggestions) => {
                    self.answer(
                        Answer::Suggestions,
                        &Outgoing::suggestions(&suggestions, self.language),
                    )
                    .await;
                }
                Effect::Think(job) => effects.extend(self.think(job).await.effects),
            }
        }
        self.hold().await;
    }

    async fn think(&mut self, job: Job) -> Reply {
        self.hold().await;
        let (language, earliest) = (self.language, Instant::now() + PAUSE_BEFORE_HER_TURN);
        let Some(sequel) = self.bot.pool.run(job).await else { return Reply::apology(language) };
        sleep_until(earliest).await;
        let reply = self.bot.with_app(move |app, now| app.conclude(sequel, language, now)).await;
        reply.unwrap_or_else(|| Reply::apology(language))
    }

    /// Waits for `work`, and sends a holding answer if it takes too long.
    async fn patiently<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        match timeout_at(self.received + PATIENCE, &mut work).await {
            Ok(done) => done,
            Err(_) => tokio::join!(work, self.hold()).0,
        }
    }

    /// Makes sure that the interaction has had its first answer.
    async fn hold(&mut self) {
        let (kind, data) = match self.unanswered() {
            None => return,
            Some(Trigger::Press(_)) => (Answer::Acknowledge, Outgoing::default()),
            Some(Trigger::Typing) => {
                (Answer::Suggestions, Outgoing::suggestions(&[], self.language))
            }
            // A deferral would fix whether the real answer is private before that is known.
            Some(Trigger::Command) => (
                Answer::Message,
                Outgoing::new(&say!("one-moment").into(), self.language, Pictures::Attached)
                    .private(),
            ),
        };
        self.answer(kind, &data).await;
    }

    fn unanswered(&self) -> Option<Trigger> {
        self.origin
            .as_ref()
            .filter(|_| self.stage == Stage::Unanswered)
            .map(|origin| origin.trigger)
    }

    /// The interaction's token, once the first answer has made it good for more.
    fn ticket(&self) -> Option<&Ticket> {
        self.origin
            .as_ref()
            .filter(|_| matches!(self.stage, Stage::Answered(_)))
            .map(|origin| &origin.ticket)
    }

    /// Gives the first answer, if it is still to be given. Returns whether it arrived.
    async fn answer(&mut self, kind: Answer, data: &Outgoing) -> bool {
        let Some(origin) = self.origin.as_ref().filter(|_| self.stage == Stage::Unanswered) else {
            return false;
        };
        let arrived =
            logged("answer an interaction", self.bot.api.answer(&origin.ticket, kind, data).await)
                .is_some();
        self.stage = match (kind, origin.trigger) {
            _ if !arrived => Stage::Closed,
            (Answer::Acknowledge | Answer::Update, Trigger::Press(pressed)) => {
                Stage::Answered(Some(pressed))
            }
            _ => Stage::Answered(None),
        };
        arrived
    }

    async fn prepare(&self, message: &Message, language: Language) -> Outgoing {
        prepare(
            message,
            language,
            self.origin.as_ref().map_or(Pictures::Attached, |origin| origin.pictures),
        )
        .await
    }

    async fn whisper(&mut self, message: &Message) {
        if self.unanswered() == Some(Trigger::Typing) {
            return;
        }
        let data = self.prepare(message, self.language).await.private();
        if !self.answer(Answer::Message, &data).await
            && let Some(ticket) = self.ticket()
        {
            logged("send a private message", self.bot.api.follow_up(ticket, &data).await);
        }
    }

    async fn rewrite(&mut self, message: &Message) {
        let data = self.prepare(message, self.language).await;
        if !self.answer(Answer::Update, &data).await
            && let Some(ticket) = self.ticket()
        {
            logged("update a message", self.bot.api.edit_original(ticket, &data).await);
        }
    }

    async fn post_here(&mut self, message: &Message) {
        let Some(channel) = self.origin.as_ref().map(|origin| origin.channel) else { return };
        let data = self.prepare(message, self.language).await;
        if !self.answer(Answer::Message, &data).await {
            self.post(channel, message, self.language, &data).await;
        }
    }

    /// A new public message, once the first answer has been given.
    async fn post(
        &mut self,
        channel: ChannelId,
        message: &Message,
        language: Language,
        data: &Outgoing,
    ) -> Option<MessageId> {
        let api = &self.bot.api;
        if let Some(ticket) = self.ticket()
            && let Some(posted) = logged("follow up", api.follow_up(ticket, data).await)
        {
            self.follow_up = Some(posted);
            return Some(posted);
        }
        let mut result = api.post(channel, data).await;
        if message.picture.is_some()
            && result.as_ref().is_err_and(|error| error.has_code(MISSING_PERMISSIONS))
        {
            result =
                api.post(channel, &prepare(message, language, Pictures::Forbidden).await).await;
        }
        logged(&format!("post in channel {channel}"), result)
    }

    /// Returns whether the message now shows `data`.
    async fn edit(&mut self, channel: ChannelId, message: MessageId, data: &Outgoing) -> bool {
        if self.unanswered() == Some(Trigger::Press(message))
            && self.answer(Answer::Update, data).await
        {
            return true;
        }
        self.hold().await;
        let api = &self.bot.api;
        let by_token = match self.ticket() {
            Some(ticket) if self.stage == Stage::Answered(Some(message)) => {
                Some(api.edit_original(ticket, data).await)
            }
            Some(ticket) if self.follow_up == Some(message) => {
                Some(api.edit_follow_up(ticket, message, data).await)
            }
            _ => None,
        };
        by_token.is_some_and(|result| result.is_ok())
            || logged(
                &format!("edit a message in channel {channel}"),
                api.edit(channel, message, data).await,
            )
            .is_some()
    }

    async fn show_board(&mut self, game: GameId) {
        let bot = self.bot.clone();
        let (_lane, post) = self
            .patiently(async {
                (
                    bot.lanes.enter(game).await,
                    bot.with_store(move |app, now| app.board(game, now)).await,
                )
            })
            .await;
        let Some(post) = post.flatten() else { return self.whisper(&say!("apology").into()).await };
        let owed = std::mem::take(&mut self.owes_board);
        if post.is_already_shown() && !owed {
            return;
        }
        let data = self.prepare(&post.board, post.language).await;
        let earlier = post.earlier.message;
        let message = match earlier.filter(|_| !owed && !post.is_news) {
            Some(earlier) if self.edit(post.channel, earlier, &data).await => Some(earlier),
            _ => match self.post_board(&post, &data).await {
                Some(posted) => posted,
                None => return,
            },
        };
        // The new board is on record before the old one shrinks, so a failure never leaves none.
        bot.with_store(move |app, _| app.mark_shown(game, Shown { message, ..post.shown })).await;
        if let Some(earlier) = earlier.filter(|&earlier| Some(earlier) != message) {
            let record = self.prepare(&post.record, post.language).await;
            self.edit(post.channel, earlier, &record).await;
        }
    }

    /// Gives nothing if the board was not posted; else its id, if that could be learnt.
    async fn post_board(&mut self, post: &BoardPost, data: &Outgoing) -> Option<Option<MessageId>> {
        if self.unanswered() == Some(Trigger::Command) && self.answer(Answer::Message, data).await {
            let posted = logged("find a posted board", self.bot.api.original(self.ticket()?).await);
            self.stage = Stage::Answered(posted);
            return Some(posted);
        }
        self.hold().await;
        self.post(post.channel, &post.board, post.language, data).await.map(Some)
    }
}

async fn prepare(message: &Message, language: Language, pictures: Pictures) -> Outgoing {
    if message.picture.is_none() {
        return Outgoing::new(message, language, pictures);
    }
    let message = message.clone();
    let drawn =
        tokio::task::spawn_blocking(move || Outgoing::new(&message, language, pictures)).await;
    drawn.unwrap_or_else(|_| Outgoing::new(&say!("apology").into(), language, pictures))
}
