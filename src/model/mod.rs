//! Plain data about people and their games, shared by the store, the use cases and the front ends.

mod challenge;
mod colour;
mod ids;
mod language;
mod level;
mod matches;
mod play;
mod standing;
mod time;

pub use challenge::{Challenge, Terms};
pub use colour::Colour;
pub use ids::{
    ChallengeId, ChannelId, GameId, Member, MemberId, MessageId, Person, Place, Revision, ServerId,
    UserId,
};
pub use language::Language;
pub use level::Level;
pub use matches::{Match, Player, RatingChange, Seat, Shown};
pub use play::{Focus, Gesture, Misplay, Play};
pub use standing::{Rating, Standing};
pub use time::{Seconds, Timestamp};
