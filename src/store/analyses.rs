//! Analysis boards.

use rusqlite::{Row, named_params, params};

use super::error::Result;
use super::rows::{read_colours, read_place, read_play, replay};
use super::transaction::Db;
use super::{timers, views};
use crate::model::{
    Analysis, AnalysisId, BestLine, Chances, ChannelId, Evaluation, ExactResult, PersonId, Timer, Timestamp,
    ViewSubject,
};

/// Returns the board's id, which is a new one if it had none.
pub fn save(db: &Db, analysis: &Analysis) -> Result<AnalysisId> {
    let Analysis { place, colours, play, evaluation, .. } = analysis;
    let exact = evaluation.as_ref().and_then(|evaluation| evaluation.exact);
    // Replacing the row deletes its lines too.
    let id: AnalysisId = db.value(
        "REPLACE INTO analyses VALUES (:id, :stamp, :person, :server, :channel, :has_bot, :language, :game,
             :light_colour, :dark_colour, :bottom, :rules, :start, :main_line, :line, :turns, :chain, :stone, :landing,
             :exact_result, :exact_turns, :revision, :touched_at)
         RETURNING id",
        named_params! {
            ":id": Some(analysis.id).filter(|&id| id != AnalysisId::default()),
            ":stamp": analysis.stamp,
            ":person": analysis.opened_by,
            ":server": place.scope,
            ":channel": place.channel,
            ":has_bot": place.has_bot,
            ":language": analysis.language,
            ":game": analysis.source,
            ":light_colour": colours.light,
            ":dark_colour": colours.dark,
            ":bottom": analysis.bottom,
            ":rules": play.game.start().rules(),
            ":start": play.game.start().to_string(),
            ":main_line": analysis.main_line.transcript(),
            ":line": analysis.line.transcript(),
            ":turns": play.game.transcript(),
            ":chain": play.game.chain().turn().to_string(),
            ":stone": play.focus.stone,
            ":landing": play.focus.landing,
            ":exact_result": exact.map(|exact| exact.result),
            ":exact_turns": exact.map(|exact| exact.turns),
            ":revision": analysis.revision,
            ":touched_at": analysis.touched_at,
        },
    )?;
    for (place, line) in (0_u32..).zip(evaluation.iter().flat_map(|evaluation| &evaluation.lines)) {
        let sql = "INSERT INTO analysis_lines VALUES (?, ?, ?, ?, ?)";
        db.execute(sql, params![id, place, line.chances.0, line.proved, line.turns.transcript()])?;
    }
    Ok(id)
}

pub fn load(db: &Db, id: AnalysisId) -> Result<Option<Analysis>> {
    let found =
        db.row("SELECT * FROM analyses WHERE id = ?", [id], |row| Ok((read_analysis(row)?, read_exact(row)?)))?;
    let Some((mut analysis, exact)) = found else { return Ok(None) };
    let lines = db.rows("SELECT * FROM analysis_lines WHERE analysis = ? ORDER BY place", [id], |row| {
        let turns = replay(*analysis.play.game.position(), row.get_ref("turns")?.as_str()?, "")?;
        Ok(BestLine { chances: Chances(row.get("chances")?), proved: row.get("proved")?, turns })
    })?;
    if !lines.is_empty() {
        analysis.evaluation = Some(Evaluation { lines, exact });
    }
    Ok(Some(analysis))
}

fn read_analysis(row: &Row) -> rusqlite::Result<Analysis> {
    let play = read_play(row)?;
    let turns = |column| replay(*play.game.start(), row.get_ref(column)?.as_str()?, "");
    Ok(Analysis {
        id: row.get("id")?,
        stamp: row.get("stamp")?,
        opened_by: row.get("person")?,
        place: read_place(row)?,
        language: row.get("language")?,
        source: row.get("game")?,
        colours: read_colours(row)?,
        bottom: row.get("bottom")?,
        main_line: turns("main_line")?,
        line: turns("line")?,
        play,
        evaluation: None,
        revision: row.get("revision")?,
        touched_at: row.get("touched_at")?,
    })
}

fn read_exact(row: &Row) -> rusqlite::Result<Option<ExactResult>> {
    let Some(result) = row.get("exact_result")? else { return Ok(None) };
    Ok(Some(ExactResult { result, turns: row.get("exact_turns")? }))
}

/// The one that was touched last, if that was after `since`.
pub fn latest_in(db: &Db, channel: ChannelId, since: Timestamp) -> Result<Option<AnalysisId>> {
    let sql = "SELECT id FROM analyses WHERE channel = ? AND touched_at >= ? ORDER BY touched_at DESC, id DESC LIMIT 1";
    db.optional_value(sql, params![channel, since])
}

/// The latest touched first.
pub fn opened_by(db: &Db, person: PersonId) -> Result<Vec<AnalysisId>> {
    db.values("SELECT id FROM analyses WHERE person = ? ORDER BY touched_at DESC, id DESC", [person])
}

pub fn delete(db: &Db, id: AnalysisId) -> Result<()> {
    views::delete(db, ViewSubject::Analysis(id))?;
    timers::cancel(db, Timer::AnalysisRemoval(id))?;
    db.execute("DELETE FROM analyses WHERE id = ?", [id])
}
