//! A scene as lines of text, for terminals and for channels that take no files.

use super::Scene;
use crate::rules::{Capture, Point, Side};

/// What stands at one place of a text board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Stone {
        side: Side,
        can_move: bool,
    },
    /// A stone that would fall to a step on offer, by this kind of capture.
    Victim(Capture),
    /// A point to which a stone can step.
    Destination,
    /// A point that the chain has used.
    Visited,
    /// Where a stone has just fallen.
    Ghost,
    Empty,
    /// A stretch of line between two points.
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
            Self::Visited => '#',
            Self::Ghost => 'x',
            Self::Empty => '.',
            Self::Line(symbol) => symbol,
        }
    }

    fn at(scene: &Scene, point: Point) -> Self {
        let threat = scene.threats().into_iter().find(|threat| threat.victims.contains(point));
        if let Some(capture) = threat.and_then(|threat| threat.step.capture) {
            Self::Victim(capture)
        } else if let Some(side) = Side::BOTH.into_iter().find(|&side| scene.stones[side].contains(point)) {
            Self::Stone { side, can_move: scene.ringed().contains(point) }
        } else if scene.destinations().contains(point) {
            Self::Destination
        } else if scene.used().contains(point) {
            Self::Visited
        } else if scene.fallen().contains(point) {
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
    if scene.bottom == Side::Dark {
        points.reverse();
    }
    let ranks: Vec<_> = points.chunks(scene.rules.files().into()).rev().collect();
    let line = |symbol| show(Mark::Line(symbol));

    let mut rows = Vec::new();
    for (index, rank) in ranks.iter().enumerate() {
        let number = rank[0].rank() + 1;
        let marks = row(rank, gap, |point| show(Mark::at(scene, point)), |_| line('-'));
        rows.push(format!("{number} {marks}"));

        if index + 1 < ranks.len() {
            let diagonal = |point: Point| line(if point.is_strong() { '\\' } else { '/' });
            let lines_down = row(rank, gap, |_| line('|'), diagonal);
            rows.push(format!("  {lines_down}"));
        }
    }
    let letters = row(ranks[0], gap, |point| point.file_letter().into(), |_| " ".into());
    rows.push(format!("  {letters}"));
    rows.join("\n")
}

/// One row of text: a column `on` each point, and one `after` each but the last.
fn row(rank: &[Point], gap: &str, on: impl Fn(Point) -> String, after: impl Fn(Point) -> String) -> String {
    let mut text = on(rank[0]);
    for pair in rank.windows(2) {
        text += &format!("{gap}{}{gap}{}", after(pair[0]), on(pair[1]));
    }
    text
}
