//! Whole conversations with the use cases, on a clock that the tests move.

mod challenges;
mod clocks;
mod club;
mod courtesies;
mod fuzz;
mod limits;
mod moves;
mod pages;
mod results;
mod reviews;
mod settings;
mod study;
