//! Every sentence that a player reads, from the Fluent files in `assets/locales`.
//!
//! Use cases build [`Phrase`]s, which have no language yet. A front end turns them into text with a
//! [`Localizer`], to which it gives its own [`Markup`].

mod catalogue;
mod localizer;
mod markup;
pub mod names;
mod phrase;
#[cfg(test)]
mod tests;

pub use localizer::Localizer;
pub use markup::Markup;
pub(crate) use phrase::say;
pub use phrase::{Phrase, Value};
