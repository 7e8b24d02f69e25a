//! The Discord front end: interactions to requests, and replies to messages.

mod api;
mod bot;
mod commands;
mod courier;
mod gateway;
mod inbound;
mod lanes;
mod outbound;
mod pool;

pub use api::Access;
pub use gateway::run;
