//! What happened: the last two turns, one step at a time.

use super::line::LineViewer;
use super::names;
use crate::app::protocol::{Action, Button, File, LineStep, Message, Picture, Tone};
use crate::model::{HostedGame, Language};
use crate::render::{Frame, replay_gif};
use crate::rules::{BySide, Game, Side};
use crate::text::{Localizer, say};

const TURNS_SHOWN: usize = 2;
/// How long frames stay up, in hundredths of a second.
const FOR_A_STEP: u16 = 130;
const AT_THE_END: u16 = 250;

pub struct Recap {
    game: HostedGame,
    /// How many turns the game had had.
    turns: usize,
    line: Game,
    /// The side of whoever is looking.
    side: Side,
}

impl Recap {
    /// Nothing if those turns have been taken back.
    pub fn new(game: HostedGame, turns: usize, side: Side) -> Option<Self> {
        let line = game.play.game.up_to(turns).since(turns.saturating_sub(TURNS_SHOWN));
        (1..=game.turns().len()).contains(&turns).then_some(Self { game, turns, line, side })
    }

    fn viewer(&self) -> LineViewer<'_> {
        LineViewer {
            title: say!("button-recap"),
            line: &self.line,
            colours: self.game.colours(),
            names: BySide::from_fn(|side| names::of_side(&self.game, side)),
            bottom: self.game.bottom_for(self.side),
            side: self.side,
        }
    }

    fn go_to(&self, step: LineStep) -> Action {
        Action::RecapStep { game: self.game.stamped(), turns: self.turns, step }
    }

    pub fn step(&self, index: usize) -> Message {
        let film = Action::RecapFilm { game: self.game.stamped(), turns: self.turns };
        let message = self.viewer().show(index, Vec::new(), |step| self.go_to(step));
        message.buttons([Button::new(Tone::Quiet, say!("recap-film"), film)])
    }

    /// It draws every step, and so is slow.
    pub fn film(&self, language: Language) -> Message {
        let viewer = self.viewer();
        let steps = viewer.frames();
        let mut frames = Vec::new();
        for step in &steps {
            let Picture { scene, caption, .. } = viewer.draw(step);
            frames.push(Frame { scene, caption: Localizer::plain(language).say(&caption), centiseconds: FOR_A_STEP });
        }
        if let Some(last) = frames.last_mut() {
            last.centiseconds = AT_THE_END;
        }
        let mut message = Message::of(steps.iter().filter_map(|step| viewer.tell(step)));
        message.file = replay_gif(&frames).map(|gif| File::Bytes { name: "what-happened.gif", bytes: gif.into() });
        message.buttons([Button::new(Tone::Main, say!("recap-steps"), self.go_to(0.into()))])
    }
}

pub(super) fn button(game: &HostedGame) -> Option<Button> {
    let action = Action::Recap { game: game.stamped(), turns: game.turns().len() };
    (!game.turns().is_empty()).then(|| Button::new(Tone::Quiet, say!("button-recap"), action))
}
