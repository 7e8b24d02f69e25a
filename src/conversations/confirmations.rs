//! No confirmation acts on other terms than it showed, and none stays pressable once it has been refused.

use super::harness::*;
use crate::app::protocol::{AdminCommand, Command, ReviewSubject};
use crate::model::{ChannelId, GameId, Level};
use crate::store::Backup;

#[test]
fn transcript_of_a_resignation_whose_stakes_rise() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "e2-e3A");
    club.transcript();
    let question = club.run(ALICE, Command::Resign);
    club.type_move(BOB, "f4e5 stop");
    let again = club.press(ALICE, question.button("Confirm"));
    assert!(club.game().is_live());
    club.press(ALICE, again.button("Confirm"));
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn a_resignation_whose_stakes_fall_is_asked_again_too() {
    let mut club = Club::new();
    club.start(ALICE, BOB, TWO_TURNS);
    let confirm = club.run(ALICE, Command::Resign).button("Confirm");
    let allow = club.run(BOB, Command::Undo).button("Allow");
    club.press(ALICE, allow);
    club.press(ALICE, confirm).whispers("counts for nothing");
    assert!(club.game().is_live());
}

#[test]
fn a_confirmation_that_has_been_overtaken_says_so_and_loses_its_button() {
    let mut club = Club::new();
    club.against_razana(Level::FIRST, "B8/9/8W/9/4W2W1 w 0 20");
    club.type_move(ALICE, "e1e2");
    let hint = club.run(ALICE, Command::Hint).button("Confirm");
    let undo = club.run(ALICE, Command::Undo).button("Confirm");
    let resign = club.run(ALICE, Command::Resign).button("Confirm");
    let [void, void_again] = [(); 2].map(|()| club.admin(AdminCommand::Void(GameId(1))).button("Confirm"));
    let [season, season_again] = [(); 2].map(|()| club.admin(AdminCommand::Season).button("Confirm"));

    club.type_move(ALICE, "h1h2");
    for (tap, words) in [(hint, "moved on"), (undo, "nothing was taken back")] {
        club.press(ALICE, tap.clone()).whispers(words);
        club.assert_closed(&tap, words);
    }
    assert!(!club.game().assisted);

    club.press(EVE, void);
    club.press(EVE, season);
    for (presser, tap, words) in
        [(ALICE, resign, "is over"), (EVE, void_again, "is void"), (EVE, season_again, "in season 2")]
    {
        club.press(presser, tap.clone()).whispers(words);
        club.assert_closed(&tap, words);
    }
}

/// Fills the database with a row of every kind that buttons name by its number, and gives those buttons.
fn post_buttons(club: &mut Club) -> Vec<Tap> {
    let mut taps = club.start(ALICE, BOB, SHORT_GAME).main().taps();
    taps.extend(club.run(ALICE, Command::Review(ReviewSubject::Latest)).main().taps());
    taps.extend(club.challenge(CAROL, ALICE, None).main().taps());
    taps.extend(club.run(ALICE, Command::Puzzle).main().taps());
    taps.extend(club.analyse(None, Some("d3-e3A")).main().taps().into_iter().filter(|tap| tap.action.tag() != "from"));
    // Elsewhere, since Rematch is refused unread beside a live game.
    let first_channel = std::mem::replace(&mut club.place.channel, ChannelId(101));
    club.start(ALICE, BOB, TWO_TURNS);
    taps.extend(club.run(BOB, Command::Draw).main().taps());
    taps.extend(club.run(ALICE, Command::Resign).main().taps());
    club.place.channel = first_channel;
    taps
}

#[test]
fn after_a_restore_no_old_button_reaches_the_row_that_got_its_number() {
    let mut club = Club::on_disk();
    let backup = club.folder().join("backup");
    Backup::of(&club.database()).unwrap().write_to(&backup).unwrap();
    let old_buttons = post_buttons(&mut club);
    let old_void = club.admin(AdminCommand::Void(GameId(1))).button("Confirm");

    let mut club = club.restarted_on(&backup);
    post_buttons(&mut club);
    let state = |club: &mut Club| {
        ["games", "challenges", "exercises", "analyses"].map(|table| club.dump(&format!("SELECT * FROM {table}")))
    };
    let before = state(&mut club);
    for tap in old_buttons {
        let answer = club.press(ALICE, tap).private()[0].text();
        assert!(["no such game", "no longer", "is over"].iter().any(|words| answer.contains(words)), "{answer}");
    }
    club.press(EVE, old_void).whispers("no such game");
    assert_eq!(state(&mut club), before);
}

#[test]
fn after_a_restore_a_step_from_the_lost_line_of_play_does_nothing() {
    let mut club = Club::on_disk();
    let backup = club.folder().join("backup");
    club.start(ALICE, BOB, "");
    Backup::of(&club.database()).unwrap().write_to(&backup).unwrap();
    let old_step = club.type_move(ALICE, "e2e3").button("e5");

    let mut club = club.restarted_on(&backup);
    club.type_move(ALICE, "e2e3");
    club.press(BOB, old_step).whispers("out of date");
}

#[test]
fn a_second_confirmation_takes_back_no_later_turn() {
    let mut club = Club::new();
    club.play(ALICE);
    club.type_move(ALICE, "e2e3 stop");
    let [first, second] = [(); 2].map(|()| club.run(ALICE, Command::Undo).button("Confirm"));
    club.press(ALICE, first);
    club.type_move(ALICE, "d2e3 stop");
    assert!(club.press(ALICE, second).public().is_empty());
    assert_eq!(club.game().turns().len(), 2);
}
