//! What the player to move is offered: the buttons, and their marks on the picture.

use crate::app::{Action, Button, Tone};
use crate::model::{Gesture, Play};
use crate::render::Scene;
use crate::rules::{Bitboard, Capture, Direction, Side, Slide, Step, TypedTurn};
use crate::text::{Phrase, say};

/// Up to this many slides are buttons at once; with more, the player picks a stone first.
const FEW_SLIDES: usize = 15;

enum Offer {
    Stones(Bitboard),
    Slides(Vec<Slide>),
    Choice(Slide),
}

fn offer(play: &Play) -> Offer {
    if let Some(slide) = play.choice() {
        return Offer::Choice(slide);
    }
    let mut slides = play.game.chain().slides();
    slides.retain(|slide| play.focus.stone.is_none_or(|stone| stone == slide.from));
    slides.sort_by_key(|slide| (slide.from.file(), slide.from.rank(), slide.to.file(), slide.to.rank()));
    if slides.len() <= FEW_SLIDES { Offer::Slides(slides) } else { Offer::Stones(origins(&slides)) }
}

fn origins(slides: &[Slide]) -> Bitboard {
    slides.iter().map(|slide| slide.from).collect()
}

/// The game with everything on offer marked.
pub fn scene(play: &Play) -> Scene {
    let plain = Scene::of_game(&play.game);
    match offer(play) {
        Offer::Stones(ringed) => Scene { ringed, ..plain },
        Offer::Slides(offers) => Scene { ringed: origins(&offers), offers, ..plain },
        Offer::Choice(slide) => Scene { ringed: slide.from.into(), offers: vec![slide], choice: Some(slide), ..plain },
    }
}

/// What the player is being asked to do.
pub fn prompt(play: &Play) -> Phrase {
    let (chain, position) = (play.game.chain(), play.game.position());
    let must = position.rules().must_capture() && !position.stones().strikers(position.rules()).is_empty();
    match (offer(play), play.focus.stone) {
        (Offer::Choice(slide), _) => say!(
            "prompt-choice",
            from = slide.from,
            to = slide.to,
            approach = slide.victims(Capture::Approach),
            withdrawal = slide.victims(Capture::Withdrawal),
        ),
        _ if chain.head().is_some() => {
            say!("prompt-chain", turn = chain.turn(), count = chain.captured().len())
        }
        (_, Some(stone)) => say!("prompt-landing", stone = stone),
        (Offer::Stones(_), None) => say!("prompt-stone", must = must),
        (Offer::Slides(_), None) => say!("prompt-step", must = must),
    }
}

/// The buttons that play, and then those that stop or go back. Arrows point as seen from `view`.
pub fn buttons(play: &Play, view: Side, action: impl Fn(Gesture) -> Action) -> (Vec<Button>, Vec<Button>) {
    let button = |tone, label, typed: TypedTurn| Button::new(tone, label, action(Gesture::Move(typed)));
    let steps = match offer(play) {
        Offer::Stones(stones) => {
            let mut stones: Vec<_> = stones.into_iter().collect();
            stones.sort_by_key(|stone| (stone.file(), stone.rank()));
            stones
                .into_iter()
                .map(|stone| button(Tone::Main, say!("button-stone", stone = stone), stone.into()))
                .collect()
        }
        Offer::Slides(slides) => {
            let bare = |slide: &Slide| Step { from: slide.from, to: slide.to, capture: None };
            slides.iter().map(|slide| button(Tone::Go, slide_label(slide, view), bare(slide).into())).collect()
        }
        Offer::Choice(slide) => {
            let choose = |capture: Capture| {
                let label = say!("button-capture", capture = capture, count = slide.victims(capture).len());
                button(Tone::Quiet, label, Step { from: slide.from, to: slide.to, capture: Some(capture) }.into())
            };
            Capture::BOTH.map(choose).to_vec()
        }
    };
    let back = |label| Button::new(Tone::Quiet, label, action(Gesture::Back));
    let in_chain = play.game.chain().head().is_some();
    let stop = in_chain.then(|| button(Tone::Main, say!("button-stop"), TypedTurn::STOP));
    let back = if play.focus.stone.is_some() {
        Some(back(say!("button-back")))
    } else {
        in_chain.then(|| back(say!("button-undo-step")))
    };
    (steps, stop.into_iter().chain(back).collect())
}

/// Such as `e2 ↑ e3`; nothing if no line joins the two points.
pub fn step_label(step: Step, view: Side) -> Option<String> {
    let direction = step.from.direction_to(step.to)?;
    Some(format!(
        "{} {} {}",
        step.from,
        arrow(if view == Side::Light { direction } else { direction.opposite() }),
        step.to
    ))
}

fn slide_label(slide: &Slide, view: Side) -> Phrase {
    let step = step_label(slide.steps()[0].step, view).unwrap_or_default();
    match slide.steps()[..] {
        [approach, withdrawal] => {
            say!("button-either", step = step, approach = approach.victims.len(), withdrawal = withdrawal.victims.len())
        }
        ref only => say!("button-step", step = step, count = only[0].victims.len()),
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
