//! Whole conversations with the use cases, on a clock that the tests move.

mod challenges;
mod club;
mod moves;
mod pages;
mod results;
