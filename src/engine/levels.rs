//! How Razana plays at each level. Budgets are in nodes, so a level is the same on any host.

use super::oversight::Sight;
use super::{Engine, Limits, SearchRequest, SearchResult, Style, book, traps};
use crate::model::Level;
use crate::rules::{Game, Stones};

/// She would rather play on than repeat, unless she stands clearly worse.
const CONTEMPT: i32 = 30;

struct Strength {
    nodes: u64,
    /// The most by which her judgement of a position is off. Even a little varies her games.
    blur: i32,
    /// What she notices, if not everything.
    sight: Option<Sight>,
}

fn strength(level: Level) -> Strength {
    let sight = |next_step, withdrawal, threat| Some(Sight { next_step, withdrawal, threat });
    let (nodes, blur, sight) = match level.number() {
        1 => (1, 150, sight(0.7, 0.65, 0.5)),
        2 => (100, 120, sight(0.8, 0.8, 0.8)),
        3 => (300, 100, sight(0.9, 0.9, 0.97)),
        4 => (600, 80, sight(0.98, 0.98, 1.0)),
        5 => (4_000, 40, None),
        _ => (2_500_000, 4, None),
    };
    Strength { nodes, blur, sight }
}

impl Engine {
    /// What her turn leaves; nothing if there is no legal turn. `limits` can only shorten her thinking.
    pub fn play(&mut self, game: &Game, level: Level, limits: Limits, rng: &mut fastrand::Rng) -> Option<Stones> {
        self.forget();
        self.play_aloud(game, level, Limits { nodes: Some(strength(level).nodes), ..limits }, rng, |_| {})
    }

    /// As [`Engine::play`], but remembering earlier searches, and with no budget of her own at the top level.
    pub fn play_aloud(
        &mut self,
        game: &Game,
        level: Level,
        mut limits: Limits,
        rng: &mut fastrand::Rng,
        report: impl FnMut(&SearchResult),
    ) -> Option<Stones> {
        let Strength { nodes, blur, sight } = strength(level);
        let full = level == Level::FULL;
        if !full {
            limits.nodes = Some(nodes.min(limits.nodes.unwrap_or(nodes)));
        }
        let style = Style { contempt: CONTEMPT, blur, seed: rng.u64(..), uses_endgames: full };
        let mut request = SearchRequest { style, ..SearchRequest::best(game, limits) };
        rng.shuffle(&mut request.candidates);
        if let Some(sight) = sight {
            return sight.choose(self, &request, rng);
        }
        let known = book::choose(game.position(), rng).or_else(|| traps::best(&self.endgames, game).filter(|_| full));
        if let Some(next) = known.or(request.candidates.first().copied().filter(|_| request.candidates.len() == 1)) {
            // There is nothing to decide, and a glance gives a score to report.
            (request.candidates, request.limits.depth) = (vec![next], Some(1));
        }
        self.search_aloud(&request, report).map(|found| found.best)
    }
}
