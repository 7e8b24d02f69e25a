//! Fail-soft principal variation search below the root.
//!
//! `depth` is the turns left to the horizon, and is negative in quiescence; `ply` is the turns from
//! the root. There is no null-move pruning, because zugzwang decides most endings.

use std::array::from_fn;
use std::sync::LazyLock;

use super::continuations::Continuations;
use super::eval::Evaluator;
use super::eval_cache::EvaluationCache;
use super::hash::{HashTag, PositionHash};
use super::limits::Budget;
use super::network::Network;
use super::ordering::TurnOrdering;
use super::repetitions::Repetitions;
use super::request::PlayStyle;
use super::transposition::{Bound, TableEntry, TranspositionTable};
use super::window::Window;
use super::{Limits, Score};
use crate::endgames::Endgames;
use crate::rules::{Game, Position, QUIET_TURN_LIMIT, Rules, Stones};

const MAX_PLY: usize = 120;

/// Captures are followed this many turns past the horizon, and then the network judges them.
/// Standing pat would be unsound, since capturing is compulsory, and following them all explodes.
const QUIESCENCE_DEPTH: i32 = 1;

const REVERSE_FUTILITY_DEPTH: i32 = 5;
const REVERSE_FUTILITY_WITH_A_CAPTURE: Margin = Margin { base: 50, per_depth: 60 };
/// The network judges quiet positions far more closely.
const REVERSE_FUTILITY_WHEN_QUIET: Margin = Margin { base: 50, per_depth: 8 };

const LATE_MOVE_REDUCTION_DEPTH: i32 = 2;
/// By depth, and by the turns that were tried before. The last of each stands for any more.
static LATE_MOVE_REDUCTIONS: LazyLock<[[u8; 32]; 32]> = LazyLock::new(|| {
    let log = |number: usize| (number.max(1) as f32).ln();
    from_fn(|depth| from_fn(|tried| (0.55 + 0.42 * log(depth) * log(tried)) as u8))
});

/// How far a search's score is expected to lie from the network's, at most.
struct Margin {
    base: i32,
    per_depth: i32,
}

impl Margin {
    fn at(&self, depth: i32) -> i32 {
        self.base + self.per_depth * depth
    }
}

/// What one thread keeps from a search for the next.
pub struct ThreadMemory {
    ordering: TurnOrdering,
    evaluations: EvaluationCache,
}

impl ThreadMemory {
    pub fn new() -> Self {
        Self { ordering: TurnOrdering::new(), evaluations: EvaluationCache::new() }
    }
}

/// What the threads of one search have in common.
#[derive(Clone, Copy)]
pub struct SearchContext<'a> {
    pub game: &'a Game,
    pub style: PlayStyle,
    pub limits: Limits<'a>,
    pub lines: usize,
    pub compared: Option<Stones>,
    pub table: &'a TranspositionTable,
    /// Nothing if the style does not use them.
    pub endgames: Option<&'a Endgames>,
    pub network: &'a Network,
}

/// One thread's search.
pub struct Search<'a> {
    pub root: &'a Position,
    pub budget: Budget<'a>,
    /// How many are wanted.
    pub lines: usize,
    pub compared: Option<Stones>,
    pub continuations: Continuations,
    style: PlayStyle,
    table: &'a TranspositionTable,
    endgames: Option<&'a Endgames>,
    /// In stones.
    reach_of_tables: u32,
    evaluator: Evaluator<'a>,
    repetitions: Repetitions,
    ordering: &'a mut TurnOrdering,
    evaluations: &'a mut EvaluationCache,
}

/// The best of the turns that were tried at a node.
struct BestTurn {
    effect: Stones,
    score: Score,
}

impl<'a> Search<'a> {
    pub fn new(context: SearchContext<'a>, memory: &'a mut ThreadMemory) -> Self {
        Self {
            root: context.game.position(),
            lines: context.lines,
            compared: context.compared,
            continuations: Continuations::new(MAX_PLY),
            style: context.style,
            table: context.table,
            endgames: context.endgames,
            reach_of_tables: context.endgames.map_or(0, Endgames::reach),
            evaluator: Evaluator::new(context.network),
            repetitions: Repetitions::of_game(context.game, context.style),
            ordering: &mut memory.ordering,
            evaluations: &mut memory.evaluations,
            budget: Budget::new(context.limits),
        }
    }

    /// The score, for its player, of the turn that is expected to be best: it gets the whole window.
    pub fn search_first_turn(&mut self, next: &Position, depth: i32, ply: usize, window: Window) -> Score {
        -self.negamax(next, depth, ply, window.negated())
    }

    /// The score, for its player, of a turn that is expected to be worse than alpha. A cheap search
    /// tests that, and each surprise earns a dearer re-search.
    pub fn search_later_turn(
        &mut self,
        next: &Position,
        depth: i32,
        reduction: i32,
        ply: usize,
        window: Window,
    ) -> Score {
        debug_assert!(reduction >= 0);
        let null_window = window.null().negated();
        let mut score = -self.negamax(next, depth - reduction, ply, null_window);
        if score > window.alpha && reduction > 0 {
            score = -self.negamax(next, depth, ply, null_window);
        }
        if window.contains(score) {
            score = -self.negamax(next, depth, ply, window.negated());
        }
        score
    }

    /// The score of a position for its mover. It means nothing once the budget is spent.
    fn negamax(&mut self, position: &Position, depth: i32, ply: usize, window: Window) -> Score {
        debug_assert!(-Score::INFINITE <= window.alpha && window.alpha < window.beta && window.beta <= Score::INFINITE);
        self.budget.count_node();
        self.continuations.forget(ply);
        let hash = PositionHash::of(position);
        if depth >= 0 {
            self.table.prefetch(hash);
        }

        if let Some(score) = self.known_result(position, hash, ply) {
            return score;
        }

        // Quiescence: a compulsory capture carries the search past the horizon.
        let has_capture = position.can_capture();
        let least_depth = if has_capture && position.rules().must_capture() { -QUIESCENCE_DEPTH } else { 0 };
        // The tables give such a position's exact score for about the cost of the network's guess.
        let captures_into_tables = has_capture && self.is_one_stone_from_the_tables(position);
        if (depth <= least_depth && !captures_into_tables) || ply >= MAX_PLY {
            return self.static_evaluation(position, hash);
        }

        // Reverse futility pruning: the network's score is too high for a search to matter. It is worked out before the
        // transposition table is read, while the entry is on its way from memory.
        let may_be_futile =
            window.is_null() && depth <= REVERSE_FUTILITY_DEPTH && !captures_into_tables && !window.beta.is_decisive();
        let margin = if has_capture { REVERSE_FUTILITY_WITH_A_CAPTURE } else { REVERSE_FUTILITY_WHEN_QUIET };
        let pessimistic = may_be_futile.then(|| self.static_evaluation(position, hash) - margin.at(depth));

        let entry = self.table.probe(hash, ply);
        if window.is_null()
            && let Some(entry) = entry
            && entry.depth >= depth
            && entry.cuts_off(window)
        {
            return entry.score;
        }
        if let Some(pessimistic) = pessimistic.filter(|&score| score >= window.beta) {
            return pessimistic;
        }

        let hash_turn = entry.map(|entry| entry.best);
        self.repetitions.push(hash);
        let best = self.search_turns(position, has_capture, hash_turn, depth, ply, window);
        self.repetitions.pop();

        // A quiescence result is not worth the entry that it would replace.
        if !self.budget.is_spent() && (depth > 0 || entry.is_none()) {
            let bound = Bound::of(best.score, window);
            let best_turn = match hash_turn {
                // When every turn fails low, none has been shown to be the best.
                Some(earlier) if bound == Bound::Upper => earlier,
                _ => HashTag::of(best.effect),
            };
            self.table.store(hash, ply, TableEntry { best: best_turn, score: best.score, depth, bound });
        }
        best.score
    }

    /// Tries the turns, the most promising first, until one causes a beta cutoff.
    #[inline]
    fn search_turns(
        &mut self,
        position: &Position,
        has_capture: bool,
        hash_turn: Option<HashTag>,
        depth: i32,
        ply: usize,
        mut window: Window,
    ) -> BestTurn {
        let turns = self.ordering.push_turns(position, hash_turn);
        // A mover with no turn is blocked, and has lost.
        let mut best = BestTurn { effect: Stones::default(), score: Score::loss_in(ply) };
        for tried in 0..turns.len() {
            let Some(effect) = self.ordering.pick(turns, tried) else { continue };
            let next = position.after(effect);
            let score = if tried == 0 {
                self.search_first_turn(&next, depth - 1, ply + 1, window)
            } else {
                let reduction = late_move_reduction(depth, tried, !has_capture && !next.can_capture());
                self.search_later_turn(&next, depth - 1, reduction, ply + 1, window)
            };
            if self.budget.is_spent() {
                break;
            }
            if score > best.score {
                best = BestTurn { effect, score };
            }
            if window.contains(score) {
                window.alpha = score;
                self.continuations.extend(ply, effect);
            }
            if score >= window.beta {
                self.ordering.update_history(position, turns, tried, depth.max(1));
                break;
            }
        }
        self.ordering.pop_turns(turns);
        best
    }

    /// The result, where the rules or the endgame tables give it.
    fn known_result(&mut self, position: &Position, hash: PositionHash, ply: usize) -> Option<Score> {
        let stones = position.stones();
        if stones.mover.is_empty() {
            return Some(Score::loss_in(ply));
        }
        if position.quiet_turns() >= QUIET_TURN_LIMIT {
            // No contempt here, or she would give stones away just to start the count again.
            return Some(if position.has_turn() { Score::DRAW } else { Score::loss_in(ply) });
        }
        if self.repetitions.contains(hash) {
            return Some(self.draw_score(ply));
        }
        let value = self.endgames?.probe(position.rules_in_force(), stones)?;
        let score = Score::from_table(value, position);
        if score == Score::DRAW {
            // In a drawn ending, the side with more stones is the one that can still set traps.
            let extra_stones = stones.mover.len() as i32 - stones.opponent.len() as i32;
            return Some(self.draw_score(ply) + extra_stones * self.style.contempt);
        }
        // The tables know nothing of the game, in which a turn may hand the loser a draw by repetition.
        if ply == 1 && score < Score::DRAW && !self.style.shuns_repeats && self.repetitions.is_in_reach(position) {
            return Some(self.draw_score(ply));
        }
        Some(score.delayed(ply as i32))
    }

    fn is_one_stone_from_the_tables(&self, position: &Position) -> bool {
        position.stones().occupied().len() == self.reach_of_tables + 1 && position.rules_in_force() == Rules::Standard
    }

    /// Contempt makes a draw bad for the root's mover, and so good for the opponent.
    fn draw_score(&self, ply: usize) -> Score {
        if ply.is_multiple_of(2) { Score::DRAW - self.style.contempt } else { Score::DRAW + self.style.contempt }
    }

    fn static_evaluation(&mut self, position: &Position, hash: PositionHash) -> Score {
        let evaluation = self.evaluations.get_or_insert_with(hash, || self.evaluator.evaluate(position));
        evaluation + hash.noise(self.style.noise_seed, self.style.noise)
    }
}

/// How much less deeply a turn is searched at first, after `tried` more promising ones.
fn late_move_reduction(depth: i32, tried: usize, stays_quiet: bool) -> i32 {
    if depth < LATE_MOVE_REDUCTION_DEPTH {
        return 0;
    }
    let last = LATE_MOVE_REDUCTIONS.len() - 1;
    let reduction = LATE_MOVE_REDUCTIONS[last.min(depth as usize)][last.min(tried)];
    // Steps that neither take nor offer a stone differ little from each other.
    (i32::from(reduction) + i32::from(stays_quiet)).min(depth - 1)
}
