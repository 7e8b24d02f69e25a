//! One turning point of a review: what was played, what punishes it, and what was better.

use super::line::{self, LineViewer};
use crate::app::protocol::{Action, Button, Message, Tone};
use crate::model::{Review, ReviewId, Slip, Stamped, TurningPoint, Variation};
use crate::rules::{BySide, Game, Side};
use crate::text::{Phrase, Value, say};

/// One step of one of its lines. Nothing if there is no turning point of that index.
pub fn step(review: &Review, id: Stamped<ReviewId>, index: u8, variation: Variation, step: usize) -> Option<Message> {
    let point = review.turning_points.get(usize::from(index))?;
    let better = variation == Variation::Better;
    let turns = point.line(variation);
    let viewer = LineViewer {
        names: BySide::from_fn(|side| name(review, side)),
        bottom: review.bottom(),
        ..LineViewer::new(say!("review-line", better = better), turns, review.colours)
    };
    let mut words = vec![describe(review, index.into(), point)];
    if is_whole(turns) {
        let balance = line::balance(turns, name(review, viewer.side));
        words.push(say!("line-summary", turns = line::written(turns.turns()), balance = balance));
    }
    let message = viewer.show(step, words, |step| Action::CompareStep { review: id, index, better, step });
    let switch = Action::Compare { review: id, index, better: !better };
    Some(message.buttons([
        Button::new(Tone::Main, say!("review-compare", better = !better), switch),
        Button::new(Tone::Go, say!("review-retry"), Action::RetryAt { review: id, index }),
    ]))
}

/// A review from before database schema 5 has only the first turn of each line.
fn is_whole(line: &Game) -> bool {
    line.turns().len() > 1 || line.outcome().is_some()
}

/// What was played and what to aim for, without the answer.
pub fn task(review: &Review, point: &TurningPoint) -> Message {
    let mover = name(review, point.played.start().side_to_move());
    let mut lines =
        vec![say!("retry-played", name = mover.clone(), turn = point.played.turns()[0].turn(), cost = cost(point))];
    let net = point.better.exchange().net();
    let has_lines = is_whole(&point.played);
    if has_lines {
        lines.push(line::balance(&point.played, mover));
    }
    let aim = match net {
        _ if point.better.is_won_by_starter() => "win",
        _ if !has_lines || !point.better.outdoes(&point.played) => "chances",
        1.. => "gain",
        0 => "hold",
        ..0 => "limit",
    };
    lines.push(say!("retry-aim", aim = aim, count = net.abs(), chances = point.with_best));
    Message::of(lines)
}

pub(super) fn name(review: &Review, side: Side) -> Value {
    match &review.record.names[side] {
        Some(name) => Value::Name(name.clone()),
        None => review.colours[side].into(),
    }
}

pub(super) fn describe(review: &Review, index: usize, point: &TurningPoint) -> Phrase {
    let start = point.played.start();
    // Rounding can take a loss just below the least slip.
    let slip = Slip::of(point.loss().into()).unwrap_or(Slip::Inaccuracy);
    say!(
        "review-point",
        number = index + 1,
        move_number = start.move_number(),
        name = name(review, start.side_to_move()),
        turn = point.played.turns()[0].turn(),
        slip = <&str>::from(slip),
        cost = cost(point),
        better = point.better.turns()[0].turn(),
    )
}

fn cost(point: &TurningPoint) -> Phrase {
    if point.proved {
        say!("review-cost-proved", before = exact_result(point.with_best), after = exact_result(point.as_played))
    } else {
        say!("review-cost", before = point.with_best, after = point.as_played)
    }
}

/// The result that proved chances stand for, as messages select it.
pub(super) fn result_of(percent: u8) -> &'static str {
    match percent {
        ..25 => "loss",
        25..75 => "draw",
        _ => "win",
    }
}

pub(super) fn exact_result(percent: u8) -> Phrase {
    say!("exact-result", result = result_of(percent))
}
