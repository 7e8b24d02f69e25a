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

fn check(endgames: &Endgames, classes: usize) {
    let line =
        |Census { movers, opponents, wins, draws, losses }| format!("{movers}-{opponents}\t{wins}\t{draws}\t{losses}");
    let expected: Vec<_> = include_str!("../../tests/data/endgame-counts.tsv").lines().skip(1).take(classes).collect();
    assert_eq!(endgames.census().into_iter().map(line).collect::<Vec<_>>(), expected);

    for row in rows(include_str!("../../tests/data/endgames.tsv")) {
        let position = Position::parse(Rules::Standard, row[0]).unwrap();
        if position.stones().occupied().len() > endgames.reach() {
            continue;
        }
        let turns = row[2].parse().unwrap();
        let (verdict, keeps): (_, fn(Option<Verdict>) -> bool) = match row[1] {
            "win" => (Verdict::Win { turns }, |next| matches!(next, None | Some(Verdict::Loss { .. }))),
            "draw" => (Verdict::Draw, |next| next == Some(Verdict::Draw)),
            _ => (Verdict::Loss { turns }, |_| true),
        };
        assert_eq!(endgames.probe(Rules::Standard, position.stones()), Some(verdict), "{position}");
        let keeping = position.turns().into_iter().filter(|(_, next)| keeps(endgames.probe(Rules::Standard, *next)));
        let (mut found, mut listed): (Vec<_>, Vec<_>) =
            (keeping.map(|(turn, _)| turn.to_string()).collect(), row[3].split(' ').collect());
        found.sort();
        listed.sort();
        assert_eq!(found, listed, "{position}");
    }
}

#[test]
fn five_stones_match_the_reference() {
    check(&FIVE_STONES, 10);
}

#[test]
#[ignore = "slow"]
fn six_stones_match_the_reference() {
    check(&built(6), 15);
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
        assert_eq!((endgames.reach(), fs::read(&path).unwrap() == whole), (3, true));
    }
}
