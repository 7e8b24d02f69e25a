use super::club::*;
use crate::app::{Action, Command, Input, view};
use crate::engine::{Engine, Limits};
use crate::model::{Colour, GameId, Gesture, Level, Play, Revision};
use crate::rules::tests::rows;
use crate::rules::{Game, Position, Rules, Side, Step, TypedTurn};

/// The words that must answer each case of the table that plays nothing.
fn expected_words(case: &str) -> &'static [&'static str] {
    match case {
        "ask: approach takes f3, withdrawal takes c3" => &["Approach 🔺 takes `f3`", "withdrawal 🟦 takes `c3`"],
        "ask: approach or withdrawal for the step to d3" => &["`c3-d3` captures both ways"],
        "select: e3 shown green" => &["Pick a green point for `e2`"],
        "refuse: no withdrawal there, but there is an approach" => {
            &["nothing by withdrawal, but it has an approach", "`e2-e3A`"]
        }
        "refuse: e2 is occupied" => &["`e2` is occupied"],
        "refuse: not neighbours" => &["are not neighbours"],
        "refuse: not your stone" => &["`e4` is not yours"],
        "refuse: no stone on e3" => &["no stone on `e3`"],
        "refuse: no such point" => &["no point `j2`"],
        "refuse: not a move; show an example that is legal now" => &["not a move", "`d2-e3A`"],
        "refuse: a capture is compulsory; show f4-e5W" => &["compulsory", "`f4-e5W`"],
        "refuse: the stone has stood on d4; nothing is played" => &["already stood on `d4`"],
        "refuse: no line joins c4 and d3" => &["No line joins `c4` and `d3`"],
        other => panic!("no words for {other}"),
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    for row in rows(include_str!("../../../tests/data/typed-moves.tsv")) {
        let (mut club, (before, typed, case)) = (Club::new(), (row[0], row[1], row[2]));
        club.start(ALICE, BOB, before);
        let unchanged = club.game();
        let seen = club.type_move(if before.is_empty() { ALICE } else { BOB }, typed);
        let after = club.game();
        if !case.contains(':') {
            let played = format!("{} {}", after.game().transcript(), after.game().chain().turn());
            assert_eq!(played.trim(), format!("{before} {case}").trim(), "{typed}");
            continue;
        }
        for words in expected_words(case) {
            seen.says(words);
        }
        let refused = case.starts_with("refuse");
        assert_eq!((after == unchanged, seen.public.is_empty()), (refused, refused), "{typed}");
    }
}

#[test]
fn a_step_that_captures_both_ways_gives_two_buttons_with_counts() {
    let mut club = Club::new();
    let either = club.start(ALICE, BOB, "").button("d3 → e3");
    let asked = club.press(ALICE, either);
    assert_eq!(asked.labels(), ["🔺 Approach: take 1", "🟦 Withdrawal: take 1", "Back", "Flip view"]);
    assert!(asked.scene().choice.is_some());
    club.type_move(ALICE, "Withdrawal").says("`d3-e3W` took 1");
}

#[test]
fn a_bad_step_after_an_open_choice_plays_nothing() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "d3-e3W");
    club.type_move(BOB, "b4-c3A-d3-i5").whispers("not neighbours");
    assert!(club.game().game().chain().played().is_empty());
}

#[test]
fn a_picked_stone_shows_its_destinations_and_takes_a_lone_landing_point() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "");
    assert_eq!(club.type_move(ALICE, "e2").scene().destinations().to_string(), "e3");
    club.type_move(ALICE, "e3").says("`e2-e3A` took 2");
}

#[test]
fn a_chain_can_be_undone_or_stopped_and_pings_only_when_it_ends() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "e2-e3A");
    let midway = club.type_move(BOB, "f4e5");
    assert_eq!(midway.labels(), ["e5 ↓ e4 ×1", "Stop the chain", "Undo step", "Flip view"]);
    assert_eq!((midway.pings(), midway.scene().crossed.to_string()), (vec![], "f4".into()));
    let undone = club.press(BOB, midway.button("Undo"));
    let stop = club.press(BOB, undone.button("f4")).button("Stop");
    assert_eq!(club.press(BOB, stop).says("<@1> to move").pings(), [ALICE]);
}

#[test]
fn only_the_first_press_of_the_player_to_move_plays() {
    let mut club = Club::new();
    let step = club.start(ALICE, BOB, "").button("e2");
    club.press(CAROL, step.clone()).whispers("somebody else's game");
    club.press(BOB, step.clone()).whispers("not your turn");
    club.press(ALICE, step.clone()).says("took 2");
    club.press(ALICE, step.clone()).whispers("out of date");
    club.resign(BOB);
    club.press(ALICE, step).whispers("over");
    assert_eq!(club.game().game().transcript(), "e2-e3A");
}

#[test]
fn a_press_on_a_board_that_fell_behind_brings_it_up_to_date() {
    let mut club = Club::new();
    let step = club.start(ALICE, BOB, "").button("e2");
    let never_delivered = club.request(ALICE, Input::Press { action: step.clone(), on: None });
    club.app.handle(&never_delivered, club.now);
    assert_eq!(club.press(ALICE, step).says("took 2").pings(), [BOB]);
}

#[test]
fn two_pairs_share_a_channel() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "");
    club.start(CAROL, DAVE, "");
    assert_eq!(club.type_move(ALICE, "e2e3").pings(), [BOB]);
    assert_eq!(club.type_move(CAROL, "f2e3").pings(), [DAVE]);
    club.run(9, Command::Board(None)).whispers("several games");
    club.run(9, Command::Board(Some(person(BOB)))).says("`e2-e3A`");
}

#[test]
fn autocomplete_offers_legal_steps_that_go_on_from_the_text() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "d3-e3W");
    let mut suggest = |user, typed: &str| club.send(user, Input::Suggest(typed.into())).suggestions;
    assert_eq!(suggest(BOB, "B4-"), ["b4-c3A"]);
    assert_eq!(suggest(BOB, "b4c3 d"), ["b4-c3A", "b4-c3A-d3A", "b4-c3A-d3W", "b4-c3A stop"]);
    assert_eq!(suggest(BOB, "é?"), suggest(BOB, ""));
    assert!(suggest(ALICE, "").is_empty() && suggest(CAROL, "").is_empty());
}

#[test]
fn against_razana_the_darker_player_sits_at_the_bottom_unpinged() {
    let mut club = Club::new();
    let seen = club
        .run(ALICE, Command::Play { level: Some(Level::FIRST), rules: Rules::Standard, colour: Some(Colour::Ruby) });
    assert_eq!((seen.scene().view, seen.scene().colours.light, seen.pings()), (Side::Dark, Colour::Ivory, vec![]));
    let forward = seen.scene().offers.iter().find(|slide| slide.to.rank() != slide.from.rank()).unwrap();
    let label = seen
        .labels()
        .into_iter()
        .find(|label| label.starts_with(&forward.from.to_string()) && label.contains(&forward.to.to_string()));
    assert_eq!(label.unwrap().contains(['↑', '↗', '↖']), forward.to.rank() < forward.from.rank());
}

#[test]
fn random_taps_finish_a_game_under_every_rule_set() {
    for rules in [Rules::Standard, Rules::Bead, Rules::Dimy] {
        let (mut club, mut rng) = (Club::new(), fastrand::Rng::with_seed(3));
        let mut seen = club.run(ALICE, Command::Play { level: Some(Level::FIRST), rules, colour: None });
        while club.game().outcome.is_none() {
            assert!(seen.last().rows.len() <= 5);
            let action = rng.choice(seen.last().controls().collect::<Vec<_>>()).unwrap().action.clone();
            seen = club.press(ALICE, action);
            assert!(seen.private.is_empty(), "{}", seen.text());
        }
    }
}

/// Replays games between two of Razana's level 4 through the buttons.
#[test]
fn a_turn_takes_well_under_two_taps() {
    let (mut engine, mut rng, mut taps, mut turns) =
        (Engine::new(Default::default()), fastrand::Rng::with_seed(1), 0, 0);
    engine.set_hash(1);
    for _ in 0..30 {
        let mut play = Play::new(Game::new(Position::start(Rules::Standard)));
        while play.game.outcome().is_none() && play.game.turns().len() < 60 {
            let next = engine.play(&play.game, 4.try_into().unwrap(), Limits::default(), &mut rng).unwrap();
            let route = play.game.chain().leading_to(next).unwrap();
            turns += 1;
            loop {
                let wanted =
                    route.played().get(play.game.chain().played().len()).map_or(vec![TypedTurn::STOP], |played| {
                        vec![played.step.into(), Step { capture: None, ..played.step }.into(), played.step.from.into()]
                    });
                let press = |gesture| Action::Move { game: GameId(1), revision: Revision(1), gesture };
                let (steps, others) = view::buttons(&play, Side::Light, press);
                let is_offered = |gesture: &Gesture| {
                    steps.iter().chain(&others).any(|button| button.action == press(gesture.clone()))
                };
                taps += 1;
                if play.make(&wanted.into_iter().map(Gesture::Move).find(is_offered).unwrap()).unwrap() {
                    break;
                }
            }
        }
    }
    println!("{taps} taps in {turns} turns");
    assert!(taps * 100 < turns * 175);
}
