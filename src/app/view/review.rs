//! A review's summary: each player's accuracy, the turning points and the graph.

use super::turning_point::{self, exact_result, name};
use super::{line, openings};
use crate::app::protocol::{Action, Button, File, Message, Tone};
use crate::model::{Grade, Review, ReviewId, Slip, Stamped};
use crate::render::Graph;
use crate::rules::Side;
use crate::text::{Phrase, say};

/// A turn's accuracy halves with each loss of this many percentage points.
const ACCURACY_HALVES_AT: f64 = 15.0;
const MOST_TICKS: usize = 7;

pub fn summary(review: &Review) -> Message {
    let mut lines = vec![say!("review-heading", light = name(review, Side::Light), dark = name(review, Side::Dark))];
    lines.extend(openings::of(&review.record.game));
    for side in Side::BOTH {
        lines.push(accuracy(review, side));
    }
    for (index, point) in review.turning_points.iter().enumerate() {
        let mover = name(review, point.played.start().side_to_move());
        let [played, better] = [&point.played, &point.better].map(|turns| line::balance(turns, mover.clone()));
        lines.push(turning_point::describe(review, index, point));
        lines.extend(
            point.played.turns().get(1).map(|reply| say!("review-punishment", reply = reply.turn(), balance = played)),
        );
        lines.push(say!("review-better", balance = better, shows = point.better.outdoes(&point.played)));
    }
    if review.turning_points.is_empty() {
        lines.push(say!("review-flawless"));
    }
    if let Some(turn) = review.grades.iter().position(|grade| grade.proved) {
        let start = review.record.game.turns()[turn].start();
        let mover = name(review, start.side_to_move());
        let result = exact_result(review.grades[turn].with_best.percent());
        lines.push(say!("review-tables", number = start.move_number(), name = mover, result = result));
    }
    Message::of(lines).file(graph(review))
}

/// The summary of a review that has been stored as `stored`, with the buttons that anybody who sees it can press.
pub fn with_buttons(review: &Review, stored: Stamped<ReviewId>) -> Message {
    let mut turning_points = Vec::new();
    for index in 0..review.turning_points.len() as u8 {
        let show = Action::ShowTurningPoint { review: stored, index };
        turning_points.push(Button::new(Tone::Main, say!("review-show", number = index + 1), show));
    }
    let mut others = Vec::new();
    if review.worst().is_some() {
        others.push(Button::new(Tone::Go, say!("review-retry"), Action::Retry { review: stored }));
    }
    others.push(Button::new(Tone::Quiet, say!("review-replay"), Action::Replay { review: stored }));
    others.push(Button::new(Tone::Quiet, say!("review-record"), Action::Record { review: stored }));
    summary(review).buttons(turning_points).buttons(others)
}

pub fn replay_heading(review: &Review) -> Phrase {
    say!("replay-attached", light = name(review, Side::Light), dark = name(review, Side::Dark))
}

/// Over the turns that mattered, since any turn is as good as another once the game is decided.
fn accuracy(review: &Review, side: Side) -> Phrase {
    let own = || (0..).zip(&review.grades).filter(|&(turn, _)| review.mover_at(turn) == Some(side)).map(|(_, own)| own);
    let losses: Vec<_> = own().filter(|turn| turn.mattered()).map(Grade::loss).collect();
    if losses.is_empty() {
        return say!("review-no-accuracy", name = name(review, side));
    }
    let missed: f64 = losses.iter().map(|loss| 1.0 - 0.5_f64.powf(loss / ACCURACY_HALVES_AT)).sum();
    let accuracy = 100.0 - 100.0 * missed / losses.len() as f64;
    let count = |slip| own().filter(|turn| Slip::of(turn.loss()) == Some(slip)).count();
    say!(
        "review-accuracy",
        name = name(review, side),
        accuracy = accuracy.round() as u32,
        blunders = count(Slip::Blunder),
        mistakes = count(Slip::Mistake),
        inaccuracies = count(Slip::Inaccuracy),
    )
}

/// The chances of the side at the bottom, before the first turn and after each.
fn graph(review: &Review) -> File {
    let bottom = review.bottom();
    let mut values = Vec::new();
    for (turn, grade) in review.grades.iter().enumerate() {
        let for_bottom = |chances: f64| if review.mover_at(turn) == Some(bottom) { chances } else { 100.0 - chances };
        if turn == 0 {
            values.push(for_bottom(grade.with_best.0));
        }
        values.push(for_bottom(grade.as_played.0));
    }
    let last = values.last().map_or(50, |last| last.round() as u32);

    let turns = review.record.game.turns();
    let moves_between_ticks = turns.len().div_ceil(2 * MOST_TICKS).max(1);
    let ticked = (1..=turns.len()).step_by(2 * moves_between_ticks);
    let graph = Graph {
        values,
        levels: [0, 25, 50, 75, 100].map(|percent| (percent.into(), format!("{percent}%"))).into(),
        ticks: ticked.map(|turn| (turn, turns[turn - 1].start().move_number().to_string())).collect(),
        marked: review.turning_points.iter().map(|point| point.turn + 1).collect(),
    };
    let colour = review.colours[bottom];
    let alt = say!("alt-review-graph", colour = colour, last = last);
    File::Graph { graph, title: say!("review-graph", colour = colour), alt }
}
