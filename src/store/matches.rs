//! Matches. Their scores are worked out from their games.

use rusqlite::{Row, params};

use super::error::Result;
use super::results::read_results;
use super::rows::{read_format, read_outcome, read_slot, read_terms};
use super::transaction::Db;
use crate::model::{Contestant, GameId, Match, MatchEnd, MatchFormat, MatchGame, MatchId, MemberId, NewGame, Results};
use crate::rules::Side;

/// `first_game` must be stored in the same transaction.
pub fn add(db: &Db, format: MatchFormat, first_game: &NewGame) -> Result<MatchId> {
    let [first, second] = Side::BOTH.map(|side| first_game.seats[side].player.member().map(|member| member.id));
    let terms = first_game.terms;
    db.value(
        "INSERT INTO matches (first, second, games, vela, rules, rated, pace) VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        params![first, second, format.games, format.vela, terms.rules, terms.rated, terms.pace],
    )
}

fn read_game(row: &Row) -> rusqlite::Result<MatchGame> {
    Ok(MatchGame { id: row.get("id")?, slot: read_slot(row)?, rules: row.get("rules")?, outcome: read_outcome(row)? })
}

pub fn load(db: &Db, id: MatchId) -> Result<Option<Match>> {
    let games = db.rows("SELECT * FROM games WHERE match_id = ? ORDER BY match_number", [id], read_game)?;
    let ready = db.values("SELECT contestant FROM ready_contestants WHERE match_id = ?", [id])?;
    db.row("SELECT * FROM matches WHERE id = ?", [id], |row| {
        let end = match row.get("ending")? {
            Some(ending) => Some(MatchEnd { ending, winner: row.get("winner")? }),
            None => None,
        };
        Ok(Match { id, format: read_format(row)?, terms: read_terms(row)?, games, end, ready })
    })
}

pub fn add_ready(db: &Db, id: MatchId, contestant: Contestant) -> Result<()> {
    db.execute("INSERT INTO ready_contestants VALUES (?, ?)", params![id, contestant])
}

pub fn clear_ready(db: &Db, id: MatchId) -> Result<()> {
    db.execute("DELETE FROM ready_contestants WHERE match_id = ?", [id])
}

pub fn set_end(db: &Db, id: MatchId, end: MatchEnd) -> Result<()> {
    db.execute("UPDATE matches SET ending = ?, winner = ? WHERE id = ?", params![end.ending, end.winner, id])
}

/// The latest game of each of the member's matches that is between two games, newest first.
pub fn waiting_for(db: &Db, member: MemberId) -> Result<Vec<GameId>> {
    db.values(
        "SELECT max(games.id) AS latest FROM matches JOIN games ON match_id = matches.id
         WHERE (first = ?1 OR second = ?1) AND matches.ending IS NULL
         GROUP BY matches.id HAVING count(games.ending) = count(*) ORDER BY latest DESC",
        [member],
    )
}

pub fn results(db: &Db, member: MemberId) -> Result<Results> {
    let sql = "SELECT count(*) FILTER (WHERE winner = own) AS wins, count(*) FILTER (WHERE winner IS NULL) AS draws,
                      count(*) FILTER (WHERE winner <> own) AS losses
               FROM (SELECT winner, iif(first = ?1, 'first', 'second') AS own FROM matches
                     WHERE (first = ?1 OR second = ?1) AND ending IN ('decided', 'left'))";
    Ok(db.row(sql, [member], read_results)?.unwrap_or_default())
}

pub(super) fn delete_if_empty(db: &Db, id: MatchId) -> Result<()> {
    db.execute("DELETE FROM matches WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM games WHERE match_id = ?1)", [id])
}
