//! Games of the engine against itself, turned into training samples.
//!
//! A game is played as well as its few nodes allow, so that most stay close and reach an ending. Short variations
//! branch off it with a random turn, since a search meets far more mistakes than a game does. Where that turn proves
//! sound the game follows it, since her own choices would lead down the same few lines again and again.

use std::collections::HashMap;
use std::io;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::openings::{self, OpeningSet};
use super::samples::{Sample, SampleFile};
use crate::engine::{Engine, Limits, SearchRequest};
use crate::rules::{Game, Position, Rules, Stones};

/// The λ of temporal-difference learning: a label is this much the next turn's label, and for the
/// rest the search's own score.
const LAMBDA: f64 = 0.7;
/// The chance that one of a game's first turns is random, and that a later one is.
const RANDOM_OPENING_TURN: f32 = 0.45;
const RANDOM_LATER_TURN: f32 = 0.03;
const OPENING_TURNS: usize = 6;

/// The chance that a variation branches off a position.
const VARIATION: f32 = 0.25;
/// Quiet endings with this many stones are where she goes wrong most, so they get more.
const HARD_ENDINGS: RangeInclusive<u32> = 7..=12;
const VARIATION_IN_A_HARD_ENDING: f32 = 0.5;
const VARIATION_TURNS: usize = 3;
/// A turn is sound if it gives away less than this much of the expected result.
const SOUND_LOSS: f64 = 0.12;
/// So many searches are remembered before all are forgotten, which bounds the memory.
const MOST_REMEMBERED: usize = 14_000_000;

/// A game is cut short after this many turns of shuffling, or of a result that is already plain.
const MOST_QUIET_TURNS: u32 = 24;
const MOST_QUIET_TURNS_IN_A_SHORT_GAME: u32 = 3;
const MOST_SETTLED_TURNS: u32 = 4;
/// A result is plain if its expectation is this far from a half.
const SETTLED_MARGIN: f64 = 0.47;

pub struct SelfPlayPlan {
    pub rules: Rules,
    /// For each turn.
    pub nodes: u64,
    /// The share of games that end once the captures stop, which gives the opening more of the samples.
    pub short_games: f32,
    pub duration: Duration,
    pub threads: usize,
}

/// A position of a game or a variation, before hindsight has given it a label.
#[derive(Clone, Copy)]
struct SearchedPosition {
    stones: Stones,
    best: Stones,
    /// The mover's expected result by the search, from 0 to 1.
    expectation: f64,
    /// What followed says nothing new if the result was proved, and misleads if the turn was random.
    learns_from_next: bool,
}

/// Appends samples to `file` until the time is up, and returns how many.
pub fn run(plan: &SelfPlayPlan, new_engine: impl Fn() -> Engine + Sync, file: &SampleFile) -> io::Result<usize> {
    let started = Instant::now();
    let searched = &Mutex::default();
    let counts = super::on_threads(plan.threads, |_| {
        let mut player =
            SelfPlayer { engine: new_engine().with_small_hash(), plan, rng: fastrand::Rng::new(), searched };
        let mut count = 0;
        while started.elapsed() < plan.duration {
            let samples = player.play_game();
            file.append(&samples)?;
            count += samples.len();
        }
        Ok(count)
    });
    counts.into_iter().sum()
}

struct SelfPlayer<'a> {
    engine: Engine,
    plan: &'a SelfPlayPlan,
    rng: fastrand::Rng,
    /// Shared by the threads, so that no position is searched twice.
    searched: &'a Mutex<HashMap<Stones, SearchedPosition>>,
}

impl SelfPlayer<'_> {
    /// The samples of one game from the usual start, and of its variations.
    fn play_game(&mut self) -> Vec<Sample> {
        let mut game = Game::new(Position::start(self.plan.rules));
        let mut samples = Vec::new();
        let mut line = Vec::new();
        let mut settled_turns = 0;
        let is_short = self.rng.f32() < self.plan.short_games;
        let most_quiet_turns = if is_short { MOST_QUIET_TURNS_IN_A_SHORT_GAME } else { MOST_QUIET_TURNS };
        while settled_turns < MOST_SETTLED_TURNS
            && game.position().quiet_turns() < most_quiet_turns
            && let Some(mut searched) = self.search(&game)
        {
            let is_settled = (searched.expectation - 0.5).abs() > SETTLED_MARGIN;
            // The giver of a vela stands to lose every stone but five, whatever the result.
            settled_turns = if is_settled && game.position().vela_role().is_none() { settled_turns + 1 } else { 0 };

            let is_opening = game.turns().len() < OPENING_TURNS;
            let chance_of_random = if is_opening { RANDOM_OPENING_TURN } else { RANDOM_LATER_TURN };
            let mut effect = searched.best;
            if self.rng.f32() < chance_of_random {
                effect = self.any_turn(&game);
            } else if self.rng.f32() < chance_of_a_variation(game.position()) {
                let detour = self.any_turn(&game);
                let variation = self.play_variation(game.clone(), detour);
                if variation.first().is_some_and(|reply| 1.0 - reply.expectation > searched.expectation - SOUND_LOSS) {
                    effect = detour;
                }
                samples.extend(label(&variation));
            }
            searched.learns_from_next &= effect == searched.best;
            line.push(searched);
            game.play_effect(effect).expect("the engine picks among the legal turns");
        }
        samples.extend(label(&line));
        samples
    }

    fn play_variation(&mut self, mut game: Game, mut effect: Stones) -> Vec<SearchedPosition> {
        let mut line = Vec::new();
        while line.len() < VARIATION_TURNS {
            game.play_effect(effect).expect("the engine picks among the legal turns");
            let Some(searched) = self.search(&game) else { break };
            effect = searched.best;
            line.push(searched);
        }
        line
    }

    fn any_turn(&mut self, game: &Game) -> Stones {
        self.rng.choice(game.position().effects()).expect("the position has just been searched")
    }

    /// Gives nothing once the game is over, or at an opening that is kept for measuring.
    fn search(&mut self, game: &Game) -> Option<SearchedPosition> {
        if game.outcome().is_some() || openings::set_of(game) == Some(OpeningSet::Test) {
            return None;
        }
        let position = game.position();
        if let Some(&known) = self.searched.lock().get(&position.stones()) {
            return Some(known);
        }
        let new = self.search_alone(position)?;
        let mut searched = self.searched.lock();
        if searched.len() == MOST_REMEMBERED {
            searched.clear();
        }
        searched.insert(position.stones(), new);
        Some(new)
    }

    /// Without the game, since a label must depend on the stones alone.
    fn search_alone(&mut self, position: &Position) -> Option<SearchedPosition> {
        let game = Game::new(position.without_history());
        let mut request = SearchRequest::best(&game, Limits::nodes(self.plan.nodes));
        self.rng.shuffle(&mut request.candidates);
        let result = self.engine.search(&request)?;
        let is_proved = result.score().is_decisive() || self.engine.table_value(position).is_some();
        Some(SearchedPosition {
            stones: position.stones(),
            best: result.best(),
            expectation: result.score().expectation(),
            learns_from_next: !is_proved,
        })
    }
}

fn chance_of_a_variation(position: &Position) -> f32 {
    let is_hard_ending = HARD_ENDINGS.contains(&position.stones().occupied().len()) && position.quiet_turns() > 0;
    if is_hard_ending { VARIATION_IN_A_HARD_ENDING } else { VARIATION }
}

/// Labels a line's positions from the last to the first.
fn label(positions: &[SearchedPosition]) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut next_label: Option<f64> = None;
    for position in positions.iter().rev() {
        let hindsight = match next_label {
            Some(for_opponent) if position.learns_from_next => 1.0 - for_opponent,
            _ => position.expectation,
        };
        let label = position.expectation + LAMBDA * (hindsight - position.expectation);
        samples.push(Sample { stones: position.stones, label: label as f32 });
        next_label = Some(label);
    }
    samples
}
