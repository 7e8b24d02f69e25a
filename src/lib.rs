//! A Discord bot and engine for Fanorona, Madagascar's board game.
//!
//! The product is the `fanorona` program; this library offers only its entry point.

mod app;
mod cli;
#[cfg(test)]
mod conversations;
mod discord;
mod endgames;
mod engine;
mod lab;
#[cfg(test)]
mod layout;
mod model;
mod pairing;
mod render;
mod rules;
mod runtime;
mod store;
mod terminal;
mod text;
mod ugi;

pub use cli::main;
