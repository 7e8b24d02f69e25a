//! Getting better: the lesson, puzzles, hints and reviews.

pub mod exercises;
pub mod hint;
pub mod lesson;
pub mod puzzles;
pub mod replay;
pub mod report;
pub mod review;
mod stages;
