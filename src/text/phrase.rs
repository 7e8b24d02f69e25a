//! A sentence before it has a language.

use crate::model::{
    ChannelId, Colour, GameId, Level, MessageId, OfferKind, Place, Points, Rating, RoleId, Timestamp, User,
};
use crate::rules::{Bitboard, Capture, Ending, Point, Rules, Step, Turn};

/// A message of the Fluent files, with its variables: `say!("refuse-occupied", point = to)`.
///
/// Ids are always literals, so that a test can check every use against every language.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Phrase { id: $id, values: vec![$((stringify!($name), $value.into())),*] }
    };
}
pub(crate) use say;

#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub id: &'static str,
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i64),
    /// Made by this program, never by a user.
    Text(String),
    /// Written by a user, and so made harmless before it is shown.
    Name(String),
    /// As `Name`, with more room.
    Title(String),
    Mention(User),
    Mentions(Vec<User>),
    /// Shown in the reader's own time zone.
    Moment(Timestamp),
    Channels(Vec<ChannelId>),
    Role(RoleId),
    /// Leads to a message or, without one, to its channel.
    Link {
        text: Phrase,
        place: Place,
        message: Option<MessageId>,
    },
    Phrase(Phrase),
}

/// Takes types, and how a value of each is said.
macro_rules! values {
    ($($($kind:ty),+ => |$it:ident| $value:expr;)*) => {$($(
        impl From<$kind> for Value {
            fn from($it: $kind) -> Self {
                $value
            }
        }
    )+)*};
}

values! {
    u8, u32, i32, usize => |number| Self::Number(number as i64);
    &'static str, Point, Step, Turn, Bitboard, Rating, Points => |text| Self::Text(text.to_string());
    GameId => |game| Self::Text(format!("#{game}"));
    String => |text| Self::Text(text);
    Capture, Ending, OfferKind => |selector| <&str>::from(selector).into();
    bool => |yes| if yes { "yes" } else { "no" }.into();
    Timestamp => |moment| Self::Moment(moment);
    Phrase => |phrase| Self::Phrase(phrase);
    &User => |user| Self::Name(user.name.clone());
    Colour => |colour| say!("colour", colour = <&str>::from(colour)).into();
    Rules => |rules| say!("rule-set", rules = <&str>::from(rules)).into();
    Level => |level| say!("level", level = level.number()).into();
}
