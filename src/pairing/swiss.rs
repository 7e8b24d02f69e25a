//! Swiss pairing as a maximum-weight matching.
//!
//! Two who have met have no edge, and nor has a second bye. Every other edge weighs a large constant less its cost, so
//! the heaviest matching pairs as many as can be paired, and of those ways takes the cheapest.

use std::cmp::{Ordering, Reverse};

use super::{Round, table};
use crate::model::{Crosstable, MemberId, Points};
use crate::rules::{BySide, Side};

/// Each kind of cost outweighs any sum of the kinds after it. No cost of one pair reaches a 256th of this.
const PRIORITY: i128 = 1 << 24;
/// A player who has started this many more games than not, or fewer, must be evened out.
const MOST_IMBALANCE: i32 = 2;

struct Candidate {
    member: MemberId,
    points: Points,
    opponents: Vec<MemberId>,
    has_had_bye: bool,
    /// Games started, less games not started.
    imbalance: i32,
    last_side: Option<Side>,
}

impl Candidate {
    /// Higher for a stronger claim to start.
    fn claim(&self) -> i32 {
        -2 * self.imbalance + self.last_side.map_or(0, |side| if side == Side::Dark { 1 } else { -1 })
    }
}

/// The highest score first, and then the highest rating.
fn candidates(crosstable: &Crosstable) -> Vec<Candidate> {
    let mut rows = table::table(crosstable);
    rows.retain(|row| !row.entrant.has_withdrawn);
    rows.sort_by_key(|row| Reverse((row.points, row.entrant.rating)));
    let candidate = |row: table::Row| {
        let member = row.entrant.member;
        let sides: Vec<_> = crosstable.pairings_of(member).map(|(_, side)| side).collect();
        Candidate {
            member,
            points: row.points,
            opponents: crosstable.pairings_of(member).map(|(pairing, side)| pairing.players[!side]).collect(),
            has_had_bye: crosstable.byes.iter().any(|bye| bye.member == member),
            imbalance: sides.iter().map(|&side| if side == Side::Light { 1 } else { -1 }).sum(),
            last_side: sides.last().copied(),
        }
    };
    rows.into_iter().map(candidate).collect()
}

/// `costs` has the gravest first.
fn weight(costs: [u32; 4]) -> i128 {
    PRIORITY.pow(4) - costs.into_iter().fold(0, |sum, cost| sum * PRIORITY + i128::from(cost))
}

fn pair_weight(field: &[Candidate], high: usize, low: usize) -> i128 {
    let (one, other) = (&field[high], &field[low]);
    if one.opponents.contains(&other.member) {
        return 0;
    }
    // Of two who are uneven the same way, one becomes more so.
    let shared_imbalance = match one.imbalance.signum() == other.imbalance.signum() {
        true => one.imbalance.abs().min(other.imbalance.abs()),
        false => 0,
    };
    let want_one_side = one.claim().signum() * other.claim().signum() > 0;
    // Among equal scores, the upper half meets the lower in order.
    let group = field.iter().filter(|third| third.points == one.points).count();
    let usual_distance = if one.points == other.points { group / 2 } else { 1 };
    weight([
        u32::from(shared_imbalance >= MOST_IMBALANCE),
        one.points.half_points_from(other.points).pow(2),
        u32::from(want_one_side) + shared_imbalance as u32,
        (low - high).abs_diff(usual_distance).pow(2) as u32,
    ])
}

/// As against somebody who is a point below the last.
fn bye_weight(field: &[Candidate], index: usize) -> i128 {
    let last = field.len() - 1;
    if field[index].has_had_bye {
        return 0;
    }
    weight([0, (field[index].points.half_points_from(field[last].points) + 2).pow(2), 0, (last - index).pow(2) as u32])
}

pub fn next_round(crosstable: &Crosstable) -> Option<Round> {
    let field = candidates(crosstable);
    if field.len() < 2 {
        return None;
    }
    // In an odd field, the extra vertex is the bye.
    let size = field.len().next_multiple_of(2);
    let mut weights = vec![0; size * size];
    for high in 0..field.len() {
        for low in high + 1..size {
            weights[high * size + low] =
                if low == field.len() { bye_weight(&field, high) } else { pair_weight(&field, high, low) };
        }
    }
    let mut round = Round { pairs: Vec::new(), bye: None };
    for (high, mate) in integer_blossom::max_weight_matching(&weights, size).into_iter().enumerate() {
        match mate? {
            low if low < high => {}
            low if low == field.len() => round.bye = Some(field[high].member),
            low => round.pairs.push(seat(&field[high], &field[low], round.pairs.len())),
        }
    }
    Some(round)
}

/// With equal claims, the higher player starts on every other board.
fn seat(high: &Candidate, low: &Candidate, board: usize) -> BySide<MemberId> {
    let high_starts = match high.claim().cmp(&low.claim()) {
        Ordering::Equal => board.is_multiple_of(2),
        order => order == Ordering::Greater,
    };
    BySide::facing(if high_starts { Side::Light } else { Side::Dark }, high.member, low.member)
}
