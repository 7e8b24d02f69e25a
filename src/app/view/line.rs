//! The line viewer: a run of turns, one step at a time, with the stones won and lost so far.
//!
//! What happened, hints, reviews, puzzles and the lesson all show their lines through it. It keeps no state: whoever
//! owns the line says which action leads to each step.

use super::picture;
use crate::app::protocol::{Action, Button, LineStep, Message, Picture, Tone};
use crate::model::{Colour, GameResult};
use crate::render::Scene;
use crate::rules::{BySide, Chain, Exchange, Game, Side};
use crate::text::{Phrase, Value, say};

/// A line is written out up to the turn that passes this many characters.
const MOST_WRITTEN: usize = 70;

pub struct LineViewer<'a> {
    pub title: Phrase,
    /// It has at least one turn.
    pub line: &'a Game,
    pub colours: BySide<Colour>,
    pub names: BySide<Value>,
    pub bottom: Side,
    /// The side whose gains are counted.
    pub side: Side,
}

/// One step of a line.
pub struct ShownStep<'a> {
    /// The turns before this step's.
    earlier: &'a [Chain],
    turn: &'a Chain,
    /// `turn` up to this step.
    so_far: Chain,
}

impl<'a> LineViewer<'a> {
    /// Seen and counted by the side that starts, with the colours for names.
    pub fn new(title: Phrase, line: &'a Game, colours: BySide<Colour>) -> Self {
        let side = line.start().side_to_move();
        Self { title, line, colours, names: BySide::from_fn(|side| colours[side].into()), bottom: side, side }
    }

    pub fn frames(&self) -> Vec<ShownStep<'a>> {
        let turns = self.line.turns();
        let mut frames = Vec::new();
        for (index, turn) in turns.iter().enumerate() {
            frames.extend(turn.prefixes().map(|so_far| ShownStep { earlier: &turns[..index], turn, so_far }));
        }
        frames
    }

    /// The step of that index, or else the last. `words` stand above what the viewer says of it.
    pub fn show(&self, index: usize, words: Vec<Phrase>, go_to: impl Fn(LineStep) -> Action) -> Message {
        let frames = self.frames();
        let last = frames.len() - 1;
        let index = index.min(last);
        let frame = &frames[index];
        let Exchange { won, lost } = Exchange::of(frame.earlier.iter().chain([&frame.so_far]), self.side);

        let mut lines =
            vec![say!("line-heading", title = self.title.clone(), number = index + 1, count = frames.len())];
        lines.extend(words);
        lines.extend(self.tell(frame));
        lines.push(say!("line-so-far", name = self.names[self.side].clone(), won = won, lost = lost));
        let to = |index, is_jump| go_to(LineStep { index, is_jump });
        let back = (index > 0).then(|| [to(0, true), to(index - 1, false)]);
        let forth = (index < last).then(|| [to(index + 1, false), to(last, true)]);
        Message::of(lines).picture(self.draw(frame)).buttons(navigation(back, forth))
    }

    pub fn tell(&self, frame: &ShownStep) -> Option<Phrase> {
        let played = frame.so_far.played().last()?;
        Some(say!(
            "line-step",
            name = self.names[frame.turn.start().side_to_move()].clone(),
            from = played.step.from,
            to = played.step.to,
            capture = played.step.capture.map_or("none", <&str>::from),
            points = played.victims,
        ))
    }

    pub fn draw(&self, frame: &ShownStep) -> Picture {
        step_picture(frame.turn, &frame.so_far, self.colours, self.bottom)
    }
}

/// `so_far` is `turn` up to the step that is shown.
pub fn step_picture(turn: &Chain, so_far: &Chain, colours: BySide<Colour>, bottom: Side) -> Picture {
    let colour = colours[turn.start().side_to_move()];
    let caption = say!("caption-step", colour = colour, number = so_far.played().len(), count = turn.played().len());
    picture::captioned(Scene { colours, bottom, ..Scene::of_step(so_far) }, caption)
}

/// Start and Previous, and then Next and End. A pair with nowhere to go keeps its place.
pub fn navigation(back: Option<[Action; 2]>, forth: Option<[Action; 2]>) -> Vec<Button> {
    let labels = [say!("line-start"), say!("previous"), say!("next"), say!("line-end")];
    let actions = [back, forth].into_iter().flat_map(|pair| pair.map_or([None, None], |pair| pair.map(Some)));
    let tones = [Tone::Quiet, Tone::Main, Tone::Main, Tone::Quiet];
    let mut buttons = Vec::new();
    // The direction pad has the places below 10.
    for (place, ((label, tone), action)) in (10..).zip(labels.into_iter().zip(tones).zip(actions)) {
        buttons.push(match action {
            Some(action) => Button::new(tone, label, action),
            None => Button::new(Tone::Disabled, label, Action::Inert { place }),
        });
    }
    buttons
}

/// The index of the first step of the turn of that index.
pub fn first_step_of(line: &Game, turn: usize) -> usize {
    line.turns().iter().take(turn).map(|earlier| earlier.played().len()).sum()
}

/// As much of the turns as fits a line of text.
pub fn written(turns: &[Chain]) -> Phrase {
    let mut shown = Vec::new();
    for chain in turns {
        if shown.join(" ").len() >= MOST_WRITTEN {
            break;
        }
        shown.push(chain.turn().to_string());
    }
    say!("line-turns", turns = shown.join(" "), goes_on = shown.len() < turns.len())
}

/// What the whole line does for the side that starts, who is called `name`.
pub fn balance(line: &Game, name: Value) -> Phrase {
    let Exchange { won, lost } = line.exchange();
    let side = line.start().side_to_move();
    let [own, other] = [side, !side].map(|side| line.position().by_side()[side].len());
    match line.outcome().and_then(|outcome| GameResult::of(outcome, side)) {
        Some(result) => say!("line-ends", name = name, won = won, lost = lost, result = <&str>::from(result)),
        None if won + lost == 0 => say!("line-quiet"),
        None => say!("line-settles", name = name, won = won, lost = lost, own = own, other = other),
    }
}
