//! What an organiser has done, as the channel is told of it.

use serde::{Deserialize, Serialize};

use super::ids::{GameId, MemberId};
use super::tournament::Ruling;

/// It is stored as JSON until it is posted, so no field is ever renamed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Announcement {
    pub organiser: MemberId,
    pub act: Act,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Act {
    Started { tournament: String },
    Cancelled { tournament: String },
    Withdrew { tournament: String, player: MemberId },
    Awarded { tournament: String, round: u32, player: MemberId, opponent: MemberId, ruling: Ruling },
    Barred { player: MemberId, lift: bool },
    AddedTime { game: GameId, minutes: u32, player: Option<MemberId> },
    Unvoided { game: GameId },
}

impl Announcement {
    /// Those who may be on record for its sake alone.
    pub fn members(&self) -> Vec<MemberId> {
        let player = match self.act {
            Act::Withdrew { player, .. } | Act::Barred { player, .. } => Some(player),
            _ => None,
        };
        [self.organiser].into_iter().chain(player).collect()
    }
}
