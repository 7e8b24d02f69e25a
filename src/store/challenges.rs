//! Offers of games.

use rusqlite::params;

use super::{Db, Result};
use crate::model::{Challenge, ChallengeId, ChannelId, MemberId, Place, Terms, Timestamp};

impl Db<'_> {
    /// Stores a challenge under a new id.
    pub fn add_challenge(&self, challenge: &Challenge, now: Timestamp) -> Result<ChallengeId> {
        let Challenge { place, challenger, opponent, colour, terms, .. } = challenge;
        let opponent = opponent.as_ref().map(|member| member.id);
        self.value(
            "INSERT INTO challenges (server, channel, challenger, opponent, colour, rules, rated, made_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            params![place.server, place.channel, challenger.id, opponent, colour, terms.rules, terms.rated, now],
        )
    }

    pub fn open_challenge(&self, id: ChallengeId) -> Result<Option<Challenge>> {
        let found = self.row("SELECT * FROM challenges WHERE id = ? AND open", [id], |row| {
            let place = Place { server: row.get("server")?, channel: row.get("channel")? };
            let terms = Terms { rules: row.get("rules")?, rated: row.get("rated")? };
            Ok((place, terms, row.get("colour")?, row.get("challenger")?, row.get("opponent")?))
        })?;
        let Some((place, terms, colour, challenger, opponent)) = found else { return Ok(None) };
        let opponent = self.member(opponent)?;
        Ok(self.member(challenger)?.map(|challenger| Challenge {
            id,
            place,
            challenger,
            opponent,
            colour,
            terms,
        }))
    }

    /// The open challenge, if any, that one member has made to another in a channel.
    pub fn open_challenge_between(
        &self,
        channel: ChannelId,
        challenger: MemberId,
        opponent: Option<MemberId>,
    ) -> Result<Option<Challenge>> {
        let sql = "SELECT id FROM challenges WHERE challenger = ? AND opponent IS ? AND channel = ? AND open";
        self.values(sql, params![challenger, opponent, channel])?
            .pop()
            .map_or(Ok(None), |id| self.open_challenge(id))
    }

    pub fn has_challenged_since(
        &self,
        challenger: MemberId,
        opponent: MemberId,
        since: Timestamp,
    ) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM challenges WHERE challenger = ? AND opponent = ? AND made_at >= ?)";
        self.value(sql, params![challenger, opponent, since])
    }

    /// Closes a challenge but remembers it, so that repeating it pings nobody.
    pub fn close_challenge(&self, id: ChallengeId) -> Result<()> {
        self.execute("UPDATE challenges SET open = 0 WHERE id = ?", [id]).map(drop)
    }

    pub fn delete_challenge(&self, id: ChallengeId) -> Result<()> {
        self.execute("DELETE FROM challenges WHERE id = ?", [id]).map(drop)
    }
}
