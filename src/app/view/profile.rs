//! A member's profile, with the graph of their rating.

use super::names::MEDALS;
use crate::app::protocol::{File, Message};
use crate::model::{Level, PastSeason, Rating, Results, User};
use crate::render::Graph;
use crate::text::{Phrase, Value, say};

/// The graph's lines are a multiple of this apart.
const RATING_STEP: f64 = 50.0;
const MOST_STEPS: f64 = 3.0;
const MOST_TICKS: usize = 6;
const PODIUMS_SHOWN: usize = 6;

pub struct Profile {
    pub user: User,
    pub rating: Rating,
    pub rated_games: u32,
    pub against_people: Results,
    pub against_razana: Results,
    pub highest_level: Option<Level>,
    pub matches: Results,
    /// The rating, and the puzzles that were solved at the first try as wins.
    pub puzzles: Option<(Rating, Results)>,
    /// Places in tournaments with their names, the best first.
    pub podiums: Vec<(u32, String)>,
    pub past_seasons: Vec<PastSeason>,
    pub head_to_head: Option<Phrase>,
    /// The rating before the latest rated games, and after each.
    pub rating_curve: Vec<f64>,
}

pub fn results(Results { wins, draws, losses }: Results) -> Phrase {
    say!("results", wins = wins, draws = draws, losses = losses)
}

pub fn message(profile: Profile) -> Message {
    let mut lines = vec![
        say!("heading", title = &profile.user),
        say!("profile-rating", rating = profile.rating, games = profile.rated_games),
        say!("profile-results", people = results(profile.against_people), razana = results(profile.against_razana)),
    ];
    if profile.matches.games() > 0 {
        lines.push(say!("profile-matches", results = results(profile.matches)));
    }
    if let Some(level) = profile.highest_level {
        lines.push(say!("profile-best-level", level = level));
    }
    if let Some((rating, attempts)) = profile.puzzles {
        lines.push(say!("profile-puzzles", rating = rating, solved = attempts.wins, tried = attempts.games()));
    }
    for (place, name) in profile.podiums.iter().take(PODIUMS_SHOWN) {
        lines.push(say!("profile-podium", medal = MEDALS[*place as usize - 1], name = Value::Title(name.clone())));
    }
    if profile.podiums.len() > PODIUMS_SHOWN {
        lines.push(say!("tournament-more", count = profile.podiums.len() - PODIUMS_SHOWN));
    }
    for PastSeason { season, standing, rank } in profile.past_seasons {
        let rating = standing.rating.value.round() as i32;
        let rank = rank.unwrap_or(0);
        lines.push(say!("profile-season", season = season.0, rank = rank, rating = rating, games = standing.games));
    }
    lines.extend(profile.head_to_head);
    Message { file: graph(profile.rating_curve, profile.rated_games), ..Message::of(lines) }
}

fn graph(values: Vec<f64>, rated_games: u32) -> Option<File> {
    let alt = say!("alt-rating-graph", first = values.first()?.round() as i32, last = values.last()?.round() as i32);

    let low = values.iter().copied().fold(f64::MAX, f64::min);
    let high = values.iter().copied().fold(f64::MIN, f64::max);
    let step = RATING_STEP * ((high - low) / (RATING_STEP * MOST_STEPS)).ceil().max(1.0);
    let mut levels = Vec::new();
    for line in (low / step).floor() as i32..=(high / step).floor() as i32 + 1 {
        let level = f64::from(line) * step;
        levels.push((level, format!("{level:.0}")));
    }

    let games_before = (rated_games as usize + 1).saturating_sub(values.len());
    let ticked = (0..values.len()).step_by(values.len().div_ceil(MOST_TICKS));
    let ticks = ticked.map(|index| (index, (games_before + index).to_string())).collect();
    Some(File::Graph { graph: Graph { values, levels, ticks, marked: Vec::new() }, title: say!("rating-graph"), alt })
}
