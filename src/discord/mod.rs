//! The Discord front end: interactions to requests, and messages to what Discord takes.
//! All of Discord's limits and markup are here.

mod admission;
mod api;
mod bot;
mod commands;
mod components;
mod error;
mod gateway;
mod inbound;
mod installation;
mod limits;
mod markup;
mod options;
mod outbound;
mod recent;
mod registration;
mod responder;
mod trial;
mod upload;

pub use api::Credentials;
pub use bot::run;
pub use installation::examine;
#[cfg(test)]
pub use markup::DiscordMarkup;
#[cfg(test)]
pub use outbound::{FilePermission, Outgoing};
pub use trial::try_channel;
