//! Levels beaten and the puzzle rating belong to the person. Each server where they have played lists them.

use crate::app::context::Context;
use crate::model::{Leaderboard, LeaderboardScore, Level, LevelBeaten, Member, PersonId, PuzzleRecord};
use crate::rules::Rules;
use crate::store::scores::ScoreTable;
use crate::store::{self, Db, StoreError};

/// The level above the highest that the person has beaten under these rules.
pub fn next_level(db: &Db, person: PersonId, rules: Rules) -> Result<Level, StoreError> {
    let beaten = store::levels::best(db, person, rules)?.map(|best| best.level);
    Ok(Level::all().find(|&level| Some(level) > beaten).unwrap_or(Level::FULL))
}

pub(super) fn add_level_beaten(
    cx: &Context,
    person: PersonId,
    rules: Rules,
    win: LevelBeaten,
) -> Result<(), StoreError> {
    if store::levels::best(cx.db, person, rules)?.is_none_or(|best| win.is_better_than(best)) {
        store::levels::set_best(cx.db, person, rules, win)?;
        publish(cx, person)?;
    }
    Ok(())
}

/// Notes that the member has finished a game or tried a puzzle in their server.
pub fn mark_played(cx: &Context, member: &Member) -> Result<(), StoreError> {
    if !store::people::has_played(cx.db, member.id)? {
        store::people::mark_played(cx.db, member.id)?;
        publish(cx, member.person)?;
    }
    Ok(())
}

/// Copies the person's records to the leaderboards of every server where they have played.
pub fn publish(cx: &Context, person: PersonId) -> Result<(), StoreError> {
    let razana = store::levels::best(cx.db, person, Rules::Standard)?.map(razana_score);
    let puzzles = store::puzzles::record(cx.db, person)?.map(puzzle_score);
    for membership in store::people::memberships(cx.db, person)? {
        if !membership.has_played {
            continue;
        }
        for (kind, score) in [(Leaderboard::Razana, razana), (Leaderboard::Puzzles, puzzles)] {
            store::scores::set(cx.db, ScoreTable::new(membership.scope, kind, cx.now), membership.member, score)?;
        }
    }
    Ok(())
}

/// The highest level comes first, and then the fewest turns.
fn razana_score(best: LevelBeaten) -> LeaderboardScore {
    LeaderboardScore { points: best.level.number().into(), tie_break: best.turns.into() }
}

/// What the rating is at least, so that one lucky answer does not lead the table.
fn puzzle_score(record: PuzzleRecord) -> LeaderboardScore {
    let at_least = record.rating.value - 2.0 * record.rating.deviation;
    LeaderboardScore { points: at_least.max(0.0) as u32, tie_break: record.rated_at.0 }
}
