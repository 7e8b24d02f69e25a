//! A game between two players in a channel.

use super::{
    Colour, GameId, Language, Level, Member, MessageId, Place, Play, Rating, Revision, Terms,
    UserId,
};
use crate::rules::{BySide, Game, Outcome, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Member(Member),
    Razana(Level),
}

impl Player {
    pub fn member(&self) -> Option<&Member> {
        match self {
            Self::Member(member) => Some(member),
            Self::Razana(_) => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Razana(level) => Some(*level),
            Self::Member(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: Rating,
    pub after: Rating,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub player: Player,
    pub colour: Colour,
    pub rating: Option<RatingChange>,
}

impl Seat {
    pub fn new(player: Player, colour: Colour) -> Self {
        Self { player, colour, rating: None }
    }
}

/// What the channel was last shown of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shown {
    pub message: Option<MessageId>,
    pub revision: Revision,
    pub turns: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub id: GameId,
    pub place: Place,
    pub terms: Terms,
    pub language: Language,
    pub seats: BySide<Seat>,
    pub play: Play,
    pub outcome: Option<Outcome>,
    pub revision: Revision,
    /// The latest revision that somebody must be told of with a new message.
    pub news: Revision,
    pub shown: Shown,
}

impl Match {
    pub fn game(&self) -> &Game {
        &self.play.game
    }

    pub fn to_move(&self) -> Side {
        self.game().position().side_to_move()
    }

    pub fn colours(&self) -> BySide<Colour> {
        BySide::from_fn(|side| self.seats[side].colour)
    }

    pub fn member(&self, side: Side) -> Option<&Member> {
        self.seats[side].player.member()
    }

    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.member(side).is_some_and(|member| member.person.user == user))
    }

    /// Razana's side and level, if she is playing.
    pub fn razana(&self) -> Option<(Side, Level)> {
        Side::BOTH.into_iter().find_map(|side| Some((side, self.seats[side].player.level()?)))
    }

    /// Razana's level, if the game is waiting for her.
    pub fn awaits_razana(&self) -> Option<Level> {
        self.seats[self.to_move()].player.level().filter(|_| self.outcome.is_none())
    }

    /// The side at the bottom of the picture.
    pub fn view(&self) -> Side {
        self.razana().map_or(Side::Light, |(side, _)| !side)
    }

    pub fn both_have_moved(&self) -> bool {
        self.game().turns().len() >= 2
    }
}
