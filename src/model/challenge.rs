//! An invitation to a game.

use super::colour::Colour;
use super::ids::{ChallengeId, GameId, MemberId, Revision, Stamp, Stamped};
use super::language::Language;
use super::matches::MatchFormat;
use super::place::Place;
use super::terms::Terms;
use super::thread::ThreadWish;
use super::time::{Seconds, Timestamp};
use crate::rules::Position;

/// What a challenge starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Game,
    Match(MatchFormat),
    /// The game of a match that follows this one.
    GameAfter(GameId),
}

impl From<Option<MatchFormat>> for Contest {
    fn from(format: Option<MatchFormat>) -> Self {
        format.map_or(Self::Game, Self::Match)
    }
}

/// Who challenges whom to what. Two challenges with equal details are the same challenge made twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChallengeDetails {
    pub place: Place,
    pub challenger: MemberId,
    /// Without one, anyone may accept.
    pub opponent: Option<MemberId>,
    pub terms: Terms,
    pub colour: Option<Colour>,
    /// Fixed in a rematch and from a chosen position; otherwise the opponent chooses.
    pub opponent_colour: Option<Colour>,
    pub start: Position,
    pub contest: Contest,
    pub thread: ThreadWish,
}

impl ChallengeDetails {
    pub fn lasts(&self) -> Seconds {
        match self.contest {
            Contest::Game | Contest::Match(_) => self.terms.pace.challenge_lasts(),
            Contest::GameAfter(_) => self.terms.pace.readiness_lasts(),
        }
    }

    /// Whether `theirs` asks for this same game from the other side.
    pub fn mirrors(&self, theirs: &Self) -> bool {
        let same_game = self.place == theirs.place
            && self.terms == theirs.terms
            && self.start == theirs.start
            && self.contest == theirs.contest;
        let same_pair = self.opponent == Some(theirs.challenger) && theirs.opponent == Some(self.challenger);
        let colours_fit = self.opponent_colour.is_none_or(|colour| theirs.colour == Some(colour));
        let want_one_colour = self.colour.is_some() && self.colour == theirs.colour;
        same_game && same_pair && colours_fit && !want_one_colour
    }
}

/// A challenge is open, and then ends in one of the other ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ChallengeState {
    Open,
    Accepted,
    Declined,
    Withdrawn,
    /// The challenger has asked the same opponent for another game.
    Replaced,
    Expired,
    /// One of the two has deleted their data, or their match has ended.
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub id: ChallengeId,
    pub stamp: Stamp,
    pub details: ChallengeDetails,
    /// The challenger's, in which the game is played. Challenges from before database schema 4 have none.
    pub language: Option<Language>,
    /// Whether its first message notifies the opponent.
    pub pings: bool,
    pub state: ChallengeState,
    pub expires_at: Timestamp,
}

impl Challenge {
    pub fn stamped(&self) -> Stamped<ChallengeId> {
        Stamped { id: self.id, stamp: self.stamp }
    }

    /// A challenge changes only once, when it ends.
    pub fn revision(&self) -> Revision {
        Revision(if self.state == ChallengeState::Open { 1 } else { 2 })
    }
}
