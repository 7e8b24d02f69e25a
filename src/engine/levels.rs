//! How Razana plays at each level. Budgets are in nodes, so a level is the same on any host.

use super::book::Book;
use super::human_errors::Perception;
use super::request::PlayStyle;
use super::{Engine, Limits, SearchRequest, SearchResult, traps};
use crate::model::Level;
use crate::rules::{Game, Stones};

/// She would rather play on than repeat, unless she stands clearly worse.
const CONTEMPT: i32 = 30;
/// More than this leads her into danger in level endings, which a strong opponent punishes.
const CONTEMPT_AT_FULL_STRENGTH: i32 = 8;

/// A turn of the book is sound enough to play if it is within this much of the best.
const BOOK_MARGIN: i32 = 12;
/// In so many of a game's first turns she picks among those at random. Later only the top level knows the book, and
/// searches among them, since many that the book calls equal lead to a dead draw.
const RANDOM_BOOK_TURNS: u32 = 3;

/// How she is asked for a turn.
#[derive(Clone, Copy)]
pub struct PlayOptions {
    pub level: Level,
    pub uses_book: bool,
    /// Whether she answers at once when she has nothing to decide. If not, the search gives a truer score.
    pub saves_time: bool,
}

impl From<Level> for PlayOptions {
    fn from(level: Level) -> Self {
        Self { level, uses_book: true, saves_time: true }
    }
}

struct Strength {
    nodes: u64,
    /// The most by which an evaluation is off. Even a little varies her games.
    noise: i32,
    /// What she notices, if not everything.
    perception: Option<Perception>,
}

impl Strength {
    fn of(level: Level) -> Self {
        let noticing = |next_step, withdrawal, threat| Some(Perception { next_step, withdrawal, threat });
        match level.number() {
            1 => Self { nodes: 1, noise: 150, perception: noticing(0.7, 0.65, 0.5) },
            2 => Self { nodes: 100, noise: 120, perception: noticing(0.8, 0.8, 0.8) },
            3 => Self { nodes: 300, noise: 100, perception: noticing(0.9, 0.9, 0.97) },
            4 => Self { nodes: 600, noise: 80, perception: noticing(0.98, 0.98, 1.0) },
            5 => Self { nodes: 4_000, noise: 40, perception: None },
            _ => Self { nodes: 2_500_000, noise: 4, perception: None },
        }
    }
}

impl Engine {
    /// The effect of her turn; nothing if there is no legal turn. `limits` can only shorten her thinking.
    pub fn play(&mut self, game: &Game, level: Level, limits: Limits, rng: &mut fastrand::Rng) -> Option<Stones> {
        self.clear();
        let budget = Strength::of(level).nodes;
        let limits = Limits { nodes: Some(limits.nodes.map_or(budget, |asked| asked.min(budget))), ..limits };
        self.play_reporting(game, level.into(), limits, rng, |_| {})
    }

    /// As [`Engine::play`], but reporting each depth, remembering earlier searches, and with no budget
    /// of her own at the top level.
    pub fn play_reporting(
        &mut self,
        game: &Game,
        PlayOptions { level, uses_book, saves_time }: PlayOptions,
        mut limits: Limits,
        rng: &mut fastrand::Rng,
        report: impl FnMut(&SearchResult),
    ) -> Option<Stones> {
        let strength = Strength::of(level);
        let is_full_strength = level == Level::FULL;
        if !is_full_strength {
            limits.nodes = Some(limits.nodes.map_or(strength.nodes, |asked| asked.min(strength.nodes)));
        }
        let style = PlayStyle {
            contempt: if is_full_strength { CONTEMPT_AT_FULL_STRENGTH } else { CONTEMPT },
            noise: strength.noise,
            noise_seed: rng.u64(..),
            uses_endgames: is_full_strength,
            shuns_repeats: true,
        };
        let mut request = SearchRequest { style, ..SearchRequest::best(game, limits) };
        rng.shuffle(&mut request.candidates);
        if let Some(perception) = strength.perception {
            return perception.choose(self, &request, rng);
        }

        if let Some(page) = Book::shipped().page(game.position()).filter(|_| uses_book) {
            let is_sound = |effect: &Stones| page.sound_turns(BOOK_MARGIN).any(|turn| turn.effect == *effect);
            if game.position().turns_played() < RANDOM_BOOK_TURNS {
                request.candidates.retain(is_sound);
                request.candidates.truncate(1);
            } else if is_full_strength {
                request.candidates.retain(is_sound);
            }
        } else if is_full_strength && let Some(trap) = traps::best(&self.endgames, game) {
            request.candidates = vec![trap];
        }
        if saves_time && request.candidates.len() == 1 {
            request.limits.depth = Some(1);
        }
        self.search_reporting(&request, report).map(|result| result.best())
    }
}
