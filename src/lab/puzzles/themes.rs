//! What is true of a puzzle's line, by the rules alone.

use super::line::ENDING_STONES;
use crate::model::Theme;
use crate::rules::{Bitboard, Chain, Game, Position, Slide};

const LONG_CHAIN_STEPS: usize = 4;

/// There may be none, or several.
pub fn of(line: &Game) -> Vec<Theme> {
    let first = &line.turns()[0];
    let mut themes = Vec::new();
    if first.captured().is_empty() {
        themes.push(of_paika(&first.end()));
    } else if !first.is_complete() {
        themes.push(Theme::StopEarly);
    }
    if first.played().len() >= LONG_CHAIN_STEPS {
        themes.push(Theme::LongChain);
    }
    let is_ending = line.start().stones().occupied().len() <= ENDING_STONES;
    if is_ending && line.turns().len() > 1 && line.is_won_by_starter() {
        themes.push(Theme::WonEnding);
    }
    themes
}

/// `after` has the opponent to move.
fn of_paika(after: &Position) -> Theme {
    if after.can_capture() {
        return Theme::Bait;
    }
    if !after.effects().into_iter().all(|reply| after.after(reply).can_capture()) {
        return Theme::QuietTrap;
    }
    let threats = threats(after);
    let are_apart = |one: &Bitboard| threats.iter().any(|&other| (*one & other).is_empty());
    if threats.is_empty() {
        Theme::Blockade
    } else if threats.iter().any(are_apart) {
        Theme::DoubleThreat
    } else {
        Theme::QuietTrap
    }
}

/// What each first step would take if the opponent could pass.
fn threats(after: &Position) -> Vec<Bitboard> {
    let passed = after.after(after.stones().swapped());
    let steps = Chain::new(passed).slides().iter().flat_map(Slide::steps).collect::<Vec<_>>();
    steps.into_iter().map(|played| played.victims).filter(|victims| !victims.is_empty()).collect()
}

#[test]
fn each_theme_is_told_from_the_others() {
    for (position, turns, themes) in [
        ("9/9/1W7/2B6/1W2B4 b", "e1-d1 b1-c1A c2-c3W-d3W", &[Theme::Bait, Theme::WonEnding][..]),
        ("9/2B6/9/9/1W7 b", "c4-c3 b1-a1 c3-b2A", &[Theme::Blockade, Theme::WonEnding]),
        ("8B/7B1/3B5/9/W1W1W4 b", "d3-d2 e1-d1 d2-e3W", &[Theme::DoubleThreat]),
        ("9/6B2/4W2B1/9/B4W2W b", "h3-h2 e3-d2 h2-g3W", &[Theme::QuietTrap]),
        ("7BB/BBW6/B1W6/7B1/WW1WW2W1 w", "c3-b3A h2-h3W c4-d4W", &[Theme::StopEarly]),
        ("9/9/1W1B5/9/8B w", "b3-c3A", &[]),
    ] {
        assert_eq!(of(&Game::restore(Position::parse_any(position).unwrap(), turns, "").unwrap()), themes, "{turns}");
    }
}
