//! What a review says, from the engine's judgement of each turn.

use super::picture;
use crate::app::protocol::{Action, Button, File, Message, Tone};
use crate::engine::Judgement;
use crate::model::{Review, ReviewId, Slip, Stamped, TurningPoint};
use crate::render::{Graph, Scene};
use crate::rules::{Game, Position, Rules, Side};
use crate::text::{Phrase, Value, say};

/// A turn's accuracy halves with each loss of this many percentage points.
const ACCURACY_HALVES_AT: f64 = 15.0;
const MOST_TICKS: usize = 7;
const OPENINGS: [(&str, &str); 5] =
    [("e2-e3A", "vaky loha"), ("f2-e3A", "havanana"), ("d2-e3A", "havia"), ("d3-e3A", "fohy"), ("d3-e3W", "kobana")];

/// Which turn a turning point is drawn with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Variation {
    Played,
    Better,
}

pub fn summary(review: &Review, judgements: &[Judgement]) -> Message {
    let mut lines = vec![say!("review-heading", light = name(review, Side::Light), dark = name(review, Side::Dark))];
    lines.extend(opening(&review.record.game));
    for side in Side::BOTH {
        lines.push(accuracy(review, side, judgements));
    }
    for (index, point) in review.turning_points.iter().enumerate() {
        lines.push(describe(review, index, point));
    }
    if review.turning_points.is_empty() {
        lines.push(say!("review-flawless"));
    }
    if let Some(turn) = judgements.iter().position(|judgement| judgement.proved) {
        let start = review.record.game.turns()[turn].start();
        let mover = name(review, start.side_to_move());
        let result = exact_result(judgements[turn].with_best.0.round() as u8);
        lines.push(say!("review-tables", number = start.move_number(), name = mover, result = result));
    }
    Message::of(lines).file(graph(review, judgements))
}

/// Adds the buttons of a review that has been stored as `stored`.
pub fn with_buttons(summary: Message, review: &Review, stored: Stamped<ReviewId>) -> Message {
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
    summary.buttons(turning_points).buttons(others)
}

pub fn turning_point(review: &Review, index: usize, variation: Variation) -> Option<Message> {
    let point = review.turning_points.get(index)?;
    let played = review.record.game.turns().get(point.turn)?;
    let instead = Game::restore(*played.start(), &point.better, "").ok()?;
    let chain = match variation {
        Variation::Played => played,
        Variation::Better => instead.turns().first()?,
    };
    let scene = Scene { colours: review.colours, bottom: review.bottom(), to_move: None, ..Scene::of_turn(chain) };
    let caption = say!("caption-moment", better = variation == Variation::Better);
    Some(Message::from(describe(review, index, point)).picture(picture::captioned(scene, caption)))
}

fn name(review: &Review, side: Side) -> Value {
    match &review.record.names[side] {
        Some(name) => Value::Name(name.clone()),
        None => review.colours[side].into(),
    }
}

fn opening(game: &Game) -> Option<Phrase> {
    if game.start().stones() != Position::start(Rules::Standard).stones() {
        return None;
    }
    let first = game.turns().first()?.turn().to_string();
    let (turn, name) = OPENINGS.into_iter().find(|(turn, _)| *turn == first)?;
    Some(say!("review-opening", name = name, turn = turn))
}

/// Over the turns that mattered, since any turn is as good as another once the game is decided.
fn accuracy(review: &Review, side: Side, judgements: &[Judgement]) -> Phrase {
    let own = || (0..).zip(judgements).filter(|&(turn, _)| review.mover_at(turn) == Some(side)).map(|(_, own)| own);
    let losses: Vec<_> = own().filter(|turn| turn.mattered()).map(Judgement::loss).collect();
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

fn describe(review: &Review, index: usize, point: &TurningPoint) -> Phrase {
    let chain = &review.record.game.turns()[point.turn];
    let cost = if point.proved {
        say!("review-cost-proved", before = exact_result(point.with_best), after = exact_result(point.as_played))
    } else {
        say!("review-cost", before = point.with_best, after = point.as_played)
    };
    // Rounding can take a loss just below the least slip.
    let slip = Slip::of(point.loss().into()).unwrap_or(Slip::Inaccuracy);
    say!(
        "review-point",
        number = index + 1,
        move_number = chain.start().move_number(),
        name = name(review, chain.start().side_to_move()),
        turn = chain.turn(),
        slip = <&str>::from(slip),
        cost = cost,
        better = point.better.clone(),
    )
}

/// The result that proved chances stand for.
fn exact_result(percent: u8) -> Phrase {
    let result = match percent {
        ..25 => "loss",
        25..75 => "draw",
        _ => "win",
    };
    say!("exact-result", result = result)
}

/// The chances of the side at the bottom, before the first turn and after each.
fn graph(review: &Review, judgements: &[Judgement]) -> File {
    let bottom = review.bottom();
    let mut values = Vec::new();
    for (turn, judgement) in judgements.iter().enumerate() {
        let for_bottom = |chances: f64| if review.mover_at(turn) == Some(bottom) { chances } else { 100.0 - chances };
        if turn == 0 {
            values.push(for_bottom(judgement.with_best.0));
        }
        values.push(for_bottom(judgement.as_played.0));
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
