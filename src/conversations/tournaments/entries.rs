//! Creating a tournament, and who is in it.

use super::*;
use crate::app::protocol::OrganiserCommand;
use crate::model::TournamentState;

#[test]
fn what_cannot_be_created_or_joined_is_refused_with_its_cause() {
    let mut club = hall();
    let usual = || options(TournamentFormat::RoundRobin);
    for (options, cause) in [
        (TournamentOptions { name: " ".into(), ..usual() }, "from 1 to 60 characters"),
        (TournamentOptions { rounds: Some(3), ..usual() }, "is for a Swiss"),
        (TournamentOptions { start: Some("20:00".into()), ..usual() }, "Give `start` as"),
        (TournamentOptions { start: Some("2001-01-01 20:00".into()), ..usual() }, "must lie ahead"),
    ] {
        club.run(EVE, Command::CreateTournament(options)).whispers(cause);
    }
    club.surroundings.threads = ThreadAccess::Denied;
    club.run(EVE, Command::CreateTournament(usual())).whispers("Create Public Threads");

    let mut club = opened(usual(), 16);
    let join = card(&club).button("Join");
    club.press(UserId(17), join.clone()).whispers("is full");
    club.press(ALICE, join.clone()).whispers("already");
    club.organise(OrganiserCommand::Bar { player: user(BOB), lift: false });
    club.skip(Seconds(30));
    club.press(BOB, join.clone()).whispers("has barred");
    club.press(ALICE, card(&club).button("Leave"));
    card(&club).says("14 of 16").does_not_say("Alice");
    assert_eq!(club.export(ALICE), club.export(UserId(99)));
}

#[test]
fn it_starts_at_its_time_or_with_too_few_is_cancelled() {
    for (players, state) in [(2, TournamentState::Running), (1, TournamentState::Cancelled)] {
        let mut club =
            opened(TournamentOptions { start: Some("2h".into()), ..options(TournamentFormat::Swiss) }, players);
        club.skip(Seconds::minutes(119));
        assert_eq!(tournament(&mut club).state, TournamentState::Open);
        club.skip(Seconds::minutes(1));
        assert_eq!(tournament(&mut club).state, state);
    }
}

#[test]
fn a_no_show_forfeits_with_no_change_of_rating_and_two_in_a_row_withdraw_them() {
    let mut club = started(TournamentOptions { rounds: Some(3), ..options(TournamentFormat::Swiss) }, 4);
    for _ in 0..2 {
        for game in games_going(&mut club) {
            let [light, dark] = players(&game);
            in_thread(&mut club, &game, |club| match (light, dark) {
                (DAVE, _) => {}
                (_, DAVE) => drop(club.type_move(light, "e2-e3")),
                _ => drop(club.resign(UserId(light.0.max(dark.0)))),
            });
        }
        club.skip(Seconds::minutes(10));
        club.skip(Seconds(30));
    }
    card(&club).says("Dave (withdrawn)").says("Round 3 of 3");
    assert!(games_going(&mut club).iter().all(|game| !players(game).contains(&DAVE)));
    assert_eq!((points(&mut club).iter().sum::<f64>(), rated_players(&mut club)), (5.0, 0));
}

#[test]
fn a_swiss_takes_late_entries_and_a_round_robin_gives_a_leavers_games_away() {
    let mut club = started(options(TournamentFormat::Swiss), 4);
    let joined = club.press(FRANK, card(&club).button("Join"));
    assert!(joined.private()[0].text().contains("from its next round"));
    play_out(&mut club);
    assert_eq!(points(&mut club).iter().sum::<f64>(), 8.0);

    let mut club = started(options(TournamentFormat::RoundRobin), 4);
    assert_eq!(card(&club).labels(), ["Leave", "Standings"]);
    club.confirm(ALICE, Command::Tournament(None, TournamentCommand::Withdraw(None)));
    play_out(&mut club);
    assert_eq!((points(&mut club), club.chat.threads.len()), (vec![3.0, 2.0, 1.0, 0.0], 4));
}

#[test]
fn deleted_data_leaves_a_table_that_adds_up_and_no_name() {
    let mut club = started(options(TournamentFormat::RoundRobin), 4);
    play_round(&mut club);
    club.erase(ALICE);
    club.skip(Seconds(30));
    card(&club).says("former player (withdrawn)").does_not_say("Alice");
    play_out(&mut club);
    assert_eq!(points(&mut club).iter().sum::<f64>(), 6.0);
    for player in [BOB, CAROL, DAVE] {
        club.erase(player);
    }
    assert_eq!(files(&direct(&mut club, TournamentCommand::Export)).concat().matches("former player").count(), 4);
}

#[test]
fn those_who_never_come_win_no_medal_and_are_withdrawn() {
    let mut club = started(options(TournamentFormat::RoundRobin), 6);
    while !tournament(&mut club).is_over() {
        club.skip(Seconds::minutes(10));
        club.skip(Seconds(30));
    }
    let card = card(&club).text();
    assert!(!card.contains(['🥇', '🥈', '🥉']) && card.matches("(withdrawn)").count() == 3, "{card}");
}

#[test]
fn a_player_who_has_withdrawn_from_a_round_robin_can_come_back_and_nobody_else() {
    let mut club = started(options(TournamentFormat::RoundRobin), 4);
    club.confirm(ALICE, Command::Tournament(None, TournamentCommand::Withdraw(None)));
    let join = card(&club).button("Join");
    club.press(FRANK, join.clone()).whispers("takes no more players");
    play_round(&mut club);
    club.press(ALICE, join);
    play_round(&mut club);
    // The round that she sat out was no no-show, so this is her first.
    let last = games_going(&mut club).into_iter().find(|game| players(game).contains(&ALICE)).unwrap();
    in_thread(&mut club, &last, |club| club.resign(ALICE));
    card(&club).does_not_say("withdrawn");
}

#[test]
fn an_entry_that_comes_to_nothing_leaves_no_data() {
    let mut club = opened(options(TournamentFormat::Swiss), 3);
    direct(&mut club, TournamentCommand::Withdraw(Some(user(ALICE))));
    club.organise(OrganiserCommand::Bar { player: user(BOB), lift: false });
    club.confirm(EVE, Command::Tournament(None, TournamentCommand::Cancel));
    for player in [ALICE, BOB, CAROL, EVE] {
        assert_eq!(club.export(player), club.export(UserId(99)));
    }
}
