//! Interactions, read into requests.

use std::str::FromStr;

use serenity::all::{
    Attachment, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelType, CommandInteraction,
    ComponentInteraction, ComponentInteractionDataKind, Interaction, InteractionContext, MessageFlags, PartialChannel,
    Permissions, ResolvedOption, ResolvedValue, User as DiscordUser,
};
use tokio::time::Instant;

use super::api::Ticket;
use super::outbound::Attachments;
use crate::app::protocol::{
    AdminCommand, AnalysisOptions, ChallengeOptions, Command, Field, GameOptions, Input, Opponent, OrganiserCommand,
    Pressed, ReplyOptions, Request, ReviewSubject, TournamentCommand, TournamentOptions,
};
use crate::model::{
    ChannelId, Language, MessageId, Place, RoleId, Scope, ServerId, Surroundings, ThreadAccess, User, UserId,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trigger {
    Command,
    /// With the pressed message, private or not.
    Press(Pressed, MessageId),
    Typing,
}

/// An interaction, as far as answering it is concerned.
pub struct Origin {
    pub ticket: Ticket,
    pub trigger: Trigger,
    pub caller: UserId,
    pub place: Place,
    pub attachments: Attachments,
    /// That of the user's client.
    pub language: Language,
}

/// Commands and presses are unrelated types with the same fields.
macro_rules! envelope {
    ($interaction:expr, $received:expr, $trigger:expr, $input:expr) => {{
        let interaction = $interaction;
        let scope = interaction.guild_id.map_or(Scope::Private, |id| Scope::Server(ServerId(id.get())));
        let thread = interaction.channel.as_ref().filter(|channel| channel.thread_metadata.is_some());
        let is_installed = is_installed(&interaction.authorizing_integration_owners, interaction.context);
        let has_bot = is_installed && (!scope.is_server() || may_speak(interaction.app_permissions, thread.is_some()));
        let place = Place { scope, channel: ChannelId(interaction.channel_id.get()), has_bot };
        let member = interaction.member.as_ref();
        let request = Request {
            caller: read_user(&interaction.user, member.and_then(|member| member.nick.as_deref())),
            place,
            locale: interaction.locale.parse().unwrap_or_default(),
            surroundings: Surroundings {
                parent: thread.and_then(|thread| thread.parent_id).map(|id| ChannelId(id.get())),
                threads: thread_access(place, interaction.channel.as_ref(), interaction.app_permissions),
            },
            manages_server: is_installed
                && member
                    .and_then(|member| member.permissions)
                    .is_some_and(|granted| grants(granted, Permissions::MANAGE_GUILD)),
            roles: member.iter().flat_map(|member| &member.roles).map(|role| RoleId(role.get())).collect(),
            input: $input.unwrap_or(Input::Unknown),
        };
        let ticket = Ticket { id: interaction.id, token: interaction.token.clone(), received: $received };
        let may_attach = interaction.app_permissions.is_none_or(|granted| grants(granted, Permissions::ATTACH_FILES));
        let attachments = if may_attach { Attachments::Allowed } else { Attachments::Forbidden };
        (
            Origin {
                ticket,
                trigger: $trigger,
                caller: request.caller.id,
                place,
                attachments,
                language: request.locale,
            },
            request,
        )
    }};
}

/// `bot` is the bot's own user. Gives nothing for the kinds of interaction that it never asks for.
pub fn read(interaction: &Interaction, received: Instant, bot: UserId) -> Option<(Origin, Request)> {
    Some(match interaction {
        Interaction::Command(command) => {
            envelope!(command, received, Trigger::Command, read_command(command, bot).map(Input::Command))
        }
        Interaction::Autocomplete(typing) => {
            envelope!(typing, received, Trigger::Typing, read_typing(typing))
        }
        Interaction::Component(press) => {
            let message = MessageId(press.message.id.get());
            let is_private = press.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
            let pressed = if is_private { Pressed::Private } else { Pressed::Public(message) };
            envelope!(press, received, Trigger::Press(pressed, message), read_press(press, pressed))
        }
        _ => return None,
    })
}

/// The file attached to a command; none takes more than one.
pub fn attachment(interaction: &Interaction) -> Option<&Attachment> {
    interaction.as_command()?.data.resolved.attachments.values().next()
}

pub fn grants(granted: Permissions, wanted: Permissions) -> bool {
    granted.intersects(wanted | Permissions::ADMINISTRATOR)
}

/// An app that was added without its bot user never has View Channel.
fn may_speak(granted: Option<Permissions>, is_thread: bool) -> bool {
    let send = if is_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
    granted.is_none_or(|granted| grants(granted, Permissions::VIEW_CHANNEL) && grants(granted, send))
}

fn thread_access(place: Place, channel: Option<&PartialChannel>, granted: Option<Permissions>) -> ThreadAccess {
    let has = |wanted| granted.is_some_and(|granted| grants(granted, wanted));
    match channel.map_or(ChannelType::Text, |channel| channel.kind) {
        _ if !place.scope.is_server() || !place.has_bot => ThreadAccess::Impossible,
        ChannelType::Text | ChannelType::News | ChannelType::PublicThread | ChannelType::NewsThread
            if has(Permissions::CREATE_PUBLIC_THREADS) && has(Permissions::SEND_MESSAGES_IN_THREADS) =>
        {
            ThreadAccess::Granted
        }
        // In a forum, that is all that a new post needs.
        ChannelType::PublicThread if has(Permissions::SEND_MESSAGES) => ThreadAccess::Uncertain,
        ChannelType::Text | ChannelType::News | ChannelType::PublicThread | ChannelType::NewsThread => {
            ThreadAccess::Denied
        }
        ChannelType::PrivateThread => ThreadAccess::PrivateThread,
        _ => ThreadAccess::Impossible,
    }
}

fn is_installed(owners: &AuthorizingIntegrationOwners, context: Option<InteractionContext>) -> bool {
    match context {
        Some(InteractionContext::PrivateChannel) => false,
        Some(InteractionContext::Guild) => {
            owners.0.iter().any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_)))
        }
        _ => true,
    }
}

fn read_user(user: &DiscordUser, nickname: Option<&str>) -> User {
    User { id: UserId(user.id.get()), name: nickname.unwrap_or(user.display_name()).into() }
}

fn read_press(press: &ComponentInteraction, pressed: Pressed) -> Option<Input> {
    let action = match &press.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first()?,
        _ => &press.data.custom_id,
    };
    Some(Input::Press(action.parse().ok()?, pressed))
}

fn read_typing(typing: &CommandInteraction) -> Option<Input> {
    let field = match typing.data.name.as_str() {
        "tournament" => Field::Tournament,
        "move" => Field::Move,
        "review" => Field::GameToReview,
        "analyse" => Field::GameToAnalyse,
        "admin" => match typing.data.options.first()?.name.as_str() {
            "unvoid" => Field::GameToUnvoid,
            "time" => Field::GameWithClock,
            _ => Field::GameToVoid,
        },
        _ => return None,
    };
    Some(Input::Suggest(field, typing.data.autocomplete()?.value.into()))
}

fn read_command(command: &CommandInteraction, bot: UserId) -> Option<Command> {
    let options = Options(command.data.options());
    let rules = options.parsed("rules").unwrap_or_default();
    let game = GameOptions {
        rules,
        colour: options.parsed("colour"),
        games: options.parsed("games"),
        vela: options.parsed("vela").unwrap_or(false),
        thread: options.parsed("thread").into(),
    };
    Some(match command.data.name.as_str() {
        "challenge" => Command::Challenge(ChallengeOptions {
            opponent: options.opponent(bot),
            game,
            pace: options.parsed("time").unwrap_or_default(),
            rated: options.parsed("rated"),
        }),
        "play" => Command::Play { level: options.parsed("level"), options: game },
        "move" => Command::Move(options.parsed("move")?),
        "reply" => Command::Reply(ReplyOptions { condition: options.parsed("if"), reply: options.parsed("then") }),
        "board" => Command::Board(options.user("player")),
        "resign" => Command::Resign,
        "draw" => Command::Draw,
        "undo" => Command::Undo,
        "leaderboard" => {
            Command::Leaderboard { kind: options.parsed("kind").unwrap_or_default(), season: options.parsed("season") }
        }
        "lobby" => Command::Lobby,
        "profile" => Command::Profile(options.user("player")),
        "games" => Command::Games(options.user("player")),
        "hint" => Command::Hint,
        "review" => Command::Review(options.parsed("game").map_or(ReviewSubject::Latest, ReviewSubject::Game)),
        "analyse" => Command::Analyse(AnalysisOptions {
            game: options.parsed("game"),
            position: options.parsed("position"),
            moves: options.parsed("moves"),
            record: None,
            rules: options.parsed("rules"),
        }),
        "puzzle" => Command::Puzzle,
        "learn" if game.vela => Command::LearnVela,
        "learn" => Command::Learn,
        "settings" => Command::Settings,
        "privacy" => Command::Privacy,
        "tournament" => read_tournament(options.0.into_iter().next()?)?,
        "admin" => read_admin(options.0.into_iter().next()?)?,
        "rules" => Command::Rules(rules),
        "help" => Command::Help,
        _ => return None,
    })
}

fn read_tournament(subcommand: ResolvedOption) -> Option<Command> {
    let ResolvedValue::SubCommand(options) = subcommand.value else { return None };
    let options = Options(options);
    let command = match subcommand.name {
        "create" => {
            return Some(Command::CreateTournament(TournamentOptions {
                name: options.parsed("name")?,
                format: options.parsed("format")?,
                pace: options.parsed("time")?,
                rounds: options.parsed("rounds"),
                rules: options.parsed("rules").unwrap_or_default(),
                rated: options.parsed("rated"),
                start: options.parsed("start"),
            }));
        }
        "start" => TournamentCommand::Start,
        "standings" => TournamentCommand::Standings,
        "withdraw" => TournamentCommand::Withdraw(options.user("player")),
        "result" => TournamentCommand::Result {
            player: options.user("player")?,
            ruling: options.parsed("result")?,
            round: options.parsed("round"),
        },
        "cancel" => TournamentCommand::Cancel,
        "export" => TournamentCommand::Export,
        _ => return None,
    };
    Some(Command::Tournament(options.parsed("tournament"), command))
}

fn read_admin(subcommand: ResolvedOption) -> Option<Command> {
    let ResolvedValue::SubCommand(options) = subcommand.value else { return None };
    let options = Options(options);
    Some(Command::Admin(match subcommand.name {
        "show" => AdminCommand::Show,
        "allow" => AdminCommand::Allow(options.parsed("channel")?),
        "disallow" => AdminCommand::Disallow(options.parsed("channel")?),
        "anywhere" => AdminCommand::Anywhere,
        "language" => AdminCommand::Language(options.parsed("language")),
        "news" => AdminCommand::News(options.parsed("channel")),
        "organiser" => AdminCommand::Organiser(options.parsed("role")),
        "void" => AdminCommand::Void(options.parsed("game")?),
        "season" => AdminCommand::Season,
        name => return read_organiser_command(name, &options).map(Command::Organise),
    }))
}

fn read_organiser_command(name: &str, options: &Options) -> Option<OrganiserCommand> {
    Some(match name {
        "bar" => {
            OrganiserCommand::Bar { player: options.user("player")?, lift: options.parsed("lift").unwrap_or(false) }
        }
        "time" => OrganiserCommand::AddTime {
            game: options.parsed("game")?,
            minutes: options.parsed("minutes")?,
            player: options.user("player"),
        },
        "unvoid" => OrganiserCommand::Unvoid(options.parsed("game")?),
        "export" => OrganiserCommand::Export,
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
            ResolvedValue::Role(role) => role.id.to_string(),
            ResolvedValue::Channel(channel) => channel.id.to_string(),
            _ => return None,
        };
        text.parse().ok()
    }

    fn user(&self, name: &str) -> Option<User> {
        let ResolvedValue::User(user, member) = self.get(name)? else { return None };
        Some(read_user(user, member.and_then(|member| member.nick.as_deref())))
    }

    /// `bot` is the bot's own user.
    fn opponent(&self, bot: UserId) -> Opponent {
        let is_bot = matches!(self.get("opponent"), Some(ResolvedValue::User(user, _)) if user.bot);
        match self.user("opponent") {
            None => Opponent::Anyone,
            Some(user) if user.id == bot => Opponent::Razana,
            Some(_) if is_bot => Opponent::OtherBot,
            Some(user) => Opponent::User(user),
        }
    }
}
