//! Checking a table: each position's value must follow from its successors'.

use super::{EndgameTable, Endgames, TableValue};
use crate::rules::{Rules, Stones, TurnRules};

impl Endgames {
    /// Checks `count` random positions of each table that is open. Gives the first whose value is wrong.
    pub fn verify(&self, count: u64, rng: &mut fastrand::Rng) -> Result<(), Stones> {
        for table in (0..=self.reach()).filter_map(|total| self.table(total)) {
            for _ in 0..count {
                let stones = random_position(table, rng);
                if self.probe(Rules::Standard, stones) != Some(self.value_from_successors(stones)) {
                    return Err(stones);
                }
            }
        }
        Ok(())
    }

    fn value_from_successors(&self, stones: Stones) -> TableValue {
        let mut outcomes = Vec::new();
        stones.each_turn(TurnRules::STANDARD, &mut |effect| {
            let is_capture = effect.mover != stones.opponent;
            let one_earlier = |turns| if is_capture { 0 } else { turns + 1 };
            outcomes.push(match self.probe(Rules::Standard, effect) {
                None => TableValue::Win { turns: 0 },
                Some(TableValue::Loss { turns }) => TableValue::Win { turns: one_earlier(turns) },
                Some(TableValue::Draw) => TableValue::Draw,
                Some(TableValue::Win { turns }) => TableValue::Loss { turns: one_earlier(turns) },
            });
        });
        let preference = |value: &TableValue| match *value {
            TableValue::Win { turns } => (2, u32::MAX - turns),
            TableValue::Draw => (1, 0),
            TableValue::Loss { turns } => (0, turns),
        };
        outcomes.into_iter().max_by_key(preference).unwrap_or(TableValue::Loss { turns: 0 })
    }
}

/// The stones are placed without the table's help, so that its index is checked too.
fn random_position(table: &EndgameTable, rng: &mut fastrand::Rng) -> Stones {
    let total = table.layout.total();
    let mut points = rng.choose_multiple(Rules::Standard.area(), total as usize);
    rng.shuffle(&mut points);
    let (movers, opponents) = points.split_at(rng.usize(1..points.len()));
    Stones { mover: movers.iter().copied().collect(), opponent: opponents.iter().copied().collect() }
}
