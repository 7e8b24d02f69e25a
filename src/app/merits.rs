//! The `wins` and `razana` tables, counted afresh from a member's games so that voiding is exact.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Cx;
use crate::model::{Match, Merit, Table, Timestamp};
use crate::rules::{Rules, Side};
use crate::store::{MeritTable, PastGame, StoreError};

/// Quick wins are not counted, nor more than a few a day over one opponent, since both can be traded.
pub const FEWEST_TURNS_FOR_A_WIN: u32 = 10;
pub const WINS_A_DAY_FROM_ONE: u32 = 3;

pub fn recount(cx: &Cx, game: &Match) -> Result<(), StoreError> {
    let Some(month) = game.ended_at.map(Timestamp::start_of_month) else { return Ok(()) };
    let table = |kind, period| MeritTable { server: game.place.server, kind, period };
    for member in Side::BOTH.into_iter().filter_map(|side| game.member(side)) {
        let mut won = cx.db.past_games(member.id)?;
        won.retain(|past| past.won == Some(true));
        cx.db.set_merit(table(Table::Razana, Timestamp::default()), member.id, best_against_razana(&won))?;
        cx.db.set_merit(table(Table::Wins, Timestamp::default()), member.id, wins(&won))?;
        won.retain(|past| past.ended_at.start_of_month() == month);
        cx.db.set_merit(table(Table::WinsThisMonth, month), member.id, wins(&won))?;
    }
    Ok(())
}

/// Whoever reached a count first stays ahead.
fn wins(won: &[PastGame]) -> Option<Merit> {
    let mut in_a_day = HashMap::new();
    let counted =
        won.iter().filter(|past| past.razana.is_none() && past.length >= FEWEST_TURNS_FOR_A_WIN).filter(|past| {
            let count = in_a_day.entry((past.opponent, past.ended_at.day())).or_insert(0);
            *count += 1;
            *count <= WINS_A_DAY_FROM_ONE
        });
    (1..).zip(counted).last().map(|(points, past)| Merit { points, tie_break: past.ended_at.0 })
}

/// The highest level, then the fewest turns of one's own.
fn best_against_razana(won: &[PastGame]) -> Option<Merit> {
    let unaided = won.iter().filter(|past| !past.assisted && past.rules == Rules::Standard);
    let merit = |past: &PastGame| {
        Some(Merit { points: past.razana?.number().into(), tie_break: past.length.div_ceil(2).into() })
    };
    unaided.filter_map(merit).max_by_key(|merit| (merit.points, Reverse(merit.tie_break)))
}
