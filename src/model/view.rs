//! What channels have been shown, kept apart from what is so.

use super::ids::{ChallengeId, GameId, MessageId, Revision};
use super::time::Timestamp;

/// Something that has one current message in a channel, which follows it as it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ViewSubject {
    Game(GameId),
    Challenge(ChallengeId),
}

/// What a channel last saw of a game or a challenge. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// Also missing if the message's id could not be learnt.
    pub message: Option<MessageId>,
    pub revision: Revision,
    /// How many turns the board had.
    pub turns: usize,
    /// The deadline that it gave.
    pub deadline: Option<Timestamp>,
}

/// What a front end needs to rewrite a private message after a restart. Only that front end reads it.
/// It has no `Debug`, since it may hold a token.
#[derive(Clone)]
pub struct Bookmark(pub String);
