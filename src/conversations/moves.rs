use strum::VariantArray;

use super::harness::*;
use crate::app::protocol::GameOptions;
use crate::app::protocol::{Action, ChallengeOptions, Command, Field, Input};
use crate::model::{Colour, Gesture, Level};
use crate::render::Emphasis;
use crate::rules::tests::rows;
use crate::rules::{Rules, Side};

/// The words that must answer each case of the table that plays nothing.
fn expected_words(case: &str) -> &'static [&'static str] {
    match case {
        "ask: approach takes f3, withdrawal takes c3" => &["Approach (A) takes `f3`", "withdrawal (W) takes `c3`"],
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
    for row in rows(include_str!("../../tests/data/typed-moves.tsv")) {
        let [before, typed, case] = row[..] else { panic!("{row:?}") };
        let mut club = Club::new();
        club.start(ALICE, BOB, before);
        let unchanged = club.game();
        let seen = club.type_move(if before.is_empty() { ALICE } else { BOB }, typed);
        let after = club.game();
        if !case.contains(':') {
            let played = format!("{} {}", after.play.game.transcript(), after.play.game.chain().turn());
            assert_eq!(played.trim(), format!("{before} {case}").trim(), "{typed}");
            continue;
        }
        for words in expected_words(case) {
            seen.says(words);
        }
        let refused = case.starts_with("refuse");
        assert_eq!((after == unchanged, seen.public().is_empty()), (refused, refused), "{typed}");
    }
}

#[test]
fn a_step_that_captures_both_ways_gives_two_buttons_with_counts() {
    let mut club = Club::new();
    let either = club.start(ALICE, BOB, "").button("d3→×?");
    let asked = club.press(ALICE, either);
    assert_eq!(asked.labels(), ["Approach: take 1", "Withdrawal: take 1", "Cancel", "Menu"]);
    assert!(matches!(asked.scene().emphasis, Emphasis::Choice(_)));
    club.type_move(ALICE, "Withdrawal").says("`d3-e3W` took 1");
}

#[test]
fn a_bad_step_after_an_open_choice_plays_nothing() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "d3-e3W");
    club.type_move(BOB, "b4-c3A-d3-i5").whispers("not neighbours");
    assert!(club.game().play.game.chain().played().is_empty());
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
    assert_eq!(midway.labels(), ["↓e4×1", "Stop the chain", "Undo step", "What happened", "Menu"]);
    assert_eq!((midway.pings(), midway.scene().used().to_string()), (vec![], "f4".into()));
    let undone = club.press(BOB, midway.button("Undo"));
    let stop = club.press(BOB, undone.button("↖")).button("Stop");
    assert_eq!(club.press(BOB, stop).says("<@1> to move").pings(), [ALICE]);
}

#[test]
fn only_the_first_press_of_the_player_to_move_plays() {
    let mut club = Club::new();
    let step = club.start(ALICE, BOB, "").button("e2↑");
    club.press(CAROL, step.clone()).whispers("somebody else's game");
    club.press(BOB, step.clone()).whispers("not your turn");
    club.press(ALICE, step.clone()).says("took 2");
    club.press(ALICE, step.clone()).whispers("out of date");
    club.resign(BOB);
    club.press(ALICE, step).whispers("over");
    assert_eq!(club.game().play.game.transcript(), "e2-e3A");
}

#[test]
fn a_press_on_a_board_that_fell_behind_brings_it_up_to_date() {
    let mut club = Club::new();
    let step = club.start(ALICE, BOB, "").button("e2↑");
    let never_delivered = club.handle(ALICE, step.input());
    drop(never_delivered);
    assert_eq!(club.press(ALICE, step).says("took 2").pings(), [BOB]);
}

#[test]
fn two_pairs_share_a_channel() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "");
    club.start(CAROL, DAVE, "");
    assert_eq!(club.type_move(ALICE, "e2e3").pings(), [BOB]);
    assert_eq!(club.type_move(CAROL, "f2e3").pings(), [DAVE]);
    club.run(GRACE, Command::Board(None)).whispers("several games");
    club.run(GRACE, Command::Board(Some(user(BOB)))).says("`e2-e3A`");
}

#[test]
fn autocomplete_offers_legal_steps_that_go_on_from_the_text() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "d3-e3W");
    let mut suggest = |user, typed: &str| club.send(user, Input::Suggest(Field::Move, typed.into())).suggestions;
    assert_eq!(suggest(BOB, "B4-"), ["b4-c3A"]);
    assert_eq!(suggest(BOB, "b4c3 d"), ["b4-c3A", "b4-c3A-d3A", "b4-c3A-d3W", "b4-c3A stop"]);
    assert_eq!(suggest(BOB, "é?"), suggest(BOB, ""));
    assert!(suggest(ALICE, "").is_empty() && suggest(CAROL, "").is_empty());
}

#[test]
fn against_razana_the_darker_player_sits_at_the_bottom_unpinged() {
    let mut club = Club::new();
    let seen = club.run(
        ALICE,
        Command::Play {
            level: Some(Level::FIRST),
            options: GameOptions { rules: Rules::Standard, colour: Some(Colour::Ruby), ..GameOptions::default() },
        },
    );
    assert_eq!((seen.scene().bottom, seen.scene().colours.light, seen.pings()), (Side::Dark, Colour::Ivory, vec![]));
    seen.button("×");
    for tap in seen.main().taps().into_iter().filter(|tap| tap.label.contains('×')) {
        let Action::Move { gesture: Gesture::Move(typed), .. } = tap.action else { panic!("{tap:?}") };
        let step = typed.steps_after(club.game().play.game.chain())[0];
        assert_eq!(tap.label.contains(['↑', '↗', '↖']), step.to.rank() < step.from.rank(), "{}", tap.label);
    }
}

#[test]
fn random_taps_finish_a_game_under_every_rule_set() {
    for &rules in Rules::VARIANTS {
        let mut club = Club::new();
        let mut rng = fastrand::Rng::with_seed(3);
        let mut seen = club.run(
            ALICE,
            Command::Play {
                level: Some(Level::FIRST),
                options: GameOptions { rules, colour: None, ..GameOptions::default() },
            },
        );
        while club.game().is_live() {
            let mut steps = seen.main().taps();
            steps.retain(|tap| matches!(tap.action, Action::Move { .. }));
            seen = club.press(ALICE, rng.choice(steps).unwrap());
            assert!(seen.private().is_empty(), "{}", seen.text());
        }
    }
}

#[test]
fn transcript_of_a_game_between_friends() {
    let mut club = Club::new();
    let invitation = club.challenge(ALICE, BOB, Some(Colour::Amber));
    let board = club.press(BOB, invitation.button("as Cobalt"));
    let board = club.press(ALICE, board.button("d3→"));
    club.press(ALICE, board.button("Withdrawal"));
    club.type_move(BOB, "a5a4");
    let midway = club.type_move(BOB, "c4c3");
    club.press(CAROL, midway.button("Stop"));
    club.press(BOB, midway.button("Stop"));
    club.resign(ALICE);
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn a_vela_tells_each_side_its_part_and_is_never_rated() {
    let mut club = Club::new();
    let rated = ChallengeOptions {
        game: GameOptions { rules: Rules::Vela, ..GameOptions::default() },
        rated: Some(true),
        ..ChallengeOptions::default()
    };
    club.run(ALICE, Command::Challenge(rated)).whispers("A vela is never rated");
    club.run(ALICE, Command::Rules(Rules::Vela)).says("### What differs").says("only the nearest stone");

    let play = |colour| Command::Play {
        level: Some(Level::FIRST),
        options: GameOptions { rules: Rules::Vela, colour: Some(colour), ..GameOptions::default() },
    };
    club.run(ALICE, play(Colour::Ivory)).says("Take one stone").says("**Razana** gives, and has **17** more");
    club.run(BOB, play(Colour::Onyx)).says("leave a capture").says("**Bob** gives, and has **16** more");
    let more = club.confirm(BOB, Command::Hint).button("Show the turn");
    club.press(BOB, more).whispers("Play `").does_not_say("exchange is over").does_not_say("every stone safe");
}
