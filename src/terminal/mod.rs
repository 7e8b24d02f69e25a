//! The terminal front end: the same use cases, with typed lines for commands and numbers for buttons.

mod screen;
mod text;

use std::io::{self, BufRead, Write};

use self::screen::Screen;
pub use self::text::as_text;
use crate::app::protocol::{Addressee, Command, Handled, Input, Request};
use crate::app::{self, Context};
use crate::model::{Colour, Language, Level, NewGame, Place, Player, Seat, Terms, User, UserId};
use crate::rules::{Position, Rules};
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

/// That of the user's locale, or else English.
pub fn language() -> Language {
    let spoken = |locale: String| locale.split('-').next()?.parse().ok();
    sys_locale::get_locale().and_then(spoken).unwrap_or_default()
}

/// Plays one game, or until the input ends.
pub async fn play(
    runtime: &Runtime,
    game: TerminalGame,
    input: impl BufRead,
    output: impl Write + Send,
) -> io::Result<()> {
    let mut screen = Screen::new(output, FIRST_PLAYER);
    screen.print(&say!("terminal-help").into());
    let started = runtime.transact(Addressee::default(), move |cx| start(cx, game)).await;
    runtime.deliver(started, &mut screen).await;

    let mut lines = input.split(b'\n');
    while !screen.game_is_over() {
        screen.prompt()?;
        let Some(line) = lines.next() else { break };
        let line = String::from_utf8_lossy(&line?).trim().to_lowercase();
        let input = match (screen.choice(&line), line.trim_start_matches('/')) {
            (Some(press), _) => press,
            (None, "") => continue,
            (None, "quit" | "exit") => break,
            (None, text) => Input::Command(read_command(text, game.rules)),
        };
        runtime.serve(Request::new(player(screen.at_keyboard()), Place::TERMINAL, input), &mut screen).await;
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
        "rules" | "help" => Command::Rules(rules),
        _ => Command::Move(text.trim_start_matches("move ").into()),
    }
}

fn player(id: UserId) -> User {
    let name = Localizer::plain(Language::English).say(&say!("terminal-player", number = id.0 as u32));
    User { id, name }
}

fn start(cx: &Context, game: TerminalGame) -> Handled {
    let enrol = |id| store::people::enrol(cx.db, Place::TERMINAL.scope, &player(id)).map(Player::Member);
    let first = Seat::new(enrol(FIRST_PLAYER)?, game.colour);
    let opponent = match game.level {
        Some(level) => Player::Razana(level),
        None => enrol(SECOND_PLAYER)?,
    };
    let new = NewGame {
        place: Place::TERMINAL,
        terms: Terms::casual(game.rules),
        language: Language::English,
        seats: first.against(Seat::new(opponent, game.colour.contrast())),
        start: Position::start(game.rules),
        // No level beaten is kept here, so a hint or a takeback has no cost to ask about.
        assisted: true,
    };
    app::start_game(cx, new)
}
