//! Tournaments, with their entrants and pairings.

use rusqlite::{Row, named_params, params};

use super::error::Result;
use super::rows::{read_if_set, read_place, read_terms};
use super::transaction::Db;
use crate::model::{Bye, Crosstable, Decision, Entrant, GameId, MemberId, Pairing, Scope, Tournament, TournamentId};
use crate::rules::BySide;

/// Stores what cannot change in it under a new id, which it returns. [`save`] stores the rest.
pub fn add(db: &Db, new: &Tournament) -> Result<TournamentId> {
    db.value(
        "INSERT INTO tournaments
             (stamp, name, server, channel, has_bot, parent, language, format, rules, rated, pace, starts_at)
         VALUES
             (:stamp, :name, :server, :channel, :has_bot, :parent, :language, :format, :rules, :rated, :pace, :starts_at)
         RETURNING id",
        named_params! {
            ":stamp": new.stamp,
            ":name": new.name,
            ":server": new.place.scope,
            ":channel": new.place.channel,
            ":has_bot": new.place.has_bot,
            ":parent": new.parent,
            ":language": new.language,
            ":format": new.crosstable.format,
            ":rules": new.terms.rules,
            ":rated": new.terms.rated,
            ":pace": new.terms.pace,
            ":starts_at": new.starts_at,
        },
    )
}

/// Stores all that can change in it, but for its entrants, pairings and byes.
pub fn save(db: &Db, tournament: &Tournament) -> Result<()> {
    let Tournament { id, rounds, state, revision, news, ref crosstable, .. } = *tournament;
    db.execute(
        "UPDATE tournaments SET rounds = ?, round = ?, state = ?, revision = ?, news = ? WHERE id = ?",
        params![rounds, crosstable.round, state, revision, news, id],
    )
}

fn read_pairing(row: &Row) -> rusqlite::Result<Pairing> {
    Ok(Pairing {
        round: row.get("round")?,
        players: BySide { light: row.get("light")?, dark: row.get("dark")? },
        game: row.get("game")?,
        decision: read_if_set(row, "grounds", |row| {
            Ok(Decision { grounds: row.get("grounds")?, winner: row.get("winner")? })
        })?,
    })
}

pub fn load(db: &Db, id: TournamentId) -> Result<Option<Tournament>> {
    let entrants = db.rows("SELECT * FROM entrants WHERE tournament = ? ORDER BY id", [id], |row| {
        Ok(Entrant { member: row.get("member")?, rating: row.get("rating")?, has_withdrawn: row.get("withdrawn")? })
    })?;
    let pairings = db.rows("SELECT * FROM pairings WHERE tournament = ? ORDER BY round, rowid", [id], read_pairing)?;
    let byes = db.rows("SELECT * FROM byes WHERE tournament = ?", [id], |row| {
        Ok(Bye { round: row.get("round")?, member: row.get("member")? })
    })?;
    db.row("SELECT * FROM tournaments WHERE id = ?", [id], |row| {
        Ok(Tournament {
            id,
            stamp: row.get("stamp")?,
            name: row.get("name")?,
            place: read_place(row)?,
            parent: row.get("parent")?,
            language: row.get("language")?,
            terms: read_terms(row)?,
            rounds: row.get("rounds")?,
            starts_at: row.get("starts_at")?,
            state: row.get("state")?,
            crosstable: Crosstable { format: row.get("format")?, round: row.get("round")?, entrants, pairings, byes },
            revision: row.get("revision")?,
            news: row.get("news")?,
        })
    })
}

pub fn save_entrant(db: &Db, id: TournamentId, Entrant { member, rating, has_withdrawn }: Entrant) -> Result<()> {
    db.execute(
        "INSERT INTO entrants (tournament, member, rating, withdrawn) VALUES (?1, ?2, ?3, ?4)
         ON CONFLICT DO UPDATE SET withdrawn = ?4",
        params![id, member, rating, has_withdrawn],
    )
}

pub fn delete_entrant(db: &Db, id: TournamentId, member: MemberId) -> Result<()> {
    db.execute("DELETE FROM entrants WHERE tournament = ? AND member = ?", params![id, member])
}

pub fn set_podium(db: &Db, id: TournamentId, places: &[(MemberId, u32)]) -> Result<()> {
    db.execute("UPDATE entrants SET place = NULL WHERE tournament = ?", [id])?;
    for (member, place) in places {
        db.execute("UPDATE entrants SET place = ? WHERE tournament = ? AND member = ?", params![place, id, member])?;
    }
    Ok(())
}

pub fn add_pairing(db: &Db, id: TournamentId, pairing: &Pairing) -> Result<()> {
    let Pairing { round, players, game, decision } = *pairing;
    let sql = "INSERT INTO pairings (tournament, round, light, dark, game) VALUES (?, ?, ?, ?, ?)";
    db.execute(sql, params![id, round, players.light, players.dark, game])?;
    set_decision(db, id, pairing, decision)
}

pub fn set_decision(db: &Db, id: TournamentId, pairing: &Pairing, decision: Option<Decision>) -> Result<()> {
    let (grounds, winner) = decision.map(|decision| (decision.grounds, decision.winner)).unzip();
    db.execute(
        "UPDATE pairings SET grounds = ?, winner = ? WHERE tournament = ? AND round = ? AND light = ?",
        params![grounds, winner.flatten(), id, pairing.round, pairing.players.light],
    )
}

pub fn add_bye(db: &Db, id: TournamentId, bye: Bye) -> Result<()> {
    db.execute("INSERT INTO byes VALUES (?, ?, ?)", params![id, bye.round, bye.member])
}

/// A game's place in a tournament.
pub struct Fixture {
    pub tournament: TournamentId,
    pub name: String,
    pub pairing: Pairing,
}

pub fn fixture_of(db: &Db, game: GameId) -> Result<Option<Fixture>> {
    db.row("SELECT pairings.*, name FROM pairings JOIN tournaments ON id = tournament WHERE game = ?", [game], |row| {
        Ok(Fixture { tournament: row.get("tournament")?, name: row.get("name")?, pairing: read_pairing(row)? })
    })
}

/// With their names, newest first.
pub fn latest_in(db: &Db, scope: Scope, most: u32) -> Result<Vec<(TournamentId, String)>> {
    let sql = "SELECT id, name FROM tournaments WHERE server = ? ORDER BY id DESC LIMIT ?";
    db.rows(sql, params![scope, most], |row| row.try_into())
}

/// Newest first.
pub fn unfinished_in(db: &Db, scope: Scope) -> Result<Vec<TournamentId>> {
    db.values("SELECT id FROM tournaments WHERE server = ? AND state IN ('open', 'running') ORDER BY id DESC", [scope])
}

/// Each that the member has entered, whatever has become of it.
pub fn entered_by(db: &Db, member: MemberId) -> Result<Vec<TournamentId>> {
    db.values("SELECT tournament FROM entrants WHERE member = ?", [member])
}

/// The member's places with their tournaments' names: the best first, and then the newest.
pub fn podiums_of(db: &Db, member: MemberId) -> Result<Vec<(u32, String)>> {
    db.rows(
        "SELECT place, name FROM entrants JOIN tournaments ON tournaments.id = tournament
         WHERE member = ? AND place IS NOT NULL ORDER BY place, tournament DESC",
        [member],
        |row| row.try_into(),
    )
}
