//! The use cases: a request in, a reply out, in one transaction.
//!
//! Everything here is synchronous and is handed the time. Each module uses only those listed above it:
//!
//! | Module | Its job |
//! |---|---|
//! | `context` | One transaction at one moment, and the events that arise in it |
//! | `protocol` | Requests, replies, messages and buttons |
//! | `outbox` | Owing a channel a write, and trying it again |
//! | `view` | State to messages |
//! | `pasted` | Reading a move back out of anything that `view` writes |
//! | `standings` | Ratings, leaderboards and seasons |
//! | `games` | Starting, playing and ending a game |
//! | `matches` | Several games between two players, with their score |
//! | `tournaments` | Entries, rounds and results |
//! | `challenges` | Inviting somebody to a game |
//! | `study` | The lesson, puzzles, hints, reviews and analysis boards |
//! | `news` | The daily puzzle in a server's channel |
//! | `people` | Deleting a person's data |
//! | `posts` | What a channel should see, beside what it last saw |
//! | `timers` | What happens with nobody acting |
//! | `commands` | One file for each command: the only code that knows who is calling |
//! | `transaction` | Runs a use case, and tells each event to those who hear it |

mod challenges;
mod commands;
mod context;
mod games;
mod matches;
mod news;
pub mod outbox;
pub mod pasted;
mod people;
pub mod posts;
pub mod protocol;
mod standings;
mod study;
pub mod timers;
mod tournaments;
mod transaction;
pub mod view;

pub use commands::{DatabaseUse, database_use};
pub use context::{Context, Moment};
pub use games::start::start as start_game;
#[cfg(test)]
pub use standings::recount::recount_member;
pub use study::analysis_source::MAX_PASTED_CHARS;
pub use study::records;
pub use study::turning_points::examine;
pub use transaction::{handle, transact};
