use std::collections::HashSet;

use super::table::{self, Appearances};
use super::*;
use crate::model::{Entrant, Points};

fn appearance(text: &str) -> Appearance {
    let (result, rest) = text.split_at(1);
    let winner = match result {
        "+" => Some(Side::Light),
        "-" => Some(Side::Dark),
        _ => None,
    };
    let grounds = if rest.starts_with('F') { Grounds::Forfeit } else { Grounds::Played };
    let decision = Decision { grounds, winner };
    match rest {
        "" => Appearance::Absent,
        "bye" => Appearance::Bye(decision.points(Side::Light)),
        _ => Appearance::Paired { opponent: rest[1..].parse().unwrap(), side: Side::Light, decision: Some(decision) },
    }
}

#[test]
fn the_tie_breaks_are_those_of_the_published_examples() {
    let lines = include_str!("../../tests/data/tie-breaks.tsv").lines();
    let rows: Vec<Vec<_>> = lines.map(|line| line.split('\t').collect()).collect();
    let buchholz: fn(&Appearances, MemberId) -> Points = table::buchholz;
    for (format, players, tie_break) in [("swiss", 16, buchholz), ("round-robin", 6, table::sonneborn_berger)] {
        let rows: Vec<_> = rows.iter().filter(|row| row[0] == format).collect();
        let all: Appearances =
            rows.iter().map(|row| (row[1].parse().unwrap(), row[2].split(' ').map(appearance).collect())).collect();
        assert_eq!(all.len(), players);
        for row in rows {
            assert_eq!(tie_break(&all, row[1].parse().unwrap()).as_decimal().to_string(), row[3], "{row:?}");
        }
    }
}

fn add_entrant(crosstable: &mut Crosstable, rng: &mut fastrand::Rng) {
    let member = MemberId(crosstable.entrants.len() as u64);
    crosstable.entrants.push(Entrant { member, rating: rng.i32(1000..2000), has_withdrawn: false });
}

fn field(format: TournamentFormat, players: usize, rng: &mut fastrand::Rng) -> Crosstable {
    let mut crosstable = Crosstable::new(format);
    (0..players).for_each(|_| add_entrant(&mut crosstable, rng));
    crosstable
}

/// With `troubles`, some games are forfeited or annulled, some players drop out, and some join a Swiss late.
fn play_round(crosstable: &mut Crosstable, troubles: bool, rng: &mut fastrand::Rng) {
    for pairing in crosstable.pairings.iter_mut().filter(|pairing| pairing.decision.is_none()) {
        let winner = rng.choice(Side::BOTH);
        pairing.decision = Some(match rng.u32(..20) {
            0 if troubles => Decision::ANNULLED,
            1 | 2 if troubles => Decision { grounds: Grounds::Forfeit, winner },
            3..8 => Decision { grounds: Grounds::Played, winner: None },
            _ => Decision { grounds: Grounds::Played, winner },
        });
    }
    for entrant in &mut crosstable.entrants {
        entrant.has_withdrawn |= troubles && rng.u32(..25) == 0;
    }
    if troubles && crosstable.format == TournamentFormat::Swiss && rng.u32(..4) == 0 {
        add_entrant(crosstable, rng);
    }
}

fn imbalance(crosstable: &Crosstable, member: MemberId) -> i32 {
    crosstable.pairings_of(member).map(|(_, side)| if side == Side::Light { 1 } else { -1 }).sum()
}

/// Nobody meets twice, plays twice in a round or has two byes, and the table holds every point that was scored.
fn assert_sound(crosstable: &Crosstable) {
    let mut meetings = HashSet::new();
    let mut seats: HashSet<_> = crosstable.byes.iter().map(|bye| (bye.round, bye.member)).collect();
    let mut scored = vec![Points::WIN; crosstable.byes.len()];
    for Pairing { round, players: BySide { light, dark }, decision, .. } in crosstable.pairings.iter().copied() {
        assert!(meetings.insert((light.min(dark), light.max(dark))), "{crosstable:?}");
        assert!(seats.insert((round, light)) && seats.insert((round, dark)), "{crosstable:?}");
        scored.extend(Side::BOTH.map(|side| decision.unwrap().points(side)));
    }
    assert_eq!(crosstable.byes.iter().map(|bye| bye.member).collect::<HashSet<_>>().len(), crosstable.byes.len());
    let rows = table(crosstable);
    assert_eq!(rows.iter().map(|row| row.points).sum::<Points>(), scored.into_iter().sum());
    for row in &rows {
        let ahead = rows.iter().filter(|other| (other.points, other.tie_break) > (row.points, row.tie_break));
        assert_eq!(row.rank, ahead.count() + 1);
    }
}

#[test]
fn in_a_round_robin_all_meet_once_and_start_as_evenly_as_can_be() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (players, event) in (2..=16).flat_map(|players| (0..70).map(move |event| (players, event))) {
        let mut crosstable = field(TournamentFormat::RoundRobin, players, &mut rng);
        while pair_next_round(&mut crosstable) {
            assert!(
                crosstable
                    .games_going()
                    .all(|one| Side::BOTH.iter().all(|&side| crosstable.is_playing(one.players[side])))
            );
            play_round(&mut crosstable, event > 0, &mut rng);
        }
        assert_sound(&crosstable);
        assert_eq!(crosstable.round, usual_rounds(TournamentFormat::RoundRobin, players));
        assert_eq!(crosstable.pairings.len(), players * (players - 1) / 2);
        assert!(crosstable.entrants.iter().all(|entrant| imbalance(&crosstable, entrant.member).abs() <= 1));
    }
}

/// The least sum of squared differences in score, by trying every way in which `left` could be paired with nobody
/// meeting twice and nobody's first turns getting more than two out of balance. `None` stands for the bye.
fn closest(crosstable: &Crosstable, scores: &Scores, left: &[Option<MemberId>], keeps_balance: bool) -> Option<u32> {
    let Some((&Some(one), others)) = left.split_first() else { return Some(0) };
    let with = |index: usize| {
        let is_allowed = match others[index] {
            None => crosstable.byes.iter().all(|bye| bye.member != one),
            Some(other) => {
                let [own, theirs] = [one, other].map(|member| imbalance(crosstable, member));
                let would_tip = own.min(theirs) >= 2 || own.max(theirs) <= -2;
                !(keeps_balance && would_tip)
                    && crosstable.pairings_of(one).all(|(met, _)| met.side_of(other).is_none())
            }
        };
        let rest = [&others[..index], &others[index + 1..]].concat();
        Some(is_allowed.then(|| scores.cost(one, others[index]))? + closest(crosstable, scores, &rest, keeps_balance)?)
    };
    (0..others.len()).filter_map(with).min()
}

/// Of those who have not withdrawn.
struct Scores(Vec<(MemberId, Points)>);

impl Scores {
    fn of(crosstable: &Crosstable) -> Self {
        let rows = table(crosstable).into_iter().filter(|row| !row.entrant.has_withdrawn);
        Self(rows.map(|row| (row.entrant.member, row.points)).collect())
    }

    fn cost(&self, one: MemberId, other: Option<MemberId>) -> u32 {
        let points = |wanted| self.0.iter().find(|(member, _)| *member == wanted).unwrap().1;
        match other {
            Some(other) => points(one).half_points_from(points(other)).pow(2),
            None => (points(one).half_points_from(self.0.last().unwrap().1) + 2).pow(2),
        }
    }
}

#[test]
fn a_small_swiss_is_paired_whenever_it_can_be_and_as_closely_as_any_search_finds() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut compared = 0;
    for _ in 0..2000 {
        let mut crosstable = field(TournamentFormat::Swiss, rng.usize(2..=7), &mut rng);
        for round in 1..=6 {
            let scores = Scores::of(&crosstable);
            let mut left: Vec<_> = scores.0.iter().map(|&(member, _)| Some(member)).collect();
            left.resize(left.len().next_multiple_of(2), None);
            let can_be_paired = scores.0.len() >= 2 && closest(&crosstable, &scores, &left, false).is_some();
            let best = closest(&crosstable, &scores, &left, true);
            assert_eq!(pair_next_round(&mut crosstable), can_be_paired, "{crosstable:?}");
            if !can_be_paired {
                break;
            }
            let pairs = crosstable.games_going().map(|one| scores.cost(one.players.light, Some(one.players.dark)));
            let bye = crosstable.byes.iter().filter(|bye| bye.round == round).map(|bye| scores.cost(bye.member, None));
            let cost: u32 = pairs.chain(bye).sum();
            assert!(best.is_none_or(|best| best == cost), "{best:?} and {cost} in {crosstable:?}");
            compared += usize::from(best.is_some());
            play_round(&mut crosstable, true, &mut rng);
        }
        assert_sound(&crosstable);
    }
    assert!(compared > 5000, "{compared}");
}

#[test]
fn a_larger_swiss_with_dropouts_seats_everybody_and_shares_first_turns() {
    let mut rng = fastrand::Rng::with_seed(3);
    for event in 0..1000 {
        let players = if event < 3 { 128 } else { rng.usize(16..=30) };
        let mut crosstable = field(TournamentFormat::Swiss, players, &mut rng);
        for round in 1..=usual_rounds(TournamentFormat::Swiss, players) {
            let present = crosstable.entrants.iter().filter(|entrant| !entrant.has_withdrawn).count();
            assert!(pair_next_round(&mut crosstable), "{crosstable:?}");
            let byes = crosstable.byes.iter().filter(|bye| bye.round == round).count();
            assert_eq!((crosstable.games_going().count(), byes), (present / 2, present % 2));
            play_round(&mut crosstable, true, &mut rng);
        }
        assert_sound(&crosstable);
        assert!(crosstable.entrants.iter().all(|entrant| imbalance(&crosstable, entrant.member).abs() <= 2));
    }
}

#[test]
fn in_a_first_round_the_upper_half_meets_the_lower_and_the_last_has_the_bye() {
    let mut crosstable = field(TournamentFormat::Swiss, 7, &mut fastrand::Rng::with_seed(4));
    for entrant in &mut crosstable.entrants {
        entrant.rating = -(entrant.member.0 as i32);
    }
    pair_next_round(&mut crosstable);
    let pairs: Vec<_> = crosstable.pairings.iter().map(|one| (one.players.light.0, one.players.dark.0)).collect();
    assert_eq!((pairs, crosstable.byes[0].member), (vec![(0, 3), (4, 1), (2, 5)], MemberId(6)));
}

#[test]
fn a_swiss_that_nobody_leaves_gets_through_its_usual_rounds() {
    let mut rng = fastrand::Rng::with_seed(5);
    for players in (2..=12).cycle().take(1100) {
        let mut crosstable = field(TournamentFormat::Swiss, players, &mut rng);
        for _ in 0..usual_rounds(TournamentFormat::Swiss, players) {
            assert!(pair_next_round(&mut crosstable), "{crosstable:?}");
            play_round(&mut crosstable, false, &mut rng);
        }
    }
}
