//! Plain-data scenes to pictures and text.
//!
//! Pictures are painted straight into a 256-colour palette from sprites that are smoothed once,
//! because encoding an indexed image costs a fraction of encoding the same one in RGBA.

mod board;
mod diagram;
mod graph;
mod indexed;
mod ink;
mod layout;
mod numbering;
mod painter;
mod replay;
mod scene;
mod shapes;
mod sprite;
mod stencil;
mod surface;
#[cfg(test)]
mod tests;

pub use board::{board_png, plain_board_png};
pub use diagram::{Mark, diagram};
pub use graph::Graph;
pub use replay::{Frame, replay_gif};
pub use scene::{Emphasis, Scene};
