//! Deleting what is stored about a person, in parts that are each quick.

use rusqlite::params;

use super::error::Result;
use super::transaction::Db;
use super::{analyses, lookouts, matches, people, threads, views};
use crate::model::{GameId, MatchId, MemberId, PersonId, ThreadId, ViewSubject};

/// The tables whose rows belong to a person, wherever they play.
const PERSONAL_TABLES: [&str; 8] =
    ["preferences", "exercises", "puzzle_records", "attempts", "reviews", "lines", "analyses", "levels_beaten"];

/// Blanks the person's id and names, and deletes their settings, studies, ratings and places on leaderboards.
/// From here on, no request leads to them.
pub fn forget_identity(db: &Db, person: PersonId) -> Result<()> {
    for membership in people::memberships(db, person)? {
        people::rename(db, membership.member, "")?;
        lookouts::delete(db, membership.member)?;
        db.execute("DELETE FROM standings WHERE member = ?", [membership.member])?;
        db.execute("DELETE FROM final_ranks WHERE member = ?", [membership.member])?;
        db.execute("DELETE FROM scores WHERE member = ?", [membership.member])?;
    }
    for analysis in analyses::opened_by(db, person)? {
        analyses::delete(db, analysis)?;
    }
    for table in PERSONAL_TABLES {
        db.execute(&format!("DELETE FROM {table} WHERE person = ?"), [person])?;
    }
    blank_user(db, person)
}

fn blank_user(db: &Db, person: PersonId) -> Result<()> {
    db.execute("UPDATE people SET user = printf('%20s', '') WHERE id = ?", [person])
}

/// The member's next `most` games after `after`, each with whether any player of it is still on record.
pub fn games_after(db: &Db, member: MemberId, after: GameId, most: usize) -> Result<Vec<(GameId, bool)>> {
    db.rows(
        "SELECT game, EXISTS (
             SELECT 1 FROM seats AS either JOIN members ON members.id = either.member JOIN people ON people.id = person
             WHERE either.game = seats.game AND trim(user) <> '')
         FROM seats WHERE member = ? AND game > ? ORDER BY game LIMIT ?",
        params![member, after, most as u32],
        |row| row.try_into(),
    )
}

/// Its reviews go with it, and so does a match or a thread that has no other game left.
pub fn delete_game(db: &Db, game: GameId) -> Result<()> {
    views::delete(db, ViewSubject::Game(game))?;
    views::delete(db, ViewSubject::Reminder(game))?;
    db.execute("DELETE FROM seats WHERE game = ?", [game])?;
    let deleted = db.row("DELETE FROM games WHERE id = ? RETURNING match_id, thread", [game], |row| row.try_into())?;
    let (in_match, thread): (Option<MatchId>, Option<ThreadId>) = deleted.unwrap_or_default();
    in_match.map_or(Ok(()), |id| matches::delete_if_empty(db, id))?;
    thread.map_or(Ok(()), |id| threads::delete_if_empty(db, id))
}

/// Deletes a member's totals, and cuts the tie to the person, and so to their other memberships.
pub fn release_membership(db: &Db, member: MemberId) -> Result<()> {
    db.execute("DELETE FROM head_to_head WHERE member = ?", [member])?;
    db.execute("DELETE FROM rating_gains WHERE member = ?", [member])?;
    db.execute("DELETE FROM table_results WHERE member = ?", [member])?;
    db.execute("UPDATE members SET person = NULL WHERE id = ?", [member])
}

/// Forgets a member who has no game, puzzle, challenge, entry, announcement or wish for pings in their scope, and the
/// person too if that was all.
pub fn forget_if_unused(db: &Db, member: MemberId) -> Result<()> {
    let unused: Option<PersonId> = db.optional_value(
        "SELECT person FROM members WHERE id = ?1 AND person IS NOT NULL AND NOT has_played
           AND NOT EXISTS (SELECT 1 FROM seats WHERE member = ?1)
           AND NOT EXISTS (SELECT 1 FROM entrants WHERE member = ?1)
           AND NOT EXISTS (SELECT 1 FROM notices, json_tree(details) WHERE key IN ('organiser', 'player') AND atom = ?1)
           AND NOT EXISTS (SELECT 1 FROM lookouts WHERE member = ?1)
           AND NOT EXISTS (SELECT 1 FROM challenges WHERE challenger = ?1 OR opponent = ?1)",
        [member],
    )?;
    let Some(person) = unused else { return Ok(()) };
    people::rename(db, member, "")?;
    release_membership(db, member)?;
    for table in PERSONAL_TABLES.into_iter().chain(["members"]) {
        if db.value(&format!("SELECT EXISTS (SELECT 1 FROM {table} WHERE person = ?)"), [person])? {
            return Ok(());
        }
    }
    blank_user(db, person)
}
