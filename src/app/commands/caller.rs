//! Who is calling, from where, and what they may do.

use crate::app::games::{access, start, threads};
use crate::app::protocol::{Addressee, Effect, Failure, Message, Request};
use crate::app::study::exercise::{self, Learner};
use crate::app::view;
use crate::model::{
    ChannelId, Exercise, GameId, HostedGame, Language, Member, PersonId, Place, Preferences, RoleId, Scope, Stamped,
    Surroundings, ThreadAccess, ThreadWish, User, Venue, Viewer,
};
use crate::rules::Side;
use crate::store::{self, Db, StoreError};
use crate::text::{Value, say};

pub struct Caller<'a> {
    db: &'a Db<'a>,
    pub user: &'a User,
    pub place: Place,
    pub surroundings: Surroundings,
    pub manages_server: bool,
    roles: &'a [RoleId],
    /// Missing if nothing was stored about them when the request began. So is `member`.
    pub person: Option<PersonId>,
    pub member: Option<Member>,
    pub preferences: Preferences,
    /// What they read unless they have chosen a language.
    usual_language: Language,
    /// What the whole channel reads.
    pub public_language: Language,
}

impl<'a> Caller<'a> {
    pub fn new(db: &'a Db<'a>, request: &'a Request) -> Result<Self, StoreError> {
        let Request { caller: ref user, place, locale, surroundings, manages_server, .. } = *request;
        let person = store::people::find(db, user.id)?;
        let preferences = match person {
            Some(person) => store::preferences::load(db, person)?,
            None => Preferences::default(),
        };
        let server_language = store::servers::language(db, place.scope)?;
        // English is also what every other locale falls back to, so it says nothing about the caller.
        let usual_language = if locale == Language::English { server_language.unwrap_or(locale) } else { locale };
        Ok(Self {
            db,
            user,
            place,
            surroundings,
            manages_server,
            roles: &request.roles,
            person,
            member: store::people::find_member(db, place.scope, user.id)?,
            preferences,
            usual_language,
            public_language: server_language.or(preferences.language).unwrap_or(locale),
        })
    }

    pub fn addressee(&self) -> Addressee {
        self.addressee_with(self.preferences)
    }

    pub fn addressee_with(&self, preferences: Preferences) -> Addressee {
        Addressee { language: preferences.language.unwrap_or(self.usual_language), text_board: preferences.text_board }
    }

    pub fn viewer(&self) -> Viewer {
        Viewer { user: self.user.id, scope: self.place.scope }
    }

    /// A message for the caller's whole channel.
    pub fn post(&self, message: Message) -> Effect {
        Effect::Post(self.place, message.written_for(self.public_language))
    }

    /// The caller as a person, put on record if they were not.
    pub fn register(&self) -> Result<PersonId, StoreError> {
        store::people::find_or_add(self.db, self.user.id)
    }

    /// The caller as a member here, put on record if they were not.
    pub fn enrol(&self) -> Result<Member, StoreError> {
        store::people::enrol(self.db, self.place.scope, self.user)
    }

    pub fn as_learner(&self) -> Result<Learner<'a>, StoreError> {
        Ok(Learner { person: self.register()?, user: self.user, place: self.place })
    }

    /// The member whose games and results the caller wants to see, under the name that the request gives.
    pub fn look_up(&self, user: &User) -> Result<Member, Failure> {
        if !self.viewer().can_view(self.place.scope, [user.id]) {
            return Err(say!("only-your-own").into());
        }
        let member = store::people::find_member(self.db, self.place.scope, user.id)?;
        Ok(Member { user: user.clone(), ..member.ok_or(say!("no-games-yet", name = user))? })
    }

    /// The game that a button was made for.
    pub fn game(&self, game: Stamped<GameId>) -> Result<HostedGame, Failure> {
        access::by_button(self.db, self.viewer(), game)
    }

    pub fn find_own_game(&self) -> Result<Option<HostedGame>, StoreError> {
        access::live_game_of(self.db, self.viewer(), self.user.id, self.place.channel)
    }

    /// The latest game of the caller's match here, if they have one that is between two games.
    pub fn find_waiting_match(&self) -> Result<Option<HostedGame>, StoreError> {
        let Some(member) = &self.member else { return Ok(None) };
        for id in store::matches::waiting_for(self.db, member.id)? {
            let latest = access::find(self.db, self.viewer(), id)?;
            if latest.as_ref().is_some_and(|latest| latest.place.channel == self.place.channel) {
                return Ok(latest);
            }
        }
        Ok(None)
    }

    /// The caller's lesson or puzzle that awaits a turn in this channel.
    pub fn find_exercise(&self) -> Result<Option<Exercise>, StoreError> {
        match self.person {
            Some(person) => exercise::open_in(self.db, person, self.place.channel),
            None => Ok(None),
        }
    }

    /// The caller's live game in this channel.
    pub fn own_game(&self) -> Result<HostedGame, Failure> {
        match self.find_own_game()? {
            Some(game) => Ok(game),
            None if self.find_waiting_match()?.is_some() => Err(say!("match-between-games").into()),
            None => Err(view::card::directions(&self.games_in_threads()?).unwrap_or(say!("no-game")).into()),
        }
    }

    pub fn games_in_threads(&self) -> Result<Vec<HostedGame>, StoreError> {
        match &self.member {
            Some(member) => access::gone_to_threads(self.db, self.viewer(), member.id, self.place.channel),
            None => Ok(Vec::new()),
        }
    }

    /// For a button that starts a game. A second tap must not start another in a thread, as a second command would.
    pub fn ensure_no_game(&self) -> Result<(), Failure> {
        if self.find_own_game()?.is_some() {
            return Err(say!("already-playing").into());
        }
        let live: Vec<_> = self.games_in_threads()?.into_iter().filter(HostedGame::is_live).collect();
        view::card::directions(&live).map_or(Ok(()), |directions| Err(directions.into()))
    }

    /// The caller's side in a game that is still going.
    pub fn side_in(&self, game: &HostedGame) -> Result<Side, Failure> {
        let side = game.side_of(self.user.id).ok_or(say!("not-your-game"))?;
        if game.is_live() { Ok(side) } else { Err(say!("game-is-over").into()) }
    }

    pub fn is_organiser(&self) -> Result<bool, StoreError> {
        let Scope::Server(server) = self.place.scope else { return Ok(false) };
        // Everybody has the role that bears their server's id, and no request lists it.
        let has = |role: RoleId| self.roles.contains(&role) || role.0 == server.0;
        Ok(self.manages_server || store::servers::organiser_role(self.db, self.place.scope)?.is_some_and(has))
    }

    pub fn ensure_organiser(&self) -> Result<(), Failure> {
        if self.is_organiser()? { Ok(()) } else { Err(say!("organisers-only").into()) }
    }

    /// Checks that the server allows boards in this channel.
    pub fn ensure_game_channel(&self) -> Result<(), Failure> {
        let allowed = store::servers::game_channels(self.db, self.place.scope)?;
        let is_here = |&channel: &ChannelId| channel == self.place.channel || Some(channel) == self.surroundings.parent;
        if !allowed.is_empty() && !allowed.iter().any(is_here) {
            return Err(say!("wrong-channel", channels = Value::Channels(allowed)).into());
        }
        Ok(())
    }

    /// Checks that the caller may start a game from here, and puts them on record. Gives where it would be played.
    pub fn enrol_to_play(&self, wish: ThreadWish) -> Result<(Member, Venue), Failure> {
        self.ensure_game_channel()?;
        let member = self.enrol()?;
        start::ensure_free(self.db, self.place.scope, &member)?;
        let venue = threads::venue(self.db, self.place, self.surroundings, wish)?;
        if venue == Venue::Here && store::games::live_game_of(self.db, member.id, self.place.channel)?.is_some() {
            let mut refusal = Message::from(say!("already-playing"));
            if wish == ThreadWish::IfCrowded && self.surroundings.threads == ThreadAccess::Denied {
                refusal.lines.push(say!("thread-would-help"));
            }
            return Err(refusal.into());
        }
        Ok((member, venue))
    }
}
