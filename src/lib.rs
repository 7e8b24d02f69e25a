//! A Discord bot and engine for Fanorona, Madagascar's board game.
//!
//! The product is the `fanorona` program; this library offers only its entry point.

mod app;
mod cli;
mod discord;
mod endgames;
mod engine;
#[cfg(test)]
mod fuzz;
mod lab;
mod model;
mod render;
mod rules;
mod store;
mod terminal;
mod text;
mod ugi;

pub use cli::main;
