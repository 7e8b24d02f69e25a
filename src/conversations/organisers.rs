use super::harness::*;
use super::totals::TOTALS;
use crate::app::outbox::Undelivered;
use crate::app::protocol::{AdminCommand, Command, OrganiserCommand};
use crate::model::{GameId, Pace, Seconds, Timer, UserId};
use crate::rules::RecordFile;
use crate::store;

const FIRST: GameId = GameId(1);

fn bar(player: UserId, lift: bool) -> OrganiserCommand {
    OrganiserCommand::Bar { player: user(player), lift }
}

fn more_time(minutes: u32, player: Option<UserId>) -> OrganiserCommand {
    OrganiserCommand::AddTime { game: FIRST, minutes, player: player.map(user) }
}

fn time_left(club: &mut Club) -> Seconds {
    club.look(|db| store::timers::due_at(db, Timer::Deadline(FIRST))).unwrap() - club.now()
}

#[test]
fn the_named_role_organises_in_its_own_server_and_manages_nothing() {
    let (mut club, _) = casual_game(TWO_TURNS);
    for command in [bar(BOB, false), more_time(1, None), OrganiserCommand::Unvoid(FIRST), OrganiserCommand::Export] {
        club.run(GRACE, Command::Organise(command)).whispers("That is for organisers");
    }
    club.admin(AdminCommand::Organiser(Some(GRACES_ROLE))).whispers("<@&70>");
    club.run(GRACE, Command::Organise(more_time(1, None))).announces("**Grace** has added 1 min to both clocks");
    club.run(ALICE, Command::Organise(more_time(1, None))).whispers("That is for organisers");
    club.run(GRACE, Command::Admin(AdminCommand::Organiser(None))).whispers("Manage Server");
    club.organise(bar(GRACE, false));
    club.run(GRACE, Command::Organise(bar(GRACE, true))).whispers("Another organiser");
    club.go_to_server(20);
    club.run(GRACE, Command::Organise(bar(BOB, false))).whispers("That is for organisers");
    club.organise(more_time(1, None)).whispers("no such game");
}

#[test]
fn a_barred_member_finishes_their_game_and_starts_none_here_even_after_deleting_their_data() {
    let (mut club, _) = casual_game(TWO_TURNS);
    let to_dave = club.challenge(CAROL, DAVE, None).button("Accept");
    for player in [ALICE, CAROL] {
        assert!(club.organise(bar(player, false)).announces("from starting games here").pings().is_empty());
    }
    club.organise(bar(ALICE, false)).whispers("barred already");
    club.press(DAVE, to_dave).whispers("has barred **Carol**");
    club.play_any_turn(ALICE);
    club.erase(ALICE);
    club.play(ALICE).whispers("has barred **Alice**");
    club.challenge(ALICE, DAVE, None).whispers("has barred **Alice**");
    let home = club.place;
    club.go_to_server(20);
    club.play(ALICE).says("Razana");
    club.place = home;
    club.organise(bar(ALICE, true)).announces("has let Alice start games");
    club.play(ALICE).says("Razana");
    club.organise(bar(ALICE, true)).whispers("not barred");
}

#[test]
fn added_time_is_for_one_turn_and_moves_the_reminder() {
    let mut club = Club::new();
    club.pace = Pace::TenMinutes;
    club.start(ALICE, BOB, TWO_TURNS);
    let reminder = club.skip(Seconds::minutes(9)).main().id;
    let seen = club.organise(more_time(1, None));
    assert!(seen.announces("1 min to both").removed.contains(&reminder) && seen.pings().is_empty());
    assert_eq!(time_left(&mut club), Seconds::minutes(2));
    assert_eq!(club.skip(Seconds(90)).pings(), [ALICE]);
    for (mover, minutes) in [(ALICE, 11), (BOB, 10), (ALICE, 10)] {
        club.play_any_turn(mover);
        assert_eq!(time_left(&mut club), Seconds::minutes(minutes));
    }
    assert_eq!(club.dump("SELECT * FROM outbox"), [""; 0]);
    club.organise(more_time(1, Some(CAROL))).whispers("does not play in game");
    club.organise(more_time(u32::MAX, None)).whispers("Add from 1 to");
    club.resign(BOB);
    club.organise(more_time(1, None)).whispers("has no clock");
}

#[test]
fn added_time_stays_in_one_players_bank() {
    let mut club = Club::new();
    club.pace = Pace::FivePlusFive;
    club.start(ALICE, BOB, "");
    club.skip(Seconds::minutes(2));
    club.organise(more_time(10, Some(ALICE))).announces("10 min to the clock of Alice");
    club.play_any_turn(ALICE);
    assert_eq!(time_left(&mut club), Seconds::minutes(5));
    club.play_any_turn(BOB);
    assert_eq!(time_left(&mut club), Seconds::minutes(13) + Seconds(5));
}

#[test]
fn undoing_a_void_brings_back_the_game_and_every_total() {
    let mut club = Club::new();
    club.start(ALICE, BOB, SHORT_GAME);
    club.organise(OrganiserCommand::Unvoid(FIRST)).whispers("no `/admin void` of game");
    let state = |club: &mut Club| (club.game().end, club.dump("SELECT * FROM seats"), TOTALS.map(|sql| club.dump(sql)));
    let before = state(&mut club);
    for _ in 0..2 {
        club.void(FIRST);
        assert_ne!(state(&mut club), before);
        club.organise(OrganiserCommand::Unvoid(FIRST)).announces("has undone the void").says("**Alice** wins");
        assert_eq!(state(&mut club), before);
    }
    club.organise(OrganiserCommand::Unvoid(FIRST)).whispers("no `/admin void` of game");
}

#[test]
fn a_game_that_was_voided_while_going_goes_on_unless_a_player_is_busy_or_gone() {
    let mut club = Club::new();
    club.start(ALICE, BOB, TWO_TURNS);
    club.void(FIRST);
    club.play(BOB);
    club.organise(OrganiserCommand::Unvoid(FIRST)).whispers("has another game");
    club.resign(BOB);
    assert_eq!(club.organise(OrganiserCommand::Unvoid(FIRST)).pings(), [ALICE]);
    assert_eq!(time_left(&mut club), Seconds::days(1));
    club.resign(BOB).says("wins: Bob resigned").says("1662");

    club.start(ALICE, CAROL, TWO_TURNS);
    let game = club.game().id;
    club.void(game);
    club.erase(CAROL);
    club.organise(OrganiserCommand::Unvoid(game)).whispers("has lost a player");
}

#[test]
fn a_servers_export_has_each_of_its_games_once_and_no_others() {
    let mut club = Club::new();
    club.organise(OrganiserCommand::Export).whispers("no games");
    for _ in 0..501 {
        club.beat_razana(1);
    }
    let home = club.place;
    club.go_to_dm(ALICE);
    club.beat_razana(1);
    club.place = home;
    let newer = club.organise(OrganiserCommand::Export);
    let button = newer.whispers("500 games").button("lder");
    club.press(ALICE, button.clone()).whispers("That is for organisers");
    let older = club.press(EVE, button);
    assert!(older.labels().is_empty());
    let count = |seen: &Seen| RecordFile::parse(seen.file()).unwrap().games().len();
    assert_eq!([count(&newer), count(&older)], [500, 1]);
}

#[test]
fn an_announcement_waits_for_its_channel_and_loses_a_name_that_is_deleted_meanwhile() {
    let mut club = Club::new();
    club.chat.fault = Some(Undelivered::Failed);
    club.organise(bar(BOB, false));
    club.erase(BOB);
    club.chat.fault = None;
    club.skip(Seconds(30)).announces("**Eve** has barred A former player");
    assert_eq!(club.export(EVE), club.export(UserId(99)));
}
