//! What a review says, from the engine's judgement of each turn.

use crate::app::{File, Message, view};
use crate::engine::Judgement;
use crate::model::{Colour, Review, TurningPoint};
use crate::render::{Graph, Scene};
use crate::rules::{Game, IllegalTurn, MAX_RECORD_BYTES, Position, Record, RecordError, Rules, Side};
use crate::text::{Phrase, Value, say};

/// Losses of this many percentage points make an inaccuracy, a mistake and a blunder, as on Lichess.
const SLIPS: [(f64, &str); 3] = [(15.0, "blunder"), (10.0, "mistake"), (5.0, "inaccuracy")];
const MOST_TURNING_POINTS: usize = 3;
/// A turn's accuracy halves with each loss of this many percentage points.
const ACCURACY_HALVES_AT: f64 = 15.0;
const OPENINGS: [(&str, &str); 5] =
    [("e2-e3A", "vaky loha"), ("f2-e3A", "havanana"), ("d2-e3A", "havia"), ("d3-e3A", "fohy"), ("d3-e3W", "kobana")];

fn slip(loss: f64) -> Option<&'static str> {
    SLIPS.iter().find(|(least, _)| loss >= *least).map(|(_, name)| *name)
}

impl Review {
    /// Of a game that nobody here is known to have played.
    pub fn of(record: Record) -> Self {
        Self { record, colours: Colour::CLASSIC, side: None, level: None, turning_points: Vec::new() }
    }

    fn name(&self, side: Side) -> Value {
        self.record.names[side].clone().map_or(self.colours[side].into(), Value::Name)
    }

    /// The costliest turns. The reviewer's own worst is always among them, so that they can try it again.
    pub fn find_turning_points(&mut self, judgements: &[Judgement]) {
        let mut slips: Vec<_> =
            judgements.iter().enumerate().filter(|(_, judgement)| slip(judgement.loss()).is_some()).collect();
        slips.sort_by(|a, b| b.1.loss().total_cmp(&a.1.loss()));
        if let Some(own) = slips.iter().position(|&(turn, _)| self.mover_at(turn) == self.side) {
            slips[..=own].rotate_right(1);
        }
        slips.truncate(MOST_TURNING_POINTS);
        slips.sort_by_key(|&(turn, _)| turn);
        let point = |(turn, judgement): (usize, &Judgement)| {
            let better = self.record.game.turns()[turn].start().route_to(judgement.best)?.to_string();
            let (with_best, as_played) = (judgement.with_best.0.round() as u8, judgement.as_played.0.round() as u8);
            Some(TurningPoint { turn, better, with_best, as_played, proved: judgement.proved })
        };
        self.turning_points = slips.into_iter().filter_map(point).collect();
    }

    pub fn summary(&self, judgements: &[Judgement]) -> Message {
        let mut lines = vec![say!("review-heading", light = self.name(Side::Light), dark = self.name(Side::Dark))];
        lines.extend(opening(&self.record.game));
        lines.extend(Side::BOTH.map(|side| self.accuracy(side, judgements)));
        lines.extend((1..).zip(&self.turning_points).map(|(number, point)| self.describe(number, point)));
        if self.turning_points.is_empty() {
            lines.push(say!("review-flawless"));
        }
        let first_proved = self.record.game.turns().iter().zip(judgements).find(|(_, judgement)| judgement.proved);
        lines.extend(first_proved.map(|(chain, judgement)| {
            let (start, result) = (chain.start(), exactly(judgement.with_best.0.round() as u8));
            say!("review-tables", number = start.move_number(), name = self.name(start.side_to_move()), result = result)
        }));
        Message { file: Some(self.graph(judgements)), ..Message::of(lines) }
    }

    fn accuracy(&self, side: Side, judgements: &[Judgement]) -> Phrase {
        let chosen = judgements
            .iter()
            .enumerate()
            .filter(|&(turn, judgement)| self.mover_at(turn) == Some(side) && !judgement.forced);
        let losses: Vec<_> = chosen.map(|(_, judgement)| judgement.loss()).collect();
        let missed: f64 = losses.iter().map(|loss| 1.0 - 0.5_f64.powf(loss / ACCURACY_HALVES_AT)).sum();
        let accuracy = (100.0 - 100.0 * missed / losses.len().max(1) as f64).round() as u32;
        let [blunders, mistakes, inaccuracies] =
            SLIPS.map(|(_, name)| losses.iter().filter(|&&loss| slip(loss) == Some(name)).count());
        say!(
            "review-accuracy",
            name = self.name(side),
            accuracy = accuracy,
            blunders = blunders,
            mistakes = mistakes,
            inaccuracies = inaccuracies
        )
    }

    fn describe(&self, number: usize, point: &TurningPoint) -> Phrase {
        let chain = &self.record.game.turns()[point.turn];
        let cost = if point.proved {
            say!("review-cost-proved", before = exactly(point.with_best), after = exactly(point.as_played))
        } else {
            say!("review-cost", before = point.with_best, after = point.as_played)
        };
        say!(
            "review-point",
            number = number,
            move_number = chain.start().move_number(),
            name = self.name(chain.start().side_to_move()),
            turn = chain.turn(),
            slip = slip((point.with_best - point.as_played).into()).unwrap_or(SLIPS[2].1),
            cost = cost,
            better = point.better.clone(),
        )
    }

    /// The chances of the side at the bottom, before the first turn and after each.
    fn graph(&self, judgements: &[Judgement]) -> File {
        let (side, turns) = (self.view(), self.record.game.turns());
        let for_side = |turn: usize, chances: f64| {
            if self.mover_at(turn) == Some(side) { chances } else { 100.0 - chances }
        };
        let after = judgements.iter().enumerate().map(|(turn, judgement)| for_side(turn, judgement.as_played.0));
        let values: Vec<_> =
            judgements.first().map(|first| for_side(0, first.with_best.0)).into_iter().chain(after).collect();
        let ticks = (1..=turns.len()).step_by(2 * turns.len().div_ceil(14).max(1));
        let last = values.last().map_or(50, |last| last.round() as u32);
        let graph = Graph {
            levels: [0, 25, 50, 75, 100].map(|percent| (percent.into(), format!("{percent}%"))).into(),
            ticks: ticks.map(|turn| (turn, turns[turn - 1].start().move_number().to_string())).collect(),
            marked: self.turning_points.iter().map(|point| point.turn + 1).collect(),
            values,
        };
        let colour = self.colours[side];
        File::Graph {
            graph,
            title: say!("review-graph", colour = colour),
            alt: say!("alt-review-graph", colour = colour, last = last),
        }
    }

    pub fn view(&self) -> Side {
        self.side.unwrap_or(Side::Light)
    }

    /// The turning point of this index, with either the turn played or the better one drawn.
    pub fn moment(&self, index: usize, better: bool) -> Option<Message> {
        let point = self.turning_points.get(index)?;
        let played = self.record.game.turns().get(point.turn)?;
        let instead = Game::restore(*played.start(), &point.better, "").ok()?;
        let chain = if better { instead.turns().first()? } else { played };
        let scene = Scene { colours: self.colours, view: self.view(), to_move: None, ..Scene::of_turn(chain) };
        Some(
            Message::from(self.describe(index + 1, point))
                .picture(view::captioned(scene, say!("caption-moment", better = better))),
        )
    }
}

/// The result that proved chances stand for.
fn exactly(percent: u8) -> Phrase {
    let result = match percent {
        ..25 => "loss",
        25..75 => "draw",
        _ => "win",
    };
    say!("exact-result", result = result)
}

fn opening(game: &Game) -> Option<Phrase> {
    let first =
        game.turns().first().filter(|first| first.start().stones() == Position::start(Rules::Standard).stones())?;
    let (turn, name) = OPENINGS.into_iter().find(|(turn, _)| *turn == first.turn().to_string())?;
    Some(say!("review-opening", name = name, turn = turn))
}

pub fn record_fault(error: &RecordError) -> Phrase {
    match error {
        RecordError::TooLarge => say!("record-too-large", most = MAX_RECORD_BYTES / 1024),
        RecordError::NotText => say!("record-not-text"),
        RecordError::NoTurns => say!("record-no-turns"),
        RecordError::UnknownRules => say!("record-unknown-rules"),
        RecordError::BadPosition => say!("record-bad-position"),
        RecordError::Turn { number, text, reason } => {
            let reason = match reason {
                IllegalTurn::Unreadable(error) => view::unreadable(error),
                IllegalTurn::Step(step) => view::illegal(*step),
                IllegalTurn::GameOver => say!("game-is-over"),
            };
            say!(
                "record-bad-turn",
                number = *number,
                move_number = number.div_ceil(2),
                text = Value::Name(text.clone()),
                reason = reason
            )
        }
    }
}
