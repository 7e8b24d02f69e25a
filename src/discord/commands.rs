//! The slash commands, as they are registered.

use serenity::all::{
    ChannelType, CommandOptionType as Kind, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};
use strum::VariantArray;

use crate::app::MAX_PASTED_CHARS;
use crate::app::protocol::OrganiserCommand;
use crate::app::view::{self, leaderboard, names};
use crate::model::{Colour, Language, Leaderboard, Level, MatchFormat, Pace, Ruling, Tournament, TournamentFormat};
use crate::rules::{MAX_TYPED_CHARS, Rules};
use crate::text::{Localizer, Phrase, say};

/// Of the bot's other languages, only this one is a Discord locale.
const FRENCH: &str = "fr";

/// With `user_installs`, the commands also work where only a user has added the bot.
pub fn definitions(user_installs: bool) -> Vec<CreateCommand> {
    let mut installs = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    if user_installs {
        installs.push(InstallationContext::User);
        contexts.push(InteractionContext::PrivateChannel);
    }
    let anywhere =
        for_players().into_iter().map(|command| command.integration_types(installs.clone()).contexts(contexts.clone()));
    let in_servers = for_servers().into_iter().map(|command| {
        command.integration_types(vec![InstallationContext::Guild]).contexts(vec![InteractionContext::Guild])
    });
    anywhere.chain(in_servers).collect()
}

fn for_players() -> Vec<CreateCommand> {
    let colour = || {
        choice("colour", say!("option-colour"), Colour::VARIANTS, |colour| {
            say!("colour", colour = <&str>::from(colour))
        })
    };
    let opponent = option(Kind::User, "opponent", say!("option-opponent"));
    let games = || {
        let games = option(Kind::Integer, "games", say!("option-games"));
        games.min_int_value(1).max_int_value(MatchFormat::MOST_GAMES.into())
    };
    let vela = || option(Kind::Boolean, "vela", say!("option-vela"));
    let thread = || option(Kind::Boolean, "thread", say!("option-thread"));
    let turn = |name, description| option(Kind::String, name, description).max_length(MAX_TYPED_CHARS as u16);
    let record = || option(Kind::Attachment, "record", say!("option-record"));
    let position = option(Kind::String, "position", say!("option-position"));
    let moves = option(Kind::String, "moves", say!("option-moves")).max_length(MAX_PASTED_CHARS as u16);
    vec![
        command(
            "challenge",
            say!("command-challenge"),
            [opponent, rules(), colour(), time(say!("option-time")), rated(), games(), vela(), thread()],
        ),
        command("play", say!("command-play"), [level(), rules(), colour(), games(), vela(), thread()]),
        command(
            "move",
            say!("command-move"),
            [turn("move", say!("option-move")).required(true).set_autocomplete(true)],
        ),
        command("reply", say!("command-reply"), [turn("if", say!("option-if")), turn("then", say!("option-then"))]),
        command("board", say!("command-board"), [player()]),
        command("resign", say!("command-resign"), []),
        command("draw", say!("command-draw"), []),
        command("undo", say!("command-undo"), []),
        command("profile", say!("command-profile"), [player()]),
        command("games", say!("command-games"), [player()]),
        command("hint", say!("command-hint"), []),
        command("review", say!("command-review"), [game(), record()]),
        command("analyse", say!("command-analyse"), [game(), position, moves, record(), rules()]),
        command("puzzle", say!("command-puzzle"), []),
        command("learn", say!("command-learn"), [option(Kind::Boolean, "vela", say!("option-learn-vela"))]),
        command("rules", say!("command-rules"), [rules()]),
        command("help", say!("command-help"), []),
        command("settings", say!("command-settings"), []),
        command("privacy", say!("command-privacy"), []),
    ]
}

fn for_servers() -> Vec<CreateCommand> {
    let kind = choice("kind", say!("option-kind"), Leaderboard::VARIANTS, leaderboard::title);
    let season = option(Kind::Integer, "season", say!("option-season")).min_int_value(1).max_int_value(u32::MAX.into());
    let kinds = vec![ChannelType::Text, ChannelType::News, ChannelType::Voice, ChannelType::Forum];
    let channel =
        || option(Kind::Channel, "channel", say!("option-channel")).channel_types(kinds.clone()).required(true);
    let language =
        choice("language", say!("option-language"), Language::VARIANTS, |language| names::of_language(Some(language)));
    let news = option(Kind::Channel, "channel", say!("option-news"));
    let news = news.channel_types(vec![ChannelType::Text, ChannelType::News]);
    let role = option(Kind::Role, "role", say!("option-role"));
    let bar = [player().required(true), option(Kind::Boolean, "lift", say!("option-lift"))];
    let minutes = option(Kind::Integer, "minutes", say!("option-minutes")).min_int_value(1);
    let minutes = minutes.max_int_value(OrganiserCommand::MOST_MINUTES.into()).required(true);
    let more_time = [game().required(true), minutes, option(Kind::User, "player", say!("option-whose-clock"))];
    let admin = [
        subcommand("show", say!("command-admin-show")),
        subcommand("allow", say!("command-admin-allow")).add_sub_option(channel()),
        subcommand("disallow", say!("command-admin-disallow")).add_sub_option(channel()),
        subcommand("anywhere", say!("command-admin-anywhere")),
        subcommand("language", say!("command-admin-language")).add_sub_option(language),
        subcommand("news", say!("command-admin-news")).add_sub_option(news),
        subcommand("organiser", say!("command-admin-organiser")).add_sub_option(role),
        subcommand("void", say!("command-admin-void")).add_sub_option(game().required(true)),
        subcommand("unvoid", say!("command-admin-unvoid")).add_sub_option(game().required(true)),
        subcommand("time", say!("command-admin-time")).set_sub_options(more_time),
        subcommand("bar", say!("command-admin-bar")).set_sub_options(bar),
        subcommand("export", say!("command-admin-export")),
        subcommand("season", say!("command-admin-season")),
    ];
    vec![
        command("lobby", say!("command-lobby"), []),
        command("leaderboard", say!("command-leaderboard"), [kind, season]),
        tournament(),
        command("admin", say!("command-admin"), admin).default_member_permissions(Permissions::MANAGE_GUILD),
    ]
}

fn tournament() -> CreateCommand {
    let round = |name, description| {
        option(Kind::Integer, name, description).min_int_value(1).max_int_value(Tournament::MOST_ROUNDS.into())
    };
    let text =
        |name, description| option(Kind::String, name, description).max_length(Tournament::MOST_NAME_CHARS as u16);
    let create = [
        text("name", say!("option-name")).required(true),
        choice("format", say!("option-format"), TournamentFormat::VARIANTS, view::tournament::format).required(true),
        time(say!("option-tournament-time")).required(true),
        round("rounds", say!("option-rounds")),
        rules(),
        rated(),
        text("start", say!("option-start")),
    ];
    let ruling =
        choice("result", say!("option-result"), Ruling::VARIANTS, |one| say!("ruling", ruling = <&str>::from(one)));
    let which =
        || option(Kind::Integer, "tournament", say!("option-tournament")).min_int_value(1).set_autocomplete(true);
    let result = [player().required(true), ruling.required(true), round("round", say!("option-round")), which()];
    let subcommands = [
        subcommand("create", say!("command-tournament-create")).set_sub_options(create),
        subcommand("start", say!("command-tournament-start")).add_sub_option(which()),
        subcommand("standings", say!("command-tournament-standings")).add_sub_option(which()),
        subcommand("withdraw", say!("command-tournament-withdraw")).set_sub_options([player(), which()]),
        subcommand("result", say!("command-tournament-result")).set_sub_options(result),
        subcommand("cancel", say!("command-tournament-cancel")).add_sub_option(which()),
        subcommand("export", say!("command-tournament-export")).add_sub_option(which()),
    ];
    command("tournament", say!("command-tournament"), subcommands)
}

fn rules() -> CreateCommandOption {
    choice("rules", say!("option-rules"), Rules::VARIANTS, |rules| say!("rule-set", rules = <&str>::from(rules)))
}

fn time(description: Phrase) -> CreateCommandOption {
    choice("time", description, Pace::VARIANTS, names::of_pace)
}

fn rated() -> CreateCommandOption {
    option(Kind::Boolean, "rated", say!("option-rated"))
}

fn player() -> CreateCommandOption {
    option(Kind::User, "player", say!("option-player"))
}

fn subcommand(name: &str, description: Phrase) -> CreateCommandOption {
    option(Kind::SubCommand, name, description)
}

fn level() -> CreateCommandOption {
    let mut option = option(Kind::Integer, "level", say!("option-level"));
    for level in Level::all() {
        let name = say!("level", level = level.number());
        option = option.add_int_choice_localized(english(&name), level.number().into(), [(FRENCH, french(&name))]);
    }
    option
}

fn game() -> CreateCommandOption {
    option(Kind::Integer, "game", say!("option-game")).min_int_value(1).set_autocomplete(true)
}

fn english(phrase: &Phrase) -> String {
    Localizer::plain(Language::English).say(phrase)
}

fn french(phrase: &Phrase) -> String {
    Localizer::plain(Language::French).say(phrase)
}

fn command(name: &str, description: Phrase, options: impl Into<Vec<CreateCommandOption>>) -> CreateCommand {
    let command = CreateCommand::new(name).description(english(&description));
    command.description_localized(FRENCH, french(&description)).set_options(options.into())
}

fn option(kind: Kind, name: &str, description: Phrase) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, english(&description)).description_localized(FRENCH, french(&description))
}

fn choice<T: Copy + Into<&'static str>>(
    name: &str,
    description: Phrase,
    values: &[T],
    label: fn(T) -> Phrase,
) -> CreateCommandOption {
    let mut option = option(Kind::String, name, description);
    for &value in values {
        let label = label(value);
        option = option.add_string_choice_localized(english(&label), value.into(), [(FRENCH, french(&label))]);
    }
    option
}
