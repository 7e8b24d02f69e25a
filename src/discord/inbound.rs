//! Interactions, read into requests.

use std::str::FromStr;

use serenity::all::{
    Attachment, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, CommandInteraction, ComponentInteraction,
    ComponentInteractionDataKind, Interaction, InteractionContext, MessageFlags, Permissions, ResolvedOption,
    ResolvedValue, User,
};

use super::api::Ticket;
use super::outbound::Pictures;
use crate::app::{AdminCommand, Command, Input, Opponent, Proposal, Request, Subject};
use crate::model::{ChannelId, MessageId, Person, Place, ServerId, UserId};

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
        let server = interaction.guild_id.map_or(ServerId::NONE, |id| ServerId(id.get()));
        let has_bot = has_bot(&interaction.authorizing_integration_owners, interaction.context);
        let place = Place { server, channel: ChannelId(interaction.channel_id.get()), has_bot };
        let member = interaction.member.as_ref();
        let thread = interaction.channel.as_ref().filter(|channel| channel.thread_metadata.is_some());
        let request = Request {
            caller: person(&interaction.user, member.and_then(|member| member.nick.as_deref())),
            place,
            locale: interaction.locale.parse().unwrap_or_default(),
            parent: thread.and_then(|thread| thread.parent_id).map(|id| ChannelId(id.get())),
            manages_server: member
                .and_then(|member| member.permissions)
                .is_some_and(|granted| grants(granted, Permissions::MANAGE_GUILD)),
            input: $input.unwrap_or(Input::Unknown),
        };
        let ticket = Ticket { id: interaction.id, token: interaction.token.clone() };
        let may_attach = interaction.app_permissions.is_none_or(|granted| grants(granted, Permissions::ATTACH_FILES));
        let pictures = if may_attach { Pictures::Attached } else { Pictures::Forbidden };
        (Origin { ticket, trigger: $trigger, channel: place.channel, pictures }, request)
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

/// The file attached to a command; only `/review` takes one.
pub fn attachment(interaction: &Interaction) -> Option<&Attachment> {
    interaction.as_command()?.data.resolved.attachments.values().next()
}

fn grants(granted: Permissions, wanted: Permissions) -> bool {
    granted.intersects(wanted | Permissions::ADMINISTRATOR)
}

fn has_bot(owners: &AuthorizingIntegrationOwners, context: Option<InteractionContext>) -> bool {
    match context {
        Some(InteractionContext::PrivateChannel) => false,
        Some(InteractionContext::Guild) => {
            owners.0.iter().any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_)))
        }
        _ => true,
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
    Some(Input::Press { action: action.parse().ok()?, on: public.then(|| MessageId(press.message.id.get())) })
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
            let (colour, pace) = (options.parsed("colour"), options.parsed("time").unwrap_or_default());
            Command::Challenge(Proposal { opponent, rules, colour, pace, rated: options.parsed("rated") })
        }
        "play" => Command::Play { level: options.parsed("level"), rules, colour: options.parsed("colour") },
        "move" => Command::Move(options.parsed("move")?),
        "board" => Command::Board(options.person("player")),
        "resign" => Command::Resign,
        "draw" => Command::Draw,
        "undo" => Command::Undo,
        "leaderboard" => {
            Command::Leaderboard { table: options.parsed("kind").unwrap_or_default(), season: options.parsed("season") }
        }
        "profile" => Command::Profile(options.person("player")),
        "games" => Command::Games(options.person("player")),
        "hint" => Command::Hint,
        "review" => Command::Review(options.parsed("game").map_or(Subject::Latest, Subject::Game)),
        "puzzle" => Command::Puzzle,
        "learn" => Command::Learn,
        "settings" => Command::Settings,
        "privacy" => Command::Privacy,
        "admin" => Command::Admin(read_admin(options.0.into_iter().next()?)?),
        "rules" => Command::Rules(rules),
        "help" => Command::Help,
        _ => return None,
    })
}

fn read_admin(subcommand: ResolvedOption) -> Option<AdminCommand> {
    let ResolvedValue::SubCommand(options) = subcommand.value else { return None };
    let options = Options(options);
    Some(match subcommand.name {
        "show" => AdminCommand::Show,
        "allow" => AdminCommand::Allow(options.parsed("channel")?),
        "disallow" => AdminCommand::Disallow(options.parsed("channel")?),
        "anywhere" => AdminCommand::Anywhere,
        "language" => AdminCommand::Language(options.parsed("language")),
        "void" => AdminCommand::Void(options.parsed("game")?),
        "season" => AdminCommand::Season,
        _ => return None,
    })
}

struct Options<'a>(Vec<ResolvedOption<'a>>);

impl Options<'_> {
    fn get(&self, name: &str) -> Option<&ResolvedValue<'_>> {
        self.0.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        let text = match self.get(name)? {
            ResolvedValue::String(text) => text.to_string(),
            ResolvedValue::Integer(number) => number.to_string(),
            ResolvedValue::Boolean(yes) => yes.to_string(),
            ResolvedValue::Channel(channel) => channel.id.to_string(),
            _ => return None,
        };
        text.parse().ok()
    }

    fn user(&self, name: &str) -> Option<(Person, &User)> {
        let ResolvedValue::User(user, member) = self.get(name)? else { return None };
        Some((person(user, member.and_then(|member| member.nick.as_deref())), user))
    }

    fn person(&self, name: &str) -> Option<Person> {
        self.user(name).map(|(person, _)| person)
    }
}
