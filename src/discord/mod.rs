//! The Discord front end: interactions to requests, and replies to messages.

mod api;
mod bot;
mod commands;
mod courier;
mod gateway;
mod inbound;
mod keyring;
mod lanes;
mod line;
mod outbound;
mod pool;
mod shards;

pub use api::Access;
pub use gateway::run;
