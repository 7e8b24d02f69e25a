use strum::VariantArray;

use super::{game_after, random_game};
use crate::rules::{Game, MAX_TYPED_CHARS, ParsePositionError, ParseTurnError, Position, Rules, TypedTurn};

#[test]
fn positions_and_games_round_trip() {
    for (&rules, seed) in Rules::VARIANTS.iter().cycle().zip(0..30) {
        let game = random_game(rules, seed);
        assert_eq!(game_after(rules, &game.transcript()), game);
        for chain in game.turns() {
            assert_eq!(Position::parse(rules, &chain.start().to_string()).as_ref(), Ok(chain.start()));
            let typed: TypedTurn = chain.turn().to_string().parse().unwrap();
            assert_eq!(typed.to_string().parse(), Ok(typed));
        }
    }
}

#[test]
fn a_position_may_be_typed_loosely() {
    let loose = Position::parse(Rules::Dimy, "  bbbbb/bbbbb/bw1bw/wwwww/wwwww\tW\r\n");
    assert_eq!(loose, Ok(Position::start(Rules::Dimy)));
}

#[test]
fn a_bad_position_names_its_fault() {
    use ParsePositionError::*;
    for (text, fault) in [
        ("", Shape),
        ("9/9/9/W8 w", Shape),
        ("9/9/9/9/W8 w 0 1 2", Shape),
        ("9/9/9/9/Wé7 w", Symbol('é')),
        ("9/9/W9/9/9 w", Width { rank: 3, found: 10, rules: Rules::Standard }),
        ("9/9/9/9/W8 x", Side),
        ("9/9/9/9/W8 w 0 0", Counter),
        ("9/9/9/9/W8 w 4294967295 1", Counter),
        ("9/9/9/9/9 w", Empty),
        (&"9".repeat(201), TooLong),
    ] {
        assert_eq!(Position::parse(Rules::Standard, text), Err(fault), "{text}");
    }
}

#[test]
fn a_bad_turn_names_its_fault() {
    for text in ["", " - ", "a", "e2 stop e3", "e2e3 a w", "é2"] {
        assert_eq!(text.parse::<TypedTurn>(), Err(ParseTurnError::NotATurn), "{text}");
    }
    assert_eq!("e2-e33".parse::<TypedTurn>(), Err(ParseTurnError::NoSuchPoint("e33".into())));
    assert_eq!(" ".repeat(MAX_TYPED_CHARS + 1).parse::<TypedTurn>(), Err(ParseTurnError::TooLong));
}

#[test]
fn in_mid_chain_a_step_may_be_typed_from_anywhere() {
    let game = Game::restore(Position::start(Rules::Standard), "d3-e3W", "d4-d3A").unwrap();
    for text in ["c3w", "d3-c3W", "d4-d3A-c3W", "d4 d3 c3-"] {
        let steps = text.parse::<TypedTurn>().unwrap().steps_after(game.chain());
        assert_eq!(steps.iter().map(ToString::to_string).collect::<Vec<_>>(), ["d3-c3W"], "{text}");
    }
}
