//! One file for each command, with the buttons that it posts. Only this module knows who is calling.

mod admin;
mod analyse;
mod board;
mod caller;
mod challenge;
mod draw;
mod from_here;
mod game_option;
mod games;
mod help;
mod hint;
mod leaderboard;
mod learn;
mod line;
mod lobby;
mod match_buttons;
mod menu;
mod moves;
mod play;
mod pressed;
mod privacy;
mod profile;
mod puzzle;
mod recap;
mod rematch;
mod reply;
mod resign;
mod review;
mod route;
mod rules;
mod settings;
mod undo;

pub use caller::Caller;
pub use route::{DatabaseUse, database_use, handle};
