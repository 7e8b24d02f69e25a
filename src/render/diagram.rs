//! A scene as lines of text, for terminals and for channels that take no files.

use super::Scene;
use crate::rules::{Capture, Point, Side};

/// What stands at one place of a text board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Stone { side: Side, can_move: bool },
    Victim(Capture),
    Destination,
    Crossed,
    Ghost,
    Empty,
    Line(char),
}

impl Mark {
    pub fn symbol(self) -> char {
        match self {
            Self::Stone { side: Side::Light, .. } => 'O',
            Self::Stone { side: Side::Dark, .. } => '@',
            Self::Victim(Capture::Approach) => 'A',
            Self::Victim(Capture::Withdrawal) => 'W',
            Self::Destination => '*',
            Self::Crossed => '#',
            Self::Ghost => 'x',
            Self::Empty => '.',
            Self::Line(symbol) => symbol,
        }
    }

    fn at(scene: &Scene, point: Point) -> Self {
        let doomed = |capture: &Capture| scene.choice.is_some_and(|slide| slide.victims(*capture).contains(point));
        if let Some(capture) = Capture::BOTH.into_iter().find(doomed) {
            Self::Victim(capture)
        } else if let Some(side) = Side::BOTH.into_iter().find(|&side| scene.stones[side].contains(point)) {
            Self::Stone { side, can_move: scene.ringed.contains(point) }
        } else if scene.destinations().contains(point) {
            Self::Destination
        } else if scene.crossed.contains(point) {
            Self::Crossed
        } else if scene.trail.iter().any(|played| played.victims.contains(point)) {
            Self::Ghost
        } else {
            Self::Empty
        }
    }
}

/// The board with coordinates and diagonals. `gap` goes on both sides of each stretch of line,
/// and `show` writes a mark as one column of text.
pub fn diagram(scene: &Scene, gap: &str, show: impl Fn(Mark) -> String) -> String {
    let mut points: Vec<_> = scene.rules.area().into_iter().collect();
    if scene.view == Side::Dark {
        points.reverse();
    }
    let ranks: Vec<_> = points.chunks(scene.rules.files().into()).rev().collect();
    let line = |symbol| show(Mark::Line(symbol));
    let row = |label: String, rank: &[Point], on: &dyn Fn(Point) -> String, after: &dyn Fn(Point) -> String| {
        let mut text = format!("{label} {}", on(rank[0]));
        for pair in rank.windows(2) {
            text += &format!("{gap}{}{gap}{}", after(pair[0]), on(pair[1]));
        }
        text
    };
    let mut rows = Vec::new();
    for (index, rank) in ranks.iter().enumerate() {
        rows.push(row((rank[0].rank() + 1).to_string(), rank, &|point| show(Mark::at(scene, point)), &|_| line('-')));
        if index + 1 < ranks.len() {
            rows.push(row(" ".into(), rank, &|_| line('|'), &|point| line(if point.is_strong() { '\\' } else { '/' })));
        }
    }
    rows.push(row(" ".into(), ranks[0], &|point| point.file_letter().into(), &|_| " ".into()));
    rows.join("\n")
}
