//! The buttons with which a turn is played.

use super::choices::{Choices, Guidance, Mover, Way};
use crate::app::protocol::{Action, Button, Tone};
use crate::model::{Gesture, Play};
use crate::rules::{Capture, Direction, Point, Side, Slide, Step, TypedTurn};
use crate::text::{Phrase, say};

/// As they lie on the pad, each with its change of file and rank as the player sees it. The selector after each
/// diagonal keeps phones from drawing it as an emoji.
const PAD: [[(&str, (i8, i8)); 3]; 3] = [
    [("↖\u{FE0E}", (-1, 1)), ("↑", (0, 1)), ("↗\u{FE0E}", (1, 1))],
    [("←", (-1, 0)), ("", (0, 0)), ("→", (1, 0))],
    [("↙\u{FE0E}", (-1, -1)), ("↓", (0, -1)), ("↘\u{FE0E}", (1, -1))],
];

/// Makes the buttons of one board.
pub struct Keypad<A> {
    /// Arrows point as they look with this side at the bottom.
    pub bottom: Side,
    pub guidance: Guidance,
    pub action: A,
}

impl<A: Fn(Gesture) -> Action> Keypad<A> {
    /// Those that take the turn forward, and then a row of those that stop or go back, which may be empty.
    pub fn rows(&self, play: &Play, choices: &Choices) -> Vec<Vec<Button>> {
        let mut rows = match choices {
            Choices::Stones(movers) => vec![movers.iter().map(|mover| self.stone(mover.stone)).collect()],
            Choices::Rows(movers) => movers.iter().map(|mover| self.row(mover)).collect(),
            Choices::Pad(mover) => self.pad(mover),
            Choices::Captures(slide) => {
                vec![captures(*slide, self.guidance).map(|one| self.worded(Tone::Go, one)).into()]
            }
        };
        let tone = |gesture: &Gesture| if *gesture == Gesture::Back { Tone::Quiet } else { Tone::Main };
        rows.push(ways_out(play).into_iter().map(|one| self.worded(tone(&one.1), one)).collect());
        rows
    }

    fn worded(&self, tone: Tone, (label, gesture): (Phrase, Gesture)) -> Button {
        Button::new(tone, label, (self.action)(gesture))
    }

    fn button(&self, tone: Tone, label: Phrase, typed: TypedTurn) -> Button {
        Button::new(tone, label, (self.action)(Gesture::Move(typed)))
    }

    fn stone(&self, stone: Point) -> Button {
        self.button(Tone::Quiet, say!("verbatim", text = stone), stone.into())
    }

    fn step(&self, way: Way, label: String) -> Button {
        let tone = if way.slide.is_some_and(|slide| !slide.is_paika()) { Tone::Go } else { Tone::Main };
        self.button(tone, say!("verbatim", text = label), way.step().into())
    }

    /// The stone's steps, and then its name, which picks it up to show their victims.
    fn row(&self, mover: &Mover) -> Vec<Button> {
        let mut ways = mover.ways.clone();
        if self.bottom == Side::Dark {
            ways.reverse();
        }
        let steps = ways.into_iter().map(|way| self.step(way, row_label(way, self.bottom)));
        steps.chain([self.stone(mover.stone)]).collect()
    }

    fn pad(&self, mover: &Mover) -> Vec<Vec<Button>> {
        let mut rows = Vec::new();
        let mut place = 0;
        for cells in PAD {
            let mut row = Vec::new();
            for (arrow, delta) in cells {
                place += 1;
                let idle = if arrow.is_empty() { mover.stone.to_string() } else { arrow.into() };
                row.push(match mover.ways.iter().find(|way| as_seen(way.step(), self.bottom) == delta) {
                    Some(&way) => self.step(way, pad_label(way, self.bottom)),
                    None => Button::new(Tone::Disabled, say!("verbatim", text = idle), Action::Inert { place }),
                });
            }
            rows.push(row);
        }
        rows
    }
}

/// The labels and gestures of Approach and Withdrawal.
pub fn captures(slide: Slide, guidance: Guidance) -> [(Phrase, Gesture); 2] {
    Capture::BOTH.map(|capture| {
        let label = match guidance {
            Guidance::Full => say!("button-capture", capture = capture, count = slide.victims(capture).len()),
            Guidance::None => say!("capture", capture = capture),
        };
        (label, Gesture::Move(Step { from: slide.from, to: slide.to, capture: Some(capture) }.into()))
    })
}

/// The labels and gestures that stop a chain or go back.
pub fn ways_out(play: &Play) -> Vec<(Phrase, Gesture)> {
    let mut ways = Vec::new();
    let is_in_chain = play.game.chain().head().is_some();
    if is_in_chain {
        ways.push((say!("button-stop"), Gesture::Move(TypedTurn::STOP)));
    }
    if play.focus.stone.is_some() {
        ways.push((say!("button-cancel"), Gesture::Back));
    } else if is_in_chain {
        ways.push((say!("button-undo-step"), Gesture::Back));
    }
    ways
}

/// Such as `e2↑×2`.
pub fn row_label(way: Way, bottom: Side) -> String {
    format!("{}{}{}", way.from, arrow(way.step(), bottom), count(way))
}

/// Such as `↑e3×2`.
pub fn pad_label(way: Way, bottom: Side) -> String {
    format!("{}{}{}", arrow(way.step(), bottom), way.to, count(way))
}

fn count(way: Way) -> String {
    match way.slide.filter(|slide| !slide.is_paika()).map(|slide| slide.steps()).as_deref() {
        None => String::new(),
        Some([only]) => format!("×{}", only.victims.len()),
        Some(_) => "×?".into(),
    }
}

fn as_seen(step: Step, bottom: Side) -> (i8, i8) {
    let direction =
        if bottom == Side::Light { step.from.direction_to(step.to) } else { step.to.direction_to(step.from) };
    direction.map_or((0, 0), Direction::delta)
}

fn arrow(step: Step, bottom: Side) -> &'static str {
    PAD.as_flattened().iter().find(|(_, delta)| *delta == as_seen(step, bottom)).map_or("", |(arrow, _)| arrow)
}

/// Where an arrow of the pad points on the board.
pub fn direction_of(arrow: &str, bottom: Side) -> Option<Direction> {
    let (_, delta) = PAD.as_flattened().iter().find(|(drawn, _)| drawn.starts_with(arrow))?;
    let seen = Direction::ALL.into_iter().find(|direction| direction.delta() == *delta)?;
    Some(if bottom == Side::Light { seen } else { seen.opposite() })
}
