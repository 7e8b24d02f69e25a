//! A database and buttons that the first release left. The files are never to be written again.
//!
//! In server 10, Alice has beaten Bob (game 1), Carol (2) and Razana (7), and Bob a player who then deleted
//! their data (11). Bob is in mid-chain against Alice (3). Carol has offered Dave a draw (4), asked him for a
//! takeback (5) and challenged him. Dave has had a hint against Razana (6). Frank has beaten Grace in a group
//! chat (8), and is playing Razana in his direct messages (9). Bob has a review, and the lesson open in two
//! servers. Alice has solved puzzles in both.

use std::collections::BTreeSet;

use super::fixtures::{PostedButton, data, open_changed_copy, open_copy, press_each, read_buttons};
use super::harness::*;
use super::totals::assert_totals_hold;
use crate::app::protocol::{Command, ReviewSubject};
use crate::model::{ChannelId, GameId, Leaderboard, MessageId, Seconds, Timestamp};

const WRITTEN_AT: Timestamp = Timestamp(1_798_266_410);

pub fn migrated() -> Club {
    let club = open_copy("first-release/database.sqlite3");
    club.set_time(WRITTEN_AT);
    club
}

pub fn posted_buttons() -> Vec<PostedButton> {
    read_buttons(include_str!("../../tests/data/first-release/buttons.tsv"))
}

#[test]
fn transcript_of_one_posted_button_of_every_tag() {
    let transcript = press_each(posted_buttons(), migrated);
    insta::assert_snapshot!(transcript);
}

#[test]
fn an_old_confirmation_of_a_resignation_asks_again_where_it_would_cost_the_game() {
    let mut club = migrated();
    let old = Tap {
        action: "1:resign:4".parse().unwrap(),
        label: "Confirm".into(),
        message: MessageId(1_000_000),
        is_private: true,
    };
    let again = club.press(CAROL, old).whispers("counts as a loss").button("Confirm");
    club.press(CAROL, again).says("Carol resigned");
}

#[test]
fn the_posted_buttons_cover_every_tag_of_the_first_release() {
    let posted: BTreeSet<_> = posted_buttons().iter().map(|button| button.tap.action.tag()).collect();
    assert_eq!(posted.len(), 33);
}

#[test]
fn transcript_of_what_was_stored() {
    let mut club = migrated();
    for kind in [Leaderboard::Rating, Leaderboard::Wins, Leaderboard::Razana, Leaderboard::Puzzles] {
        club.table(CAROL, kind);
    }
    club.run(BOB, Command::Profile(None));
    club.run(BOB, Command::Games(None));
    club.run(DAVE, Command::Settings);
    club.go_to_dm(BOB);
    club.run(BOB, Command::Learn);
    club.go_to_server(20);
    club.table(ALICE, Leaderboard::Puzzles);
    club.run(ALICE, Command::Puzzle);
    club.go_to_dm(FRANK);
    club.run(FRANK, Command::Games(None));
    club.place.channel = ChannelId(301);
    club.run(FRANK, Command::Board(None));
    club.run(CAROL, Command::Review(ReviewSubject::Game(GameId(8))));
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn every_row_is_kept_but_unused_names_and_a_game_with_no_player_left() {
    let mut club = migrated();
    std::fs::copy(data("first-release/database.sqlite3"), club.folder().join("old")).unwrap();
    club.dump(&format!("ATTACH '{}' AS old", club.folder().join("old").display()));
    let game = "id, server, channel, has_bot, rules, rated, pace, language, start, turns, chain, focus_stone, \
                focus_landing, length, assisted, winner, ending, ended_at, season, revision, news, started_at, changed_at";
    let seat = "game, side, member, level, colour, live_channel, rating_before, deviation_before, volatility_before, \
                rating_after, deviation_after, volatility_after";
    let challenge = "id, server, channel, challenger, opponent, colour, rules, rated, pace, made_at, expires_at";
    let exercise = "id, course, number, channel, start, turns, chain, revision, daily, touched_at";
    let settings = "language, colour, pings, challenges, text_board, lesson_offered";
    for (old, new) in [
        (format!("{game} FROM old.games WHERE id <> 10"), format!("{game} FROM games")),
        (format!("{seat} FROM old.seats WHERE game <> 10"), format!("{seat} FROM seats")),
        (format!("{challenge} FROM old.challenges"), format!("{challenge} FROM challenges")),
        (format!("{exercise} FROM old.exercises"), format!("{exercise} FROM exercises")),
        (
            format!("user, {settings} FROM old.preferences"),
            format!("0 + user, {settings} FROM preferences JOIN people ON id = person"),
        ),
        (
            // These two had only had the lesson and used `/admin`, for which no name is needed.
            "id, user, server, name FROM old.members WHERE id NOT IN (42, 43)".into(),
            "member, 0 + user, server, rtrim(name) FROM members JOIN people ON people.id = person JOIN names ON member = members.id".into(),
        ),
        (
            "id, shown_message, shown_revision, shown_revision FROM old.games WHERE id <> 10".into(),
            "subject, message, revision, announced FROM views WHERE kind = 'game'".into(),
        ),
        (
            "id, deadline FROM old.games WHERE ending IS NULL".into(),
            "subject, due_at FROM timers WHERE kind IN ('deadline', 'abandonment')".into(),
        ),
        (
            "id, reminder FROM old.games WHERE ending IS NULL AND reminder".into(),
            "subject, due_at FROM timers WHERE kind = 'reminder'".into(),
        ),
        (
            "DISTINCT user, puzzle, solved FROM old.attempts JOIN old.members ON id = member".into(),
            "0 + user, puzzle, solved FROM attempts JOIN people ON id = person".into(),
        ),
        ("* FROM old.standings".into(), "* FROM standings".into()),
        ("* FROM old.merits WHERE kind <> 'puzzles'".into(), "* FROM scores WHERE kind <> 'puzzles' AND server = 10".into()),
        ("id, game, turns, made_at FROM old.reviews".into(), "id, game, turns, made_at FROM reviews".into()),
        ("* FROM old.turning_points".into(), "review, turn, better, with_best, as_played, proved FROM turning_points".into()),
        ("* FROM old.past_seasons, old.server_languages".into(), "* FROM past_seasons, server_languages".into()),
        ("* FROM old.sqlite_sequence".into(), "* FROM main.sqlite_sequence WHERE name NOT IN ('people', 'outbox')".into()),
    ] {
        let [old_rows, new_rows] = [&old, &new].map(|query| BTreeSet::from_iter(club.dump(&format!("SELECT {query}"))));
        assert!(!old_rows.is_empty(), "{old}");
        assert_eq!(new_rows, old_rows, "{new}");
    }
}

#[test]
fn an_export_still_has_every_part_and_field() {
    let mut club = migrated();
    let old: serde_json::Value =
        serde_json::from_slice(&std::fs::read(data("first-release/export-of-alice.json")).unwrap()).unwrap();
    let new = club.export(ALICE);
    for (part, old_rows) in old.as_object().unwrap() {
        let new_rows = new[part].as_array().unwrap();
        let Some(old_row) = old_rows[0].as_object() else { continue };
        assert!(old_row.keys().all(|field| new_rows[0].get(field).is_some()), "{part}");
    }
    assert_eq!(new["puzzle_ratings"][0]["rating"], old["puzzle_ratings"][1]["rating"], "the more certain of the two");
}

#[test]
fn the_migrated_totals_equal_a_recount_and_the_limits_remember_earlier_games() {
    let mut club = migrated();
    assert_totals_hold(&mut club);
    club.beat(ALICE, BOB).says("Alice **2–0** Bob").says("counts for less");
    club.beat(ALICE, BOB).says("(+8)").says("limit is reached");
    assert_totals_hold(&mut club);
}

#[test]
fn the_clocks_and_the_challenge_run_on() {
    let mut club = migrated();
    let leftovers = club.block_on(club.runtime.resume());
    assert!(club.deliver_all(leftovers).public().is_empty());
    assert_eq!(club.skip(Seconds::hours(18)).pings(), [BOB, CAROL, DAVE]);
    let results = club.skip(Seconds::hours(6));
    let count = |words| results.new.iter().filter(|board| board.text().contains(words)).count();
    assert_eq!(count("ran out of time"), 2);
    assert_eq!(count("is void"), 1, "Bob had not finished his first turn");
    assert_eq!(club.dump("SELECT state FROM challenges"), [r#"[Text("expired")]"#]);
}

#[test]
fn a_deletion_after_the_migration_leaves_no_name_in_the_files() {
    let mut club = migrated();
    let folder = club.folder().to_owned();
    let holds_name = || {
        let files = folder.read_dir().unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
        files.into_iter().any(|bytes| bytes.windows(5).any(|window| window == b"Grace"))
    };
    assert!(holds_name());
    club.erase(GRACE);
    assert!(!holds_name());
}

/// An older and smaller database of the same release.
#[test]
fn the_other_database_of_the_first_release_opens_whole() {
    let mut club = open_copy("release-0.1.sqlite3");
    let press = |club: &mut Club, presser, id: &str| {
        let message = MessageId(1_000_000);
        club.press(presser, Tap { action: id.parse().unwrap(), label: id.into(), message, is_private: false })
    };
    club.table(CAROL, Leaderboard::Wins).says("Alice · **1 win**");
    club.table(CAROL, Leaderboard::Rating).says("Alice · about **1662**");
    club.table(CAROL, Leaderboard::Puzzles).says("Bob");
    club.run(BOB, Command::Review(ReviewSubject::Game(GameId(1)))).says("kobana");
    press(&mut club, ALICE, "1:record:1").says("as text");
    club.run(BOB, Command::Learn).says("2/10");
    assert!(club.run(ALICE, Command::Settings).labels().contains(&"Text board: on".into()));
    press(&mut club, BOB, "1:move:2:3:e5e4").says("`f4-e5W-e4A`");
    press(&mut club, DAVE, "1:accept:3").says("**Carol**");
}

#[test]
fn wins_over_several_former_players_are_put_right_and_they_still_count_as_several_opponents() {
    let sql = "CREATE TEMP TABLE alice AS SELECT id FROM members WHERE user = 1 AND server = 10;
         CREATE TEMP TABLE copies AS SELECT 100 + value AS id FROM json_each('[1, 2, 3, 4, 5, 6]');
         INSERT INTO games (id, server, channel, rules, rated, language, start, turns, length, winner, ending, season,
                            started_at, changed_at, ended_at)
             SELECT copies.id, 10, 1, rules, 1, 'en', start, turns, 13, 'light', ending, 1, 0, 0, ended_at
             FROM copies, games WHERE games.id = 1;
         INSERT INTO seats SELECT copies.id, 'light', alice.id, NULL, 'ivory', NULL, 1500, 80, 0.06, 1501, 80, 0.06
             FROM copies, alice;
         INSERT INTO seats (game, side, colour) SELECT id, 'dark', 'onyx' FROM copies;
         UPDATE merits SET points = points + 3 WHERE member IN alice AND kind LIKE 'wins%';
         UPDATE standings SET games = games + 6, opponents = opponents + 2 WHERE member IN alice;";
    let mut club = open_changed_copy("first-release/database.sqlite3", sql);
    club.set_time(WRITTEN_AT);
    club.table(CAROL, Leaderboard::Wins).says("Alice · **7 wins**");
    assert_totals_hold(&mut club);
}

#[test]
fn what_the_first_release_should_not_have_kept_goes() {
    let sql =
        "INSERT INTO members (id, user, server, name) VALUES (90, 6000, 10, 'Only challenged'), (91, 3, 0, 'Carol');
         INSERT INTO reviews (member, game, rules, start, turns, made_at)
             SELECT 91, id, rules, start, turns, 0 FROM games WHERE id = 8;";
    let mut club = open_changed_copy("first-release/database.sqlite3", sql);
    assert_eq!(club.dump("SELECT name FROM names WHERE name LIKE 'Only%'"), [""; 0]);
    assert_eq!(club.dump("SELECT id FROM people WHERE user LIKE '%6000'"), [""; 0]);
    assert_eq!(club.export(CAROL)["reviews"], serde_json::json!([]));
    assert_eq!(club.export(BOB)["reviews"].as_array().unwrap().len(), 1);
}
