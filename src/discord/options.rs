//! A command and its options, as `commands` declares them, read into an input.

use std::str::FromStr;

use serenity::all::{CommandInteraction, ResolvedOption, ResolvedValue, User as DiscordUser};

use crate::app::protocol::{
    AdminCommand, AnalysisOptions, ChallengeOptions, Command, Field, GameOptions, Input, Opponent, OrganiserCommand,
    ReplyOptions, ReviewSubject, TournamentCommand, TournamentOptions,
};
use crate::model::{User, UserId};

pub fn read_user(user: &DiscordUser, nickname: Option<&str>) -> User {
    User { id: UserId(user.id.get()), name: nickname.unwrap_or(user.display_name()).into() }
}

pub fn read_typing(typing: &CommandInteraction) -> Option<Input> {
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

pub fn read_command(command: &CommandInteraction, bot: UserId) -> Option<Command> {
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
