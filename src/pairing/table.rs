//! Standings, with the tie-breaks of FIDE's regulations of 2023: Sonneborn-Berger in a round robin, and Buchholz in a
//! Swiss.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::model::{Crosstable, Decision, Entrant, MemberId, Points, TournamentFormat};
use crate::rules::Side;

/// What a round was for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appearance {
    Paired {
        opponent: MemberId,
        side: Side,
        decision: Option<Decision>,
    },
    Bye(Points),
    /// They had not joined, had withdrawn or, in a round robin, had their rest.
    Absent,
}

impl Appearance {
    fn points(self) -> Points {
        match self {
            Self::Paired { side, decision: Some(decision), .. } => decision.points(side),
            Self::Bye(points) => points,
            Self::Paired { decision: None, .. } | Self::Absent => Points::NONE,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// From 1. Those who are level on both scores share it.
    pub rank: usize,
    pub entrant: Entrant,
    pub points: Points,
    pub tie_break: Points,
    pub rounds: Vec<Appearance>,
}

/// Each player's rounds, in order.
pub(super) type Appearances = HashMap<MemberId, Vec<Appearance>>;

fn appearances(crosstable: &Crosstable) -> Appearances {
    let absent = vec![Appearance::Absent; crosstable.round as usize];
    let mut all: Appearances = crosstable.entrants.iter().map(|entrant| (entrant.member, absent.clone())).collect();
    let mut note = |member, round: u32, appearance| {
        all.entry(member).and_modify(|rounds| rounds[round as usize - 1] = appearance);
    };
    for pairing in &crosstable.pairings {
        for side in Side::BOTH {
            let paired = Appearance::Paired { opponent: pairing.players[!side], side, decision: pairing.decision };
            note(pairing.players[side], pairing.round, paired);
        }
    }
    for bye in &crosstable.byes {
        note(bye.member, bye.round, Appearance::Bye(Points::WIN));
    }
    all
}

fn points(rounds: &[Appearance]) -> Points {
    rounds.iter().map(|round| round.points()).sum()
}

/// The points of those whom they beat, and half of those with whom they drew. A forfeit is like any result.
pub(super) fn sonneborn_berger(all: &Appearances, member: MemberId) -> Points {
    let worth = |round: &Appearance| match round {
        Appearance::Paired { opponent, .. } => points(&all[opponent]).weighted_by(round.points()),
        Appearance::Bye(_) | Appearance::Absent => Points::NONE,
    };
    all[&member].iter().map(worth).sum()
}

/// The points of their opponents. A round that they did not play counts their own, and each round since an opponent
/// withdrew counts as that opponent's draw, so that neither is held against them.
pub(super) fn buchholz(all: &Appearances, member: MemberId) -> Points {
    let worth = |round: &Appearance| match round {
        Appearance::Paired { decision: None, .. } => Points::NONE,
        Appearance::Paired { opponent, decision: Some(decision), .. } if decision.is_a_result() => {
            let since_leaving = all[opponent].iter().rev().take_while(|&&round| round == Appearance::Absent);
            since_leaving.map(|_| Points::DRAW).chain([points(&all[opponent])]).sum()
        }
        _ => points(&all[&member]),
    };
    all[&member].iter().map(worth).sum()
}

/// The leader first.
pub fn table(crosstable: &Crosstable) -> Vec<Row> {
    let all = appearances(crosstable);
    let tie_break = match crosstable.format {
        TournamentFormat::RoundRobin => sonneborn_berger,
        TournamentFormat::Swiss => buchholz,
    };
    let row = |&entrant: &Entrant| {
        let rounds = all[&entrant.member].clone();
        Row { rank: 0, entrant, points: points(&rounds), tie_break: tie_break(&all, entrant.member), rounds }
    };
    let mut rows: Vec<_> = crosstable.entrants.iter().map(row).collect();
    rows.sort_by_key(|row| Reverse((row.points, row.tie_break, row.entrant.rating)));
    let mut ahead = 0;
    for level in rows.chunk_by_mut(|one, other| (one.points, one.tie_break) == (other.points, other.tie_break)) {
        for row in level.iter_mut() {
            row.rank = ahead + 1;
        }
        ahead += level.len();
    }
    rows
}

/// The first three places, as far as they have scored, and not by byes and forfeits alone.
pub fn podium(table: &[Row]) -> impl Iterator<Item = &Row> {
    let has_earned = |round: &Appearance| match *round {
        Appearance::Paired { decision: Some(decision), .. } => decision.is_a_result() && round.points() > Points::NONE,
        _ => false,
    };
    table.iter().filter(move |row| row.rank <= 3 && row.rounds.iter().any(has_earned))
}
