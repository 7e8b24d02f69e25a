//! Interactions, read into requests.

use std::str::FromStr;

use serenity::all::{
    CommandInteraction, ComponentInteraction, ComponentInteractionDataKind, Interaction,
    MessageFlags, Permissions, ResolvedOption, ResolvedValue, User,
};

use super::api::Ticket;
use super::outbound::Pictures;
use crate::app::{Command, Input, Opponent, Request};
use crate::model::{ChannelId, Language, MessageId, Person, Place, ServerId, UserId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trigger {
    Command,
    Press(MessageId),
    Typing,
}

/// An interaction, as far as answering it is concerned.
pub struct Origin {
    pub ticket: Ticket,
    pub trigger: Trigger,
    pub channel: ChannelId,
    pub pictures: Pictures,
}

/// Commands and presses are unrelated types with the same fields.
macro_rules! envelope {
    ($interaction:expr, $trigger:expr, $input:expr) => {{
        let interaction = $interaction;
        let channel = ChannelId(interaction.channel_id.get());
        let nickname = interaction.member.as_ref().and_then(|member| member.nick.as_deref());
        let request = Request {
            caller: person(&interaction.user, nickname),
            place: Place {
                server: interaction.guild_id.map_or(ServerId::NONE, |id| ServerId(id.get())),
                channel,
            },
            locale: Language::English,
            input: $input.unwrap_or(Input::Unknown),
        };
        let ticket = Ticket { id: interaction.id, token: interaction.token.clone() };
        (
            Origin {
                ticket,
                trigger: $trigger,
                channel,
                pictures: pictures(interaction.app_permissions),
            },
            request,
        )
    }};
}

/// `bot` is the bot's own user. Gives nothing for the kinds of interaction that it never asks for.
pub fn read(interaction: &Interaction, bot: UserId) -> Option<(Origin, Request)> {
    Some(match interaction {
        Interaction::Command(command) => {
            envelope!(command, Trigger::Command, read_command(command, bot).map(Input::Command))
        }
        Interaction::Autocomplete(typing) => {
            envelope!(
                typing,
                Trigger::Typing,
                typing.data.autocomplete().map(|typed| Input::Suggest(typed.value.into()))
            )
        }
        Interaction::Component(press) => {
            envelope!(press, Trigger::Press(MessageId(press.message.id.get())), read_press(press))
        }
        _ => return None,
    })
}

fn pictures(permissions: Option<Permissions>) -> Pictures {
    if permissions.is_none_or(|granted| granted.attach_files() || granted.administrator()) {
        Pictures::Attached
    } else {
        Pictures::Forbidden
    }
}

fn person(user: &User, nickname: Option<&str>) -> Person {
    Person { user: UserId(user.id.get()), name: nickname.unwrap_or(user.display_name()).into() }
}

fn read_press(press: &ComponentInteraction) -> Option<Input> {
    let action = match &press.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first()?,
        _ => &press.data.custom_id,
    };
    let public = !press.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    Some(Input::Press {
        action: action.parse().ok()?,
        on: public.then(|| MessageId(press.message.id.get())),
    })
}

fn read_command(command: &CommandInteraction, bot: UserId) -> Option<Command> {
    let options = Options(command.data.options());
    let rules = options.parsed("rules").unwrap_or_default();
    Some(match command.data.name.as_str() {
        "challenge" => {
            let opponent = match options.user("opponent") {
                None => Opponent::Anyone,
                Some((person, _)) if person.user == bot => Opponent::Razana,
                Some((_, user)) if user.bot => Opponent::OtherBot,
                Some((person, _)) => Opponent::Person(person),
            };
            Command::Challenge { opponent, rules, colour: options.parsed("colour") }
        }
        "play" => Command::Play {
            level: options.parsed("level"),
            rules,
            colour: options.parsed("colour"),
        },
        "move" => Command::Move(options.parsed("move")?),
        "board" => Command::Board(options.person("player")),
        "resign" => Command::Resign,
        "leaderboard" => Command::Leaderboard,
        "rules" => Command::Rules(rules),
        "help" => Command::Help,
        _ => return None,
    })
}

struct Options<'a>(Vec<ResolvedOption<'a>>);

impl Options<'_> {
    fn get(&self, name: &str) -> Option<&ResolvedValue<'_>> {
        self.0.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        match self.get(name)? {
            ResolvedValue::String(text) => text.parse().ok(),
            ResolvedValue::Integer(number) => number.to_string().parse().ok(),
            _ => None,
        }
    }

    fn user(&self, name: &str) -> Option<(Person, &User)> {
        let ResolvedValue::User(user, member) = self.get(name)? else { return None };
        Some((person(user, member.and_then(|member| member.nick.as_deref())), user))
    }

    fn person(&self, name: &str) -> Option<Person> {
        self.user(name).map(|(person, _)| person)
    }
}
