//! A generator on a plain grid, sharing no geometry with the real ones.

use crate::rules::{Bitboard, Capture, Point, Position, Rules, Side, Stones};

/// A file and a rank, or a change of both.
type Coordinates = (i32, i32);

/// One stone's turn so far.
#[derive(Clone)]
struct Walk {
    rules: Rules,
    /// The most stones that one step takes.
    reach: usize,
    mover: Vec<Coordinates>,
    opponent: Vec<Coordinates>,
    /// Where the stone has stood, its present point last.
    visited: Vec<Coordinates>,
    last_direction: Option<Coordinates>,
    last_capture: Option<Capture>,
    text: String,
}

/// Every legal turn as text, with what it leaves, sorted.
pub fn turns(position: &Position) -> Vec<(String, Stones)> {
    let is_bead = position.rules() == Rules::Bead;
    let is_giving = position.rules() == Rules::Vela && position.by_side().dark.len() > 5;
    let is_single_step = is_giving || (is_bead && position.move_number() == 1);

    let reach = if is_giving { usize::from(position.side_to_move() == Side::Light) } else { usize::MAX };
    let mut open = first_steps(position, reach);
    if reach == 0 {
        open.retain(|walk| first_steps(&position.after(walk.effect()), 1).iter().any(Walk::has_captured));
    } else if is_giving || (!is_bead && open.iter().any(Walk::has_captured)) {
        open.retain(Walk::has_captured);
    }
    let mut turns = Vec::new();
    while let Some(walk) = open.pop() {
        if walk.has_captured() && !is_single_step {
            open.extend(walk.next_steps());
        }
        turns.push((walk.text.clone(), walk.effect()));
    }
    turns.sort();
    turns
}

fn first_steps(position: &Position, reach: usize) -> Vec<Walk> {
    let stones = coordinates(position.stones().mover);
    stones.into_iter().flat_map(|stone| Walk::new(position, reach, stone).next_steps()).collect()
}

impl Walk {
    fn new(position: &Position, reach: usize, stone: Coordinates) -> Self {
        Self {
            rules: position.rules(),
            reach,
            mover: coordinates(position.stones().mover),
            opponent: coordinates(position.stones().opponent),
            visited: vec![stone],
            last_direction: None,
            last_capture: None,
            text: name(stone),
        }
    }

    fn effect(&self) -> Stones {
        Stones { mover: bitboard(&self.opponent), opponent: bitboard(&self.mover) }
    }

    fn has_captured(&self) -> bool {
        self.last_capture.is_some()
    }

    fn next_steps(&self) -> Vec<Self> {
        let from @ (x, y) = *self.visited.last().unwrap();
        let mut walks = Vec::new();
        for direction @ (dx, dy) in (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))) {
            let to = (x + dx, y + dy);
            let on_line = dx == 0 || dy == 0 || (x + y) % 2 == 0;
            if !on_line || !self.can_land_on(to) {
                continue;
            }
            let mut choices = vec![
                (Some(Capture::Approach), self.line_beyond(to, direction)),
                (Some(Capture::Withdrawal), self.line_beyond(from, (-dx, -dy))),
            ];
            choices.retain(|(_, victims)| !victims.is_empty());
            if choices.is_empty() {
                choices.push((None, Vec::new()));
            }
            for (capture, victims) in choices {
                if self.allows(direction, capture) {
                    let mut next = self.clone();
                    next.mover.retain(|&stone| stone != from);
                    next.mover.push(to);
                    next.opponent.retain(|stone| !victims.contains(stone));
                    next.visited.push(to);
                    next.last_direction = Some(direction);
                    next.last_capture = capture;
                    next.text += &format!("-{}{}", name(to), capture.map_or("", Capture::letter));
                    walks.push(next);
                }
            }
        }
        walks
    }

    fn can_land_on(&self, to @ (x, y): Coordinates) -> bool {
        let on_board = (0..self.rules.files().into()).contains(&x) && (0..5).contains(&y);
        on_board && !self.mover.contains(&to) && !self.opponent.contains(&to) && !self.visited.contains(&to)
    }

    fn allows(&self, direction: Coordinates, capture: Option<Capture>) -> bool {
        let Some(last_direction) = self.last_direction else { return true };
        if capture.is_none() {
            return false;
        }
        match self.rules {
            Rules::Standard | Rules::Dimy | Rules::Vela => direction != last_direction,
            Rules::Bead => capture != self.last_capture,
        }
    }

    fn line_beyond(&self, (x, y): Coordinates, (dx, dy): Coordinates) -> Vec<Coordinates> {
        (1..)
            .take(self.reach)
            .map(|n| (x + n * dx, y + n * dy))
            .take_while(|point| self.opponent.contains(point))
            .collect()
    }
}

fn name((x, y): Coordinates) -> String {
    format!("{}{}", char::from(b'a' + x as u8), y + 1)
}

fn coordinates(set: Bitboard) -> Vec<Coordinates> {
    set.into_iter().map(|point| (point.file().into(), point.rank().into())).collect()
}

fn bitboard(points: &[Coordinates]) -> Bitboard {
    points.iter().map(|&point| name(point).parse::<Point>().unwrap()).collect()
}
