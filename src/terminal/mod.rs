//! The terminal front end: the same use cases, with typed lines for commands and numbers for buttons.

mod screen;
mod text;

use std::io::{self, BufRead, Write};

use self::screen::Screen;
pub use self::text::as_text;
use crate::app::protocol::{
    AnalysisOptions, Command, Disposition, Effect, Handled, Input, Message, Request, ReviewSubject,
};
use crate::app::{self, Context};
use crate::model::{Colour, Language, Level, NewGame, Place, Player, Seat, Terms, User, UserId};
use crate::rules::Rules;
use crate::runtime::Runtime;
use crate::store;
use crate::text::{Localizer, say};

const FIRST_PLAYER: UserId = UserId(1);
const SECOND_PLAYER: UserId = UserId(2);

#[derive(Clone, Copy)]
pub struct TerminalGame {
    /// Razana's level; without one, two people share the keyboard.
    pub level: Option<Level>,
    pub rules: Rules,
    /// The first player's.
    pub colour: Colour,
}

/// What is put on the screen first.
pub enum Opening {
    Game(TerminalGame),
    Command(Command),
}

/// That of the user's locale, or else English.
pub fn language() -> Language {
    let spoken = |locale: String| locale.split('-').next()?.parse().ok();
    sys_locale::get_locale().and_then(spoken).unwrap_or_default()
}

/// Goes on until the input ends, or the user quits. It fails if the opening is refused.
pub async fn run(
    runtime: &Runtime,
    opening: Opening,
    input: impl BufRead,
    output: impl Write + Send,
) -> io::Result<()> {
    let language = language();
    let request =
        |user, input| Request { locale: language, ..Request::new(player(user, language), Place::TERMINAL, input) };
    let is_game = matches!(opening, Opening::Game(_));
    let rules = if let Opening::Game(game) = &opening { game.rules } else { Rules::default() };
    let reply = match opening {
        Opening::Game(game) => runtime.transact(language.into(), move |cx| start(cx, game, language)).await,
        Opening::Command(command) => runtime.handle(request(FIRST_PLAYER, Input::Command(command))).await,
    };
    if let (Disposition::Refused, Some(Effect::Whisper(refusal))) = (reply.disposition, reply.effects.first()) {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, as_text(&refusal.clone().written_for(language))));
    }
    let mut screen = Screen::new(output, FIRST_PLAYER);
    screen.print(&Message::from(say!("terminal-help", in_game = is_game)).written_for(language));
    runtime.deliver(reply, &mut screen).await;

    let mut lines = input.split(b'\n');
    loop {
        screen.prompt()?;
        let Some(line) = lines.next() else { break };
        let line = String::from_utf8_lossy(&line?).trim().to_lowercase();
        let input = match (screen.choice(&line), line.trim_start_matches('/')) {
            (Some(press), _) => press,
            (None, "") => continue,
            (None, "quit" | "exit") => break,
            (None, number) if number.parse::<usize>().is_ok() => {
                screen.print(&Message::from(say!("terminal-no-choice")).written_for(language));
                continue;
            }
            (None, text) => Input::Command(read_command(text, rules)),
        };
        runtime.serve(request(screen.at_keyboard(), input), &mut screen).await;
    }
    screen.flush()
}

fn read_command(text: &str, rules: Rules) -> Command {
    match text {
        "board" => Command::Board(None),
        "hint" => Command::Hint,
        "draw" => Command::Draw,
        "undo" => Command::Undo,
        "resign" => Command::Resign,
        "review" => Command::Review(ReviewSubject::Latest),
        "learn" => Command::Learn,
        "learn vela" => Command::LearnVela,
        "puzzle" => Command::Puzzle,
        "analyse" => Command::Analyse(AnalysisOptions { rules: Some(rules), ..AnalysisOptions::default() }),
        "rules" | "help" => Command::Rules(rules),
        _ => Command::Move(text.trim_start_matches("move ").into()),
    }
}

fn player(id: UserId, language: Language) -> User {
    User { id, name: Localizer::plain(language).say(&say!("terminal-player", number = id.0 as u32)) }
}

fn start(cx: &Context, game: TerminalGame, language: Language) -> Handled {
    let enrol = |id| store::people::enrol(cx.db, Place::TERMINAL.scope, &player(id, language)).map(Player::Member);
    let first = Seat::new(enrol(FIRST_PLAYER)?, game.colour);
    let opponent = match game.level {
        Some(level) => Player::Razana(level),
        None => enrol(SECOND_PLAYER)?,
    };
    let seats = first.against(Seat::new(opponent, game.colour.contrast()));
    let new = NewGame::new(Place::TERMINAL, Terms::casual(game.rules), language, seats);
    // No level beaten is kept here, so a hint or a takeback has no cost to ask about.
    app::start_game(cx, NewGame { assisted: true, ..new })
}
