//! Ratings and records, and why a game counts for less than usual.

use super::names;
use crate::model::{Damping, HostedGame, Player, RatingChange, Results, User};
use crate::rules::Side;
use crate::text::{Phrase, say};

/// Nothing if they have not met.
pub fn head_to_head(user: &User, opponent: &Player, results: Results) -> Option<Phrase> {
    if results == Results::default() {
        return None;
    }
    let Results { wins, draws, losses } = results;
    let other = names::of_player(opponent);
    Some(say!("head-to-head", name = user, wins = wins, losses = losses, other = other, draws = draws))
}

/// As the two ratings are shown: each rounded.
fn shown_gain(change: RatingChange) -> String {
    format!("{:+}", change.after.value.round() as i64 - change.before.value.round() as i64)
}

/// Takes each player with what a win would bring them.
pub fn limits_ahead(wins: [(&User, RatingChange); 2]) -> Vec<Phrase> {
    let mut lines = Vec::new();
    if wins.iter().any(|(_, change)| change.damping.repeats > 0) {
        lines.push(say!("rating-repeat"));
    }
    for (user, change) in wins {
        if change.damping.capped {
            let most = Damping::MOST_FROM_ONE_OPPONENT;
            lines.push(say!("rating-cap-ahead", most = most, name = user, gain = shown_gain(change)));
        }
    }
    lines
}

/// What a finished game did to the ratings, and why it did no more.
pub fn changes(game: &HostedGame) -> Vec<Phrase> {
    let mut lines = Vec::new();
    let mut is_repeat = false;
    let mut is_capped = false;
    for side in Side::BOTH {
        let Some(change) = game.seats[side].rating else { continue };
        let name = names::of_side(game, side);
        let gain = shown_gain(change);
        lines.push(say!("rating-change", name = name, before = change.before, after = change.after, gain = gain));
        is_repeat |= change.damping.repeats > 0;
        is_capped |= change.damping.capped;
    }
    if is_repeat {
        lines.push(say!("rating-repeat"));
    }
    if is_capped {
        lines.push(say!("rating-cap", most = Damping::MOST_FROM_ONE_OPPONENT));
    }
    lines
}
