//! What a result does to the ratings, and how that is undone.

use std::collections::HashSet;

use skillratings::Outcomes;

use super::Cx;
use crate::model::{Match, MemberId, Rating, RatingChange, Season, Seconds, Standing};
use crate::rules::{BySide, Outcome, Side};
use crate::store::{PastGame, StoreError};

/// The most that one opponent can add to a rating in a season, net of what they took back. It is
/// a little more than a first win brings, so a friend who loses on purpose is soon used up.
const MOST_FROM_ONE_OPPONENT: f64 = 200.0;

fn rated_members(game: &Match) -> Option<BySide<MemberId>> {
    Some(BySide { light: game.member(Side::Light)?.id, dark: game.member(Side::Dark)?.id }).filter(|_| game.terms.rated)
}

fn rated_games(cx: &Cx, member: MemberId, season: Season) -> Result<Vec<PastGame>, StoreError> {
    Ok(cx.db.past_games(member)?.into_iter().filter(|past| past.season == season && past.ratings.is_some()).collect())
}

/// Puts each player's rating change in their seat.
pub fn rate(cx: &Cx, game: &mut Match, outcome: Outcome, season: Season) -> Result<(), StoreError> {
    let Some(members) = rated_members(game).filter(|_| outcome.counts()) else { return Ok(()) };
    let rating = |side| Ok::<_, StoreError>(cx.db.standing(members[side], season)?.rating_at(cx.now));
    let ratings = BySide { light: rating(Side::Light)?, dark: rating(Side::Dark)? };
    for side in Side::BOTH {
        let result = match outcome.winner {
            None => Outcomes::DRAW,
            Some(winner) if winner == side => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
        };
        let mut meetings = rated_games(cx, members[side], season)?;
        meetings.retain(|past| past.opponent == Some(members[!side]));
        let (before, full) = (ratings[side], ratings[side].after_game(ratings[!side], result));
        let after = before.toward(full, weight(cx, &meetings, full.value - before.value));
        game.seats[side].rating = Some(RatingChange { before, after });
    }
    Ok(())
}

/// How much of a change of `gain` counts, given the earlier meetings of the same two players.
fn weight(cx: &Cx, meetings: &[PastGame], gain: f64) -> f64 {
    let today = meetings.iter().filter(|past| cx.now - past.ended_at < Seconds::days(1)).count();
    let gained: f64 = meetings.iter().filter_map(|past| past.ratings).map(|(before, after)| after - before).sum();
    let room = (MOST_FROM_ONE_OPPONENT - gained * gain.signum()).max(0.0);
    0.5_f64.powi(today as i32).min(room / gain.abs().max(f64::EPSILON))
}

/// Stores one player's standing once the game's result has been stored, or voided.
pub fn restate(cx: &Cx, game: &Match, side: Side, rating: impl FnOnce(Rating) -> Rating) -> Result<(), StoreError> {
    let Some((member, season)) = game.member(side).zip(game.season) else { return Ok(()) };
    let games = rated_games(cx, member.id, season)?;
    let standing = Standing {
        rating: rating(cx.db.standing(member.id, season)?.rating),
        games: games.len() as u32,
        opponents: games.iter().map(|past| past.opponent).collect::<HashSet<_>>().len() as u32,
        last_played: games.last().map(|past| past.ended_at).unwrap_or_default(),
    };
    cx.db.save_standing(game.place.server, member.id, season, &standing)
}
