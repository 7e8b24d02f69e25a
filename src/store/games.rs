//! Games, stored as their rules, start and steps; the position is derived.

use rusqlite::types::FromSqlError;
use rusqlite::{Row, named_params, params};

use super::{Db, Result};
use crate::model::*;
use crate::rules::{BySide, Game, Outcome, Position, Side};

impl Db<'_> {
    /// Stores a game under a new id.
    pub fn add_game(&self, game: &mut Match, now: Timestamp) -> Result<()> {
        let Match { place, terms, language, shown, .. } = *game;
        let start = game.game().start().to_string();
        game.id = self.value(
            "INSERT INTO games
                 (server, channel, has_bot, rules, rated, pace, language, start, shown_message, started_at, changed_at)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?10) RETURNING id",
            params![
                place.server,
                place.channel,
                place.has_bot,
                terms.rules,
                terms.rated,
                terms.pace,
                language,
                start,
                shown.message,
                now
            ],
        )?;
        for side in Side::BOTH {
            let Seat { player, colour, .. } = &game.seats[side];
            self.execute(
                "INSERT INTO seats (game, side, member, level, colour, live_channel) VALUES (?, ?, ?, ?, ?, ?)",
                params![game.id, side, player.member().map(|member| member.id), player.level(), colour, place.channel],
            )?;
        }
        Ok(())
    }

    /// Stores the changes made since the game was loaded, as its next revision.
    pub fn save_game(&self, game: &mut Match, now: Timestamp) -> Result<()> {
        game.revision = self.value(
            "UPDATE games SET turns = :turns, chain = :chain, focus_stone = :stone, focus_landing = :landing,
                 length = :length, deadline = :deadline, reminder = :reminder, assisted = :assisted,
                 offer = :offer, offer_by = :offer_by, offer_open = :offer_open,
                 winner = :winner, ending = :ending, ended_at = :ended_at, season = :season,
                 news = :news, revision = revision + 1, changed_at = :now
             WHERE id = :id AND revision = :revision RETURNING revision",
            named_params! {
                ":turns": game.game().transcript(),
                ":chain": game.game().chain().turn().to_string(),
                ":stone": game.play.focus.stone,
                ":landing": game.play.focus.landing,
                ":length": game.game().turns().len() as u32,
                ":deadline": game.clock.deadline,
                ":reminder": game.clock.reminder,
                ":assisted": game.assisted,
                ":offer": game.offer.map(|offer| offer.favour),
                ":offer_by": game.offer.map(|offer| offer.by),
                ":offer_open": game.offer.map(|offer| offer.open),
                ":ended_at": game.ended_at,
                ":season": game.season,
                ":winner": game.outcome.and_then(|outcome| outcome.winner),
                ":ending": game.outcome.map(|outcome| outcome.ending),
                ":news": game.news,
                ":now": now,
                ":id": game.id,
                ":revision": game.revision,
            },
        )?;
        if game.outcome.is_some() {
            Side::BOTH.into_iter().try_for_each(|side| self.close_seat(game.id, side, game.seats[side].rating))?;
        }
        Ok(())
    }

    fn close_seat(&self, game: GameId, side: Side, change: Option<RatingChange>) -> Result<()> {
        let parts = |rating: Rating| [rating.value, rating.deviation, rating.volatility].map(Some);
        let [before, after] = change.map_or([[None; 3]; 2], |change| [parts(change.before), parts(change.after)]);
        self.execute(
            "UPDATE seats SET live_channel = NULL, rating_before = ?, deviation_before = ?, volatility_before = ?,
                 rating_after = ?, deviation_after = ?, volatility_after = ?
             WHERE game = ? AND side = ?",
            params![before[0], before[1], before[2], after[0], after[1], after[2], game, side],
        )
        .map(drop)
    }

    /// This is no new revision, so the board's buttons stay good.
    pub fn mark_assisted(&self, game: GameId) -> Result<()> {
        self.execute("UPDATE games SET assisted = 1 WHERE id = ?", [game]).map(drop)
    }

    pub fn mark_shown(&self, game: GameId, shown: Shown) -> Result<()> {
        let sql =
            "UPDATE games SET shown_message = ?, shown_revision = ?, shown_turns = ?, shown_deadline = ? WHERE id = ?";
        self.execute(sql, params![shown.message, shown.revision, shown.turns as u32, shown.deadline, game]).map(drop)
    }

    pub fn game(&self, id: GameId) -> Result<Option<Match>> {
        let (Some(light), Some(dark)) = (self.seat(id, Side::Light)?, self.seat(id, Side::Dark)?) else {
            return Ok(None);
        };
        self.row("SELECT * FROM games WHERE id = ?", [id], |row| {
            let winner = row.get("winner")?;
            let offer = |favour| {
                Ok::<_, rusqlite::Error>(Offer { favour, by: row.get("offer_by")?, open: row.get("offer_open")? })
            };
            Ok(Match {
                id,
                place: read_place(row)?,
                terms: read_terms(row)?,
                language: row.get("language")?,
                seats: BySide { light, dark },
                play: read_play(row)?,
                clock: Clock { deadline: row.get("deadline")?, reminder: row.get("reminder")? },
                offer: row.get::<_, Option<Favour>>("offer")?.map(offer).transpose()?,
                assisted: row.get("assisted")?,
                ended_at: row.get("ended_at")?,
                season: row.get("season")?,
                outcome: row.get::<_, Option<_>>("ending")?.map(|ending| Outcome { winner, ending }),
                revision: row.get("revision")?,
                news: row.get("news")?,
                shown: Shown {
                    message: row.get("shown_message")?,
                    revision: row.get("shown_revision")?,
                    turns: row.get::<_, u32>("shown_turns")? as usize,
                    deadline: row.get("shown_deadline")?,
                },
            })
        })
    }

    fn seat(&self, game: GameId, side: Side) -> Result<Option<Seat>> {
        let found = self.row("SELECT * FROM seats WHERE game = ? AND side = ?", params![game, side], |row| {
            let rating = |when: &str| -> rusqlite::Result<Option<Rating>> {
                let part = |name: &str| row.get::<_, Option<f64>>(format!("{name}_{when}").as_str());
                let parts = part("rating")?.zip(part("deviation")?).zip(part("volatility")?);
                Ok(parts.map(|((value, deviation), volatility)| Rating { value, deviation, volatility }))
            };
            let change = rating("before")?.zip(rating("after")?).map(|(before, after)| RatingChange { before, after });
            Ok((row.get("member")?, row.get::<_, Option<Level>>("level")?, row.get("colour")?, change))
        })?;
        let Some((member, level, colour, rating)) = found else { return Ok(None) };
        let player = self.member(member)?.map(Player::Member).or(level.map(Player::Razana));
        Ok(Some(Seat { player: player.unwrap_or(Player::Anonymous), colour, rating }))
    }

    pub fn live_game_of(&self, user: UserId, place: Place) -> Result<Option<Match>> {
        let sql = "SELECT game FROM members JOIN seats ON member = members.id
                   WHERE user = ? AND server = ? AND live_channel = ?";
        self.values(sql, params![user, place.server, place.channel])?.pop().map_or(Ok(None), |id| self.game(id))
    }

    pub fn live_games_in(&self, channel: ChannelId) -> Result<Vec<GameId>> {
        self.values("SELECT id FROM games WHERE channel = ? AND ending IS NULL", [channel])
    }

    /// Games whose board is out of date, or in which it may be Razana's turn.
    pub fn games_to_resume(&self, changed_since: Timestamp) -> Result<Vec<GameId>> {
        self.values(
            "SELECT id FROM games INDEXED BY games_unshown WHERE shown_revision < revision AND changed_at >= ?1
             UNION SELECT id FROM games INDEXED BY games_live JOIN seats ON game = id
                 WHERE ending IS NULL AND level IS NOT NULL AND changed_at >= ?1",
            [changed_since],
        )
    }
}

pub(super) fn read_place(row: &Row) -> rusqlite::Result<Place> {
    Ok(Place { server: row.get("server")?, channel: row.get("channel")?, has_bot: row.get("has_bot")? })
}

pub(super) fn read_terms(row: &Row) -> rusqlite::Result<Terms> {
    Ok(Terms { rules: row.get("rules")?, rated: row.get("rated")?, pace: row.get("pace")? })
}

/// Reads the columns `rules`, `start` and `turns`.
pub(super) fn read_game(row: &Row, half_played: &str) -> rusqlite::Result<Game> {
    let start = Position::parse(row.get("rules")?, &row.get::<_, String>("start")?).map_err(FromSqlError::other)?;
    Ok(Game::restore(start, &row.get::<_, String>("turns")?, half_played).map_err(FromSqlError::other)?)
}

/// Also reads `chain`, `focus_stone` and `focus_landing`.
pub(super) fn read_play(row: &Row) -> rusqlite::Result<Play> {
    let focus = Focus { stone: row.get("focus_stone")?, landing: row.get("focus_landing")? };
    Ok(Play { game: read_game(row, &row.get::<_, String>("chain")?)?, focus })
}
