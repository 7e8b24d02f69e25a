//! Erring as people do: by not seeing a withdrawal, a threat, or how far a chain goes.

use super::request::PlayStyle;
use super::{Engine, Limits, Score, SearchRequest};
use crate::rules::{Capture, Chain, Position, Slide, Stones};

const ALWAYS: f32 = 1.0;

/// The chances of noticing each thing, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Perception {
    /// Each step of a chain after the first.
    pub next_step: f32,
    pub withdrawal: f32,
    /// That the opponent can begin a capture.
    pub threat: f32,
}

impl Perception {
    /// The best of the turns that she notices, against the replies that she notices.
    pub fn choose(self, engine: &mut Engine, request: &SearchRequest, rng: &mut fastrand::Rng) -> Option<Stones> {
        let mut turns = self.noticed_turns(request.game.position(), ALWAYS, rng);
        // A compulsory capture that she has missed is pointed out to her, as it is to a person.
        if turns.is_empty() {
            turns.clone_from(&request.candidates);
        }
        let nodes_for_each = request.limits.nodes.map(|nodes| nodes / turns.len().max(1) as u64);
        let limits = Limits { nodes: nodes_for_each, ..request.limits };

        // The search starts with the opponent's reply, and a draw that she dislikes is one that they like.
        let style = PlayStyle { contempt: -request.style.contempt, ..request.style };
        let best_reply = |effect: &Stones| {
            let game = request.game.after(*effect).expect("only legal turns are noticed");
            let mut replies = self.noticed_turns(game.position(), self.threat, rng);
            if replies.is_empty() && game.outcome().is_none() {
                // Having seen no reply, she imagines the board unchanged.
                replies.push(effect.swapped());
            }
            let request = SearchRequest { game: &game, candidates: replies, limits, style, ..*request };
            let score = engine.search(&request)?.score();
            // The noise flatters the best of many replies, so a repeat must be made to look worse than that.
            let is_repeat = game.occurrences(game.position()) > 1;
            Some(if is_repeat { score.max(Score::DRAW) + style.noise - style.contempt } else { score })
        };
        // No score means that the opponent has no reply, and sorts before every score.
        turns.into_iter().min_by_key(best_reply)
    }

    /// `first_capture` is the chance of noticing that a capture can begin.
    fn noticed_turns(self, position: &Position, first_capture: f32, rng: &mut fastrand::Rng) -> Vec<Stones> {
        let mut effects = Vec::new();
        let mut open = vec![Chain::new(*position)];
        while let Some(chain) = open.pop() {
            let any_capture = if chain.head().is_some() { self.next_step } else { first_capture };
            for played in chain.slides().iter().flat_map(Slide::steps) {
                let chance = match played.step.capture {
                    None => ALWAYS,
                    Some(Capture::Approach) => any_capture,
                    Some(Capture::Withdrawal) => any_capture * self.withdrawal,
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
