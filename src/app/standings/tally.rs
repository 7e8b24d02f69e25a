//! Adding one result to the running totals.

use super::{personal, ratings};
use crate::app::context::Context;
use crate::model::{GameResult, HostedGame, Leaderboard, LeaderboardScore, LevelBeaten, Member, Player};
use crate::store::results::Versus;
use crate::store::scores::ScoreTable;
use crate::store::table_results::Span;
use crate::store::{self, StoreError};

pub fn on_game_ended(cx: &Context, game: &HostedGame) -> Result<(), StoreError> {
    let Some(end) = game.end.filter(|end| end.outcome.counts()) else { return Ok(()) };
    if game.terms.rated {
        ratings::rate(cx, game, end)?;
    }
    for (side, member) in game.members() {
        let Some(result) = GameResult::of(end.outcome, side) else { continue };
        let opponent = &game.seats[!side].player;
        let length = game.turns().len() as u32;

        let versus = Versus::of(opponent);
        let mut results = store::results::head_to_head(cx.db, member.id, versus)?;
        results.add(result);
        store::results::set_head_to_head(cx.db, member.id, versus, results)?;

        if opponent.level().is_none() {
            for span in [Span::AllTime, Span::MonthOf(end.at)] {
                store::table_results::add(cx.db, member.id, span, result)?;
            }
        }
        if let Player::Member(opponent) = opponent {
            if result == GameResult::Won && length >= LeaderboardScore::FEWEST_TURNS_FOR_A_WIN {
                add_win(cx, game, member, opponent)?;
            }
            // Last, since the limits above look at the meetings before this one.
            store::results::add_meeting(cx.db, game.id, side, opponent.counts_as, cx.now)?;
        }
        if result == GameResult::Won
            && let Some(level) = game.level_at_stake()
        {
            personal::add_level_beaten(cx, member.person, game.terms.rules, LevelBeaten::new(level, length))?;
        }
        personal::mark_played(cx, member)?;
    }
    Ok(())
}

fn add_win(cx: &Context, game: &HostedGame, winner: &Member, loser: &Member) -> Result<(), StoreError> {
    let earlier_today = store::results::counted_wins_since(cx.db, winner.id, loser.counts_as, cx.now.day().start())?;
    if earlier_today >= LeaderboardScore::WINS_A_DAY_FROM_ONE {
        return Ok(());
    }
    for kind in [Leaderboard::Wins, Leaderboard::WinsThisMonth] {
        let table = ScoreTable::new(game.place.scope, kind, cx.now);
        let wins = store::scores::load(cx.db, table, winner.id)?.map_or(0, |score| score.points);
        // Whoever reached a count first stays ahead.
        let score = LeaderboardScore { points: wins + 1, tie_break: cx.now.0 };
        store::scores::set(cx.db, table, winner.id, Some(score))?;
    }
    Ok(())
}
