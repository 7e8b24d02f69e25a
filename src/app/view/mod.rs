//! State to messages. Nothing here reads the database.

pub mod board;
pub mod choices;
pub mod controls;
mod examples;
pub mod game_list;
pub mod hint;
pub mod invitation;
pub mod leaderboard;
pub mod menu;
pub mod names;
pub mod pasted;
pub mod picture;
pub mod profile;
pub mod ratings;
pub mod recap;
pub mod refusal;
pub mod replay;
pub mod review;
pub mod rulebook;
pub mod settings;
pub mod suggestions;
