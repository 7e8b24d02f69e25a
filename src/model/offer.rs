//! Offers of a draw or a resignation, and requests for a takeback.
//!
//! Each side's offers of each kind have a life of their own.

use super::ids::Stamp;
use crate::rules::Side;

/// Every offer pings the opponent, so a player who has asked this often in vain may not ask again.
const MOST_ASKS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum OfferKind {
    Draw,
    Takeback,
    /// Razana's, in a hopeless game.
    Resignation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum OfferState {
    Open,
    /// This and `Withdrawn` are shown on the board until the offer would have lapsed.
    Declined,
    Withdrawn,
    /// Granted, or overtaken by the game.
    Lapsed,
}

/// One side's latest offer of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub by: Side,
    pub kind: OfferKind,
    pub state: OfferState,
    /// Tells this offer from earlier ones, whose buttons may still be about.
    pub stamp: Stamp,
    /// How many such offers have been made since one was last granted.
    pub asks: u8,
}

/// Why an offer cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferRefusal {
    /// The last one has not lapsed yet.
    AskedAlready,
    AskedTooOften,
    /// The opponent's own offer of this kind is open.
    AnswerFirst,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offers(Vec<Offer>);

impl FromIterator<Offer> for Offers {
    fn from_iter<I: IntoIterator<Item = Offer>>(offers: I) -> Self {
        Self(offers.into_iter().collect())
    }
}

impl Offers {
    pub fn iter(&self) -> impl Iterator<Item = &Offer> {
        self.0.iter()
    }

    /// At most one offer of each kind is open.
    pub fn open(&self, kind: OfferKind) -> Option<Offer> {
        self.iter().copied().find(|offer| offer.kind == kind && offer.state == OfferState::Open)
    }

    fn latest(&mut self, by: Side, kind: OfferKind) -> Option<&mut Offer> {
        self.0.iter_mut().find(|offer| offer.by == by && offer.kind == kind)
    }

    pub fn make(&mut self, by: Side, kind: OfferKind, stamp: Stamp) -> Result<(), OfferRefusal> {
        if self.open(kind).is_some_and(|open| open.by != by) {
            return Err(OfferRefusal::AnswerFirst);
        }
        let first = Offer { by, kind, state: OfferState::Open, stamp, asks: 1 };
        match self.latest(by, kind) {
            None => self.0.push(first),
            Some(last) if last.asks >= MOST_ASKS => return Err(OfferRefusal::AskedTooOften),
            Some(last) if last.state != OfferState::Lapsed => return Err(OfferRefusal::AskedAlready),
            Some(last) => *last = Offer { asks: last.asks + 1, ..first },
        }
        // Whoever offers a draw is open to being offered one. So one side can always still ask.
        if kind == OfferKind::Draw
            && let Some(theirs) = self.latest(!by, kind)
        {
            theirs.asks = 0;
        }
        Ok(())
    }

    /// Makes an offer that pings nobody, and so may be made again after every turn.
    pub fn renew(&mut self, by: Side, kind: OfferKind, stamp: Stamp) {
        self.0.retain(|offer| (offer.by, offer.kind) != (by, kind));
        self.0.push(Offer { by, kind, state: OfferState::Open, stamp, asks: 0 });
    }

    /// Closes an open offer without granting it: its maker withdraws it, and the opponent declines it.
    pub fn close(&mut self, offer: Offer, closed_by: Side) {
        if let Some(offer) = self.latest(offer.by, offer.kind) {
            offer.state = if closed_by == offer.by { OfferState::Withdrawn } else { OfferState::Declined };
        }
    }

    /// Every offer lapses, since it was made in a position that is now undone.
    pub fn takeback_granted(&mut self, to: Side) {
        for offer in &mut self.0 {
            offer.state = OfferState::Lapsed;
            if offer.by == to && offer.kind == OfferKind::Takeback {
                offer.asks = 0;
            }
        }
    }

    /// An offer of a draw outlasts its maker's own turn. Any other offer lapses when a turn is played.
    pub fn turn_played(&mut self, mover: Side) {
        for offer in &mut self.0 {
            if offer.kind != OfferKind::Draw || offer.by != mover {
                offer.state = OfferState::Lapsed;
            }
        }
    }
}
