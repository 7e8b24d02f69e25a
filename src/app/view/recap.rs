//! What happened: the last two turns, one step at a time.

use super::{names, picture};
use crate::app::protocol::{Action, Button, File, Message, Picture, Tone};
use crate::model::{HostedGame, Language};
use crate::render::{Frame, Scene, replay_gif};
use crate::rules::{Chain, Side};
use crate::text::{Localizer, Phrase, say};

const TURNS_SHOWN: usize = 2;
/// How long frames stay up, in hundredths of a second.
const FOR_A_STEP: u16 = 130;
const AT_THE_END: u16 = 250;

pub struct Recap {
    game: HostedGame,
    /// How many turns the game had had.
    turns: usize,
    bottom: Side,
}

/// `so_far` is `turn` up to the step that is shown.
pub fn picture(game: &HostedGame, turn: &Chain, so_far: &Chain, bottom: Side) -> Picture {
    let colour = game.seats[turn.start().side_to_move()].colour;
    let caption = say!("caption-step", colour = colour, number = so_far.played().len(), count = turn.played().len());
    picture::captioned(Scene { colours: game.colours(), bottom, ..Scene::of_step(so_far) }, caption)
}

impl Recap {
    /// Nothing if those turns have been taken back.
    pub fn new(game: HostedGame, turns: usize, bottom: Side) -> Option<Self> {
        (1..=game.turns().len()).contains(&turns).then_some(Self { game, turns, bottom })
    }

    /// Each turn, with that turn up to each of its steps.
    fn steps(&self) -> Vec<(&Chain, Chain)> {
        let turns = &self.game.turns()[self.turns.saturating_sub(TURNS_SHOWN)..self.turns];
        turns.iter().flat_map(|turn| turn.prefixes().map(move |so_far| (turn, so_far))).collect()
    }

    fn line(&self, so_far: &Chain) -> Option<Phrase> {
        let played = so_far.played().last()?;
        Some(say!(
            "recap-step",
            name = names::of_side(&self.game, so_far.start().side_to_move()),
            from = played.step.from,
            to = played.step.to,
            capture = played.step.capture.map_or("none", <&str>::from),
            points = played.victims,
        ))
    }

    fn go_to(&self, label: Phrase, index: usize) -> Button {
        Button::new(Tone::Main, label, Action::RecapStep { game: self.game.stamped(), turns: self.turns, index })
    }

    pub fn step(&self, index: usize) -> Message {
        let steps = self.steps();
        let index = index.min(steps.len() - 1);
        let (turn, so_far) = &steps[index];
        let idle = |label, place| Button::new(Tone::Disabled, label, Action::Inert { place });
        let previous = if index > 0 { self.go_to(say!("previous"), index - 1) } else { idle(say!("previous"), 0) };
        let next = if index + 1 < steps.len() { self.go_to(say!("next"), index + 1) } else { idle(say!("next"), 1) };
        let film = Action::RecapFilm { game: self.game.stamped(), turns: self.turns };
        let mut message = Message::from(say!("recap-heading", number = index + 1, count = steps.len()));
        message.lines.extend(self.line(so_far));
        message.picture(picture(&self.game, turn, so_far, self.bottom)).buttons([
            previous,
            next,
            Button::new(Tone::Quiet, say!("recap-film"), film),
        ])
    }

    /// It draws every step, and so is slow.
    pub fn film(&self, language: Language) -> Message {
        let steps = self.steps();
        let mut frames = Vec::new();
        for (turn, so_far) in &steps {
            let Picture { scene, caption, .. } = picture(&self.game, turn, so_far, self.bottom);
            frames.push(Frame { scene, caption: Localizer::plain(language).say(&caption), centiseconds: FOR_A_STEP });
        }
        if let Some(last) = frames.last_mut() {
            last.centiseconds = AT_THE_END;
        }
        let mut message = Message::of(steps.iter().filter_map(|(_, so_far)| self.line(so_far)));
        message.file = replay_gif(&frames).map(|gif| File::Bytes { name: "what-happened.gif", bytes: gif.into() });
        message.buttons([self.go_to(say!("recap-steps"), 0)])
    }
}
