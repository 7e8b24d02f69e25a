//! Finished reviews, kept so that their buttons work.

use rusqlite::types::FromSqlError;
use rusqlite::{Row, named_params, params};

use super::error::Result;
use super::rows::{read_game, read_index, replay};
use super::transaction::Db;
use crate::model::{
    Chances, ChannelId, GameId, Grade, PersonId, Review, ReviewId, Stamp, Stamped, Timestamp, TurningPoint,
};
use crate::rules::{Game, Record, RecordFile};

/// A person's older reviews are dropped.
const REVIEWS_KEPT: u32 = 20;

pub struct StoredReview {
    pub reviewer: PersonId,
    /// The game that was reviewed, unless it came as a file. Its names and colours are not stored here, so that a name
    /// goes when its player deletes their data.
    pub source: Option<GameId>,
    pub shared_in: Option<ChannelId>,
    pub review: Review,
}

pub fn add(db: &Db, stored: &StoredReview, stamp: Stamp, now: Timestamp) -> Result<Stamped<ReviewId>> {
    let Review { record, side, grades, turning_points, .. } = &stored.review;
    let start = record.game.start();
    let id: ReviewId = db.value(
        "INSERT INTO reviews (stamp, person, game, rules, start, turns, record, side, made_at)
         VALUES (:stamp, :person, :game, :rules, :start, :turns, :record, :side, :now) RETURNING id",
        named_params! {
            ":stamp": stamp,
            ":person": stored.reviewer,
            ":game": stored.source,
            ":rules": start.rules(),
            ":start": start.to_string(),
            ":turns": record.game.transcript(),
            ":record": stored.source.is_none().then(|| record.to_string()),
            ":side": side,
            ":now": now,
        },
    )?;
    for (turn, Grade { with_best, as_played, proved, forced }) in (0_u32..).zip(grades) {
        let sql = "INSERT INTO grades VALUES (?, ?, ?, ?, ?, ?)";
        db.execute(sql, params![id, turn, with_best.0, as_played.0, proved, forced])?;
    }
    for (place, point) in (0..).zip(turning_points) {
        add_turning_point(db, id, place, point)?;
    }
    db.execute(
        "DELETE FROM reviews WHERE id IN (SELECT id FROM reviews WHERE person = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        params![stored.reviewer, REVIEWS_KEPT],
    )?;
    Ok(Stamped { id, stamp })
}

fn add_turning_point(db: &Db, review: ReviewId, place: u32, point: &TurningPoint) -> Result<()> {
    db.execute(
        "INSERT INTO turning_points (review, turn, place, better, with_best, as_played, proved, played_line, better_line)
         VALUES (:review, :turn, :place, :better, :with_best, :as_played, :proved, :played_line, :better_line)",
        named_params! {
            ":review": review,
            ":turn": point.turn as u32,
            ":place": place,
            ":better": point.better.up_to(1).transcript(),
            ":with_best": point.with_best,
            ":as_played": point.as_played,
            ":proved": point.proved,
            ":played_line": point.played.transcript(),
            ":better_line": point.better.transcript(),
        },
    )
}

/// Loads anybody's. What a user asks for goes through `app::study::review` instead.
pub fn load(db: &Db, id: Stamped<ReviewId>) -> Result<Option<StoredReview>> {
    let found = db.row("SELECT * FROM reviews WHERE id = ? AND stamp = ?", params![id.id, id.stamp], |row| {
        Ok(StoredReview {
            reviewer: row.get("person")?,
            source: row.get("game")?,
            shared_in: row.get("shared_in")?,
            review: Review { side: row.get("side")?, ..Review::of(read_record(row)?) },
        })
    })?;
    let Some(mut stored) = found else { return Ok(None) };
    stored.review.grades = db.rows("SELECT * FROM grades WHERE review = ? ORDER BY turn", [id.id], read_grade)?;
    let sql = "SELECT * FROM turning_points WHERE review = ? ORDER BY place, turn";
    stored.review.turning_points = db.rows(sql, [id.id], |row| read_turning_point(row, &stored.review.record.game))?;
    Ok(Some(stored))
}

pub fn share(db: &Db, id: ReviewId, channel: ChannelId) -> Result<()> {
    db.execute("UPDATE reviews SET shared_in = ? WHERE id = ?", params![channel, id])
}

fn read_record(row: &Row) -> rusqlite::Result<Record> {
    let Some(text) = row.get_ref("record")?.as_bytes_or_null()? else { return Ok(read_game(row, "")?.into()) };
    let rules = row.get("rules")?;
    let record = RecordFile::parse(text).and_then(|file| file.games()[0].replay(rules));
    Ok(record.map_err(|_| FromSqlError::InvalidType)?)
}

fn read_grade(row: &Row) -> rusqlite::Result<Grade> {
    Ok(Grade {
        with_best: Chances(row.get("with_best")?),
        as_played: Chances(row.get("as_played")?),
        proved: row.get("proved")?,
        forced: row.get("forced")?,
    })
}

fn read_turning_point(row: &Row, game: &Game) -> rusqlite::Result<TurningPoint> {
    let turn = read_index(row, "turn")?;
    let played = game.turns().get(turn).ok_or(FromSqlError::InvalidType)?;
    let line = |column, first_turn: String| {
        let turns: Option<String> = row.get(column)?;
        replay(*played.start(), &turns.unwrap_or(first_turn), "")
    };
    Ok(TurningPoint {
        turn,
        played: line("played_line", played.turn().to_string())?,
        better: line("better_line", row.get("better")?)?,
        with_best: row.get("with_best")?,
        as_played: row.get("as_played")?,
        proved: row.get("proved")?,
    })
}
