//! The Discord front end: interactions to requests, and replies to messages.

mod api;
mod bot;
mod close_codes;
mod commands;
mod courier;
mod door;
mod fault;
mod gateway;
mod inbound;
mod keyring;
mod lanes;
mod line;
mod listener;
mod outbound;
mod pool;
mod shards;

pub use api::Access;
pub use close_codes::FatalCloses;
pub use gateway::{check, run};
