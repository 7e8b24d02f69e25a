use super::harness::*;
use crate::app::protocol::{AdminCommand, AnalysisOptions, Attachment, Command, Field, Input, ReviewSubject};
use crate::model::{ChannelId, GameId, Level, Seconds};
use crate::rules::tests::game_after;
use crate::rules::{Position, Rules, Side};

const TURNS: &str = "d3-e3A d4-d3A e1-d2A-d1W c4-c3A-d4W";
const WON_ENDING: &str = "B8/9/9/4W4/9 w 0 30";

fn of_game(game: u64) -> Command {
    Command::Analyse(AnalysisOptions { game: Some(GameId(game)), ..AnalysisOptions::default() })
}

#[track_caller]
fn assert_shows(board: &Seen, turns: &str) {
    assert_eq!(board.scene().stones, game_after(Rules::Standard, turns).position().by_side());
}

#[test]
fn transcript_of_two_people_at_one_board() {
    let mut club = Club::new();
    let mut board = club.analyse(None, Some("1. d3-e3A d4-d3A"));
    for (presser, label) in [(BOB, "Start"), (ALICE, "e2↑"), (BOB, "Line (1)"), (BOB, "Back to the game")] {
        board = club.press(presser, board.button(label));
    }
    // The best lines are the book's. The others come from a search that a slow machine cuts short.
    let searched = regex::Regex::new(r"\*\*(\([23]\)) \d+%\*\* `.*").unwrap();
    let transcript = searched.replace_all(&club.transcript(), "$1 …").into_owned();
    insta::assert_snapshot!(transcript);
}

#[test]
fn a_board_opens_on_a_game_a_position_pasted_turns_a_file_or_the_start() {
    let mut club = Club::new();
    club.start(ALICE, BOB, TURNS);
    club.resign(BOB);
    assert_shows(club.run(CAROL, of_game(1)).says("game #1"), TURNS);
    assert_shows(&club.analyse(None, Some("1. Mira: d3-e3A took 2 1. Tovo: d4-d3A took 3")), "d3-e3A d4-d3A");
    assert_shows(club.analyse(None, None).says("(fohy)").says("book gives Ivory **50%**"), "");

    let position = game_after(Rules::Standard, "d3-e3A").position().to_string();
    for text in [format!("`{position}`"), format!("[FEN \"{position}\"]")] {
        assert_shows(club.analyse(Some(&text), None).says("Opening: **fohy**"), "d3-e3A");
    }
    assert_shows(&club.analyse(Some(&position), Some("d4d3")), "d3-e3A d4-d3A");

    let mut command = of_game(2);
    command.attach(Attachment::Fetched(format!("e2-e3A 1-0\n{TURNS}").into()));
    assert_shows(&club.run(ALICE, command), TURNS);

    let review = club.run(ALICE, Command::Review(ReviewSubject::Latest));
    assert_shows(&club.tap(review, &["Analysis board"]), TURNS);
}

#[test]
fn what_cannot_be_shown_is_refused_in_private_with_its_cause() {
    let mut club = Club::new();
    let endless = "a1-a2 ".repeat(1001);
    for (position, moves, cause) in [
        (Some("9/9/W7/9/9 w"), None, "Rank 3 has 8 points"),
        (Some("BBBBBBBBB/BBBBBBBBB/BBBBB4/9/W8 w"), None, "at most 22 stones"),
        (Some(WON_ENDING), Some("hello"), "no turn in a known notation"),
        (None, Some("e2-e3A a1-a2"), "Turn 2"),
        (None, Some(endless.as_str()), "limit is 6000"),
    ] {
        club.analyse(position, moves).whispers(cause);
    }
    club.run(ALICE, of_game(7)).whispers("no such game");
    club.admin(AdminCommand::Allow(ChannelId(5)));
    club.analyse(None, None).whispers("<#5>");
    assert_eq!(club.dump("SELECT id FROM analyses UNION SELECT id FROM people"), [""; 0]);
}

#[test]
fn a_tried_turn_opens_a_side_line_that_can_be_left_again() {
    let mut club = Club::new();
    let board = club.analyse(None, Some(TURNS));
    let board = club.tap(board, &["Start", "Next"]);
    assert_shows(&board, "d3-e3A");
    assert_eq!(club.send(BOB, Input::Suggest(Field::Move, "c3".into())).suggestions, ["c3-d3A", "c3-d3W"]);
    let tried = club.type_move(BOB, "c3-d3W stop");
    assert_shows(tried.says("in a side line"), "d3-e3A c3-d3W");
    assert_eq!(club.chat.public().len(), 1);

    let again = club.tap(tried, &["Previous", "Next"]);
    assert_shows(&again, "d3-e3A c3-d3W");
    assert_shows(club.tap(again, &["Back to the game", "End"]).does_not_say("side line"), TURNS);
}

#[test]
fn a_step_made_for_another_position_is_refused_and_a_leap_is_not() {
    let mut club = Club::new();
    let start = club.analyse(None, Some(TURNS));
    let start = club.tap(start, &["Start"]);
    club.press(ALICE, start.button("Next"));
    assert_shows(&club.press(BOB, start.button("Next")), "d3-e3A d4-d3A");
    for label in ["e2↑", "Line (2)"] {
        let seen = club.press(BOB, start.button(label));
        assert!(seen.private()[0].text().contains("out of date"));
        assert_shows(&seen, "d3-e3A d4-d3A");
    }
}

#[test]
fn a_board_that_moves_on_during_a_search_gets_the_advice_for_where_it_ends() {
    let mut club = Club::with_endgames();
    let board = club.analyse(Some(WON_ENDING), Some("e2-f2 a5-b5"));
    let [first, second] = ["Previous", "Start"].map(|label| board.button(label));
    let slow = club.handle(ALICE, first.input());
    drop(club.handle(BOB, second.input()));
    club.deliver(slow).says("**Ivory wins**");
}

#[test]
fn the_tables_give_the_result_and_the_distance_and_the_line_plays_it_out() {
    let mut club = Club::with_endgames();
    let board = club.analyse(Some(WON_ENDING), None);
    board.says("**Ivory wins**. With best play, 4 turns pass").says("100%, wins** `e2-d2").says("(2) 50%, draws");
    let next = club.tap(board, &["Line (1)"]);
    next.says("**Ivory wins**. With best play, 3 turns pass").says("0%, loses");
    club.tap(next, &["End"]).says("Onyx has no stones left").does_not_say("best turns");
    club.type_move(ALICE, "a1-a2").whispers("Step back");
    club.analyse(Some("B8/9/9/4W4/9 w 98 80"), None).says("prove **a draw**");
}

#[test]
fn a_board_outlives_a_restart_and_one_whose_search_was_lost_offers_to_ask_again() {
    let mut club = Club::on_disk();
    let board = club.analyse(None, Some(TURNS));
    let previous = board.button("Previous");
    drop(club.handle(BOB, previous.input()));

    let mut club = club.restarted();
    club.block_on(club.runtime.resume());
    let owed = club.wait(Seconds(1));
    assert_shows(owed.says("not looked"), "d3-e3A d4-d3A e1-d2A-d1W");
    club.tap(owed, &["Ask Razana"]).says("best turns");
}

#[test]
fn boards_go_when_idle_when_there_are_too_many_and_with_their_opener() {
    let mut club = Club::new();
    let over = Some("9/9/9/9/W8 b");
    let boards: Vec<_> = (0..21).map(|_| club.analyse(over, None).button("Menu")).collect();
    club.press(BOB, boards[0].clone()).whispers("no longer kept");
    club.press(BOB, boards[1].clone()).whispers("The position");
    club.skip(Seconds::days(30));
    club.press(BOB, boards[20].clone()).whispers("no longer kept");

    club.analyse(over, None);
    assert_eq!(club.export(ALICE)["analysis_boards"].as_array().unwrap().len(), 1);
    club.erase(ALICE);
    assert_eq!(
        club.dump("SELECT id FROM analyses UNION SELECT subject FROM views UNION SELECT subject FROM timers"),
        [""; 0]
    );
}

#[test]
fn the_menu_shows_the_last_turns_and_the_record_and_turns_the_board() {
    let mut club = Club::new();
    let board = club.analyse(None, Some(TURNS));
    let menu = club.tap(board, &["Menu"]);
    club.press(BOB, menu.button("What happened")).whispers("Ivory went from `e1` to `d2`");
    assert!(club.press(BOB, menu.button("As text")).file().ends_with(b"c4-c3A-d4W *\n"));
    assert_eq!(club.press(BOB, menu.button("Turn the board")).scene().bottom, Side::Dark);
}

#[test]
fn play_from_here_starts_a_casual_game_with_razana_or_a_friend() {
    let mut club = Club::new();
    let board = club.analyse(None, Some(TURNS));
    let here = *game_after(Rules::Standard, TURNS).position();
    let offer = club.press(CAROL, board.button("Play from here"));
    club.press(CAROL, offer.whispers("You are Ivory").button("level 3"));
    let game = club.game();
    assert!(game.assisted && *game.play.game.position() == here);
    assert_eq!(game.razana(), Some((Side::Dark, Level::try_from(3).unwrap())));

    let invitation = club.tap(board, &["Play from here", "Onyx instead", "A friend"]);
    assert_shows(invitation.says("Alice plays Onyx"), TURNS);
    club.press(BOB, invitation.button("Accept"));
    let game = club.game();
    assert!(!game.terms.rated && *game.play.game.start() == here && game.side_of(BOB) == Some(Side::Light));

    let rematch = club.resign(BOB).button("Rematch");
    let accept = club.press(BOB, rematch).button("Accept");
    club.press(ALICE, accept);
    assert_eq!((*club.game().play.game.start(), club.game().side_of(BOB)), (here, Some(Side::Dark)));
}

#[test]
fn a_typed_move_goes_to_ones_own_game_or_lesson_before_the_board() {
    let mut club = Club::new();
    club.run(BOB, Command::Learn);
    club.start(CAROL, DAVE, "");
    club.analyse(None, None);
    club.type_move(BOB, "d3e3").whispers("✅");
    assert_eq!(club.type_move(CAROL, "e2e3").pings(), [DAVE]);
    club.run(EVE, Command::Learn);
    club.type_move(EVE, "e2e3").whispers("❌");
    club.set_time(club.now() + Seconds::minutes(20));
    club.type_move(EVE, "d3e3").whispers("✅");
    club.set_time(club.now() + Seconds::hours(2));
    club.type_move(ALICE, "e2e3").whispers("no game");
}

#[test]
fn a_game_is_posted_only_where_it_may_be_seen_and_a_level_is_not_lost_unasked() {
    let mut club = Club::new();
    club.go_to_group_chat();
    club.beat(ALICE, BOB);
    club.go_to_server(10);
    club.run(CAROL, of_game(1)).whispers("no such game");
    club.run(ALICE, of_game(1)).whispers("played somewhere else");
    club.go_to_dm(ALICE);
    club.run(ALICE, of_game(1)).says("game #1");

    club.go_to_server(10);
    club.against_razana(Level::FIRST, &Position::start(Rules::Standard).to_string());
    club.run(BOB, of_game(2)).whispers("Only they can ask");
    let confirm = club.run(ALICE, of_game(2)).whispers("not count as beating level 1").button("Confirm");
    assert!(!club.game().assisted);
    club.press(ALICE, confirm).says("game #2");
    assert!(club.game().assisted);
}
