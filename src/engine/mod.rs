//! Razana: evaluation, search, opening book and levels.

mod analysis;
mod book;
mod eval;
pub mod features;
mod levels;
mod limits;
mod line;
pub mod network;
mod ordering;
mod oversight;
mod root;
mod score;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod traps;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub use self::analysis::{Advice, Chances, Judgement};
use self::eval::Evaluator;
use self::limits::Budget;
pub use self::limits::Limits;
use self::line::Line;
use self::network::Network;
use self::ordering::Turns;
pub use self::root::SearchResult;
pub use self::score::Score;
use self::search::Search;
use self::table::{Key, Table};
use crate::endgames::Endgames;
use crate::rules::{Game, Rules, Stones};

pub struct Engine {
    table: Table,
    turns: Turns,
    endgames: Arc<Endgames>,
    /// The rules that the hash table's entries hold under.
    rules: Rules,
    pub threads: usize,
    network: Option<Arc<Network>>,
}

/// What is asked of one search.
pub struct SearchRequest<'a> {
    pub game: &'a Game,
    /// The effects of the turns to choose among.
    pub candidates: Vec<Stones>,
    pub limits: Limits<'a>,
    pub style: Style,
}

/// The ways in which play departs from analysis.
#[derive(Clone, Copy)]
pub struct Style {
    /// How much worse than level a draw seems to the mover.
    contempt: i32,
    /// Each evaluation is off by up to this much, the same way for the same position and `seed`.
    blur: i32,
    seed: u64,
    uses_endgames: bool,
}

impl<'a> SearchRequest<'a> {
    /// For the best of all the turns, without prejudice against draws.
    pub fn best(game: &'a Game, limits: Limits<'a>) -> Self {
        Self {
            game,
            candidates: game.position().effects(),
            limits,
            style: Style { contempt: 0, blur: 0, seed: 0, uses_endgames: true },
        }
    }
}

impl Engine {
    pub const USUAL_HASH_MEBIBYTES: usize = 16;

    pub fn new(endgames: Arc<Endgames>) -> Self {
        let table = Table::new(Self::USUAL_HASH_MEBIBYTES);
        Self { table, turns: Turns::new(), endgames, rules: Rules::default(), threads: 1, network: None }
    }

    /// Uses `network` instead of the shipped ones, to try it out.
    pub fn with_network(self, network: Option<Arc<Network>>) -> Self {
        Self { network, ..self }
    }

    pub fn set_hash(&mut self, mebibytes: usize) {
        self.table = Table::new(mebibytes);
    }

    /// Drops all that earlier searches learnt, so that the next is repeatable.
    pub fn forget(&mut self) {
        self.table.clear();
        self.turns = Turns::new();
    }

    /// Gives nothing if there are no candidates.
    pub fn search(&mut self, request: &SearchRequest) -> Option<SearchResult> {
        self.search_aloud(request, |_| {})
    }

    /// As [`Engine::search`], reporting each depth as it is finished.
    pub fn search_aloud(&mut self, request: &SearchRequest, report: impl FnMut(&SearchResult)) -> Option<SearchResult> {
        let (position, mut limits) = (request.game.position(), request.limits);
        request.candidates.first()?;
        if std::mem::replace(&mut self.rules, position.rules()) != position.rules() {
            self.forget();
        }
        let Self { table, turns, endgames, threads, network, .. } = self;
        let (table, endgames) = (&*table, request.style.uses_endgames.then_some(&**endgames));
        if endgames.is_some_and(|endgames| endgames.probe(position.rules(), position.stones()).is_some()) {
            limits.depth = Some(1);
        }
        let network = network.as_deref().unwrap_or(Network::shipped(position.rules()));
        let run = |limits: Limits, turns: &mut Turns, candidates, report: &mut dyn FnMut(&SearchResult)| {
            let mut line = Line::new();
            request
                .game
                .since_last_capture()
                .chain([position])
                .for_each(|earlier| line.push(Key::of(earlier.stones())));
            let (evaluator, budget, style) = (Evaluator::new(network), Budget::new(limits), request.style);
            Search { table, endgames, evaluator, budget, line, turns, style }.deepen(position, candidates, report)
        };
        // Helpers search the same turns in another order, and share only the hash table.
        let done = AtomicBool::new(false);
        std::thread::scope(|scope| {
            let helpers = (1..*threads).map(|helper| {
                let mut candidates = request.candidates.clone();
                candidates.rotate_left(helper % request.candidates.len());
                let (run, limits) = (&run, Limits { stop: Some(&done), ..limits });
                scope.spawn(move || run(limits, &mut Turns::new(), candidates, &mut |_| {}).nodes)
            });
            let helpers: Vec<_> = helpers.collect();
            let mut found = run(limits, turns, request.candidates.clone(), &mut { report });
            done.store(true, Relaxed);
            found.nodes += helpers.into_iter().filter_map(|helper| helper.join().ok()).sum::<u64>();
            Some(found)
        })
    }
}
