//! A server with a few members, and a front end that keeps every message.

mod chat;
mod club;
mod message;
mod seen;
mod shortcuts;

pub use club::{CONNECTED, Club};
pub use message::{ChatMessage, Tap};
pub use seen::Seen;

use crate::model::{RoleId, User, UserId};

pub const ALICE: UserId = UserId(1);
pub const BOB: UserId = UserId(2);
pub const CAROL: UserId = UserId(3);
pub const DAVE: UserId = UserId(4);
/// The one member with Manage Server.
pub const EVE: UserId = UserId(5);
pub const FRANK: UserId = UserId(6);
pub const GRACE: UserId = UserId(7);
/// Nobody else has one.
pub const GRACES_ROLE: RoleId = RoleId(70);

/// The lighter side takes the last stone on the thirteenth turn.
pub const SHORT_GAME: &str = include_str!("../../../tests/data/short-game.txt");
/// After these, both have moved and it is the lighter side's turn.
pub const TWO_TURNS: &str = "e2-e3A f4-e5W-e4A";

pub fn user(id: UserId) -> User {
    let names = ["Alice", "Bob", "Carol", "Dave", "Eve", "Frank", "Grace"];
    let name = match names.get(id.0 as usize - 1) {
        Some(name) => name.to_string(),
        None => format!("Player{id}"),
    };
    User { id, name }
}

/// Alice has the lighter stones, and Bob the darker.
pub fn casual_game(turns: &str) -> (Club, Seen) {
    let mut club = Club::new();
    club.rated = Some(false);
    let board = club.start(ALICE, BOB, turns);
    (club, board)
}
