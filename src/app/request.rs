//! What a front end asks of the use cases.

use super::{Action, AdminCommand, Proposal, Subject};
use crate::model::{ChannelId, Colour, Language, Level, MessageId, Person, Place, Season, Table};
use crate::rules::Rules;

#[derive(Clone, Debug)]
pub struct Request {
    pub caller: Person,
    pub place: Place,
    /// The language of the caller's client.
    pub locale: Language,
    /// The channel that holds this one, if it is a thread.
    pub parent: Option<ChannelId>,
    pub manages_server: bool,
    pub input: Input,
}

impl Request {
    /// From an ordinary member, outside a thread, in English.
    pub fn new(caller: Person, place: Place, input: Input) -> Self {
        Self { caller, place, locale: Language::English, parent: None, manages_server: false, input }
    }
}

#[derive(Clone, Debug)]
pub enum Input {
    Command(Command),
    /// A button or menu choice. `on` is its message, if everyone can see that.
    Press {
        action: Action,
        on: Option<MessageId>,
    },
    /// What has been typed into `/move` so far.
    Suggest(String),
    /// A command or button that this version does not have.
    Unknown,
}

#[derive(Clone, Debug, Default)]
pub enum Opponent {
    #[default]
    Anyone,
    Person(Person),
    Razana,
    OtherBot,
}

#[derive(Clone, Debug)]
pub enum Command {
    Challenge(Proposal),
    Play { level: Option<Level>, rules: Rules, colour: Option<Colour> },
    Move(String),
    Board(Option<Person>),
    Resign,
    Draw,
    Undo,
    Leaderboard { table: Table, season: Option<Season> },
    Profile(Option<Person>),
    Games(Option<Person>),
    Rules(Rules),
    Help,
    Hint,
    Review(Subject),
    Puzzle,
    Learn,
    Settings,
    Privacy,
    Admin(AdminCommand),
}
