//! What the use cases ask the runtime to do.

use super::job::{Job, JobKind, Worker};
use super::message::{Addressee, Message};
use crate::app::context::Context;
use crate::model::{GameId, MessageId, Place, RemovalId, Revision, TournamentId, ViewSubject};
use crate::store::{StoreError, WalState};
use crate::text::{Phrase, say};

/// What a use case returns. A failure rolls its transaction back.
pub type Handled = Result<Vec<Effect>, Failure>;

pub enum Effect {
    /// A new message that only the caller sees.
    Whisper(Message),
    /// Replaces the latest whisper or, failing that, the private message whose button was pressed.
    /// With neither, it is a whisper, so it never changes a public message.
    Rewrite(Message),
    /// A public answer to a command that changes nothing, and so is owed to nobody after a restart.
    Post(Place, Message),
    /// Brings a channel's view up to date.
    Show(ViewSubject),
    /// As `Show`, but always in a new message.
    Repost(ViewSubject),
    /// As `Show`, after a press on a stray or outdated message. Only the newer of it and the view's own stays.
    ShowWithCopy(ViewSubject, MessageId),
    Remove(RemovalId),
    /// Shows Razana's turn a step at a time, before the board of this revision. It is only for show, so a step that
    /// cannot be shown at once is left out.
    Unfold(GameId, Revision),
    Suggest(Vec<Suggestion>),
    /// Slow work, and then its continuation. Unless it is for a public board, the effect before it shows a
    /// private progress line. The continuation rewrites that line, and so does any failure.
    Run(Job<Continuation>),
    /// Another transaction, after those of everyone who is waiting.
    Continue(Continuation),
    /// Tries to wipe old pages from the database's log, and goes on from how that went.
    EmptyWal(Box<dyn FnOnce(WalState) -> Continuation + Send>),
}

impl Effect {
    /// A job that does `work`, and gives what it finds to `then` in a new transaction.
    pub fn job<T: Send + 'static>(
        kind: JobKind,
        work: impl FnOnce(&mut Worker) -> T + Send + 'static,
        then: impl FnOnce(&Context, T) -> Handled + Send + 'static,
    ) -> Self {
        Self::Run(Job::new(kind, |worker| {
            let found = work(worker);
            Continuation::new(|cx| then(cx, found))
        }))
    }
}

/// The rest of a use case. Anything may have changed in the database before it runs.
pub struct Continuation(Box<dyn FnOnce(&Context) -> Handled + Send>);

impl Continuation {
    pub fn new(work: impl FnOnce(&Context) -> Handled + Send + 'static) -> Self {
        Self(Box::new(work))
    }

    pub fn run(self, cx: &Context) -> Handled {
        self.0(cx)
    }
}

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub label: Phrase,
    pub value: Suggested,
}

#[derive(Clone, Debug, strum::Display)]
pub enum Suggested {
    #[strum(to_string = "{0}")]
    Turn(String),
    #[strum(to_string = "{0}")]
    Game(GameId),
    #[strum(to_string = "{0}")]
    Tournament(TournamentId),
}

pub enum Failure {
    /// Told to the caller in private.
    Refused(Box<Message>),
    /// A refusal that takes the place of the private message that led to it, which is of no more use.
    Spent(Box<Message>),
    /// A refusal among effects that put the channel right, as when the pressed message was out of date.
    Stale(Vec<Effect>),
    Store(StoreError),
}

impl Failure {
    pub fn into_spent(self) -> Self {
        match self {
            Self::Refused(refusal) => Self::Spent(refusal),
            other => other,
        }
    }
}

impl From<Message> for Failure {
    fn from(refusal: Message) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

impl From<Phrase> for Failure {
    fn from(refusal: Phrase) -> Self {
        Message::from(refusal).into()
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

/// How a request went, for the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Disposition {
    Done,
    Refused,
    Failed,
}

pub struct Reply {
    /// For whom messages without an addressee of their own are written.
    pub addressee: Addressee,
    /// To be carried out in order.
    pub effects: Vec<Effect>,
    pub disposition: Disposition,
}

impl Reply {
    pub fn new(addressee: Addressee, handled: Handled) -> Self {
        let refused = |effect| Self { addressee, effects: vec![effect], disposition: Disposition::Refused };
        match handled {
            Ok(effects) => Self { addressee, effects, disposition: Disposition::Done },
            Err(Failure::Refused(refusal)) => refused(Effect::Whisper(*refusal)),
            Err(Failure::Spent(refusal)) => refused(Effect::Rewrite(*refusal)),
            Err(Failure::Stale(effects)) => Self { addressee, effects, disposition: Disposition::Refused },
            Err(Failure::Store(error)) => {
                tracing::error!("a transaction failed and changed nothing: {error}");
                Self::apology(addressee)
            }
        }
    }

    /// The answer to a request that failed through no fault of the caller's.
    pub fn apology(addressee: Addressee) -> Self {
        Self { addressee, effects: vec![Effect::Whisper(say!("apology").into())], disposition: Disposition::Failed }
    }
}
