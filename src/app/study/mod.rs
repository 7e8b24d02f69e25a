//! Getting better: the lesson, puzzles, hints, reviews and analysis boards.

pub mod analysis;
pub mod analysis_source;
pub mod courses;
pub mod exercise;
pub mod hint;
pub mod lesson;
pub mod live;
pub mod puzzle_choice;
mod puzzle_ratings;
pub mod puzzles;
pub mod records;
pub mod review;
mod stages;
pub mod turning_points;
