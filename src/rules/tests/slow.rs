//! A generator on a plain grid, sharing no geometry with the real ones.

use crate::rules::{Bitboard, Point, Position, Rules, Stones};

type Cell = (i32, i32);

#[derive(Clone)]
struct Walk {
    rules: Rules,
    mine: Vec<Cell>,
    theirs: Vec<Cell>,
    stood: Vec<Cell>,
    last: Option<(Cell, char)>,
    text: String,
}

fn name((x, y): Cell) -> String {
    format!("{}{}", char::from(b'a' + x as u8), y + 1)
}

fn cells(set: Bitboard) -> Vec<Cell> {
    set.into_iter().map(|point| (point.file().into(), point.rank().into())).collect()
}

fn set(cells: &[Cell]) -> Bitboard {
    cells.iter().map(|&cell| name(cell).parse::<Point>().unwrap()).collect()
}

impl Walk {
    fn line(&self, (x, y): Cell, (dx, dy): Cell) -> Vec<Cell> {
        (1..).map(|n| (x + n * dx, y + n * dy)).take_while(|cell| self.theirs.contains(cell)).collect()
    }

    /// Every next step with its kind, which is a space for a paika.
    fn steps(&self) -> Vec<(Self, char)> {
        let from @ (x, y) = *self.stood.last().unwrap();
        let mut steps = Vec::new();
        for way @ (dx, dy) in (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))) {
            let to = (x + dx, y + dy);
            let on_board = (0..self.rules.files().into()).contains(&to.0) && (0..5).contains(&to.1);
            let on_line = dx == 0 || dy == 0 || (x + y) % 2 == 0;
            if !on_board || !on_line || [&self.mine, &self.theirs, &self.stood].iter().any(|c| c.contains(&to)) {
                continue;
            }
            let mut kinds = vec![('A', self.line(to, way)), ('W', self.line(from, (-dx, -dy)))];
            kinds.retain(|(_, victims)| !victims.is_empty());
            if kinds.is_empty() {
                kinds.push((' ', Vec::new()));
            }
            for (kind, victims) in kinds {
                let banned = self.last.is_some_and(|(last_way, last_kind)| {
                    kind == ' ' || if self.rules == Rules::Bead { kind == last_kind } else { way == last_way }
                });
                if !banned {
                    let mut next = self.clone();
                    next.mine.retain(|&cell| cell != from);
                    next.mine.push(to);
                    next.theirs.retain(|cell| !victims.contains(cell));
                    next.stood.push(to);
                    next.last = Some((way, kind));
                    next.text = format!("{}-{}{kind}", self.text, name(to)).trim().to_owned();
                    steps.push((next, kind));
                }
            }
        }
        steps
    }
}

/// Every legal turn as text, with what it leaves, sorted.
pub fn turns(position: &Position) -> Vec<(String, Stones)> {
    let (rules, mine, theirs) = (position.rules(), cells(position.stones().mover), cells(position.stones().opponent));
    let walk = |&cell: &Cell| Walk {
        rules,
        mine: mine.clone(),
        theirs: theirs.clone(),
        stood: vec![cell],
        last: None,
        text: name(cell),
    };
    let mut open: Vec<_> = mine.iter().flat_map(|cell| walk(cell).steps()).collect();
    if rules != Rules::Bead && open.iter().any(|(_, kind)| *kind != ' ') {
        open.retain(|(_, kind)| *kind != ' ');
    }
    let mut turns = Vec::new();
    while let Some((walk, kind)) = open.pop() {
        if kind != ' ' && !(rules == Rules::Bead && position.move_number() == 1) {
            open.extend(walk.steps());
        }
        turns.push((walk.text, Stones { mover: set(&walk.theirs), opponent: set(&walk.mine) }));
    }
    turns.sort();
    turns
}
