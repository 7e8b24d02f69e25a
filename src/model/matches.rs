//! A game between two players in a channel.

use super::*;
use crate::rules::{BySide, Ending, Game, Outcome, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Member(Member),
    Razana(Level),
    /// Somebody who has deleted their data.
    Anonymous,
}

impl Player {
    pub fn member(&self) -> Option<&Member> {
        match self {
            Self::Member(member) => Some(member),
            Self::Razana(_) | Self::Anonymous => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Razana(level) => Some(*level),
            Self::Member(_) | Self::Anonymous => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: Rating,
    pub after: Rating,
}

impl RatingChange {
    /// `rating` without this change: exactly as it was if no game has followed, else less the points.
    pub fn undone_in(self, rating: Rating) -> Rating {
        if rating == self.after {
            self.before
        } else {
            Rating { value: rating.value - (self.after.value - self.before.value), ..rating }
        }
    }
}

/// What one player can ask of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Favour {
    Draw,
    Takeback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub by: Side,
    pub favour: Favour,
    /// A declined offer is remembered until it would have lapsed, so that it is not made again.
    pub open: bool,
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
    pub deadline: Timestamp,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub id: GameId,
    pub place: Place,
    pub terms: Terms,
    pub language: Language,
    pub seats: BySide<Seat>,
    pub play: Play,
    pub clock: Clock,
    pub offer: Option<Offer>,
    /// Whether the player has had a hint or a takeback against Razana.
    pub assisted: bool,
    pub outcome: Option<Outcome>,
    pub ended_at: Option<Timestamp>,
    /// The season in which it ended.
    pub season: Option<Season>,
    pub revision: Revision,
    /// The latest revision that somebody must be told of with a new message.
    pub news: Revision,
    pub shown: Shown,
}

impl Match {
    /// A game that has not been stored yet.
    pub fn new(place: Place, terms: Terms, language: Language, seats: BySide<Seat>, game: Game) -> Self {
        Self {
            id: GameId::default(),
            place,
            terms,
            language,
            seats,
            play: Play::new(game),
            clock: Clock::default(),
            offer: None,
            assisted: false,
            outcome: None,
            ended_at: None,
            season: None,
            revision: Revision::default(),
            news: Revision::default(),
            shown: Shown::default(),
        }
    }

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
        Side::BOTH.into_iter().find(|&side| self.member(side).is_some_and(|member| member.person.user == user))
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

    /// Games between people on Discord do; those with Razana or at one keyboard do not.
    pub fn has_clock(&self) -> bool {
        self.razana().is_none() && self.place != Place::TERMINAL
    }

    pub fn open_offer(&self) -> Option<Offer> {
        self.offer.filter(|offer| offer.open)
    }

    /// The player who must hear of the latest news.
    pub fn concerned(&self) -> Side {
        match (self.outcome, self.open_offer()) {
            (Some(Outcome { winner: Some(winner), ending: Ending::Resignation | Ending::Timeout }), _) => winner,
            (None, Some(offer)) => !offer.by,
            _ => self.to_move(),
        }
    }

    pub fn as_shown_in(&self, message: Option<MessageId>) -> Shown {
        Shown { message, revision: self.revision, turns: self.game().turns().len(), deadline: self.clock.deadline }
    }

    /// The index of the latest turn that `side` has finished.
    pub fn last_turn_of(&self, side: Side) -> Option<usize> {
        self.game().turns().iter().rposition(|chain| chain.start().side_to_move() == side)
    }

    pub fn both_have_moved(&self) -> bool {
        self.game().turns().len() >= 2
    }
}
