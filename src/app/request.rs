//! What a front end asks of the use cases.

use super::Action;
use crate::model::{Colour, Language, Level, MessageId, Person, Place};
use crate::rules::Rules;

#[derive(Clone, Debug)]
pub struct Request {
    pub caller: Person,
    pub place: Place,
    /// The language of the caller's client.
    pub locale: Language,
    pub input: Input,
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

#[derive(Clone, Debug)]
pub enum Opponent {
    Anyone,
    Person(Person),
    Razana,
    OtherBot,
}

#[derive(Clone, Debug)]
pub enum Command {
    Challenge { opponent: Opponent, rules: Rules, colour: Option<Colour> },
    Play { level: Option<Level>, rules: Rules, colour: Option<Colour> },
    Move(String),
    Board(Option<Person>),
    Resign,
    Leaderboard,
    Rules(Rules),
    Help,
}
