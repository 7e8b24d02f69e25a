//! The colours that players choose for their stones.

use crate::rules::BySide;

/// In order from the lightest to the darkest.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Colour {
    Ivory,
    Amber,
    Rose,
    Jade,
    Ruby,
    Violet,
    Cobalt,
    Onyx,
}

impl Colour {
    pub const CLASSIC: BySide<Self> = BySide { light: Self::Ivory, dark: Self::Onyx };

    /// What an opponent who does not choose takes against this colour.
    pub fn contrast(self) -> Self {
        if self <= Self::Jade { Self::Onyx } else { Self::Ivory }
    }
}
