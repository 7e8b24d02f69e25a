use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use super::file::TableFile;
use super::index::TableLayout;
use super::{Census, Endgames, TableError, TableValue, build};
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

/// Compares the value of each reference position within reach, and the turns that keep it.
fn check_samples(endgames: &Endgames) {
    for row in rows(include_str!("../../tests/data/endgames.tsv")) {
        let [fen, result, turns, best_turns, ..] = row[..] else { panic!("a short row: {row:?}") };
        let position = Position::parse(Rules::Standard, fen).unwrap();
        if position.stones().occupied().len() > endgames.reach() {
            continue;
        }
        let turns = turns.parse().unwrap();
        let value = match result {
            "win" => TableValue::Win { turns },
            "draw" => TableValue::Draw,
            _ => TableValue::Loss { turns },
        };
        assert_eq!(endgames.probe(Rules::Standard, position.stones()), Some(value), "{position}");

        let mut found = Vec::new();
        for (turn, effect) in position.turns() {
            if keeps(value, endgames.probe(Rules::Standard, effect)) {
                found.push(turn.to_string());
            }
        }
        let mut listed: Vec<_> = best_turns.split(' ').collect();
        found.sort();
        listed.sort();
        assert_eq!(found, listed, "{position}");
    }
}

/// Whether a turn keeps the mover's result. The opponent has no value once the last stone falls.
fn keeps(value: TableValue, for_opponent: Option<TableValue>) -> bool {
    match value {
        TableValue::Win { .. } => matches!(for_opponent, None | Some(TableValue::Loss { .. })),
        TableValue::Draw => for_opponent == Some(TableValue::Draw),
        TableValue::Loss { .. } => true,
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

#[test]
fn the_tables_are_those_of_the_first_release_byte_for_byte() {
    let checksum = |total| crc32fast::hash(bytemuck::cast_slice(FIVE_STONES.table(total).unwrap().file.values()));
    assert_eq!([2, 3, 4, 5].map(checksum), [0xD34380D1, 0x364AF3A3, 0x5805D968, 0x41A603BF]);
}

#[test]
fn a_stopped_build_goes_on_where_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("standard-4.table");
    let layout = TableLayout::new(4);
    let build =
        |progress: &mut dyn FnMut(f64)| build::build(&layout, &FIVE_STONES, &path, Duration::ZERO, progress).unwrap();
    catch_unwind(AssertUnwindSafe(|| build(&mut |done| assert!(done < 0.6, "stopped on purpose")))).unwrap_err();
    assert!(!path.exists());

    build(&mut |done| assert!(done >= 0.6));
    let whole = FIVE_STONES.table(4).unwrap().file.values();
    assert!(TableFile::open(&path, layout.len()).unwrap().values() == whole, "the tables differ");
    assert!(!path.with_extension("unfinished").exists());
}

#[test]
fn verifying_passes_a_true_table_and_finds_a_wrong_distance() {
    let mut rng = fastrand::Rng::with_seed(1);
    assert_eq!(FIVE_STONES.verify(20_000, &mut rng), Ok(()));

    let folder = tempfile::tempdir().unwrap();
    let values = FIVE_STONES.table(2).unwrap().file.values();
    let delayed: Vec<_> = values.iter().map(|&value| if value == 3 { 5 } else { value }).collect();
    TableFile::publish(&folder.path().join("standard-2.table"), &delayed).unwrap();
    let wrong = Endgames::at(folder.path());
    assert!(wrong.load().is_empty());
    assert!(wrong.verify(20_000, &mut rng).is_err());
}
