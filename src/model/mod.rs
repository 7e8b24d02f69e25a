//! Plain data about people and their games, shared by the store, the use cases and the front ends.

mod challenge;
mod colour;
mod ids;
mod language;
mod level;
mod matches;
mod pace;
mod play;
mod puzzle;
mod settings;
mod standing;
mod study;
mod time;

pub use challenge::{Challenge, Terms};
pub use colour::Colour;
pub use ids::{
    ChallengeId, ChannelId, ExerciseId, GameId, Member, MemberId, MessageId, Person, Place, ReviewId, Revision,
    ServerId, UserId,
};
pub use language::Language;
pub use level::Level;
pub use matches::{Favour, Match, Offer, Player, RatingChange, Seat, Shown};
pub use pace::{Clock, Pace};
pub use play::{Focus, Gesture, Misplay, Play};
pub use puzzle::{Attempt, Goal, Puzzle, Theme};
pub use settings::{Preferences, Season};
pub use standing::{Merit, Rating, Results, Standing, Table};
pub use study::{Course, Exercise, Review, Solver, TurningPoint};
pub use time::{Seconds, Timestamp};
