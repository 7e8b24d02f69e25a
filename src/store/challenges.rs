//! Challenges, open or lately ended.

use rusqlite::{Row, named_params, params};

use super::error::Result;
use super::rows::{read_format, read_if_set, read_place, read_position, read_terms};
use super::transaction::Db;
use super::views;
use crate::model::{
    Challenge, ChallengeDetails, ChallengeId, ChallengeState, Contest, MemberId, Scope, Timestamp, ViewSubject,
};
use crate::rules::Position;

fn read_challenge(row: &Row) -> rusqlite::Result<Challenge> {
    Ok(Challenge {
        id: row.get("id")?,
        stamp: row.get("stamp")?,
        details: ChallengeDetails {
            place: read_place(row)?,
            challenger: row.get("challenger")?,
            opponent: row.get("opponent")?,
            terms: read_terms(row)?,
            colour: row.get("colour")?,
            opponent_colour: row.get("opponent_colour")?,
            start: read_position(row, "start")?.unwrap_or(Position::start(row.get("rules")?)),
            contest: match row.get("after_game")? {
                Some(game) => Contest::GameAfter(game),
                None => read_if_set(row, "games", read_format)?.into(),
            },
            thread: row.get("thread")?,
        },
        language: row.get("language")?,
        pings: row.get("pings")?,
        state: row.get("state")?,
        expires_at: row.get("expires_at")?,
    })
}

/// Stores an open challenge under a new id, which it returns.
pub fn add(db: &Db, challenge: &Challenge, now: Timestamp) -> Result<ChallengeId> {
    let ChallengeDetails { place, challenger, opponent, terms, colour, opponent_colour, start, contest, thread } =
        challenge.details;
    let (format, after_game) = match contest {
        Contest::Game => (None, None),
        Contest::Match(format) => (Some(format), None),
        Contest::GameAfter(game) => (None, Some(game)),
    };
    db.value(
        "INSERT INTO challenges (stamp, server, channel, has_bot, challenger, opponent, colour, opponent_colour,
             rules, rated, pace, start, games, vela, after_game, thread, language, pings, made_at, expires_at)
         VALUES (:stamp, :server, :channel, :has_bot, :challenger, :opponent, :colour, :opponent_colour,
             :rules, :rated, :pace, :start, :games, :vela, :after_game, :thread, :language, :pings, :now, :expires_at)
         RETURNING id",
        named_params! {
            ":stamp": challenge.stamp,
            ":server": place.scope,
            ":channel": place.channel,
            ":has_bot": place.has_bot,
            ":challenger": challenger,
            ":opponent": opponent,
            ":colour": colour,
            ":opponent_colour": opponent_colour,
            ":rules": terms.rules,
            ":rated": terms.rated,
            ":pace": terms.pace,
            ":start": (!start.is_usual_start()).then(|| start.to_string()),
            ":games": format.map(|format| format.games),
            ":vela": format.map(|format| format.vela),
            ":after_game": after_game,
            ":thread": thread,
            ":language": challenge.language,
            ":pings": challenge.pings,
            ":now": now,
            ":expires_at": challenge.expires_at,
        },
    )
}

pub fn load(db: &Db, id: ChallengeId) -> Result<Option<Challenge>> {
    db.row("SELECT * FROM challenges WHERE id = ?", [id], read_challenge)
}

pub fn open_by(db: &Db, challenger: MemberId, now: Timestamp) -> Result<Vec<Challenge>> {
    let sql = "SELECT * FROM challenges WHERE challenger = ? AND state = 'open' AND expires_at > ?";
    db.rows(sql, params![challenger, now], read_challenge)
}

/// Those that the member has made or been sent.
pub fn open_with(db: &Db, member: MemberId) -> Result<Vec<Challenge>> {
    let sql = "SELECT * FROM challenges WHERE (challenger = ?1 OR opponent = ?1) AND state = 'open'";
    db.rows(sql, [member], read_challenge)
}

/// Those in a scope that `member` could accept: those that name them, and then the newest, first.
pub fn open_to(db: &Db, scope: Scope, member: Option<MemberId>, now: Timestamp) -> Result<Vec<Challenge>> {
    let sql = "SELECT * FROM challenges INDEXED BY challenges_open
               WHERE server = ? AND state = 'open' AND expires_at > ? AND (opponent IS NULL OR opponent = ?3)
                 AND challenger IS NOT ?3
               ORDER BY opponent IS NULL, id DESC";
    db.rows(sql, params![scope, now, member], read_challenge)
}

/// Whether the latest challenge from one to the other was made since then, and was not accepted.
pub fn went_unaccepted_since(db: &Db, challenger: MemberId, opponent: MemberId, since: Timestamp) -> Result<bool> {
    let sql = "SELECT state <> 'accepted' AND made_at >= ? FROM challenges
               WHERE challenger = ? AND opponent = ? ORDER BY id DESC LIMIT 1";
    Ok(db.optional_value(sql, params![since, challenger, opponent])?.unwrap_or(false))
}

pub fn set_state(db: &Db, id: ChallengeId, state: ChallengeState) -> Result<()> {
    db.execute("UPDATE challenges SET state = ? WHERE id = ?", params![state, id])
}

pub fn delete(db: &Db, id: ChallengeId) -> Result<()> {
    views::delete(db, ViewSubject::Challenge(id))?;
    db.execute("DELETE FROM challenges WHERE id = ?", [id])
}
