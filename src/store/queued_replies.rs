//! The replies that a waiting player has queued, and their draft of the next. All start from the game's position.

use rusqlite::params;

use super::error::Result;
use super::rows::{read_focus, replay};
use super::transaction::Db;
use crate::model::{GameId, HostedGame, Play, QueuedReply, Stamp};
use crate::rules::Position;

/// Oldest first.
pub fn load(db: &Db, game: GameId, position: &Position) -> Result<Vec<QueuedReply>> {
    let lines = db.rows("SELECT turns FROM queued_replies WHERE game = ? ORDER BY rowid", [game], |row| {
        replay(*position, row.get_ref("turns")?.as_str()?, "")
    })?;
    Ok(lines.iter().filter_map(QueuedReply::of).collect())
}

/// They replace all earlier ones, and the draft.
pub fn save(db: &Db, game: GameId, replies: &[QueuedReply]) -> Result<()> {
    db.execute("DELETE FROM reply_drafts WHERE game = ?", [game])?;
    db.execute("DELETE FROM queued_replies WHERE game = ?", [game])?;
    for QueuedReply { condition, reply } in replies {
        let turns = format!("{} {}", condition.turn(), reply.turn());
        db.execute("INSERT INTO queued_replies VALUES (?, ?, ?)", params![game, reply.start().side_to_move(), turns])?;
    }
    Ok(())
}

/// Nothing unless `stamp` is that of its latest change.
pub fn draft(db: &Db, game: &HostedGame, stamp: Stamp) -> Result<Option<Play>> {
    db.row("SELECT * FROM reply_drafts WHERE game = ? AND stamp = ?", params![game.id, stamp], |row| {
        let (turns, chain) = (row.get_ref("turns")?.as_str()?, row.get_ref("chain")?.as_str()?);
        Ok(Play { game: replay(*game.play.game.position(), turns, chain)?, focus: read_focus(row)? })
    })
}

pub fn save_draft(db: &Db, game: GameId, Play { game: line, focus }: &Play, stamp: Stamp) -> Result<()> {
    let side = !line.start().side_to_move();
    db.execute(
        "REPLACE INTO reply_drafts VALUES (?, ?, ?, ?, ?, ?, ?)",
        params![game, side, line.transcript(), line.chain().turn().to_string(), focus.stone, focus.landing, stamp],
    )
}
