//! What the player to move can choose from: the buttons, and their marks on the picture.

use crate::app::protocol::{Action, Button, Tone};
use crate::model::{Gesture, Play};
use crate::render::Scene;
use crate::rules::{Bitboard, Capture, Direction, Side, Slide, Step, TypedTurn};
use crate::text::{Phrase, say};

/// Up to this many slides are buttons at once; with more, the player picks a stone first.
const FEW_SLIDES: usize = 15;

enum Choices {
    Stones(Bitboard),
    Slides(Vec<Slide>),
    /// The two kinds of capture of one slide.
    Captures(Slide),
}

fn choices(play: &Play) -> Choices {
    if let Some(slide) = play.choice() {
        return Choices::Captures(slide);
    }
    let mut slides = play.game.chain().slides();
    if let Some(stone) = play.focus.stone {
        slides.retain(|slide| slide.from == stone);
    }
    slides.sort_by_key(|slide| (slide.from.file(), slide.from.rank(), slide.to.file(), slide.to.rank()));
    if slides.len() <= FEW_SLIDES { Choices::Slides(slides) } else { Choices::Stones(origins(&slides)) }
}

fn origins(slides: &[Slide]) -> Bitboard {
    slides.iter().map(|slide| slide.from).collect()
}

/// The game with every choice marked.
pub fn scene(play: &Play) -> Scene {
    let plain = Scene::of_game(&play.game);
    match choices(play) {
        Choices::Stones(ringed) => Scene { ringed, ..plain },
        Choices::Slides(slides) => Scene { ringed: origins(&slides), legal_slides: slides, ..plain },
        Choices::Captures(slide) => {
            Scene { ringed: slide.from.into(), legal_slides: vec![slide], choice: Some(slide), ..plain }
        }
    }
}

/// What the player is being asked to do.
pub fn prompt(play: &Play) -> Phrase {
    let chain = play.game.chain();
    let rules = play.game.position().rules();
    let can_capture = !play.game.position().stones().capturers(rules).is_empty();
    let must = rules.must_capture() && can_capture;
    match (choices(play), play.focus.stone) {
        (Choices::Captures(slide), _) => say!(
            "prompt-choice",
            from = slide.from,
            to = slide.to,
            approach = slide.victims(Capture::Approach),
            withdrawal = slide.victims(Capture::Withdrawal),
        ),
        _ if chain.head().is_some() => say!("prompt-chain", turn = chain.turn(), count = chain.captured().len()),
        (_, Some(stone)) => say!("prompt-landing", stone = stone),
        (Choices::Stones(_), None) => say!("prompt-stone", must = must),
        (Choices::Slides(_), None) => say!("prompt-step", must = must),
    }
}

pub struct PlayButtons {
    /// Those that take the turn forward.
    pub steps: Vec<Button>,
    /// Those that stop or go back.
    pub others: Vec<Button>,
}

/// Arrows point as they look with `bottom` at the bottom.
pub fn buttons(play: &Play, bottom: Side, action: impl Fn(Gesture) -> Action) -> PlayButtons {
    let button = |tone, label, typed: TypedTurn| Button::new(tone, label, action(Gesture::Move(typed)));
    let mut steps = Vec::new();
    match choices(play) {
        Choices::Stones(stones) => {
            let mut stones: Vec<_> = stones.into_iter().collect();
            stones.sort_by_key(|stone| (stone.file(), stone.rank()));
            for stone in stones {
                steps.push(button(Tone::Main, say!("button-stone", stone = stone), stone.into()));
            }
        }
        Choices::Slides(slides) => {
            for slide in slides {
                let step = Step { from: slide.from, to: slide.to, capture: None };
                steps.push(button(Tone::Go, slide_label(&slide, bottom), step.into()));
            }
        }
        Choices::Captures(slide) => {
            for capture in Capture::BOTH {
                let label = say!("button-capture", capture = capture, count = slide.victims(capture).len());
                let step = Step { from: slide.from, to: slide.to, capture: Some(capture) };
                steps.push(button(Tone::Quiet, label, step.into()));
            }
        }
    }

    let mut others = Vec::new();
    let is_in_chain = play.game.chain().head().is_some();
    if is_in_chain {
        others.push(button(Tone::Main, say!("button-stop"), TypedTurn::STOP));
    }
    if play.focus.stone.is_some() {
        others.push(Button::new(Tone::Quiet, say!("button-back"), action(Gesture::Back)));
    } else if is_in_chain {
        others.push(Button::new(Tone::Quiet, say!("button-undo-step"), action(Gesture::Back)));
    }
    PlayButtons { steps, others }
}

/// Such as `e2 ↑ e3`; nothing if no line joins the two points.
pub fn step_label(step: Step, bottom: Side) -> Option<String> {
    let direction = step.from.direction_to(step.to)?;
    let as_seen = if bottom == Side::Light { direction } else { direction.opposite() };
    Some(format!("{} {} {}", step.from, arrow(as_seen), step.to))
}

fn slide_label(slide: &Slide, bottom: Side) -> Phrase {
    let steps = slide.steps();
    let step = step_label(steps[0].step, bottom).unwrap_or_default();
    match steps[..] {
        [approach, withdrawal] => {
            say!("button-either", step = step, approach = approach.victims.len(), withdrawal = withdrawal.victims.len())
        }
        _ => say!("button-step", step = step, count = steps[0].victims.len()),
    }
}

/// The selector after each diagonal keeps phones from drawing it as an emoji.
fn arrow(direction: Direction) -> &'static str {
    match direction.delta() {
        (0, 1) => "↑",
        (0, _) => "↓",
        (1, 0) => "→",
        (_, 0) => "←",
        (1, 1) => "↗\u{FE0E}",
        (1, _) => "↘\u{FE0E}",
        (_, 1) => "↖\u{FE0E}",
        _ => "↙\u{FE0E}",
    }
}
