//! Who and where.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

macro_rules! id {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

id! {
    UserId,
    ChannelId,
    MessageId,
    ServerId,
    GameId,
    ChallengeId,
    ExerciseId,
    ReviewId,
    /// Our own number for one person in one server, so that games need not hold Discord's.
    MemberId,
    /// Counts the changes to a game. A button names the revision that it was made for.
    Revision,
}

impl ServerId {
    /// Stands for everywhere outside a server: direct messages, and the terminal.
    pub const NONE: Self = Self(0);
}

impl Revision {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub server: ServerId,
    pub channel: ChannelId,
    /// False where only a user has installed the bot, which can then answer but not speak first.
    pub has_bot: bool,
}

impl Place {
    pub const TERMINAL: Self = Self { server: ServerId::NONE, channel: ChannelId(0), has_bot: false };

    pub fn is_in_server(self) -> bool {
        self.server != ServerId::NONE
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub user: UserId,
    /// As the person wrote it: never to be read as markup.
    pub name: String,
}

/// A person who is on record in one server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: MemberId,
    pub person: Person,
}
