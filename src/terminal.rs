//! The terminal front end: the same use cases, with typed lines for commands and numbers for buttons.

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};

use console::Style;

use crate::app::{Action, App, Command, Effect, File, Input, Message, Picture, Proposal, Request, Thinker};
use crate::engine::Engine;
use crate::model::{Colour, Language, Level, Person, Place, Shown, Timestamp, UserId};
use crate::render::{self, Mark};
use crate::rules::{Rules, Side};
use crate::text::{Voice, say};

const FIRST: UserId = UserId(1);
const SECOND: UserId = UserId(2);

pub struct Setup {
    /// Razana's level; without one, two people share the keyboard.
    pub level: Option<Level>,
    pub rules: Rules,
    pub colour: Colour,
}

pub struct Terminal<W> {
    app: App,
    engine: Engine,
    output: W,
    voice: Voice,
    at_keyboard: UserId,
    /// The numbered choices of the last message that had any.
    choices: Vec<Action>,
    over: bool,
}

impl<W: Write> Terminal<W> {
    pub fn new(app: App, engine: Engine, output: W) -> Self {
        let voice = Voice::plain(Language::English);
        Self { app, engine, output, voice, at_keyboard: FIRST, choices: Vec::new(), over: false }
    }

    /// Plays one game, or until the input ends.
    pub fn play(mut self, setup: &Setup, input: impl BufRead) -> io::Result<()> {
        writeln!(self.output, "{}", self.voice.say(&say!("terminal-help")))?;
        self.begin(setup)?;
        let mut lines = input.split(b'\n');
        while !self.over {
            write!(self.output, "> ")?;
            self.output.flush()?;
            let Some(line) = lines.next() else { break };
            let line = String::from_utf8_lossy(&line?).trim().to_lowercase();
            let chosen = line.parse::<usize>().ok().and_then(|number| self.choices.get(number.checked_sub(1)?));
            let command = match (chosen, line.trim_start_matches('/')) {
                (Some(action), _) => {
                    self.send(Input::Press { action: action.clone(), on: None })?;
                    continue;
                }
                (_, "") => continue,
                (_, "quit" | "exit") => break,
                (_, "board") => Command::Board(None),
                (_, "hint") => Command::Hint,
                (_, "draw") => Command::Draw,
                (_, "undo") => Command::Undo,
                (_, "resign") => Command::Resign,
                (_, "rules" | "help") => Command::Rules(setup.rules),
                (_, text) => Command::Move(text.trim_start_matches("move ").into()),
            };
            self.send(Input::Command(command))?;
        }
        Ok(())
    }

    fn begin(&mut self, &Setup { level, rules, colour }: &Setup) -> io::Result<()> {
        if level.is_some() {
            return self.send(Input::Command(Command::Play { level, rules, colour: Some(colour) }));
        }
        let offer = self.request(Input::Command(Command::Challenge(Proposal {
            rules,
            colour: Some(colour),
            ..Proposal::default()
        })));
        let accept = self.app.handle(&offer, Timestamp::now()).effects.iter().find_map(|effect| match effect {
            Effect::Post(_, invitation) => invitation.controls().next().map(|accept| accept.action.clone()),
            _ => None,
        });
        self.at_keyboard = SECOND;
        self.send(accept.map_or(Input::Unknown, |action| Input::Press { action, on: None }))
    }

    fn request(&self, input: Input) -> Request {
        let name = self.voice.say(&say!("terminal-player", number = self.at_keyboard.0 as u32));
        Request::new(Person { user: self.at_keyboard, name }, Place::TERMINAL, input)
    }

    fn send(&mut self, input: Input) -> io::Result<()> {
        let mut effects = VecDeque::from(self.app.handle(&self.request(input), Timestamp::now()).effects);
        while let Some(effect) = effects.pop_front() {
            match effect {
                Effect::Whisper(message) | Effect::Post(_, message) | Effect::Rewrite(message) => {
                    self.print(&message)?
                }
                Effect::Board(game) => {
                    let Some(post) = self.app.board(game, Timestamp::now()).map_err(io::Error::other)? else {
                        continue;
                    };
                    self.app.mark_shown(game, Shown { message: None, ..post.shown }).map_err(io::Error::other)?;
                    self.at_keyboard = post.board.ping.unwrap_or(self.at_keyboard);
                    self.over = post.is_over;
                    self.print(&post.board)?;
                }
                Effect::Think(job) => {
                    let sequel = job.run(&mut Thinker::unhurried(&mut self.engine));
                    effects.extend(self.app.conclude(sequel, self.voice.language.into(), Timestamp::now()).effects);
                }
                Effect::Suggest(_) => {}
            }
        }
        Ok(())
    }

    fn print(&mut self, message: &Message) -> io::Result<()> {
        writeln!(self.output, "{}", show(message, self.voice))?;
        if message.rows.is_empty() || self.over {
            return Ok(());
        }
        self.choices = message.controls().map(|button| button.action.clone()).collect();
        let labelled = (1..)
            .zip(message.controls())
            .map(|(number, button)| format!("[{number}] {}", self.voice.say(&button.label)));
        labelled.collect::<Vec<_>>().chunks(4).try_for_each(|row| writeln!(self.output, "  {}", row.join("   ")))
    }
}

/// A message's board or graph, and its lines.
pub fn show(message: &Message, voice: Voice) -> String {
    let drawing = match (&message.picture, &message.file) {
        (Some(picture), _) => {
            format!("\n{}\n{}\n\n", voice.say(&picture.caption), board(picture, voice))
        }
        (None, Some(File::Graph { graph, title, .. })) => {
            format!("{}: {}\n", voice.say(title), graph.sparkline())
        }
        _ => String::new(),
    };
    drawing + &voice.say_all(&message.lines, "\n")
}

/// The board in colour, where the output is a terminal, and each side's count.
fn board(picture: &Picture, voice: Voice) -> String {
    let show = |mark: Mark| {
        let style = match mark {
            Mark::Stone { side, can_move } => {
                let stone = if side == Side::Light { Style::new().yellow() } else { Style::new().cyan() }.bold();
                if can_move { stone.reverse() } else { stone }
            }
            Mark::Destination => Style::new().green().bold(),
            Mark::Victim(_) | Mark::Ghost | Mark::Crossed => Style::new().red(),
            Mark::Empty | Mark::Line(_) => Style::new().dim(),
        };
        style.apply_to(mark.symbol()).to_string()
    };
    format!("{}\n{}", render::diagram(&picture.scene, " ", show), voice.say(&picture.key()))
}
