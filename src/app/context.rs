//! What a use case is handed, and how it fails.

use std::cell::RefCell;
use std::ops::Deref;

use super::{Effect, Message, Reader, Request};
use crate::model::{ChannelId, GameId, Language, Match, Member, Person, Place, Preferences, Timestamp};
use crate::rules::Side;
use crate::store::{Db, StoreError};
use crate::text::{Phrase, say};

pub enum Failure {
    /// Told to the caller in private.
    Refused(Box<Message>),
    Store(StoreError),
}

impl From<Message> for Failure {
    fn from(refusal: Message) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

impl From<Phrase> for Failure {
    fn from(refusal: Phrase) -> Self {
        Message::from(refusal).into()
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

/// One transaction at one moment.
pub struct Cx<'a> {
    pub db: &'a Db<'a>,
    pub now: Timestamp,
    rng: RefCell<fastrand::Rng>,
}

impl<'a> Cx<'a> {
    pub fn new(db: &'a Db<'a>, now: Timestamp, rng: fastrand::Rng) -> Self {
        Self { db, now, rng: RefCell::new(rng) }
    }

    pub fn rng(&self) -> fastrand::Rng {
        self.rng.borrow_mut().fork()
    }
}

/// A transaction on somebody's behalf.
pub struct Call<'a> {
    cx: &'a Cx<'a>,
    pub caller: &'a Person,
    pub place: Place,
    pub parent: Option<ChannelId>,
    pub manages_server: bool,
    pub preferences: Preferences,
    /// What the caller reads unless they have chosen a language.
    usual_language: Language,
    /// What the whole channel reads.
    pub public_language: Language,
}

impl<'a> Deref for Call<'a> {
    type Target = Cx<'a>;

    fn deref(&self) -> &Cx<'a> {
        self.cx
    }
}

impl<'a> Call<'a> {
    pub fn new(cx: &'a Cx<'a>, request: &'a Request) -> Result<Self, StoreError> {
        cx.db.rename(request.place.server, &request.caller)?;
        let Request { ref caller, place, locale, parent, manages_server, .. } = *request;
        let (preferences, server_language) = (cx.db.preferences(caller.user)?, cx.db.server_language(place.server)?);
        // English is also what every other locale falls back to, so it says nothing about the caller.
        let usual_language = if locale == Language::English { server_language.unwrap_or(locale) } else { locale };
        let public_language = server_language.or(preferences.language).unwrap_or(locale);
        Ok(Self { cx, caller, place, parent, manages_server, preferences, usual_language, public_language })
    }

    pub fn reader_with(&self, preferences: Preferences) -> Reader {
        Reader { language: preferences.language.unwrap_or(self.usual_language), text_board: preferences.text_board }
    }

    pub fn in_public(&self, message: Message) -> Message {
        Message { reader: Some(self.public_language.into()), ..message }
    }

    pub fn post(&self, message: Message) -> Effect {
        Effect::Post(self.place, self.in_public(message))
    }

    /// The caller, put on record if they were not.
    pub fn enrol(&self) -> Result<Member, StoreError> {
        self.db.enrol(self.place.server, self.caller)
    }

    /// A game of this server, live or not.
    pub fn game(&self, id: GameId) -> Result<Match, Failure> {
        let game = self.db.game(id)?.filter(|game| game.place.server == self.place.server);
        Ok(game.ok_or(say!("no-such-game"))?)
    }

    /// The caller's live game in this channel.
    pub fn own_game(&self) -> Result<Match, Failure> {
        Ok(self.db.live_game_of(self.caller.user, self.place)?.ok_or(say!("no-game"))?)
    }

    /// The caller's side in a game that is still going.
    pub fn side_in(&self, game: &Match) -> Result<Side, Failure> {
        let side = game.side_of(self.caller.user).ok_or(say!("not-your-game"))?;
        if game.outcome.is_some() { Err(say!("game-is-over").into()) } else { Ok(side) }
    }
}
