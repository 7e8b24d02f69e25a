//! Finding a game.

use super::time::Seconds;

/// Somebody who wants a ping when another is looking for a game gets at most one in this long.
pub const BETWEEN_CALLS: Seconds = Seconds::hours(6);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum LobbySection {
    YourTurn,
    Challenges,
    Tournaments,
    Games,
}
