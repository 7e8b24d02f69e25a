//! The two sides.

use std::ops::{Index, IndexMut, Not};

/// The lighter stones move first; notation calls them `W` and the darker ones `B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    Light,
    Dark,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Light, Self::Dark];
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Light => Self::Dark,
            Self::Dark => Self::Light,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySide<T> {
    pub light: T,
    pub dark: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { light: value(Side::Light), dark: value(Side::Dark) }
    }

    /// `own` for `side`, and `other` for its opponent.
    pub fn facing(side: Side, own: T, other: T) -> Self {
        match side {
            Side::Light => Self { light: own, dark: other },
            Side::Dark => Self { light: other, dark: own },
        }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Light => &self.light,
            Side::Dark => &self.dark,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Light => &mut self.light,
            Side::Dark => &mut self.dark,
        }
    }
}
