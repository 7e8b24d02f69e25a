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
