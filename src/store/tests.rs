use rusqlite_migration::Migrations;

use super::file::MIGRATIONS;
use super::{Store, StoreError};
use crate::model::{Person, ServerId, UserId};

#[test]
fn the_migrations_apply() {
    assert_eq!(Migrations::from_slice(MIGRATIONS).validate(), Ok(()));
}

#[test]
fn names_stay_text_and_ids_keep_all_their_bits() {
    let person = Person { user: UserId(u64::MAX), name: "'); DROP TABLE members; --".into() };
    let found = Store::in_memory().unwrap().transact(|db| {
        db.enrol(ServerId(1), &person)?;
        db.find_member(ServerId(1), person.user)
    });
    assert_eq!(found.unwrap().unwrap().person, person);
}

#[test]
fn a_failed_transaction_leaves_nothing() {
    let (mut store, person) = (Store::in_memory().unwrap(), Person { user: UserId(1), name: "a".into() });
    let failed: Result<usize, StoreError> = store.transact(|db| {
        db.enrol(ServerId(1), &person)?;
        db.execute("INSERT INTO nowhere VALUES (1)", [])
    });
    assert!(failed.is_err());
    assert_eq!(store.transact(|db| db.find_member(ServerId(1), person.user)).unwrap(), None);
}
