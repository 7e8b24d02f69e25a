//! What channels have been shown, kept apart from what is so.

use std::fmt;

use super::ids::{AnalysisId, ChallengeId, DailyPostId, GameId, MessageId, NoticeId, Revision, ThreadId, TournamentId};
use super::time::{Seconds, Timestamp};

/// Something that has at most one message in a channel, which follows it as it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ViewSubject {
    Game(GameId),
    Challenge(ChallengeId),
    /// It stays only until the turn passes.
    Reminder(GameId),
    /// It links to a game's thread, and ends with the result.
    Card(ThreadId),
    /// It takes entries, and then becomes the table.
    Tournament(TournamentId),
    Notice(NoticeId),
    DailyPuzzle(DailyPostId),
    Analysis(AnalysisId),
}

/// What a channel last saw of a subject. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub message: Option<Posted>,
    /// What the message shows. It is the default if that is not known.
    pub revision: Revision,
    /// The latest revision that came as a new message, and so could notify somebody.
    pub announced: Revision,
    /// The deadline that the message gives.
    pub deadline: Option<Timestamp>,
    pub unsure: Option<UnsurePost>,
}

impl View {
    pub fn message_id(&self) -> Option<MessageId> {
        self.message.as_ref().map(|message| message.id)
    }
}

/// A message that is known to have arrived.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Posted {
    pub id: MessageId,
    pub bookmark: Option<Bookmark>,
}

/// A message that may or may not have arrived. It is on record from before it is sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnsurePost {
    pub bookmark: Bookmark,
    pub revision: Revision,
}

/// What a front end needs to find or change a message later, even after a restart. Only that front end reads it.
#[derive(Clone, PartialEq, Eq)]
pub struct Bookmark(pub String);

impl Bookmark {
    /// After this long, one is of no more use for a message whose id is known.
    pub const KEPT_FOR: Seconds = Seconds::minutes(14);
}

impl fmt::Debug for Bookmark {
    /// It may hold a token.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Bookmark")
    }
}
