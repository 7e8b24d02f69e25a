//! Offers of games.

use rusqlite::params;

use super::games::{read_place, read_terms};
use super::{Db, Result};
use crate::model::{Challenge, ChallengeId, MemberId, Timestamp};

impl Db<'_> {
    /// Stores a challenge under a new id. It replaces any to the same opponent in the same channel.
    pub fn add_challenge(&self, challenge: &Challenge, now: Timestamp) -> Result<ChallengeId> {
        let Challenge { place, ref challenger, colour, opponent_colour, terms, expires_at, .. } = *challenge;
        let (challenger, opponent) = (challenger.id, challenge.opponent.as_ref().map(|member| member.id));
        let replace = "UPDATE challenges SET open = 0 WHERE challenger = ? AND opponent IS ? AND channel = ?";
        self.execute(replace, params![challenger, opponent, place.channel])?;
        self.value(
            "INSERT INTO challenges (server, channel, has_bot, challenger, opponent, colour, opponent_colour,
                 rules, rated, pace, made_at, expires_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            params![
                place.server,
                place.channel,
                place.has_bot,
                challenger,
                opponent,
                colour,
                opponent_colour,
                terms.rules,
                terms.rated,
                terms.pace,
                now,
                expires_at
            ],
        )
    }

    pub fn open_challenge(&self, id: ChallengeId, now: Timestamp) -> Result<Option<Challenge>> {
        let sql = "SELECT * FROM challenges WHERE id = ? AND open AND expires_at > ?";
        let members = self.row(sql, params![id, now], |row| Ok((row.get("challenger")?, row.get("opponent")?)))?;
        let (challenger, opponent) = members.unwrap_or_default();
        let (Some(challenger), opponent) = (self.member(challenger)?, self.member(opponent)?) else {
            return Ok(None);
        };
        self.row(sql, params![id, now], |row| {
            Ok(Challenge {
                id,
                place: read_place(row)?,
                challenger,
                opponent,
                colour: row.get("colour")?,
                opponent_colour: row.get("opponent_colour")?,
                terms: read_terms(row)?,
                expires_at: row.get("expires_at")?,
            })
        })
    }

    pub fn open_challenges_by(&self, challenger: MemberId, now: Timestamp) -> Result<Vec<Challenge>> {
        let ids = self.values("SELECT id FROM challenges WHERE challenger = ? AND open", [challenger])?;
        ids.into_iter().filter_map(|id| self.open_challenge(id, now).transpose()).collect()
    }

    pub fn has_challenged_since(&self, challenger: MemberId, opponent: MemberId, since: Timestamp) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM challenges WHERE challenger = ? AND opponent = ? AND made_at >= ?)";
        self.value(sql, params![challenger, opponent, since])
    }

    /// Closes a challenge but remembers it, so that repeating it pings nobody.
    pub fn close_challenge(&self, id: ChallengeId) -> Result<()> {
        self.execute("UPDATE challenges SET open = 0 WHERE id = ?", [id]).map(drop)
    }

    /// Once two people play, the unanswered challenges between them are forgiven too.
    pub fn delete_accepted_challenge(&self, id: ChallengeId, challenger: MemberId, opponent: MemberId) -> Result<()> {
        let sql = "DELETE FROM challenges WHERE id = ? OR (challenger = ? AND opponent = ? AND NOT open)";
        self.execute(sql, params![id, challenger, opponent]).map(drop)
    }

    pub fn delete_challenges_expired_by(&self, moment: Timestamp) -> Result<()> {
        self.execute("DELETE FROM challenges WHERE expires_at < ?", [moment]).map(drop)
    }
}
