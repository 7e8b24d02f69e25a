//! The circle method: the last seat stays where it is, and the others move round it.

use super::Round;
use crate::model::Crosstable;
use crate::rules::BySide;

/// Those who have withdrawn keep their seats. In an odd field the last seat is empty, and whoever faces it rests.
pub fn next_round(crosstable: &Crosstable) -> Option<Round> {
    let circle = crosstable.entrants.len().next_multiple_of(2).checked_sub(1)?;
    let round = crosstable.round as usize;
    if round >= circle {
        return None;
    }
    // On each side of the seat that faces the last, first turns alternate. So they do for each player as they move on.
    let mut seats = vec![if round.is_multiple_of(2) { [round, circle] } else { [circle, round] }];
    for distance in 1..=circle / 2 {
        let [ahead, behind] = [round + distance, round + circle - distance].map(|seat| seat % circle);
        seats.push(if distance.is_multiple_of(2) { [ahead, behind] } else { [behind, ahead] });
    }
    let member = |seat: usize| crosstable.entrants.get(seat).map(|entrant| entrant.member);
    let pairs =
        seats.into_iter().filter_map(|[light, dark]| Some(BySide { light: member(light)?, dark: member(dark)? }));
    Some(Round { pairs: pairs.collect(), bye: None })
}
