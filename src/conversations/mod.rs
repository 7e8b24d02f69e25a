//! Whole conversations with the runtime, in a chat of the tests' own and on a clock that they move.
//!
//! A test named `transcript_…` holds all that was said against a file in `snapshots`. After a change of
//! wording, `INSTA_UPDATE=always cargo test` rewrites those files, and the diff is to be read.

mod challenges;
mod clocks;
mod confirmations;
mod deletion;
mod first_release;
mod harness;
mod jobs;
mod limits;
mod moves;
mod offers;
mod outbox;
mod pages;
mod phone;
mod privacy;
mod properties;
mod ratings;
mod razana;
mod results;
mod reviews;
mod settings;
mod study;
mod totals;
