use super::harness::*;
use crate::app::protocol::{Command, GameOptions};
use crate::app::records;
use crate::model::{GameId, Level, Pace, Seconds, UserId};
use crate::rules::Rules;

fn club_for(games: u32, vela: bool) -> Club {
    let mut club = Club::new();
    club.options = GameOptions { games: Some(games), vela, ..GameOptions::default() };
    club
}

/// Alice asks for the next game, and Bob accepts.
fn go_on(club: &mut Club, last: &Seen) -> Seen {
    let accept = club.press(ALICE, last.button("Next game")).button("Accept");
    club.press(BOB, accept)
}

/// Both move, and then `loser` resigns.
fn lose(club: &mut Club, loser: UserId) -> Seen {
    for _ in 0..2 {
        let game = club.game();
        club.play_any_turn(game.member(game.to_move()).unwrap().user.id);
    }
    club.resign(loser)
}

fn leave(club: &mut Club, player: UserId, under: &Seen) -> Seen {
    let confirm = club.press(player, under.button("Leave the match")).button("Confirm");
    club.press(player, confirm)
}

#[test]
fn transcript_of_a_match_with_a_vela_that_is_lifted() {
    let mut club = club_for(2, true);
    let riatra = club.beat(ALICE, BOB);
    go_on(&mut club, &riatra);
    assert!(!club.game().terms.rated);
    let vela = lose(&mut club, ALICE);
    go_on(&mut club, &vela);
    assert!(club.game().terms.rated);
    lose(&mut club, BOB);
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn a_decided_match_leaves_its_record_its_place_on_profiles_and_a_rematch() {
    let mut club = club_for(3, false);
    let first = club.beat(ALICE, BOB);
    go_on(&mut club, &first).says("**Bob** (Ivory) vs **Alice** (Onyx)").says("Alice **1–0** Bob · game 2 of 3");
    club.press(ALICE, first.button("Next game")).whispers("has gone on since");
    assert!(!club.message_of(&first.button("Next game")).text().contains("starts the next"));
    let last = lose(&mut club, BOB);
    last.says("Alice **2–0** Bob").says("**Alice** wins the match");
    club.press(ALICE, first.button("Next game")).whispers("That match is over");
    assert_eq!(club.dump("SELECT * FROM timers WHERE kind = 'match-lapse'"), [""; 0]);

    let file = club.press(CAROL, last.button("All games"));
    let games = records::read_all(file.file(), Rules::Standard).unwrap();
    assert_eq!(games.iter().map(|game| game.names.light.clone().unwrap()).collect::<Vec<_>>(), ["Alice", "Bob"]);
    club.run(BOB, Command::Profile(None)).says("Matches: 0 won, 0 drawn, 1 lost");

    let rematch = club.press(ALICE, last.button("Rematch"));
    club.press(BOB, rematch.says("up to **3 games**").button("Accept")).says("Bob **0–0** Alice · game 1 of 3");
}

#[test]
fn no_clock_starts_until_both_are_there() {
    let mut club = club_for(3, false);
    club.pace = Pace::OneHour;
    let first = club.beat(ALICE, BOB);
    club.skip(Seconds::hours(9));
    club.press(CAROL, first.button("Next game")).whispers("somebody else's game");
    let asked = club.press(ALICE, first.button("Next game"));
    assert_eq!(asked.pings(), [BOB]);

    club.skip(Seconds::minutes(11)).says("The match waits");
    club.press(BOB, asked.button("Accept")).says("no longer open");
    let board = club.run(BOB, Command::Board(None));
    assert_eq!(club.press(BOB, board.button("Next game")).pings(), [ALICE]);
    assert_eq!(club.dump("SELECT * FROM timers WHERE kind = 'deadline'"), [""; 0]);
    club.press(ALICE, board.button("Next game")).says("game 2 of 3").says("Time runs out");

    let missed = club.skip(Seconds::hours(1));
    missed.says("is void").says("Alice **1–0** Bob").says("with this game afresh");
    go_on(&mut club, &missed).says("**Bob** (Ivory)").says("game 2 of 3");
}

#[test]
fn whoever_alone_asks_to_go_on_pings_again_after_a_rest_and_wins_if_nobody_comes() {
    let mut club = club_for(4, false);
    club.pace = Pace::FivePlusFive;
    let next = club.beat(BOB, ALICE).button("Next game");
    club.type_move(ALICE, "e2-e3").whispers("between two games");
    club.skip(Seconds::days(13));
    for (rest, pings) in [(11, vec![BOB]), (61, vec![]), (0, vec![BOB])] {
        assert_eq!(club.press(ALICE, next.clone()).pings(), pings);
        club.skip(Seconds::minutes(rest) + Seconds(1));
    }
    club.skip(Seconds::days(13));
    assert_eq!(club.dump("SELECT id FROM matches WHERE ending IS NULL").len(), 1);
    club.skip(Seconds::days(1)).says("**Alice** wins the match, which Bob has left");
}

#[test]
fn a_match_with_razana_keeps_its_level_and_outlasts_a_restart() {
    let mut club = Club::on_disk();
    let options = GameOptions { vela: true, ..GameOptions::default() };
    club.run(ALICE, Command::Play { level: Level::FIRST.next(), options });
    club.play_any_turn(ALICE);
    let first = club.resign(ALICE);
    first.says("Alice takes, and Razana gives");

    let mut club = club.restarted();
    club.tap(first, &["Next game"]).says("level 2").says("Alice **0–1** Razana · the vela before riatra 2 of 3");
    club.play_any_turn(ALICE);
    club.resign(ALICE).says("Alice **0–1** Razana").says("not lifted");
}

#[test]
fn leaving_costs_the_match_unless_nothing_has_been_played() {
    let mut club = club_for(5, false);
    let board = club.start(ALICE, BOB, "");
    let menu = club.press(BOB, board.button("Menu"));
    let harmless = club.press(BOB, menu.button("Leave the match")).says("counts for nothing").button("Confirm");
    club.type_move(ALICE, "e2-e3");
    club.type_move(BOB, "f4-e5 stop");
    club.press(BOB, harmless).whispers("You lose this game, and the match");
    leave(&mut club, BOB, &menu).says("Bob resigned").says("wins the match, which Bob has left");

    let first = club.beat(ALICE, BOB);
    let asked = club.press(BOB, first.button("Next game")).button("Accept");
    let left = club.resign(ALICE);
    assert_eq!(left.says("**Bob** wins the match, which Alice has left").pings(), [BOB]);
    club.assert_closed(&asked, "no longer open");

    let board = club.start(ALICE, BOB, "");
    let menu = club.press(BOB, board.button("Menu"));
    leave(&mut club, BOB, &menu).says("the match has none");
    club.run(BOB, Command::Profile(None)).says("Matches: 1 won, 0 drawn, 1 lost");
}

#[test]
fn a_match_has_no_result_if_it_lapses_or_one_of_its_games_is_voided() {
    let mut club = club_for(3, false);
    club.beat(ALICE, BOB);
    let lapsed = club.skip(Seconds::days(14));
    assert_eq!(lapsed.says("left unfinished").pings(), []);

    let first = club.beat(ALICE, BOB);
    go_on(&mut club, &first);
    lose(&mut club, BOB);
    club.void(GameId(2));
    club.run(ALICE, Command::Profile(None)).does_not_say("Matches");
    assert!(club.chat.public().iter().any(|board| board.text().contains("#3\n") && board.text().contains("has none")));
}

#[test]
fn deleting_ones_data_leaves_ones_matches_and_the_last_to_do_so_takes_them_along() {
    let mut club = club_for(3, true);
    club.beat(ALICE, BOB);
    assert_eq!(club.export(ALICE)["matches"][0]["played_as"], "first");
    club.erase(ALICE).says("**Bob** wins the match, which A former player has left");
    club.erase(BOB);
    assert_eq!(
        club.dump("SELECT id FROM matches UNION SELECT subject FROM timers WHERE kind = 'match-lapse'"),
        [""; 0]
    );
}

#[test]
fn a_match_that_cannot_be_played_is_refused_with_the_cause() {
    for (games, vela, rules, cause) in [
        (51, false, Rules::Standard, "from 1 to 50 games"),
        (0, false, Rules::Standard, "from 1 to 50 games"),
        (1, true, Rules::Standard, "at least two games"),
        (3, true, Rules::Dimy, "needs the standard rules"),
    ] {
        let mut club = club_for(games, vela);
        club.options.rules = rules;
        club.challenge(ALICE, BOB, None).whispers(cause);
        club.play(ALICE).whispers(cause);
    }
}
