//! The messages that several use cases share.

mod board;
mod controls;
mod invitation;
mod picture;
mod refusal;

pub use board::{board, link, name, pace, picture, player, record, terms};
pub use controls::scene;
pub use invitation::invitation;
pub use picture::{captioned, position_picture};
pub use refusal::refusal;
