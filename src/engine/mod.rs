//! Razana: evaluation, search, opening book and levels.
//!
//! The engine names a turn by its effect, the [`Stones`](crate::rules::Stones) that it leaves.
//!
//! ```text
//! let mut engine = Engine::new(Arc::new(Endgames::default()));
//! let mut game = Game::new(Position::start(Rules::Standard));
//!
//! // Analysis: the best turn that 10,000 nodes can find.
//! let result = engine.search(&SearchRequest::best(&game, Limits::nodes(10_000))).unwrap();
//! println!("{} scores {:?}", game.position().route_to(result.best()).unwrap(), result.score());
//! game.play_effect(result.best())?;
//!
//! // Play: a beginner's reply, with a beginner's mistakes.
//! let reply = engine.play(&game, Level::FIRST, Limits::default(), &mut rng).unwrap();
//! game.play_effect(reply)?;
//! ```
//!
//! A search passes through [`smp`] (threads), [`root`] (iterative deepening), [`search`] (alpha-beta)
//! and [`eval`] (the network), which is a good order in which to read them.

mod analysis;
pub mod book;
mod continuations;
mod demonstration;
mod early_network;
mod eval;
mod eval_cache;
pub mod features;
mod hash;
mod human_errors;
mod levels;
mod limits;
mod line;
pub mod network;
mod ordering;
mod repetitions;
mod request;
mod review;
mod root;
mod score;
mod search;
mod smp;
#[cfg(test)]
mod tests;
mod transposition;
mod traps;
mod window;

use std::collections::TryReserveError;
use std::sync::Arc;

pub use self::analysis::Advice;
pub use self::levels::PlayOptions;
pub use self::limits::Limits;
pub use self::line::Line;
use self::network::Network;
pub use self::request::{SearchRequest, SearchResult};
pub use self::review::{Comparison, Judgement};
pub use self::score::Score;
use self::search::{SearchContext, ThreadMemory};
use self::transposition::TranspositionTable;
use crate::endgames::{Endgames, TableValue};
use crate::rules::{Position, Rules};

/// All that is kept from one search to the next.
pub struct Engine {
    table: TranspositionTable,
    /// The main thread's; helper threads start afresh.
    memory: ThreadMemory,
    endgames: Arc<Endgames>,
    /// The rules that the transposition table's entries hold under.
    rules: Rules,
    threads: usize,
    /// Replaces the shipped networks.
    network: Option<Arc<Network>>,
}

impl Engine {
    pub const DEFAULT_HASH_MEBIBYTES: usize = 16;

    pub fn new(endgames: Arc<Endgames>) -> Self {
        Self {
            table: TranspositionTable::new(Self::DEFAULT_HASH_MEBIBYTES).expect("the default size is small"),
            memory: ThreadMemory::new(),
            endgames,
            rules: Rules::default(),
            threads: 1,
            network: None,
        }
    }

    /// Uses `network` instead of the shipped ones, to try it out.
    pub fn with_network(self, network: Option<Arc<Network>>) -> Self {
        Self { network, ..self }
    }

    /// With a transposition table that is quick to clear and stays in the processor's cache, for short searches.
    pub fn with_small_hash(self) -> Self {
        Self { table: TranspositionTable::new(1).expect("a mebibyte is little"), ..self }
    }

    /// Resizes the transposition table, and empties it. If the memory is refused, the table stays as it was.
    pub fn set_hash(&mut self, mebibytes: usize) -> Result<(), TryReserveError> {
        self.table = TranspositionTable::new(mebibytes)?;
        Ok(())
    }

    pub fn set_threads(&mut self, threads: usize) {
        debug_assert!(threads > 0);
        self.threads = threads;
    }

    /// Drops all that earlier searches learnt, so that the next is repeatable.
    pub fn clear(&mut self) {
        self.table.clear();
        self.memory = ThreadMemory::new();
    }

    /// What the endgame tables say, if they reach this position.
    pub fn table_value(&self, position: &Position) -> Option<TableValue> {
        self.endgames.probe(position.rules_in_force(), position.stones())
    }

    /// Gives nothing if there are no candidates.
    pub fn search(&mut self, request: &SearchRequest) -> Option<SearchResult> {
        self.search_until(request, |_| false)
    }

    /// As [`Engine::search`], reporting each depth as it is finished, and with the tables' wins played out.
    pub fn search_reporting(
        &mut self,
        request: &SearchRequest,
        mut report: impl FnMut(&SearchResult),
    ) -> Option<SearchResult> {
        let endgames = self.endgames.clone();
        let played_out = |mut result: SearchResult| {
            for line in &mut result.lines {
                line.play_out(request.game.position(), &endgames);
            }
            result
        };
        let is_enough = |result: &SearchResult| {
            report(&played_out(result.clone()));
            false
        };
        self.search_until(request, is_enough).map(played_out)
    }

    /// As [`Engine::search`], but it also ends after any depth whose result `is_enough`.
    fn search_until(
        &mut self,
        request: &SearchRequest,
        mut is_enough: impl FnMut(&SearchResult) -> bool,
    ) -> Option<SearchResult> {
        if request.candidates.is_empty() {
            return None;
        }
        let position = request.game.position();
        if self.rules != position.rules() {
            self.rules = position.rules();
            self.clear();
        }
        let mut limits = request.limits;
        if request.style.uses_endgames && self.table_value(position).is_some() {
            // The tables know every candidate's value, so a deeper search would learn nothing.
            limits.depth = Some(1);
        }
        let context = SearchContext {
            game: request.game,
            style: request.style,
            limits,
            lines: request.lines,
            compared: request.compared,
            table: &self.table,
            endgames: request.style.uses_endgames.then_some(&self.endgames),
            network: self.network.as_deref().unwrap_or_else(|| Network::shipped(position.rules())),
        };
        Some(smp::search(context, &request.candidates, self.threads, &mut self.memory, &mut is_enough))
    }
}
