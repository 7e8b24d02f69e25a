//! No input panics, and whatever is accepted reads back the same.

use super::club::*;
use crate::app::{Action, Command, Subject, record_fault};
use crate::engine::{Engine, Limits, SearchRequest};
use crate::fuzz;
use crate::model::{Language, Play};
use crate::rules::tests::rows;
use crate::rules::{Game, Position, Record, Rules, TypedTurn};
use crate::text::Voice;

#[test]
fn fuzz_turns() {
    let examples: Vec<_> = rows(include_str!("../../../tests/data/typed-moves.tsv")).map(|row| row[1]).collect();
    let game =
        |turns, half_played| Play::new(Game::restore(Position::start(Rules::Standard), turns, half_played).unwrap());
    let plays = [game("", ""), game("d3-e3W", ""), game("d3-e3W", "d4-d3A")];
    fuzz::run(&examples, |text| {
        let Ok(typed) = text.parse::<TypedTurn>() else { return false };
        assert_eq!(typed.to_string().parse().as_ref(), Ok(&typed));
        for before in &plays {
            let mut play = before.clone();
            assert!(play.make(&before.read(text).unwrap()).is_ok() || play == *before, "a refusal changes nothing");
        }
        true
    });
}

#[test]
fn fuzz_positions() {
    let examples: Vec<_> = rows(include_str!("../../../tests/data/perft.tsv")).map(|row| row[1]).collect();
    let mut engine = Engine::new(Default::default());
    engine.set_hash(1);
    fuzz::run(&examples, |text| {
        let Ok(position) = Position::parse_any(text) else { return false };
        assert_eq!(Position::parse(position.rules(), &position.to_string()), Ok(position));
        assert_eq!(position.perft(1), position.turns().len() as u64);
        let game = Game::new(position);
        assert!(engine.search(&SearchRequest::best(&game, Limits::nodes(1))).is_some() || game.outcome().is_some());
        true
    });
}

#[test]
fn fuzz_records() {
    let headed =
        "Title\n[Rules \"dimy\"]\n[Light \"A\"]\n[Position \"BBBBB/BBBBB/BW1BW/WWWWW/WWWWW w 0 1\"]\n1. c2-c3A 1-0";
    fuzz::run(&[SHORT_GAME, headed, "1. d3e3- d4d3+,c3- *"], |text| {
        match Record::read(text.as_bytes(), Rules::Standard) {
            Ok(record) => {
                assert_eq!(
                    Record::read(record.to_string().as_bytes(), Rules::Standard).map(|again| again.game),
                    Ok(record.game)
                );
                true
            }
            Err(error) => {
                assert!(Voice::plain(Language::English).say(&record_fault(&error)).len() < 500);
                false
            }
        }
    });
}

/// Every kind of button, as the first release posts it. These must be understood for good.
const POSTED: &str = "1:accept:2 1:accept-as:2:ruby 1:decline:2 1:move:2:1:e2e3A 1:move:2:1:stop 1:move:2:1:back 1:flip:2 \
    1:resign:2 1:answer:2:draw:true 1:answer:2:takeback:false 1:rematch:1 1:table:wins-this-month:1:0 1:table:rating:1:1 \
    1:games:1:0 1:switch:text-board:true 1:language:mg 1:automatic-language 1:favourite:jade 1:no-favourite 1:export \
    1:ask-to-erase 1:erase 1:void:1 1:end-season:1 1:play:1 1:learn 1:puzzle 1:practise:1:1:d3e3 1:reveal:2 1:hint:2:1 \
    1:review:1 1:moment:1:0 1:compare:1:0:true 1:replay:1 1:record:1 1:retry:1 1:rules:bead:chains";

#[test]
fn posted_buttons_keep_their_meaning() {
    for id in POSTED.split_whitespace() {
        assert_eq!(id.parse::<Action>().map(|action| action.to_string()).as_deref(), Ok(id));
    }
}

#[test]
fn fuzz_button_ids() {
    let busy_club = || {
        let mut club = Club::new();
        club.beat(ALICE, BOB);
        club.start(ALICE, BOB, "");
        for command in [Command::Learn, Command::Puzzle, Command::Review(Subject::Latest)] {
            club.run(ALICE, command);
        }
        club
    };
    let (mut club, mut presses) = (busy_club(), 0);
    fuzz::run(&POSTED.split_whitespace().collect::<Vec<_>>(), |text| {
        let Ok(action) = text.parse::<Action>() else { return false };
        presses += 1;
        if presses % 300 == 0 {
            club = busy_club();
        }
        let seen = club.press([ALICE, BOB, MANAGER][presses % 3], action);
        assert!(seen.last().lines.iter().all(|line| line.id != "apology"));
        true
    });
}
