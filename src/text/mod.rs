//! Every sentence that a player reads, from the Fluent files in `assets/locales`.
//!
//! Use cases build [`Phrase`]s, which have no language yet; a front end gives them a [`Voice`].

mod catalogue;
mod names;
mod phrase;
#[cfg(test)]
mod tests;

pub use catalogue::{Markup, Voice};
pub(crate) use phrase::say;
pub use phrase::{Phrase, Value};
