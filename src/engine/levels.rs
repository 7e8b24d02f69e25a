//! How hard Razana tries at each level.

use super::{Engine, Limits};
use crate::model::Level;
use crate::rules::{Game, Stones};

const NODES: [u64; 6] = [256, 1_000, 5_000, 30_000, 300_000, 4_000_000];

impl Engine {
    /// What her turn leaves; nothing if there is no legal turn.
    pub fn play(
        &mut self,
        game: &Game,
        level: Level,
        limits: Limits,
        _rng: &mut fastrand::Rng,
    ) -> Option<Stones> {
        let depth = (level == Level::FIRST).then_some(1);
        self.search(
            game,
            Limits {
                depth,
                nodes: Limits::nodes(NODES[usize::from(level.number() - 1)]).nodes,
                ..limits
            },
        )
    }
}
