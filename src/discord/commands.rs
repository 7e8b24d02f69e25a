//! The slash commands, as they are registered.

use serenity::all::{CommandOptionType as Kind, CreateCommand, CreateCommandOption};
use strum::VariantArray;

use crate::model::{Colour, Language, Level};
use crate::rules::{MAX_TYPED_CHARS, Rules};
use crate::text::{Phrase, Voice, say};

pub fn definitions() -> Vec<CreateCommand> {
    let rules = || {
        choice("rules", say!("option-rules"), Rules::VARIANTS, |rules| {
            say!("rule-set", rules = rules)
        })
    };
    let colour = || {
        choice("colour", say!("option-colour"), Colour::VARIANTS, |colour| {
            say!("colour", colour = colour)
        })
    };
    let opponent = option(Kind::User, "opponent", say!("option-opponent"));
    let player = || option(Kind::User, "player", say!("option-player"));
    let level =
        Level::all().fold(option(Kind::Integer, "level", say!("option-level")), |option, level| {
            option.add_int_choice(
                english(&say!("level", level = level.number())),
                level.number().into(),
            )
        });
    let typed =
        option(Kind::String, "move", say!("option-move")).max_length(MAX_TYPED_CHARS as u16);
    vec![
        command("challenge", say!("command-challenge"), [opponent, rules(), colour()]),
        command("play", say!("command-play"), [level, rules(), colour()]),
        command("move", say!("command-move"), [typed.required(true).set_autocomplete(true)]),
        command("board", say!("command-board"), [player()]),
        command("resign", say!("command-resign"), []),
        command("leaderboard", say!("command-leaderboard"), []),
        command("rules", say!("command-rules"), [rules()]),
        command("help", say!("command-help"), []),
    ]
}

fn english(phrase: &Phrase) -> String {
    Voice::plain(Language::English).say(phrase)
}

fn command(
    name: &str,
    description: Phrase,
    options: impl Into<Vec<CreateCommandOption>>,
) -> CreateCommand {
    CreateCommand::new(name).description(english(&description)).set_options(options.into())
}

fn option(kind: Kind, name: &str, description: Phrase) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, english(&description))
}

fn choice<T: Copy + Into<&'static str>>(
    name: &str,
    description: Phrase,
    values: &[T],
    label: fn(&'static str) -> Phrase,
) -> CreateCommandOption {
    let values = values.iter().map(|&value| value.into());
    values.fold(option(Kind::String, name, description), |option, value| {
        option.add_string_choice(english(&label(value)), value)
    })
}
