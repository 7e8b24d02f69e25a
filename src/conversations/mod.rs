//! Whole conversations with the runtime, in a chat of the tests' own and on a clock that they move.
//!
//! A test named `transcript_…` holds all that was said against a file in `snapshots`. After a change of
//! wording, `INSTA_UPDATE=always cargo test` rewrites those files, and the diff is to be read.

mod admin;
mod analysis;
mod challenges;
mod clocks;
mod confirmations;
mod controls;
mod deletion;
mod first_release;
mod fixtures;
mod harness;
mod hints;
mod jobs;
mod lesson;
mod limits;
mod live_positions;
mod lobby;
mod matches;
mod menu;
mod moves;
mod new_fixture;
mod news;
mod offers;
mod organisers;
mod outbox;
mod pages;
mod phone;
mod pictures;
mod privacy;
mod properties;
mod puzzles;
mod queued_replies;
mod ratings;
mod razana;
mod recap;
mod results;
mod reviews;
mod schema_7;
mod settings;
mod study;
mod threads;
mod totals;
mod tournaments;
mod unfolding;
mod vela;
