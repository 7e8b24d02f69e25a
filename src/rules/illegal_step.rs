//! The reasons for which a step is refused.

use super::{Bitboard, Capture, Point};

/// Why a step cannot be played. Each carries what the player needs next, and no wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalStep {
    #[error("{0} is not on this board")]
    OffBoard(Point),
    #[error("no stone stands on {0}")]
    NoStone(Point),
    #[error("the stone on {0} is the opponent's")]
    NotYours(Point),
    #[error("the stone on {0} has no empty neighbour")]
    Blocked(Point),
    #[error("only the stone on {0} can continue the chain")]
    OtherStone(Point),
    #[error("{0} and {1} are not neighbours")]
    NotNeighbours(Point, Point),
    #[error("no line joins {0} and {1}")]
    NoLine(Point, Point),
    #[error("{0} is occupied")]
    Occupied(Point),
    #[error("the stone has already stood on {0}")]
    AlreadyVisited(Point),
    #[error("a chain may not go the same way twice in a row")]
    SameDirection,
    #[error("a chain must alternate approach and withdrawal")]
    SameCapture,
    /// `with` holds the stones that have a capture.
    #[error("a capture is compulsory")]
    MustCapture { with: Bitboard },
    #[error("every step of a chain must capture")]
    ChainMustCapture,
    /// `other_exists` says whether the step has the other kind.
    #[error("the step has no capture of that kind")]
    NoSuchCapture { from: Point, asked: Capture, other_exists: bool },
    #[error("the step from {from} to {to} needs `A` or `W`")]
    ChooseCapture { from: Point, to: Point },
    #[error("a paika is a whole turn")]
    AfterPaika,
    #[error("a first turn is a single step")]
    FirstTurn,
    #[error("the taker's turn is a single step")]
    TakerChains,
    #[error("the giver takes nothing")]
    GiverTakes,
    #[error("the giver must leave the taker a capture")]
    NothingGiven,
}
