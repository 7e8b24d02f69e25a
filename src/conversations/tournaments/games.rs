//! A round's games: their threads, their pings, and the advice that they go without.

use super::*;
use crate::model::{Revision, ThreadFault, View, ViewSubject};

#[test]
fn each_game_has_a_thread_and_pings_each_of_its_players_once() {
    let mut club = opened(options(TournamentFormat::Swiss), 5);
    let mut pinged = direct(&mut club, TournamentCommand::Start).pings();
    pinged.sort();
    assert_eq!((pinged, club.chat.threads.len()), (vec![ALICE, BOB, CAROL, DAVE], 2));
    card(&club).says("Eve has the bye").says("Round 1 of 3");
    club.run(ALICE, Command::Lobby).whispers("Club night");
}

#[test]
fn a_first_board_that_was_never_recorded_leads_to_no_second_summons() {
    let mut club = started(options(TournamentFormat::Swiss), 2);
    let game = games_going(&mut club).remove(0);
    let subject = ViewSubject::Game(game.id);
    club.transact(move |cx| {
        let view = View { announced: Revision::default(), ..store::views::load(cx.db, subject)?.unwrap() };
        store::views::save(cx.db, subject, &view, cx.now)?;
        Ok(Vec::new())
    });
    assert_eq!(in_thread(&mut club, &game, |club| club.type_move(ALICE, "e2-e3")).pings(), [BOB]);
}

#[test]
fn games_whose_threads_are_refused_are_played_in_the_channel() {
    let mut club = opened(options(TournamentFormat::RoundRobin), 4);
    club.chat.thread_fault = Some(Ok(ThreadFault::Permission));
    direct(&mut club, TournamentCommand::Start);
    play_out(&mut club);
    assert_eq!((points(&mut club), club.chat.threads.len()), (vec![3.0, 2.0, 1.0, 0.0], 0));
}

#[test]
fn a_casual_tournaments_game_gets_no_hint() {
    let mut club = started(TournamentOptions { rated: Some(false), ..options(TournamentFormat::Swiss) }, 2);
    let game = games_going(&mut club).remove(0);
    in_thread(&mut club, &game, |club| {
        club.run(ALICE, Command::Hint).whispers("or in tournaments");
        club.type_move(ALICE, "e2-e3");
    });
    club.analyse(None, Some("e2-e3A")).says("no advice");
}

#[test]
fn a_tournaments_game_on_the_small_board_gets_no_advice() {
    let mut club = started(TournamentOptions { rules: Rules::Dimy, ..options(TournamentFormat::Swiss) }, 2);
    let game = games_going(&mut club).remove(0);
    in_thread(&mut club, &game, |club| club.play_any_turn(ALICE));
    let position = club.game().play.game.position().to_string();
    club.analyse(Some(&position), None).says("no advice");
}
