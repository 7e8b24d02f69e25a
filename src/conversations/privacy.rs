//! Who sees what.

use super::harness::*;
use crate::app::protocol::GameOptions;
use crate::app::protocol::{Action, AdminCommand, Command, Input, Pressed, ReviewSubject};
use crate::model::{ChannelId, GameId, Leaderboard, Level, MemberId, Season, User, UserId};
use crate::rules::Rules;

fn forge(club: &mut Club, caller: UserId, action: Action) -> Seen {
    club.send(caller, Input::Press(action, Pressed::Private))
}

/// Alice and Bob finish one game and are in another. Gives the buttons under both.
fn play_two_games(club: &mut Club) -> Vec<Tap> {
    let mut taps = club.beat(ALICE, BOB).main().taps();
    club.start(ALICE, BOB, TWO_TURNS);
    taps.extend(club.run(ALICE, Command::Draw).main().taps());
    taps
}

/// Carol tries every way to those games from where the club now is, and learns nothing.
fn assert_hidden_from_carol(club: &mut Club, taps: &[Tap]) {
    club.transcript();
    for command in [
        Command::Games(Some(user(ALICE))),
        Command::Profile(Some(user(ALICE))),
        Command::Board(Some(user(ALICE))),
        Command::Board(None),
    ] {
        club.run(CAROL, command).whispers("");
    }
    for game in [GameId(1), GameId(2), GameId(3)] {
        club.run(CAROL, Command::Review(ReviewSubject::Game(game))).whispers("no such game");
    }
    for tap in taps {
        club.press(CAROL, tap.clone()).whispers("no such game");
    }
    for member in [1, 2, 3].map(MemberId) {
        forge(club, CAROL, Action::Games { member, page: 0 }).whispers("no such player");
    }
    forge(club, CAROL, Action::Leaderboard { kind: Leaderboard::Wins, season: Season(1), page: 0 });
    let said = club.transcript();
    assert!(!said.contains("Bob") && !said.contains("(board") && !said.contains("(file)"), "{said}");
}

#[test]
fn a_game_outside_a_server_is_seen_by_its_players_alone() {
    let mut club = Club::new();
    club.go_to_group_chat();
    let taps = play_two_games(&mut club);
    assert_hidden_from_carol(&mut club, &taps);
    club.go_to_dm(CAROL);
    assert_hidden_from_carol(&mut club, &taps);
    club.go_to_server(10);
    assert_hidden_from_carol(&mut club, &taps);

    club.go_to_dm(BOB);
    club.run(BOB, Command::Games(None)).whispers("#1 lost vs Alice");
    club.run(BOB, Command::Review(ReviewSubject::Game(GameId(1)))).whispers("Review: Alice vs Bob");
    club.go_to_group_chat();
    club.run(BOB, Command::Profile(None)).whispers("Bob **0–1** Alice");
}

#[test]
fn a_game_in_a_server_is_seen_from_that_server_alone() {
    let mut club = Club::new();
    let taps = play_two_games(&mut club);
    club.run(CAROL, Command::Games(Some(user(ALICE)))).says("#1 **won** vs Bob");
    club.run(CAROL, Command::Review(ReviewSubject::Game(GameId(1)))).says("Review: Alice vs Bob");
    club.go_to_server(20);
    assert_hidden_from_carol(&mut club, &taps);
    club.go_to_dm(CAROL);
    assert_hidden_from_carol(&mut club, &taps);
}

#[test]
fn the_refusal_is_the_same_whether_or_not_somebody_has_private_games() {
    let mut club = Club::new();
    club.go_to_group_chat();
    club.beat(ALICE, BOB);
    let [played, never_played] = [ALICE, DAVE].map(|other| club.run(CAROL, Command::Games(Some(user(other)))).text());
    assert_eq!(played, never_played);
}

#[test]
fn a_manager_has_no_say_over_their_own_game_in_another_server() {
    let mut club = Club::new();
    club.beat(ALICE, EVE);
    club.go_to_server(20);
    club.admin(AdminCommand::Void(GameId(1))).whispers("no such game");
}

#[test]
fn an_export_holds_my_games_and_nobody_elses_name() {
    let mut club = Club::new();
    club.beat(ALICE, BOB);
    club.solve_puzzle(ALICE);
    club.run(ALICE, Command::Learn);
    let export = club.export(ALICE);
    assert!(!export.to_string().contains("Bob"));
    insta::assert_snapshot!(format!("{export:#}"));
}

#[test]
fn an_export_of_more_games_than_fit_goes_on_in_a_further_file() {
    let mut club = Club::new();
    club.beat_razana(1);
    club.transact(|cx| {
        cx.db.dump(
            "WITH RECURSIVE copies (id) AS (SELECT 2 UNION ALL SELECT id + 1 FROM copies WHERE id < 5003)
             INSERT INTO games (id, stamp, server, channel, has_bot, rules, rated, pace, language, start, assisted,
                                ending, started_at, changed_at)
             SELECT copies.id, 0, server, channel, 1, rules, 0, pace, language, start, 0, 'void', 0, 0 FROM copies, games",
        );
        cx.db.dump("INSERT INTO seats (game, side, member, colour) SELECT id, 'light', 1, 'ivory' FROM games WHERE id > 1");
        Ok(Vec::new())
    });
    let games_in = |seen: &Seen| {
        let export: serde_json::Value = serde_json::from_slice(seen.file()).unwrap();
        export["games"].as_array().unwrap().iter().map(|game| game["game"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    let first = forge(&mut club, ALICE, Action::Export {});
    let second = club.press(ALICE, first.says("older games").button("Older"));
    assert!(games_in(&first).into_iter().eq((4..=5003).rev()));
    assert_eq!(games_in(&second), [3, 2, 1]);
    assert!(second.labels().is_empty());
}

#[test]
fn looking_around_stores_nothing() {
    let mut club = Club::new();
    club.beat(ALICE, BOB);
    for command in [
        Command::Help,
        Command::Settings,
        Command::Privacy,
        Command::Profile(Some(user(ALICE))),
        Command::Games(None),
        Command::Move("e2e3".into()),
        Command::Review(ReviewSubject::Latest),
    ] {
        club.run(CAROL, command);
    }
    assert_eq!(club.export(CAROL)["person"], serde_json::json!([]));
    club.erase(CAROL).whispers("nothing under your id");
}

#[test]
fn a_new_name_is_noted_even_by_a_request_that_only_reads() {
    let mut club = Club::new();
    club.beat(ALICE, BOB);
    let mut request =
        club.request(ALICE, Input::Command(Command::Leaderboard { kind: Leaderboard::Rating, season: None }));
    request.caller = User { id: ALICE, name: "Alicia".into() };
    let reply = club.block_on(club.runtime.handle(request));
    club.deliver(reply).says("Alicia · about **1662** ◀");
    club.table(BOB, Leaderboard::Rating).says("Alicia");
}

#[test]
fn a_group_chat_hears_nothing_of_games_in_other_chats() {
    let mut club = Club::new();
    club.go_to_dm(ALICE);
    club.beat_razana(1);
    let play = Command::Play {
        level: Some(Level::FIRST),
        options: GameOptions { rules: Rules::Standard, colour: None, ..GameOptions::default() },
    };
    club.run(ALICE, play.clone()).says("**1–0**");
    club.go_to_group_chat();
    club.run(ALICE, play).does_not_say("1–0");
    club.beat(CAROL, BOB);
    club.place.channel = ChannelId(301);
    club.challenge(CAROL, BOB, None).does_not_say("1–0");
}

#[test]
fn a_level_beaten_elsewhere_is_shown_only_where_the_person_has_played() {
    let mut club = Club::new();
    club.go_to_dm(ALICE);
    club.beat_razana(4);
    club.go_to_server(20);
    club.challenge(CAROL, ALICE, None);
    club.run(CAROL, Command::Profile(Some(user(ALICE)))).does_not_say("Highest level");
    club.beat(CAROL, ALICE);
    club.run(CAROL, Command::Profile(Some(user(ALICE)))).says("Highest level beaten: 4");
}
