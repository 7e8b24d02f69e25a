//! A tournament, and who has met whom in it.

use serde::{Deserialize, Serialize};

use super::ids::{ChannelId, GameId, MemberId, Revision, Stamp, Stamped, TournamentId};
use super::language::Language;
use super::place::Place;
use super::points::Points;
use super::terms::Terms;
use super::time::Timestamp;
use crate::rules::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentFormat {
    RoundRobin,
    Swiss,
}

impl TournamentFormat {
    pub fn most_players(self) -> usize {
        match self {
            Self::RoundRobin => 16,
            Self::Swiss => 128,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum TournamentState {
    Open,
    Running,
    Finished,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: TournamentId,
    pub stamp: Stamp,
    /// As its organiser wrote it: never to be read as markup.
    pub name: String,
    pub place: Place,
    /// See [`super::GameThread::parent`].
    pub parent: Option<ChannelId>,
    pub language: Language,
    pub terms: Terms,
    /// Missing until it starts, unless its organiser has chosen.
    pub rounds: Option<u32>,
    pub starts_at: Option<Timestamp>,
    pub state: TournamentState,
    pub crosstable: Crosstable,
    /// The card's.
    pub revision: Revision,
    /// The latest revision for which the card is posted anew, below the games' cards that have buried it.
    pub news: Revision,
}

impl Tournament {
    pub const MOST_ROUNDS: u32 = 15;
    pub const MOST_NAME_CHARS: usize = 60;

    pub fn stamped(&self) -> Stamped<TournamentId> {
        Stamped { id: self.id, stamp: self.stamp }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state, TournamentState::Finished | TournamentState::Cancelled)
    }

    pub fn has_rounds_left(&self) -> bool {
        self.rounds.is_none_or(|rounds| self.crosstable.round < rounds)
    }

    /// A round robin is scheduled once and for all.
    pub fn takes_entries(&self) -> bool {
        match self.state {
            TournamentState::Open => true,
            TournamentState::Running => self.crosstable.format == TournamentFormat::Swiss && self.has_rounds_left(),
            TournamentState::Finished | TournamentState::Cancelled => false,
        }
    }

    /// Whether somebody who has withdrawn may come back.
    pub fn takes_returns(&self) -> bool {
        self.state == TournamentState::Running && self.has_rounds_left()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub member: MemberId,
    /// When they joined. It orders those whom nothing else does.
    pub rating: i32,
    pub has_withdrawn: bool,
}

/// What a pairing's result rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Grounds {
    Played,
    /// By an organiser.
    Awarded,
    /// The loser did not come, or neither did.
    Forfeit,
    /// Nobody scores, through no player's fault.
    Annulled,
    /// Nobody scores, by an organiser's word.
    Disallowed,
}

/// What an organiser says that a game was for one of its players.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Ruling {
    Win,
    Draw,
    Loss,
    /// Neither scores.
    None,
}

impl Ruling {
    pub fn for_side(self, side: Side) -> Decision {
        match self {
            Self::Win => Decision { grounds: Grounds::Awarded, winner: Some(side) },
            Self::Draw => Decision { grounds: Grounds::Awarded, winner: None },
            Self::Loss => Decision { grounds: Grounds::Awarded, winner: Some(!side) },
            Self::None => Decision { grounds: Grounds::Disallowed, winner: None },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub grounds: Grounds,
    pub winner: Option<Side>,
}

impl Decision {
    pub const ANNULLED: Self = Self { grounds: Grounds::Annulled, winner: None };

    /// Whether it says how the two compare.
    pub fn is_a_result(self) -> bool {
        matches!(self.grounds, Grounds::Played | Grounds::Awarded)
    }

    pub fn is_an_organisers(self) -> bool {
        matches!(self.grounds, Grounds::Awarded | Grounds::Disallowed)
    }

    pub fn points(self, side: Side) -> Points {
        match self.winner {
            Some(winner) if winner == side => Points::WIN,
            None if self.is_a_result() => Points::DRAW,
            _ => Points::NONE,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub round: u32,
    pub players: BySide<MemberId>,
    pub game: Option<GameId>,
    /// Missing while the game goes on.
    pub decision: Option<Decision>,
}

impl Pairing {
    pub fn side_of(&self, member: MemberId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side] == member)
    }
}

/// A round in which one player of a Swiss is left over, and gets a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bye {
    pub round: u32,
    pub member: MemberId,
}

/// All that pairings and standings follow from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crosstable {
    pub format: TournamentFormat,
    /// The latest that has been paired, from 1.
    pub round: u32,
    /// In the order of joining.
    pub entrants: Vec<Entrant>,
    /// In the order of their rounds.
    pub pairings: Vec<Pairing>,
    pub byes: Vec<Bye>,
}

impl Crosstable {
    pub fn new(format: TournamentFormat) -> Self {
        Self { format, round: 0, entrants: Vec::new(), pairings: Vec::new(), byes: Vec::new() }
    }

    pub fn entrant(&self, member: MemberId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.member == member)
    }

    pub fn is_playing(&self, member: MemberId) -> bool {
        self.entrant(member).is_some_and(|entrant| !entrant.has_withdrawn)
    }

    pub fn games_going(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(|pairing| pairing.decision.is_none())
    }

    /// Oldest first, each with the member's side.
    pub fn pairings_of(&self, member: MemberId) -> impl DoubleEndedIterator<Item = (&Pairing, Side)> {
        self.pairings.iter().filter_map(move |pairing| Some((pairing, pairing.side_of(member)?)))
    }

    /// Whether they have forfeited their last two games. A bye between them does not show that they are there, and nor
    /// does a round with no game, a void, or a forfeit by the side that was to start.
    pub fn has_stopped_coming(&self, member: MemberId) -> bool {
        let mut no_shows = 0;
        for (pairing, side) in self.pairings_of(member).rev() {
            match pairing.decision {
                _ if pairing.game.is_none() => {}
                Some(Decision { grounds: Grounds::Forfeit, winner }) if winner != Some(side) => no_shows += 1,
                Some(Decision { grounds: Grounds::Forfeit, .. }) if side == Side::Dark => {}
                Some(Decision { grounds: Grounds::Annulled, .. }) => {}
                _ => break,
            }
        }
        no_shows >= 2
    }
}
