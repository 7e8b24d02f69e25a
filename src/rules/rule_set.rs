//! The rule sets. How each one governs a turn is in [`Position::turn_rules`](super::Position::turn_rules).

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
    /// The darker side gives stones away until it has five, and then the rules are standard.
    Vela,
}

impl Rules {
    pub const fn files(self) -> u8 {
        match self {
            Self::Standard | Self::Bead | Self::Vela => Point::FILES,
            Self::Dimy => 5,
        }
    }

    /// The points of the board.
    pub const fn area(self) -> Bitboard {
        Bitboard::first_files(self.files())
    }

    /// Whether a paika is illegal while there is a capture.
    pub const fn must_capture(self) -> bool {
        match self {
            Self::Standard | Self::Dimy | Self::Vela => true,
            Self::Bead => false,
        }
    }

    pub(super) const fn start_fen(self) -> &'static str {
        match self {
            Self::Standard | Self::Bead | Self::Vela => "BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW w",
            Self::Dimy => "BBBBB/BBBBB/BW1BW/WWWWW/WWWWW w",
        }
    }
}
