//! Erring as people do: by not seeing a withdrawal, a threat, or how far a chain goes.

use super::{Engine, Limits, SearchRequest};
use crate::rules::{Capture, Chain, Position, Slide, Stones};

/// The chances of noticing each thing.
#[derive(Clone, Copy)]
pub struct Sight {
    /// Each step of a chain after the first.
    pub next_step: f32,
    pub withdrawal: f32,
    /// That the opponent can begin a capture.
    pub threat: f32,
}

impl Sight {
    /// The best of the turns that she notices, against the replies that she notices.
    pub fn choose(self, engine: &mut Engine, request: &SearchRequest, rng: &mut fastrand::Rng) -> Option<Stones> {
        let mut own = self.noticed(request.game.position(), 1.0, rng);
        // A compulsory capture that she has missed is pointed out to her, as it is to a person.
        if own.is_empty() {
            own.clone_from(&request.candidates);
        }
        let limits =
            Limits { nodes: request.limits.nodes.map(|nodes| nodes / own.len().max(1) as u64), ..request.limits };
        own.into_iter().min_by_key(|&next| {
            let game = request.game.after(next).expect("only legal turns are noticed");
            let mut candidates = self.noticed(game.position(), self.threat, rng);
            if candidates.is_empty() && game.outcome().is_none() {
                // Having seen no reply, she imagines the board unchanged.
                candidates.push(next.swapped());
            }
            engine.search(&SearchRequest { game: &game, candidates, limits, ..*request }).map(|found| found.score)
        })
    }

    fn noticed(self, position: &Position, first_capture: f32, rng: &mut fastrand::Rng) -> Vec<Stones> {
        let (mut open, mut effects) = (vec![Chain::new(*position)], Vec::new());
        while let Some(chain) = open.pop() {
            for played in chain.slides().iter().flat_map(Slide::steps) {
                let at_all = if chain.head().is_some() { self.next_step } else { first_capture };
                let chance = match played.step.capture {
                    None => 1.0,
                    Some(Capture::Approach) => at_all,
                    Some(Capture::Withdrawal) => at_all * self.withdrawal,
                };
                if rng.f32() < chance {
                    let longer = chain.with(played);
                    effects.push(longer.end().stones());
                    open.push(longer);
                }
            }
        }
        effects
    }
}
