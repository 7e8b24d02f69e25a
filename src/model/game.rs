//! A game between two players in a channel.

use super::colour::Colour;
use super::ids::{GameId, Revision, Stamp, Stamped, ThreadId, UserId};
use super::language::Language;
use super::level::Level;
use super::matches::MatchSlot;
use super::offer::Offers;
use super::people::Member;
use super::place::Place;
use super::play::Play;
use super::rating::RatingChange;
use super::settings::Season;
use super::terms::Terms;
use super::thread::Venue;
use super::time::{Seconds, Timestamp};
use crate::rules::{BySide, Chain, Outcome, Position, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Member(Member),
    Razana(Level),
    /// Somebody who has deleted their data.
    Former,
}

impl Player {
    pub fn member(&self) -> Option<&Member> {
        match self {
            Self::Member(member) => Some(member),
            Self::Razana(_) | Self::Former => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Razana(level) => Some(*level),
            Self::Member(_) | Self::Former => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub player: Player,
    pub colour: Colour,
    /// Set once a rated game has ended.
    pub rating: Option<RatingChange>,
    /// What was in their time bank when their clock last stopped. It is missing until then. At other paces it is the
    /// time for their next turn, if an organiser has added to that.
    pub bank: Option<Seconds>,
}

impl Seat {
    pub fn new(player: Player, colour: Colour) -> Self {
        Self { player, colour, rating: None, bank: None }
    }

    /// Seats two players. The lighter colour moves first.
    pub fn against(self, other: Self) -> BySide<Self> {
        debug_assert_ne!(self.colour, other.colour);
        let side = if self.colour < other.colour { Side::Light } else { Side::Dark };
        BySide::facing(side, self, other)
    }
}

/// All that it takes to start a game.
#[derive(Clone, Debug)]
pub struct NewGame {
    pub place: Place,
    pub terms: Terms,
    /// The language of its board, unless the server has set one.
    pub language: Language,
    pub seats: BySide<Seat>,
    pub start: Position,
    /// See [`HostedGame::assisted`].
    pub assisted: bool,
    pub slot: Option<MatchSlot>,
    pub venue: Venue,
}

impl NewGame {
    /// A single game from the usual start.
    pub fn new(place: Place, terms: Terms, language: Language, seats: BySide<Seat>) -> Self {
        let start = Position::start(terms.rules);
        Self { place, terms, language, seats, start, assisted: false, slot: None, venue: Venue::Here }
    }

    /// A game from a chosen position is practice.
    pub fn starting_in(self, start: Position) -> Self {
        Self { start, assisted: self.assisted || !start.is_usual_start(), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameEnd {
    pub outcome: Outcome,
    pub at: Timestamp,
    pub season: Season,
}

/// What leaving a game would cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Stakes {
    /// Not both have moved, so the game would be void.
    Nothing,
    Loss,
}

/// A game with its players and terms. The turns alone are a [`crate::rules::Game`].
#[derive(Clone, Debug, PartialEq)]
pub struct HostedGame {
    pub id: GameId,
    pub stamp: Stamp,
    pub place: Place,
    /// The thread that was asked for it, or for its match.
    pub thread: Option<ThreadId>,
    /// While this is so it has no board, and `place` is that of the thread's card.
    pub awaits_thread: bool,
    pub terms: Terms,
    pub language: Language,
    pub seats: BySide<Seat>,
    pub slot: Option<MatchSlot>,
    pub is_in_tournament: bool,
    pub play: Play,
    pub offers: Offers,
    /// A win over Razana beats no level after a hint or a takeback, or from a chosen position.
    pub assisted: bool,
    /// Whether the darker player has chosen to see the board from their own side.
    pub dark_plays_from_own_side: bool,
    pub end: Option<GameEnd>,
    pub revision: Revision,
    /// The latest revision that somebody must be told of with a new message.
    pub news: Revision,
    /// Who that is, if not the player to move.
    pub news_for: Option<Side>,
    /// How often the board has changed since the turn began.
    pub changes_in_turn: u32,
    pub last_turn_was_queued: bool,
}

impl HostedGame {
    pub fn stamped(&self) -> Stamped<GameId> {
        Stamped { id: self.id, stamp: self.stamp }
    }

    /// The finished turns.
    pub fn turns(&self) -> &[Chain] {
        self.play.game.turns()
    }

    pub fn to_move(&self) -> Side {
        self.play.game.position().side_to_move()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.end.map(|end| end.outcome)
    }

    pub fn is_live(&self) -> bool {
        self.end.is_none()
    }

    pub fn colours(&self) -> BySide<Colour> {
        BySide::from_fn(|side| self.seats[side].colour)
    }

    pub fn member(&self, side: Side) -> Option<&Member> {
        self.seats[side].player.member()
    }

    /// The people who are playing, with their sides.
    pub fn members(&self) -> impl Iterator<Item = (Side, &Member)> {
        Side::BOTH.into_iter().filter_map(|side| Some((side, self.member(side)?)))
    }

    pub fn side_of(&self, user: UserId) -> Option<Side> {
        self.members().find(|(_, member)| member.user.id == user).map(|(side, _)| side)
    }

    /// Razana's side and level, if she is playing.
    pub fn razana(&self) -> Option<(Side, Level)> {
        Side::BOTH.into_iter().find_map(|side| Some((side, self.seats[side].player.level()?)))
    }

    /// Razana's level, if the game is waiting for her.
    pub fn awaits_razana(&self) -> Option<Level> {
        if self.is_live() { self.seats[self.to_move()].player.level() } else { None }
    }

    /// The level of Razana's that a win would still beat.
    pub fn level_at_stake(&self) -> Option<Level> {
        if self.assisted { None } else { self.razana().map(|(_, level)| level) }
    }

    /// The side at the bottom of the picture.
    pub fn bottom(&self) -> Side {
        self.bottom_for(if self.is_live() { self.to_move() } else { Side::Light })
    }

    /// The side at the bottom of a picture that is drawn for one player.
    pub fn bottom_for(&self, side: Side) -> Side {
        match self.razana() {
            Some((hers, _)) => !hers,
            None if self.dark_plays_from_own_side => side,
            None => Side::Light,
        }
    }

    /// Games between people on Discord have one; those with Razana or at one keyboard do not.
    pub fn has_clock(&self) -> bool {
        self.razana().is_none() && self.place != Place::TERMINAL
    }

    pub fn can_be_voided(&self) -> bool {
        self.outcome().is_none_or(|outcome| outcome.counts())
    }

    pub fn has_a_former_player(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.seats[side].player == Player::Former)
    }

    /// Whether its players must do without Razana's advice while it goes on.
    pub fn is_competitive(&self) -> bool {
        self.terms.rated || self.is_in_tournament
    }

    pub fn allows_queued_replies(&self) -> bool {
        self.has_clock() && self.terms.pace.is_slow()
    }

    /// All the time that `side` has for their present turn, or will have for their next.
    pub fn time_for_turn(&self, side: Side) -> Seconds {
        self.seats[side].bank.unwrap_or(self.terms.pace.for_first_turn())
    }

    /// The index of the latest turn that `side` has finished.
    pub fn last_turn_of(&self, side: Side) -> Option<usize> {
        self.turns().iter().rposition(|chain| chain.start().side_to_move() == side)
    }

    pub fn both_have_moved(&self) -> bool {
        self.turns().len() >= 2
    }

    pub fn stakes(&self) -> Stakes {
        if self.both_have_moved() { Stakes::Loss } else { Stakes::Nothing }
    }
}
