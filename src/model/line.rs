//! A line of play that one person has been shown.

use super::colour::Colour;
use crate::rules::{BySide, Game, Side};

/// What a line is there to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LinePurpose {
    Hint,
    /// Of a wrong answer to a puzzle. So is the next.
    Refutation,
    NearMiss,
    Solution,
    /// The last turns of an analysis board.
    Recap,
}

#[derive(Clone, Debug)]
pub struct ShownLine {
    pub purpose: LinePurpose,
    pub turns: Game,
    pub colours: BySide<Colour>,
    pub bottom: Side,
}
