//! Where things happen.

use super::ids::{ChannelId, ServerId};

/// What a membership, a rating or a game belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Server(ServerId),
    /// Everywhere outside a server: direct messages, group chats and the terminal.
    Private,
}

impl Scope {
    pub fn is_server(self) -> bool {
        matches!(self, Self::Server(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub scope: Scope,
    pub channel: ChannelId,
    /// False where the bot is not installed, or may not see or write. It can then answer, but not speak first.
    pub has_bot: bool,
}

impl Place {
    pub const TERMINAL: Self = Self { scope: Scope::Private, channel: ChannelId(0), has_bot: false };

    /// Whether only one person can see it: it is their direct messages with the bot, or a terminal.
    pub fn is_solitary(self) -> bool {
        (self.has_bot && !self.scope.is_server()) || self == Self::TERMINAL
    }
}
