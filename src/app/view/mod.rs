//! State to messages. Nothing here reads the database.
//!
//! `pasted` goes the other way, and so must know every form that the others write.

pub mod analysis;
pub mod announcement;
pub mod board;
pub mod card;
pub mod choices;
pub mod controls;
pub mod crosstable;
mod examples;
pub mod game_list;
pub mod hint;
pub mod invitation;
pub mod leaderboard;
pub mod line;
pub mod lobby;
pub mod matches;
pub mod menu;
pub mod names;
pub mod news;
mod openings;
mod pager;
pub mod pasted;
pub mod picture;
pub mod profile;
pub mod queued_replies;
pub mod ratings;
pub mod recap;
pub mod record;
pub mod record_fault;
pub mod refusal;
pub mod replay;
mod result;
pub mod review;
pub mod rulebook;
pub mod settings;
pub mod shown_line;
pub mod suggestions;
pub mod tournament;
pub mod turning_point;
mod vela;
