use super::harness::*;
use crate::app::protocol::{AdminCommand, Command, File, OrganiserCommand, TournamentCommand, TournamentOptions};
use crate::model::{
    ChannelId, HostedGame, Pace, Revision, Ruling, Seconds, ThreadAccess, ThreadFault, Tournament, TournamentFormat,
    TournamentId, TournamentState, UserId, View, ViewSubject,
};
use crate::pairing;
use crate::rules::{Rules, Side};
use crate::store;

const HALL: ChannelId = ChannelId(100);

pub fn options(format: TournamentFormat) -> TournamentOptions {
    let name = "Club night".into();
    TournamentOptions {
        name,
        format,
        pace: Pace::TenMinutes,
        rounds: None,
        rules: Rules::Standard,
        rated: None,
        start: None,
    }
}

fn hall() -> Club {
    let mut club = Club::new();
    club.surroundings.threads = ThreadAccess::Granted;
    club
}

/// The first `players` users join.
fn opened(options: TournamentOptions, players: u64) -> Club {
    let mut club = hall();
    let join = club.run(EVE, Command::CreateTournament(options)).button("Join");
    for player in 1..=players {
        club.press(UserId(player), join.clone());
    }
    club
}

fn started(options: TournamentOptions, players: u64) -> Club {
    let mut club = opened(options, players);
    direct(&mut club, TournamentCommand::Start);
    club
}

/// Eve gives the command, and any games that follow from it open.
fn direct(club: &mut Club, command: TournamentCommand) -> Seen {
    let mut seen = club.run(EVE, Command::Tournament(None, command));
    seen.extend(club.skip(Seconds(30)));
    seen
}

fn award(club: &mut Club, player: UserId, ruling: Ruling, round: Option<u32>) -> Seen {
    direct(club, TournamentCommand::Result { player: user(player), ruling, round })
}

fn tournament(club: &mut Club) -> Tournament {
    club.look(|db| store::tournaments::load(db, TournamentId(1))).unwrap()
}

fn card(club: &Club) -> Seen {
    let mut cards = club.chat.in_channel(HALL);
    cards.retain(|message| message.text().starts_with("### 🏟"));
    assert_eq!(cards.len(), 1);
    Seen { new: vec![cards[0].clone()], ..Seen::default() }
}

fn games_going(club: &mut Club) -> Vec<HostedGame> {
    tournament(club).crosstable.games_going().map(|pairing| club.game_by_id(pairing.game.unwrap())).collect()
}

fn players(game: &HostedGame) -> [UserId; 2] {
    Side::BOTH.map(|side| game.member(side).unwrap().user.id)
}

fn in_thread<T>(club: &mut Club, game: &HostedGame, act: impl FnOnce(&mut Club) -> T) -> T {
    club.place.channel = game.place.channel;
    let done = act(club);
    club.place.channel = HALL;
    done
}

/// In each game, the player with the lower id wins.
fn play_round(club: &mut Club) -> Seen {
    for game in games_going(club) {
        let [light, dark] = players(&game);
        in_thread(club, &game, |club| {
            club.type_move(light, "e2-e3");
            club.type_move(dark, "f4-e5 stop");
            club.resign(UserId(light.0.max(dark.0)));
        });
    }
    club.skip(Seconds(30))
}

fn play_out(club: &mut Club) {
    while !tournament(club).is_over() {
        play_round(club);
    }
}

/// In the order of the table.
fn points(club: &mut Club) -> Vec<f64> {
    pairing::table(&tournament(club).crosstable).iter().map(|row| row.points.as_decimal()).collect()
}

fn rated_players(club: &mut Club) -> usize {
    club.dump("SELECT * FROM standings WHERE games > 0").len()
}

fn files(seen: &Seen) -> Vec<String> {
    let text = |message: &ChatMessage| match message.content.file.as_ref()? {
        File::Bytes { bytes, .. } => String::from_utf8(bytes.to_vec()).ok(),
        _ => None,
    };
    seen.new.iter().filter_map(text).collect()
}

#[test]
fn transcript_of_a_round_robin_of_three_as_its_channel_sees_it() {
    let mut club = opened(options(TournamentFormat::RoundRobin), 3);
    let mut seen = card(&club).text() + "\n\n";
    direct(&mut club, TournamentCommand::Start);
    seen += &(card(&club).text() + "\n\n");
    play_out(&mut club);
    seen.extend(club.chat.in_channel(HALL).iter().map(|message| message.text() + "\n\n"));
    seen.extend(files(&card(&club)));
    seen.extend(files(&direct(&mut club, TournamentCommand::Export)));
    insta::assert_snapshot!(seen);
    club.run(ALICE, Command::Profile(None)).says("🥇 Club night");
    club.run(CAROL, Command::Profile(None)).does_not_say("Club night");
}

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

#[test]
fn a_result_for_a_player_with_the_bye_needs_its_round() {
    let mut club = started(options(TournamentFormat::Swiss), 3);
    play_round(&mut club);
    award(&mut club, BOB, Ruling::Win, None).whispers("add `round:1`");
    assert_eq!(["pairings", "byes"].map(|part| club.export(BOB)[part].as_array().unwrap().len()), [1, 1]);
}

#[test]
fn a_bye_among_losses_wins_no_medal() {
    let mut club = started(options(TournamentFormat::Swiss), 3);
    play_out(&mut club);
    card(&club).says("🥈 **Bob**").does_not_say("🥉");
}

#[test]
fn no_name_acts_as_a_formula_or_breaks_a_row() {
    let mut club = opened(options(TournamentFormat::Swiss), 0);
    let join = card(&club).button("Join");
    let names = ["=1+1", "@SUM(A1)", "-2", "a;=1+1;b", "a,\"b\"", "Rasoa 🌺"];
    for (player, name) in (1..).zip(names) {
        let mut request = club.request(UserId(player), join.input());
        request.caller.name = name.into();
        club.block_on(club.runtime.handle(request));
    }
    let table = files(&club.run(FRANK, Command::Tournament(None, TournamentCommand::Export))).remove(0);
    let written: Vec<_> =
        csv::Reader::from_reader(table.as_bytes()).records().map(|row| row.unwrap()[2].to_owned()).collect();
    assert_eq!(written, ["'=1+1", "'@SUM(A1)", "'-2", "a;'=1+1;b", "a,\"b\"", "Rasoa 🌺"]);
}

#[test]
fn a_full_swiss_fits_on_its_card_and_each_page_has_the_readers_row() {
    let mut club = started(options(TournamentFormat::Swiss), 128);
    club.skip(Seconds::minutes(2));
    assert_eq!(club.chat.threads.len(), 64);
    let mut page = club.press(ALICE, card(&club).says("and 112 more").button("Standings"));
    let mut rows = 0;
    loop {
        rows += page.says("Alice ◀").text().lines().filter(|line| line.starts_with('`') && !line.contains('◀')).count();
        let Some(next) = page.main().taps().into_iter().find(|tap| tap.label.contains("Next")) else { break };
        page = club.press(ALICE, next);
    }
    assert_eq!(rows, 127);
}
