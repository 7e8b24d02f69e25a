//! The Discord front end: interactions to requests, and messages to what Discord takes.
//! All of Discord's limits and markup are here.

mod admission;
mod api;
mod bot;
mod close_codes;
mod commands;
mod components;
mod edit_tokens;
mod error;
mod gateway;
mod inbound;
mod limits;
mod listener;
mod markup;
mod outbound;
mod responder;
mod shards;

pub use api::Credentials;
pub use close_codes::FatalCloses;
pub use gateway::{check, run};
#[cfg(test)]
pub use markup::DiscordMarkup;
