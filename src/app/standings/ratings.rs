//! What a rated result does to the two ratings.

use skillratings::Outcomes;

use crate::app::context::Context;
use crate::model::{Damping, GameEnd, GameResult, HostedGame, Member, RatingChange, Season, Seconds, Standing};
use crate::store::table_results::Span;
use crate::store::{self, StoreError};

const REPEATS_WITHIN: Seconds = Seconds::hours(24);
/// After this many halvings nothing is left of a change, so the counting stops.
const MOST_REPEATS: u32 = 20;

/// What `result` would do to the member's rating if a game with `opponent` ended now.
pub fn forecast(
    cx: &Context,
    season: Season,
    member: &Member,
    opponent: &Member,
    result: GameResult,
) -> Result<RatingChange, StoreError> {
    let before = store::ratings::standing(cx.db, member.id, season)?.rating_at(cx.now);
    let theirs = store::ratings::standing(cx.db, opponent.id, season)?.rating_at(cx.now);
    let outcome = match result {
        GameResult::Won => Outcomes::WIN,
        GameResult::Drawn => Outcomes::DRAW,
        GameResult::Lost => Outcomes::LOSS,
    };
    let undamped = before.after_game(theirs, outcome);
    let full_gain = undamped.value - before.value;

    let against = opponent.counts_as;
    let since = cx.now - REPEATS_WITHIN;
    let meetings = |one: &Member, other: &Member| {
        store::results::rated_meetings_after(cx.db, one.id, other.counts_as, season, since, MOST_REPEATS)
    };
    // Somebody who has deleted their data and come back has no record of the meetings, but their opponent has.
    let repeats = meetings(member, opponent)?.max(meetings(opponent, member)?);
    let share_after_repeats = 0.5_f64.powi(repeats as i32);

    let gained = store::ratings::gain(cx.db, member.id, season, against)?.unwrap_or(0.0);
    let room = (f64::from(Damping::MOST_FROM_ONE_OPPONENT) - gained * full_gain.signum()).max(0.0);
    let capped = room < full_gain.abs() * share_after_repeats;
    let share = if capped { room / full_gain.abs() } else { share_after_repeats };

    Ok(RatingChange { before, after: before.toward(undamped, share), damping: Damping { repeats, capped } })
}

pub(super) fn rate(cx: &Context, game: &HostedGame, end: GameEnd) -> Result<(), StoreError> {
    // Both changes are worked out before either is stored, since each depends on the other's rating.
    let mut changes = Vec::new();
    for (side, member) in game.members() {
        if let Some(opponent) = game.member(!side)
            && let Some(result) = GameResult::of(end.outcome, side)
        {
            changes.push((side, member, opponent.counts_as, forecast(cx, end.season, member, opponent, result)?));
            store::table_results::add(cx.db, member.id, Span::RatedIn(end.season), result)?;
        }
    }
    for (side, member, against, change) in changes {
        let earlier = store::ratings::standing(cx.db, member.id, end.season)?;
        let is_new_opponent = store::ratings::gain(cx.db, member.id, end.season, against)?.is_none();
        let standing = Standing {
            rating: change.after,
            games: earlier.games + 1,
            opponents: earlier.opponents + u32::from(is_new_opponent),
            last_played: end.at,
        };
        store::ratings::save_standing(cx.db, game.place.scope, member.id, end.season, &standing)?;
        store::ratings::add_gain(cx.db, member.id, end.season, against, change.gain())?;
        store::ratings::set_change(cx.db, game.id, side, Some(change))?;
    }
    Ok(())
}
