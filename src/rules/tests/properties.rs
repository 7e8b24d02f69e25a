//! No text makes a parser panic, and whatever is accepted reads back the same.

use proptest::prelude::*;
use proptest::sample::select;

use super::{assert_reaches_both_outcomes, config, damaged, games, position_texts, rows};
use crate::rules::{Game, Position, Record, RecordFile, Rules, TypedTurn};

/// Turns as people type them, and in canonical form.
fn turn_texts() -> impl Strategy<Value = String> {
    let table = include_str!("../../../tests/data/typed-moves.tsv");
    let typed: Vec<_> = rows(table).map(|row| row[1].to_owned()).collect();
    let canonical = games().prop_map(|game| game.turns().last().unwrap().turn().to_string());
    prop_oneof![3 => select(typed), 1 => canonical]
}

/// Records as this program writes them, and as people and other programs do.
fn record_texts() -> impl Strategy<Value = String> {
    const FOREIGN: &[&str] = &[
        include_str!("../../../tests/data/short-game.txt"),
        "Title\n[Rules \"dimy\"]\n[Light \"A\"]\n[Position \"BBBBB/BBBBB/BW1BW/WWWWW/WWWWW w 0 1\"]\n1. c2-c3A 1-0",
        "1. d3e3- d4d3+,c3- *",
        include_str!("../../../tests/data/records/abstract-play-report.json"),
        include_str!("../../../tests/data/records/boardspace.sgf"),
        include_str!("../../../tests/data/records/paste-bot-turn-lines.txt"),
    ];
    let written = games().prop_map(|game| Record::from(game).to_string());
    prop_oneof![select(FOREIGN).prop_map(String::from), written]
}

fn read_record(text: &str) -> Option<Record> {
    RecordFile::parse(text.as_bytes()).ok()?.games()[0].replay(Rules::Standard).ok()
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn a_typed_turn_reads_back_the_same(text in damaged(turn_texts())) {
        if let Ok(typed) = text.parse::<TypedTurn>() {
            prop_assert_eq!(typed.to_string().parse(), Ok(typed));
        }
    }

    #[test]
    fn a_refused_turn_changes_nothing(text in damaged(turn_texts()), opening in select(&["", "d3-e3W"][..])) {
        let before = Game::restore(Position::start(Rules::Standard), opening, "").unwrap();
        let mut game = before.clone();
        if game.play_text(&text).is_err() {
            prop_assert_eq!(game, before);
        }
    }

    #[test]
    fn a_position_reads_back_the_same(text in damaged(position_texts())) {
        if let Ok(position) = Position::parse_any(&text) {
            prop_assert_eq!(Position::parse(position.rules(), &position.to_string()), Ok(position));
        }
    }

    #[test]
    fn both_generators_count_the_same_turns(text in damaged(position_texts())) {
        if let Ok(position) = Position::parse_any(&text) {
            prop_assert_eq!(position.perft(1), position.turns().len() as u64);
        }
    }

    #[test]
    fn a_record_reads_back_the_same(text in damaged(record_texts())) {
        if let Some(record) = read_record(&text) {
            prop_assert_eq!(read_record(&record.to_string()), Some(record));
        }
    }
}

#[test]
fn damaged_texts_are_both_accepted_and_refused() {
    assert_reaches_both_outcomes(damaged(turn_texts()), |text| text.parse::<TypedTurn>().is_ok());
    assert_reaches_both_outcomes(damaged(position_texts()), |text| Position::parse_any(text).is_ok());
    assert_reaches_both_outcomes(damaged(record_texts()), |text| read_record(text).is_some());
}
