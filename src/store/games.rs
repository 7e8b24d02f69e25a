//! Games, stored as their rules, start and steps. The position is worked out from those.

use rusqlite::{Row, named_params, params};

use super::error::Result;
use super::rows::{read_game, read_if_set, read_outcome, read_place, read_play, read_position, read_slot, read_terms};
use super::transaction::Db;
use super::{people, preferences, threads};
use crate::model::{
    ChannelId, Damping, GameEnd, GameId, HostedGame, Level, MemberId, NewGame, Offer, Offers, PersonId, Play, Player,
    Rating, RatingChange, Revision, Scope, Seat, Stamp, Timestamp, Venue,
};
use crate::rules::{BySide, Game, Position, Side};

pub fn add(db: &Db, new: NewGame, stamp: Stamp, now: Timestamp) -> Result<HostedGame> {
    let NewGame { place, terms, language, seats, start, assisted, slot, venue } = new;
    let thread = match venue {
        Venue::Here => None,
        Venue::NewThread { parent } => Some(threads::add(db, place, parent)?),
        Venue::Follows(thread) => Some(thread),
    };
    let awaits_thread = matches!(venue, Venue::NewThread { .. });
    let live_channel = thread.filter(|_| awaits_thread).map_or(place.channel, threads::placeholder);
    let id = db.value(
        "INSERT INTO games
             (stamp, server, channel, has_bot, rules, rated, pace, language, start, assisted, started_at, changed_at,
              match_id, match_number, match_light, thread, awaits_thread)
         VALUES (:stamp, :server, :channel, :has_bot, :rules, :rated, :pace, :language, :start, :assisted, :now, :now,
             :match, :number, :light, :thread, :awaits_thread)
         RETURNING id",
        named_params! {
            ":stamp": stamp,
            ":server": place.scope,
            ":channel": place.channel,
            ":has_bot": place.has_bot,
            ":rules": terms.rules,
            ":rated": terms.rated,
            ":pace": terms.pace,
            ":language": language,
            ":start": start.to_string(),
            ":assisted": assisted,
            ":thread": thread,
            ":awaits_thread": awaits_thread,
            ":match": slot.map(|slot| slot.id),
            ":number": slot.map(|slot| slot.number),
            ":light": slot.map(|slot| slot.light),
            ":now": now,
        },
    )?;
    for side in Side::BOTH {
        let Seat { player, colour, .. } = &seats[side];
        let member = player.member().map(|member| member.id);
        db.execute(
            "INSERT INTO seats (game, side, member, level, colour, live_channel) VALUES (?, ?, ?, ?, ?, ?)",
            params![id, side, member, player.level(), colour, live_channel],
        )?;
    }
    Ok(HostedGame {
        id,
        stamp,
        place,
        thread,
        awaits_thread,
        terms,
        language,
        dark_plays_from_own_side: plays_from_own_side(db, &seats.dark)?,
        seats,
        slot,
        is_in_tournament: false,
        play: Play::new(Game::new(start)),
        offers: Offers::default(),
        assisted,
        end: None,
        revision: Revision::default(),
        news: Revision::default(),
        news_for: None,
        changes_in_turn: 0,
        last_turn_was_queued: false,
    })
}

/// Stores all that can change in a game, but for its seats' rating changes and banks.
pub fn save(db: &Db, game: &HostedGame, now: Timestamp) -> Result<()> {
    let Play { game: turns, focus } = &game.play;
    db.execute(
        "UPDATE games SET turns = :turns, chain = :chain, focus_stone = :stone, focus_landing = :landing,
             position = :position, length = :length, assisted = :assisted,
             winner = :winner, ending = :ending, ended_at = :ended_at, season = :season,
             revision = :revision, news = :news, news_for = :news_for, changes_in_turn = :changes,
             last_turn_was_queued = :queued, changed_at = :now
         WHERE id = :id",
        named_params! {
            ":turns": turns.transcript(),
            ":chain": turns.chain().turn().to_string(),
            ":stone": focus.stone,
            ":landing": focus.landing,
            ":position": turns.position().to_string(),
            ":length": turns.turns().len() as u32,
            ":assisted": game.assisted,
            ":winner": game.end.and_then(|end| end.outcome.winner),
            ":ending": game.end.map(|end| end.outcome.ending),
            ":ended_at": game.end.map(|end| end.at),
            ":season": game.end.map(|end| end.season),
            ":revision": game.revision,
            ":news": game.news,
            ":news_for": game.news_for,
            ":changes": game.changes_in_turn,
            ":queued": game.last_turn_was_queued,
            ":now": now,
            ":id": game.id,
        },
    )?;
    if !game.is_live() {
        db.execute("DELETE FROM offers WHERE game = ?", [game.id])?;
        return db.execute("UPDATE seats SET live_channel = NULL WHERE game = ?", [game.id]);
    }
    for Offer { by, kind, state, stamp, asks } in game.offers.iter() {
        db.execute("REPLACE INTO offers VALUES (?, ?, ?, ?, ?, ?)", params![game.id, by, kind, state, stamp, asks])?;
    }
    Ok(())
}

/// For a game that had ended, and goes on.
pub fn reseat(db: &Db, game: &HostedGame) -> Result<()> {
    db.execute("UPDATE seats SET live_channel = ? WHERE game = ?", params![game.place.channel, game.id])
}

/// This is no new revision, so the board's buttons stay good.
pub fn mark_assisted(db: &Db, game: GameId) -> Result<()> {
    db.execute("UPDATE games SET assisted = 1 WHERE id = ?", [game])
}

/// Loads any game at all. What a user asks for goes through `app::games::access` instead.
pub fn load(db: &Db, id: GameId) -> Result<Option<HostedGame>> {
    let Some(light) = seat(db, id, Side::Light)? else { return Ok(None) };
    let Some(dark) = seat(db, id, Side::Dark)? else { return Ok(None) };
    let offers = db.rows("SELECT * FROM offers WHERE game = ? ORDER BY kind", [id], read_offer)?;
    let dark_plays_from_own_side = plays_from_own_side(db, &dark)?;
    let sql = "SELECT *, EXISTS (SELECT 1 FROM pairings WHERE game = id) AS in_tournament FROM games WHERE id = ?";
    db.row(sql, [id], |row| {
        Ok(HostedGame {
            id,
            stamp: row.get("stamp")?,
            place: read_place(row)?,
            thread: row.get("thread")?,
            awaits_thread: row.get("awaits_thread")?,
            terms: read_terms(row)?,
            language: row.get("language")?,
            seats: BySide { light, dark },
            slot: read_if_set(row, "match_id", read_slot)?,
            is_in_tournament: row.get("in_tournament")?,
            play: read_play(row)?,
            offers: offers.into_iter().collect(),
            assisted: row.get("assisted")?,
            dark_plays_from_own_side,
            end: read_end(row)?,
            revision: row.get("revision")?,
            news: row.get("news")?,
            news_for: row.get("news_for")?,
            changes_in_turn: row.get("changes_in_turn")?,
            last_turn_was_queued: row.get("last_turn_was_queued")?,
        })
    })
}

fn plays_from_own_side(db: &Db, seat: &Seat) -> Result<bool> {
    match seat.player.member() {
        Some(member) => Ok(preferences::load(db, member.person)?.own_side),
        None => Ok(false),
    }
}

fn read_end(row: &Row) -> rusqlite::Result<Option<GameEnd>> {
    let Some(outcome) = read_outcome(row)? else { return Ok(None) };
    Ok(Some(GameEnd { outcome, at: row.get("ended_at")?, season: row.get("season")? }))
}

fn read_offer(row: &Row) -> rusqlite::Result<Offer> {
    Ok(Offer {
        by: row.get("side")?,
        kind: row.get("kind")?,
        state: row.get("state")?,
        stamp: row.get("stamp")?,
        asks: row.get("asks")?,
    })
}

fn seat(db: &Db, game: GameId, side: Side) -> Result<Option<Seat>> {
    let found = db.row("SELECT * FROM seats WHERE game = ? AND side = ?", params![game, side], |row| {
        let level: Option<Level> = row.get("level")?;
        let player = level.map_or(Player::Former, Player::Razana);
        let seat =
            Seat { player, colour: row.get("colour")?, rating: read_rating_change(row)?, bank: row.get("bank")? };
        Ok((seat, row.get::<_, Option<MemberId>>("member")?))
    })?;
    let Some((mut seat, member)) = found else { return Ok(None) };
    if let Some(id) = member
        && let Some(member) = people::member(db, id)?
    {
        seat.player = Player::Member(member);
    }
    Ok(Some(seat))
}

fn read_rating_change(row: &Row) -> rusqlite::Result<Option<RatingChange>> {
    let Some(value) = row.get("rating_before")? else { return Ok(None) };
    let before = Rating { value, deviation: row.get("deviation_before")?, volatility: row.get("volatility_before")? };
    let after = Rating {
        value: row.get("rating_after")?,
        deviation: row.get("deviation_after")?,
        volatility: row.get("volatility_after")?,
    };
    let damping = Damping { repeats: row.get("repeats")?, capped: row.get("capped")? };
    Ok(Some(RatingChange { before, after, damping }))
}

pub fn live_game_of(db: &Db, member: MemberId, channel: ChannelId) -> Result<Option<GameId>> {
    db.optional_value("SELECT game FROM seats WHERE member = ? AND live_channel = ?", params![member, channel])
}

pub fn live_in_channel(db: &Db, channel: ChannelId) -> Result<Vec<GameId>> {
    db.values("SELECT id FROM games WHERE channel = ? AND ending IS NULL AND NOT awaits_thread", [channel])
}

/// Those between people first, and then the most lately changed.
pub fn live_in(db: &Db, scope: Scope) -> Result<Vec<GameId>> {
    db.values(
        "SELECT id FROM games INDEXED BY games_live_in_server WHERE server = ? AND ending IS NULL AND NOT awaits_thread
         ORDER BY EXISTS (SELECT 1 FROM seats WHERE game = id AND level), changed_at DESC, id DESC",
        [scope],
    )
}

pub fn live_of_member(db: &Db, member: MemberId) -> Result<Vec<GameId>> {
    db.values("SELECT game FROM seats INDEXED BY seats_live WHERE member = ? AND live_channel IS NOT NULL", [member])
}

/// In every scope.
pub fn live_of_person(db: &Db, person: PersonId) -> Result<Vec<GameId>> {
    db.values(
        "SELECT game FROM members JOIN seats INDEXED BY seats_live ON member = id
         WHERE person = ? AND live_channel IS NOT NULL",
        [person],
    )
}

/// Newest first.
pub fn finished_of_member(db: &Db, member: MemberId, skip: usize, most: usize) -> Result<Vec<GameId>> {
    db.values(
        "SELECT game FROM seats WHERE member = ? AND live_channel IS NULL ORDER BY game DESC LIMIT ? OFFSET ?",
        params![member, most as i64, skip as i64],
    )
}

/// Newest first.
pub fn latest_in(db: &Db, scope: Scope, before: Option<GameId>, most: usize) -> Result<Vec<GameId>> {
    let sql = "SELECT id FROM games WHERE server = ? AND id < coalesce(?, ?) ORDER BY id DESC LIMIT ?";
    db.values(sql, params![scope, before, i64::MAX, most as i64])
}

/// Where a competitive game stands.
pub struct CompetitivePosition {
    pub game: GameId,
    pub scope: Scope,
    pub position: Position,
}

/// Of every live rated or tournament game in which a turn has been played.
pub fn competitive_positions(db: &Db) -> Result<Vec<CompetitivePosition>> {
    let sql = "SELECT * FROM games INDEXED BY games_live
               WHERE ending IS NULL AND length > 0 AND (rated OR EXISTS (SELECT 1 FROM pairings WHERE game = id))";
    db.rows(sql, [], |row| {
        let position = match read_position(row, "position")? {
            Some(position) => position,
            None => *read_game(row, "")?.position(),
        };
        Ok(CompetitivePosition { game: row.get("id")?, scope: row.get("server")?, position })
    })
}
