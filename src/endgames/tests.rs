use std::fs;
use std::sync::{Arc, LazyLock};

use super::{Census, Endgames, TableError, Verdict};
use crate::rules::tests::rows;
use crate::rules::{Position, Rules};

/// A mapping outlives its file, so the folder need not be kept.
fn built(stones: u32) -> Endgames {
    let folder = tempfile::tempdir().unwrap();
    let endgames = Endgames::at(folder.path());
    endgames.build(stones, |_, _| {}).unwrap();
    endgames
}

pub static FIVE_STONES: LazyLock<Arc<Endgames>> = LazyLock::new(|| built(5).into());

/// Compares the first `classes` lines of the reference counts.
fn check_counts(endgames: &Endgames, classes: usize) {
    let line =
        |Census { movers, opponents, wins, draws, losses }| format!("{movers}-{opponents}\t{wins}\t{draws}\t{losses}");
    let expected: Vec<_> = include_str!("../../tests/data/endgame-counts.tsv").lines().skip(1).take(classes).collect();
    assert_eq!(endgames.census().into_iter().map(line).collect::<Vec<_>>(), expected);
}

/// Compares the verdict of each reference position within reach, and the turns that keep it.
fn check_samples(endgames: &Endgames) {
    for row in rows(include_str!("../../tests/data/endgames.tsv")) {
        let [fen, result, turns, best_turns, ..] = row[..] else { panic!("a short row: {row:?}") };
        let position = Position::parse(Rules::Standard, fen).unwrap();
        if position.stones().occupied().len() > endgames.reach() {
            continue;
        }
        let turns = turns.parse().unwrap();
        let verdict = match result {
            "win" => Verdict::Win { turns },
            "draw" => Verdict::Draw,
            _ => Verdict::Loss { turns },
        };
        assert_eq!(endgames.probe(Rules::Standard, position.stones()), Some(verdict), "{position}");

        let mut found = Vec::new();
        for (turn, effect) in position.turns() {
            if keeps(verdict, endgames.probe(Rules::Standard, effect)) {
                found.push(turn.to_string());
            }
        }
        let mut listed: Vec<_> = best_turns.split(' ').collect();
        found.sort();
        listed.sort();
        assert_eq!(found, listed, "{position}");
    }
}

/// Whether a turn keeps the mover's result. The opponent has no verdict once the last stone falls.
fn keeps(verdict: Verdict, for_opponent: Option<Verdict>) -> bool {
    match verdict {
        Verdict::Win { .. } => matches!(for_opponent, None | Some(Verdict::Loss { .. })),
        Verdict::Draw => for_opponent == Some(Verdict::Draw),
        Verdict::Loss { .. } => true,
    }
}

#[test]
fn five_stones_match_the_reference() {
    check_counts(&FIVE_STONES, 10);
    check_samples(&FIVE_STONES);
}

#[test]
#[ignore = "slow"]
fn six_stones_match_the_reference() {
    let endgames = built(6);
    check_counts(&endgames, 15);
    check_samples(&endgames);
}

#[test]
fn a_damaged_table_is_reported_unused_and_built_again() {
    let folder = tempfile::tempdir().unwrap();
    Endgames::at(folder.path()).build(3, |_, _| {}).unwrap();
    let path = folder.path().join("standard-3.table");
    let whole = fs::read(&path).unwrap();
    let mut flipped = whole.clone();
    flipped[5000] ^= 1;
    for damaged in [&flipped[..], &whole[..5000], &[]] {
        fs::write(&path, damaged).unwrap();
        let endgames = Endgames::at(folder.path());
        assert!(matches!(endgames.load()[..], [TableError::Damaged(_)]));
        assert_eq!(endgames.reach(), 2);
        endgames.build(3, |_, _| {}).unwrap();
        assert_eq!(endgames.reach(), 3);
        assert!(fs::read(&path).unwrap() == whole, "the new table differs from the first");
    }
}
