//! Counting a member's games afresh. It is for voiding or restoring a result, and for the test that holds the running
//! totals to it, so it shares no arithmetic with them.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::personal;
use crate::app::context::Context;
use crate::model::{
    GameResult, HostedGame, Leaderboard, LeaderboardScore, LevelBeaten, Member, MemberId, PersonId, Rating,
    RatingChange, Results, Scope, Season, Standing, Timestamp,
};
use crate::rules::Side;
use crate::store::history::PastGame;
use crate::store::results::Versus;
use crate::store::scores::ScoreTable;
use crate::store::table_results::Span;
use crate::store::{self, Db, StoreError};

pub fn on_result_voided(cx: &Context, game: &HostedGame) -> Result<(), StoreError> {
    store::results::delete_meetings(cx.db, game.id)?;
    for side in Side::BOTH {
        store::ratings::set_change(cx.db, game.id, side, None)?;
    }
    recount_players(cx, game, RatingChange::undone_in)
}

/// Its seats have their meetings and rating changes back already.
pub fn on_result_restored(cx: &Context, game: &HostedGame) -> Result<(), StoreError> {
    recount_players(cx, game, RatingChange::redone_in)
}

fn recount_players(
    cx: &Context,
    game: &HostedGame,
    adjust: fn(RatingChange, Rating) -> Rating,
) -> Result<(), StoreError> {
    let Some(end) = game.end else { return Ok(()) };
    let scope = game.place.scope;
    for (side, member) in game.members() {
        if let Some(change) = game.seats[side].rating {
            let mut standing = store::ratings::standing(cx.db, member.id, end.season)?;
            standing.rating = adjust(change, standing.rating);
            store::ratings::save_standing(cx.db, scope, member.id, end.season, &standing)?;
        }
        recount_member(cx, scope, member, end.season, end.at)?;
    }
    Ok(())
}

/// Recounts all of a member's totals that a game of that season, which ended at `moment`, can have changed.
pub fn recount_member(
    cx: &Context,
    scope: Scope,
    member: &Member,
    season: Season,
    moment: Timestamp,
) -> Result<(), StoreError> {
    let games = store::history::past_games(cx.db, member.id)?;
    recount_head_to_heads(cx.db, member.id, &games)?;
    recount_standing(cx.db, scope, member.id, season, &games)?;

    let against_people: Vec<_> = games.iter().filter(|game| !matches!(game.versus, Versus::Razana(_))).collect();
    let mut in_that_month = against_people.clone();
    in_that_month.retain(|game| game.ended_at.start_of_month() == moment.start_of_month());
    for (kind, span, games) in [
        (Leaderboard::Wins, Span::AllTime, against_people),
        (Leaderboard::WinsThisMonth, Span::MonthOf(moment), in_that_month),
    ] {
        store::scores::set(cx.db, ScoreTable::new(scope, kind, moment), member.id, count_wins(&games))?;
        store::table_results::set(cx.db, member.id, span, games.iter().map(|game| game.result).collect())?;
    }
    let rated = games.iter().filter(|game| game.season == season && game.gain.is_some());
    store::table_results::set(cx.db, member.id, Span::RatedIn(season), rated.map(|game| game.result).collect())?;
    recount_levels(cx, member.person)
}

fn recount_head_to_heads(db: &Db, member: MemberId, games: &[PastGame]) -> Result<(), StoreError> {
    let mut records: BTreeMap<Versus, Results> = BTreeMap::new();
    for game in games {
        records.entry(game.versus).or_default().add(game.result);
    }
    store::results::delete_head_to_heads(db, member)?;
    for (versus, results) in records {
        store::results::set_head_to_head(db, member, versus, results)?;
    }
    Ok(())
}

/// The rating itself stays, since it cannot be worked out without every opponent's games too.
fn recount_standing(
    db: &Db,
    scope: Scope,
    member: MemberId,
    season: Season,
    games: &[PastGame],
) -> Result<(), StoreError> {
    let stored = store::ratings::standing(db, member, season)?;
    let mut standing = Standing { rating: stored.rating, ..Standing::default() };
    let mut opponents = HashSet::new();
    let mut games_against_unknown = 0;
    store::ratings::delete_gains(db, member, season)?;
    for game in games.iter().filter(|game| game.season == season) {
        let Some(gain) = game.gain else { continue };
        standing.games += 1;
        standing.last_played = game.ended_at;
        match game.against {
            Some(against) => {
                opponents.insert(against);
                store::ratings::add_gain(db, member, season, against, gain)?;
            }
            None => games_against_unknown += 1,
        }
    }
    // Only the stored count still says how many people the unknown opponents were.
    let known = opponents.len() as u32;
    standing.opponents = known + stored.opponents.saturating_sub(known).min(games_against_unknown);
    if standing == stored {
        return Ok(());
    }
    store::ratings::save_standing(db, scope, member, season, &standing)
}

fn count_wins(against_people: &[&PastGame]) -> Option<LeaderboardScore> {
    let mut wins_in_a_day = HashMap::new();
    let mut score = LeaderboardScore { points: 0, tie_break: 0 };
    for game in against_people {
        if game.result != GameResult::Won || game.length < LeaderboardScore::FEWEST_TURNS_FOR_A_WIN {
            continue;
        }
        // Opponents who are not known at all cannot be held to a limit.
        if let Some(against) = game.against {
            let wins = wins_in_a_day.entry((against, game.ended_at.day())).or_insert(0);
            *wins += 1;
            if *wins > LeaderboardScore::WINS_A_DAY_FROM_ONE {
                continue;
            }
        }
        score = LeaderboardScore { points: score.points + 1, tie_break: game.ended_at.0 };
    }
    (score.points > 0).then_some(score)
}

fn recount_levels(cx: &Context, person: PersonId) -> Result<(), StoreError> {
    let mut best = HashMap::new();
    for membership in store::people::memberships(cx.db, person)? {
        for game in store::history::past_games(cx.db, membership.member)? {
            if let Versus::Razana(level) = game.versus
                && game.result == GameResult::Won
                && !game.assisted
            {
                let win = LevelBeaten::new(level, game.length);
                let known = best.entry(game.rules).or_insert(win);
                if win.is_better_than(*known) {
                    *known = win;
                }
            }
        }
    }
    store::levels::delete_all(cx.db, person)?;
    for (rules, win) in best {
        store::levels::set_best(cx.db, person, rules, win)?;
    }
    personal::publish(cx, person)
}
