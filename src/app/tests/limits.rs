use super::club::*;
use crate::app::{Command, Subject};
use crate::model::{GameId, Table, Timestamp};
use crate::rules::MAX_TYPED_CHARS;
use crate::store::Store;

#[test]
fn live_games_challenges_and_move_text_have_limits() {
    let mut club = Club::new();
    let waiting = club.challenge(ALICE, CAROL, None);
    let first_channel = club.place;
    for _ in 0..50 {
        club.place.channel.0 += 1;
        club.start(ALICE, BOB, "");
    }
    club.type_move(ALICE, &"e2 ".repeat(MAX_TYPED_CHARS)).whispers("limit is 600");
    club.place = first_channel;
    club.challenge(ALICE, DAVE, None).whispers("50 live games");
    club.press(CAROL, waiting.button("Accept")).whispers("**Alice** has 50 live games");

    for opponent in 10..30 {
        club.challenge(DAVE, opponent, None).says("challenges you");
    }
    club.challenge(DAVE, 30, None).whispers("20 open challenges");
}

const FIRST_RELEASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/release-0.1.sqlite3");

/// The file was written by the first release, and is never to be written again.
#[test]
fn the_first_releases_database_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(FIRST_RELEASE, folder.path().join("db")).unwrap();
    let mut club = Club::with_store(Store::open(&folder.path().join("db")).unwrap());
    club.now = Timestamp(1_800_000_000);
    club.table(CAROL, Table::Wins).says("**1** Alice");
    club.table(CAROL, Table::Rating).says("**1662?** Alice");
    club.table(CAROL, Table::Puzzles).says("Bob");
    club.run(BOB, Command::Review(Subject::Game(GameId(1)))).says("kobana");
    club.press(ALICE, "1:record:1".parse().unwrap()).says("as text");
    club.run(BOB, Command::Learn).says("2/10");
    assert!(club.run(ALICE, Command::Settings).labels().contains(&"Text board: on".into()));
    club.press(BOB, "1:move:2:3:e5e4".parse().unwrap()).says("`f4-e5W-e4A`");
    club.press(DAVE, "1:accept:3".parse().unwrap()).says("**Carol**");
}
