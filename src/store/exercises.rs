//! Lessons and puzzles.

use std::collections::HashSet;

use rusqlite::params;

use super::games::read_play;
use super::standings::read_rating;
use super::{Db, Result};
use crate::model::{Course, Exercise, ExerciseId, MemberId, Rating, Solver};

impl Db<'_> {
    /// The latest touched first.
    pub fn exercises(&self, member: MemberId) -> Result<Vec<Exercise>> {
        self.rows("SELECT * FROM exercises WHERE member = ? ORDER BY touched_at DESC, id DESC", [member], |row| {
            Ok(Exercise {
                id: row.get("id")?,
                course: row.get("course")?,
                number: row.get::<_, u32>("number")? as usize,
                channel: row.get("channel")?,
                play: read_play(row)?,
                revision: row.get("revision")?,
                daily: row.get("daily")?,
                touched_at: row.get("touched_at")?,
            })
        })
    }

    /// Stores the exercise as its next revision. With the default id, it is a new one and gets its own.
    pub fn save_exercise(&self, member: MemberId, exercise: &mut Exercise) -> Result<()> {
        exercise.revision = exercise.revision.next();
        let Exercise { id, course, number, channel, ref play, revision, daily, touched_at } = *exercise;
        let (game, known_id) = (&play.game, Some(id).filter(|&id| id != ExerciseId::default()));
        exercise.id = self.value(
            "REPLACE INTO exercises (id, member, course, number, channel, rules, start, turns, chain,
                 focus_stone, focus_landing, revision, daily, touched_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            params![
                known_id,
                member,
                course,
                number as u32,
                channel,
                game.start().rules(),
                game.start().to_string(),
                game.transcript(),
                game.chain().turn().to_string(),
                play.focus.stone,
                play.focus.landing,
                revision,
                daily,
                touched_at
            ],
        )?;
        Ok(())
    }

    pub fn delete_exercise(&self, member: MemberId, course: Course) -> Result<()> {
        self.execute("DELETE FROM exercises WHERE member = ? AND course = ?", params![member, course]).map(drop)
    }

    pub fn solver(&self, member: MemberId) -> Result<Solver> {
        let found = self.row("SELECT * FROM solvers WHERE member = ?", [member], |row| {
            let (solved_day, finished_day) = (row.get("solved_day")?, row.get("finished_day")?);
            Ok(Solver { rating: read_rating(row)?, streak: row.get("streak")?, solved_day, finished_day })
        });
        Ok(found?.unwrap_or_default())
    }

    pub fn save_solver(&self, member: MemberId, solver: Solver) -> Result<()> {
        let Solver { rating: Rating { value, deviation, volatility }, streak, solved_day, finished_day } = solver;
        self.execute(
            "REPLACE INTO solvers (member, rating, deviation, volatility, streak, solved_day, finished_day)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![member, value, deviation, volatility, streak, solved_day, finished_day],
        )
        .map(drop)
    }

    pub fn attempted_puzzles(&self, member: MemberId) -> Result<HashSet<usize>> {
        let numbers = self.values::<u32>("SELECT puzzle FROM attempts WHERE member = ?", [member])?;
        Ok(numbers.into_iter().map(|number| number as usize).collect())
    }

    /// Returns whether this was the member's first attempt; no later one is kept.
    pub fn note_attempt(&self, member: MemberId, puzzle: usize, solved: bool) -> Result<bool> {
        Ok(self.execute("INSERT OR IGNORE INTO attempts VALUES (?, ?, ?)", params![member, puzzle as u32, solved])? > 0)
    }
}
