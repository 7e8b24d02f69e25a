//! The private boards of lessons and puzzles.

use rusqlite::{named_params, params};

use super::error::Result;
use super::rows::{read_index, read_play};
use super::transaction::Db;
use crate::model::{Course, Exercise, ExerciseId, PersonId, Play};

/// The latest touched first.
pub fn of_person(db: &Db, person: PersonId) -> Result<Vec<Exercise>> {
    db.rows("SELECT * FROM exercises WHERE person = ? ORDER BY touched_at DESC, id DESC", [person], |row| {
        Ok(Exercise {
            id: row.get("id")?,
            stamp: row.get("stamp")?,
            person,
            course: row.get("course")?,
            number: read_index(row, "number")?,
            channel: row.get("channel")?,
            play: read_play(row)?,
            revision: row.get("revision")?,
            daily: row.get("daily")?,
            touched_at: row.get("touched_at")?,
        })
    })
}

/// Returns the exercise's id, which is a new one if it had none.
pub fn save(db: &Db, exercise: &Exercise) -> Result<ExerciseId> {
    let Play { game, focus } = &exercise.play;
    let id = if exercise.id == ExerciseId::default() { None } else { Some(exercise.id) };
    db.value(
        "REPLACE INTO exercises (id, stamp, person, course, number, channel, rules, start, turns, chain,
             focus_stone, focus_landing, revision, daily, touched_at)
         VALUES (:id, :stamp, :person, :course, :number, :channel, :rules, :start, :turns, :chain,
             :stone, :landing, :revision, :daily, :touched_at)
         RETURNING id",
        named_params! {
            ":id": id,
            ":stamp": exercise.stamp,
            ":person": exercise.person,
            ":course": exercise.course,
            ":number": exercise.number as u32,
            ":channel": exercise.channel,
            ":rules": game.start().rules(),
            ":start": game.start().to_string(),
            ":turns": game.transcript(),
            ":chain": game.chain().turn().to_string(),
            ":stone": focus.stone,
            ":landing": focus.landing,
            ":revision": exercise.revision,
            ":daily": exercise.daily,
            ":touched_at": exercise.touched_at,
        },
    )
}

pub fn delete_course(db: &Db, person: PersonId, course: Course) -> Result<()> {
    db.execute("DELETE FROM exercises WHERE person = ? AND course = ?", params![person, course])
}
