//! The threads that the bot opens for games.

use super::ids::{ChannelId, Revision, ThreadId};
use super::place::Place;

/// What the option `thread` asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ThreadWish {
    Always,
    /// If the channel has a live game already, and threads can be opened.
    #[default]
    IfCrowded,
    Never,
}

impl From<Option<bool>> for ThreadWish {
    fn from(option: Option<bool>) -> Self {
        match option {
            Some(true) => Self::Always,
            Some(false) => Self::Never,
            None => Self::IfCrowded,
        }
    }
}

/// Whether the bot can open a thread from a channel, as far as a request from there tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ThreadAccess {
    Granted,
    /// It may if this is a forum's post, and otherwise not. Only trying tells.
    Uncertain,
    Denied,
    /// What is asked for in one should not come out of it.
    PrivateThread,
    /// No permission would help, as in a direct message or a voice channel.
    #[default]
    Impossible,
}

/// What a request tells of its channel and threads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Surroundings {
    /// The channel or forum that holds this one, if it is a thread.
    pub parent: Option<ChannelId>,
    pub threads: ThreadAccess,
}

/// Where a new game's boards go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Here,
    /// See [`GameThread::parent`].
    NewThread {
        parent: Option<ChannelId>,
    },
    /// Where an earlier game of its match went, with the same card.
    Follows(ThreadId),
}

/// Why a game has no thread after all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ThreadFault {
    Permission,
    /// The forum takes no post without a tag.
    Tag,
    TooMany,
    /// It was opened, and then deleted or locked.
    Lost,
    Other,
}

/// A thread for one game or match, and its card in the channel that asked for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameThread {
    pub id: ThreadId,
    /// The card's.
    pub place: Place,
    /// Set if `place` is itself a thread or a forum's post. The new one then opens beside it, under this.
    pub parent: Option<ChannelId>,
    /// Missing until Discord has answered.
    pub opened: Option<Result<ChannelId, ThreadFault>>,
    /// The card's.
    pub revision: Revision,
}
