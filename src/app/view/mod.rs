//! State to messages. Nothing here reads the database.

pub mod analysis;
pub mod board;
pub mod choices;
pub mod controls;
mod examples;
pub mod game_list;
pub mod hint;
pub mod invitation;
pub mod leaderboard;
pub mod line;
pub mod menu;
pub mod names;
mod openings;
pub mod pasted;
pub mod picture;
pub mod profile;
pub mod ratings;
pub mod recap;
pub mod record;
pub mod refusal;
pub mod replay;
pub mod review;
pub mod rulebook;
pub mod settings;
pub mod shown_line;
pub mod suggestions;
pub mod turning_point;
