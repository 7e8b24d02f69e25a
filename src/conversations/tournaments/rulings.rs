//! What organisers do to a tournament: results, voids and cancelling.

use super::*;
use crate::app::protocol::{AdminCommand, OrganiserCommand};

#[test]
fn only_organisers_create_and_direct_and_other_servers_see_nothing() {
    let mut club = opened(options(TournamentFormat::Swiss), 2);
    let result = TournamentCommand::Result { player: user(ALICE), ruling: Ruling::Win, round: None };
    for command in
        [TournamentCommand::Start, TournamentCommand::Cancel, TournamentCommand::Withdraw(Some(user(BOB))), result]
    {
        club.run(GRACE, Command::Tournament(None, command)).whispers("That is for organisers");
    }
    let create = || Command::CreateTournament(options(TournamentFormat::Swiss));
    club.run(GRACE, create()).whispers("That is for organisers");
    club.admin(AdminCommand::Organiser(Some(GRACES_ROLE)));
    club.run(GRACE, create()).says("no. 2");
    club.go_to_server(20);
    club.run(EVE, Command::Tournament(Some(TournamentId(1)), TournamentCommand::Standings))
        .whispers("no such tournament");
}

#[test]
fn a_void_takes_the_point_away_and_its_undoing_gives_it_back() {
    let mut club = started(options(TournamentFormat::RoundRobin), 2);
    let game = games_going(&mut club)[0].id;
    play_round(&mut club);
    card(&club).says("🥇 **Alice**");
    club.void(game);
    club.run(ALICE, Command::Profile(None)).does_not_say("🥇");
    club.organise(OrganiserCommand::Unvoid(game));
    assert_eq!(points(&mut club), [1.0, 0.0]);
    club.run(ALICE, Command::Profile(None)).says("🥇");
}

#[test]
fn a_game_that_was_voided_while_going_goes_on_only_within_its_round() {
    let mut club = started(options(TournamentFormat::RoundRobin), 4);
    let game = games_going(&mut club)[0].id;
    club.void(game);
    club.organise(OrganiserCommand::Unvoid(game));
    assert_eq!(games_going(&mut club).len(), 2);
    club.void(game);
    play_round(&mut club);
    club.organise(OrganiserCommand::Unvoid(game)).whispers("its round is over");
    assert_eq!(points(&mut club).iter().sum::<f64>(), 1.0);
}

#[test]
fn an_organiser_awards_a_game_that_is_going_and_corrects_one_that_is_over() {
    let mut club = started(options(TournamentFormat::RoundRobin), 4);
    let game = games_going(&mut club).remove(0);
    assert_eq!(players(&game), [ALICE, DAVE]);
    let confirm = award(&mut club, DAVE, Ruling::Win, None).whispers("round 1 is still going").button("Confirm");
    club.press(DAVE, confirm).whispers("That is for organisers");
    assert!(club.game_by_id(game.id).is_live());
    let confirm = award(&mut club, DAVE, Ruling::Win, None).button("Confirm");
    let spare = award(&mut club, DAVE, Ruling::Loss, None).button("Confirm");
    club.press(EVE, confirm).announces("**Dave** gets the point");
    club.press(EVE, spare).whispers("has ended meanwhile");
    assert!(!club.game_by_id(game.id).is_live());
    play_out(&mut club);
    assert_eq!(points(&mut club), [2.0, 2.0, 1.0, 1.0]);
    award(&mut club, ALICE, Ruling::Draw, Some(1)).announces("half a point");
    assert_eq!(points(&mut club), [2.5, 2.0, 1.0, 0.5]);
    assert!(club.chat.in_channel(game.place.channel).last().unwrap().text().contains("half a point"));
    award(&mut club, FRANK, Ruling::Win, None).whispers("has no game");
}

#[test]
fn what_an_organiser_has_disallowed_outlasts_a_void_and_its_undoing() {
    let mut club = started(options(TournamentFormat::RoundRobin), 2);
    let game = games_going(&mut club)[0].id;
    play_out(&mut club);
    award(&mut club, ALICE, Ruling::None, None);
    club.void(game);
    club.organise(OrganiserCommand::Unvoid(game));
    assert_eq!(points(&mut club), [0.0, 0.0]);
}

#[test]
fn an_act_is_said_in_the_tournaments_channel_too() {
    let mut club = opened(options(TournamentFormat::Swiss), 2);
    let office = ChannelId(101);
    club.place.channel = office;
    direct(&mut club, TournamentCommand::Start);
    for channel in [HALL, office] {
        let messages = club.chat.in_channel(channel);
        assert_eq!(messages.iter().filter(|message| message.text().contains("**Eve** has started")).count(), 1);
    }
}

#[test]
fn cancelling_opens_no_more_threads_and_posts_no_more_cards() {
    let mut club = opened(options(TournamentFormat::Swiss), 20);
    club.run(EVE, Command::Tournament(None, TournamentCommand::Start));
    club.skip(Seconds(3));
    club.confirm(EVE, Command::Tournament(None, TournamentCommand::Cancel));
    let counts = |club: &Club| (club.chat.threads.len(), club.chat.in_channel(HALL).len());
    let (threads, messages) = counts(&club);
    club.skip(Seconds::minutes(1));
    assert_eq!(counts(&club), (threads, messages));
    assert!((1..10).contains(&threads) && messages == threads + 3, "{threads} threads and {messages} messages");
    assert_eq!(games_going(&mut club).len(), threads);
    assert_eq!(club.dump("SELECT * FROM outbox"), [""; 0]);
}

#[test]
fn a_cancelled_tournament_pairs_no_more_and_its_games_go_on() {
    let mut club = started(options(TournamentFormat::Swiss), 4);
    club.confirm(EVE, Command::Tournament(None, TournamentCommand::Cancel)).announces("has cancelled");
    play_round(&mut club);
    assert_eq!((club.chat.threads.len(), rated_players(&mut club)), (2, 4));
    card(&club).says("is cancelled").does_not_say("🥇");
}

#[test]
fn a_result_for_a_player_with_the_bye_needs_its_round() {
    let mut club = started(options(TournamentFormat::Swiss), 3);
    play_round(&mut club);
    award(&mut club, BOB, Ruling::Win, None).whispers("add `round:1`");
    assert_eq!(["pairings", "byes"].map(|part| club.export(BOB)[part].as_array().unwrap().len()), [1, 1]);
}
