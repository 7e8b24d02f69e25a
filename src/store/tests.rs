use rusqlite::Connection;
use rusqlite_migration::Migrations;

use super::file::MIGRATIONS;
use super::{Store, StoreError, WalCut, people, puzzles, ratings};
use crate::model::{Day, MemberId, PersonId, Scope, Season, ServerId, User, UserId};

const SERVER: Scope = Scope::Server(ServerId(1));

#[test]
fn the_migrations_apply() {
    assert_eq!(Migrations::from_slice(MIGRATIONS).validate(), Ok(()));
}

#[test]
fn names_stay_text_and_ids_keep_all_their_bits() {
    for name in ["'); DROP TABLE members; --", &"😀".repeat(32)] {
        let user = User { id: UserId(u64::MAX), name: name.into() };
        let found = Store::in_memory().unwrap().write(|db| {
            people::enrol(db, SERVER, &user)?;
            people::find_member(db, SERVER, user.id)
        });
        assert_eq!(found.unwrap().unwrap().user, user);
    }
}

#[test]
fn a_failed_transaction_leaves_nothing() {
    let mut store = Store::in_memory().unwrap();
    let failed: Result<(), StoreError> = store.write(|db| {
        people::find_or_add(db, UserId(1))?;
        db.execute("INSERT INTO nowhere VALUES (1)", [])
    });
    assert!(failed.is_err());
    assert_eq!(store.read(|db| people::find(db, UserId(1))).unwrap(), None);
}

#[test]
fn a_reader_cannot_write_and_does_not_wait_for_the_writer() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(&folder.path().join("db")).unwrap();
    let mut reader = store.reader().unwrap();
    assert!(reader.read(|db| people::find_or_add(db, UserId(1))).is_err());
    let seen_meanwhile = store.write(|db| {
        people::find_or_add(db, UserId(1))?;
        reader.read(|db| people::find(db, UserId(1)))
    });
    assert_eq!(seen_meanwhile.unwrap(), None);
}

/// A database at schema 3 with these rows, migrated.
fn migrated(rows: &str) -> (Store, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("db");
    let mut connection = Connection::open(&path).unwrap();
    Migrations::from_slice(MIGRATIONS).to_version(&mut connection, 3).unwrap();
    connection.execute_batch(rows).unwrap();
    drop(connection);
    (Store::open(&path).unwrap(), folder)
}

#[test]
fn an_id_with_its_top_bit_set_and_a_name_of_emoji_are_migrated() {
    let user = User { id: UserId(u64::MAX - 1), name: "😀".repeat(32) };
    let (mut store, _folder) = migrated(&format!(
        "INSERT INTO members VALUES (1, -2, 1, '{}'); INSERT INTO attempts VALUES (1, 0, 1)",
        user.name
    ));
    assert_eq!(store.read(|db| people::find_member(db, SERVER, user.id)).unwrap().unwrap().user, user);
}

#[test]
fn streaks_from_several_servers_are_joined_where_they_touch() {
    // Each streak is its length and its last day.
    for (streaks, joined) in
        [([(3, 102), (2, 104), (1, 99)], 6), ([(3, 101), (2, 104), (0, 0)], 2), ([(9, 103), (2, 104), (1, 100)], 10)]
    {
        let mut rows = String::new();
        for (server, (length, last_day)) in (1..).zip(streaks) {
            rows += &format!(
                "INSERT INTO members VALUES ({server}, 7, {server}, 'A');
                 INSERT INTO solvers VALUES ({server}, 1500, 200, 0.06, {length}, {last_day}, {last_day});"
            );
        }
        let (mut store, _folder) = migrated(&rows);
        let record = store.read(|db| puzzles::record(db, PersonId(1))).unwrap().unwrap();
        assert_eq!((record.streak, record.solved_day, record.finished_day), (joined, Day(104), Day(104)));
    }
}

#[test]
fn the_log_is_cut_to_the_length_asked_for_unless_it_is_being_read() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(&folder.path().join("database")).unwrap();
    let add_person = |store: &mut Store, id| store.write(|db| people::find_or_add(db, UserId(id))).unwrap();
    let added: Vec<_> = (0..100).map(|id| add_person(&mut store, id)).collect();
    let length = store.wal_length();

    let while_read = store.reader().unwrap().read(|db| {
        people::find(db, UserId(0))?;
        Ok::<_, StoreError>([store.cut_wal(length / 2)?, store.cut_wal(0)?])
    });
    assert_eq!((while_read.unwrap(), store.wal_length()), ([WalCut::Blocked; 2], length));

    for shorter in [length / 2, length / 4, 0] {
        assert_eq!((store.cut_wal(shorter).unwrap(), store.wal_length()), (WalCut::Made, shorter));
    }
    assert_eq!(store.read(|db| people::find(db, UserId(99))).unwrap(), Some(added[99]));
}

#[test]
fn a_season_that_had_ended_gets_the_ranks_of_its_final_table() {
    let mut rows = String::from("INSERT INTO past_seasons VALUES (1, 1, 9000000);");
    // Each is a rating, whether it is established, and when its player last played.
    let standings = [(1500, 1, 8_000_000), (1600, 1, 8_000_000), (1700, 0, 8_000_000), (1800, 1, 1_000_000)];
    for (id, (rating, established, last_played)) in (1..).zip(standings) {
        rows += &format!(
            "INSERT INTO members VALUES ({id}, {id}, 1, 'A'); INSERT INTO attempts VALUES ({id}, 0, 1);
             INSERT INTO standings
                 (member, season, server, rating, deviation, volatility, games, opponents, established, last_played)
             VALUES ({id}, 1, 1, {rating}, 90, 0.06, 9, 3, {established}, {last_played});"
        );
    }
    let (mut store, _folder) = migrated(&rows);
    let mut rank = |id| store.read(|db| ratings::past_seasons(db, MemberId(id), Season(2), 1)).unwrap()[0].rank;
    assert_eq!([1, 2, 3, 4].map(&mut rank), [Some(2), Some(1), None, None]);
}
