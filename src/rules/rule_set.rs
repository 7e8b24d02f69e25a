//! Where the three rule sets differ.

use super::{Bitboard, Point};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Rules {
    #[default]
    Standard,
    /// House rules: capturing is optional, and a chain alternates approach and withdrawal.
    Bead,
    /// The standard rules on five files.
    Dimy,
}

impl Rules {
    pub const fn files(self) -> u8 {
        match self {
            Self::Standard | Self::Bead => Point::FILES,
            Self::Dimy => 5,
        }
    }

    pub const fn area(self) -> Bitboard {
        Bitboard::first_files(self.files())
    }

    pub const fn must_capture(self) -> bool {
        !matches!(self, Self::Bead)
    }

    /// Whether a chain changes its kind of capture at each step, instead of its direction.
    pub const fn alternates_captures(self) -> bool {
        matches!(self, Self::Bead)
    }

    /// How many turns from the start of a game may hold only one step.
    pub const fn single_step_turns(self) -> u32 {
        match self {
            Self::Standard | Self::Dimy => 0,
            Self::Bead => 2,
        }
    }

    pub(super) const fn start(self) -> &'static str {
        match self {
            Self::Standard | Self::Bead => "BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW w",
            Self::Dimy => "BBBBB/BBBBB/BW1BW/WWWWW/WWWWW w",
        }
    }
}
