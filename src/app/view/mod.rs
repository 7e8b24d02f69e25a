//! The messages that several use cases share.

mod board;
mod controls;
mod invitation;
mod picture;
mod refusal;

pub use board::{board, link, name, pace, picture, player, record, terms};
pub use controls::{buttons, prompt, scene, step_label};
pub use invitation::invitation;
pub use picture::{captioned, in_play, position_picture};
pub use refusal::{illegal, reason, refusal, unreadable};
