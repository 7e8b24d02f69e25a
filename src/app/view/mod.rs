//! The messages that several use cases share.

mod board;
mod controls;
mod picture;
mod refusal;

pub use board::{board, name, picture, record, terms};
pub use controls::scene;
pub use picture::{captioned, position_picture};
pub use refusal::refusal;
