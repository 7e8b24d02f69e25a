//! Who meets whom in a tournament, and who leads it. All of it follows from the [`Crosstable`] alone.

mod round_robin;
mod swiss;
mod table;
#[cfg(test)]
mod tests;

pub use table::{Appearance, Row, podium, table};

use crate::model::{Bye, Crosstable, Decision, Grounds, MemberId, Pairing, TournamentFormat};
use crate::rules::{BySide, Side};

/// The pairs of one round, and who is left over.
struct Round {
    pairs: Vec<BySide<MemberId>>,
    bye: Option<MemberId>,
}

/// For a Swiss, one more than it takes to leave one player with a perfect score, as far as those can be paired.
pub fn usual_rounds(format: TournamentFormat, players: usize) -> u32 {
    let seats = players.next_multiple_of(2) as u32;
    // While each has yet to meet half the field, all can be paired (Dirac's theorem). Of four, all always can.
    let surely_paired = if seats <= 4 { seats - 1 } else { seats / 2 };
    match format {
        TournamentFormat::RoundRobin => seats - 1,
        TournamentFormat::Swiss => (seats.next_power_of_two().ilog2() + 1).min(surely_paired),
    }
}

/// Adds the next round, unless there is none in which all who are left could play somebody new. Returns whether it did.
pub fn pair_next_round(crosstable: &mut Crosstable) -> bool {
    let next = match crosstable.format {
        TournamentFormat::RoundRobin => round_robin::next_round(crosstable),
        TournamentFormat::Swiss => swiss::next_round(crosstable),
    };
    let Some(Round { pairs, bye }) = next else { return false };
    crosstable.round += 1;
    let round = crosstable.round;
    for players in pairs {
        let present: Vec<_> = Side::BOTH.into_iter().filter(|&side| crosstable.is_playing(players[side])).collect();
        let forfeit = Decision { grounds: Grounds::Forfeit, winner: present.first().copied() };
        crosstable.pairings.push(Pairing {
            round,
            players,
            game: None,
            decision: (present.len() < 2).then_some(forfeit),
        });
    }
    crosstable.byes.extend(bye.map(|member| Bye { round, member }));
    true
}
