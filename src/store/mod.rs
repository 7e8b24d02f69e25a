//! All SQL, and the migrations. Each public module holds the queries about one kind of thing.

pub mod analyses;
pub mod bars;
pub mod challenges;
pub mod clocks;
mod columns;
pub mod erasure;
mod error;
pub mod exercises;
pub mod export;
mod file;
pub mod fingerprints;
pub mod games;
pub mod history;
pub mod levels;
pub mod lines;
pub mod lookouts;
pub mod matches;
pub mod news;
pub mod notices;
pub mod outbox;
pub mod people;
pub mod preferences;
pub mod progress_lines;
pub mod puzzles;
pub mod queued_replies;
pub mod ratings;
pub mod results;
pub mod reviews;
mod rows;
pub mod scores;
pub mod servers;
pub mod table_results;
#[cfg(test)]
mod tests;
pub mod threads;
pub mod timers;
pub mod tournaments;
mod transaction;
pub mod views;
pub mod voids;
mod wal;

pub use self::error::StoreError;
pub use self::file::{Backup, Store};
pub use self::transaction::Db;
pub use self::wal::{WalCut, WalState};
