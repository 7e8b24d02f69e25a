use strum::VariantArray;

use super::random_game;
use crate::rules::{BySide, Game, IllegalStep, IllegalTurn, MAX_RECORD_BYTES, Record, RecordError, Rules};

fn read(text: &str) -> Result<String, RecordError> {
    Record::read(text.as_bytes(), Rules::Standard).map(|record| record.game.transcript())
}

#[test]
fn records_round_trip_from_any_start() {
    for (seed, &rules) in (0..12).zip(Rules::VARIANTS.iter().cycle()) {
        let whole = random_game(rules, seed);
        let later = &whole.turns()[seed as usize % 2..];
        let mut game = Game::new(*later[0].start());
        for chain in later {
            game.play_text(&chain.turn().to_string()).unwrap();
        }
        let names = BySide { light: Some("e2-e3 ]".into()), dark: None };
        let record = Record { outcome: game.outcome(), game, names };
        assert_eq!(Record::read(record.to_string().as_bytes(), Rules::Standard), Ok(record));
    }
}

#[test]
fn records_read_alike_however_they_were_saved() {
    for text in [
        "[Rules \"standard\"]\n[Result \"*\"]\n\n1. d3-e3W d4-d3A-c3W *\n",
        "\u{FEFF}[rules \"STANDARD\"]\r\n\r\n1.d3-e3W d4-d3A-c3W 1-0\r\n",
        "Round 2, Alice vs Bob, on b1\n\nd3e3w\rd4d3ac3w",
        "# a comment\n1) D3–E3W!? 1... D4–D3A–C3W??",
        "d3e3-,d4d3ac3w",
        "d3e3- d4d3+,c3-",
        "1,d3-e3W,d4-d3A-c3W,\n",
        "1;\"d3-e3W\";\t\"d4-d3A-c3W\"",
    ] {
        assert_eq!(read(text).as_deref(), Ok("d3-e3W d4-d3A-c3W"), "{text}");
    }
}

#[test]
fn a_bad_record_names_its_fault() {
    let occupied = IllegalTurn::Step(IllegalStep::Occupied("a2".parse().unwrap()));
    assert_eq!(
        read("1. e2e3 f4e5 2. a1a2"),
        Err(RecordError::Turn { number: 3, text: "a1a2".into(), reason: occupied })
    );
    assert!(matches!(read("e2-e9\nf4-e5"), Err(RecordError::Turn { number: 1, .. })), "a mistyped turn is no title");
    assert_eq!(read("[Rules \"chess\"]"), Err(RecordError::UnknownRules));
    assert_eq!(read("[Position \"9\"]"), Err(RecordError::BadPosition));
    assert_eq!(read("Just a title\n"), Err(RecordError::NoTurns));
    assert_eq!(read("e\x002\x00"), Err(RecordError::NotText));
    assert_eq!(read(&" ".repeat(MAX_RECORD_BYTES + 1)), Err(RecordError::TooLarge));
}
