//! Getting better: the lesson, puzzles, hints and reviews. All of it belongs to a person, wherever they are.

pub mod courses;
pub mod exercise;
pub mod hint;
pub mod lesson;
pub mod live;
pub mod puzzles;
pub mod records;
pub mod review;
mod stages;
pub mod turning_points;
