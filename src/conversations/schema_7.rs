//! A database and buttons of schema 7, as [`super::new_fixture`] wrote them. The files are never to be written again.
//!
//! In server 10, Bob has won the tournament Final, League is in its first round, and Next week is open. Alice leads Bob
//! in a match (channel 101), and has queued a reply to him (102). Dave has offered Carol a draw (103), and their earlier
//! game is void. Grace has deleted her data. Frank is barred, and that announcement and a board (105)
//! are still owed.

use rusqlite::Connection;

use super::fixtures::{PostedButton, data, open_copy, press_each, read_buttons};
use super::harness::*;
use super::totals::assert_totals_hold;
use crate::app::protocol::{AdminCommand, Command, OrganiserCommand, TournamentCommand};
use crate::model::{ChannelId, GameId, Seconds, Timestamp, TournamentId};

const DATABASE: &str = "schema-7/database.sqlite3";
const WRITTEN_AT: Timestamp = Timestamp(1_800_000_061);

pub fn opened() -> Club {
    let club = open_copy(DATABASE);
    club.set_time(WRITTEN_AT);
    club
}

pub fn posted_buttons() -> Vec<PostedButton> {
    read_buttons(std::fs::read_to_string(data("schema-7/buttons.tsv")).unwrap().leak())
}

#[test]
fn every_row_is_kept() {
    let mut club = opened();
    let old = club.folder().join("old");
    std::fs::copy(data(DATABASE), &old).unwrap();
    club.dump(&format!("ATTACH '{}' AS old", old.display()));
    let old = Connection::open(old).unwrap();
    let sql = "SELECT tables.name, group_concat(columns.name) FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
               WHERE tables.type = 'table' GROUP BY tables.name";
    let mut empty = Vec::new();
    for found in old.prepare(sql).unwrap().query_map([], |row| <(String, String)>::try_from(row)).unwrap() {
        let (table, columns) = found.unwrap();
        let [before, after] =
            ["old", "main"].map(|schema| club.dump(&format!("SELECT {columns} FROM {schema}.{table}")));
        assert_eq!(after, before, "{table}");
        empty.extend(before.is_empty().then_some(table));
    }
    assert_eq!(empty, ["progress_lines"], "only a job that is running has one");
    assert_totals_hold(&mut club);
}

#[test]
fn transcript_of_what_was_stored_and_how_it_goes_on() {
    let mut club = opened();
    club.skip(Seconds(30));
    club.admin(AdminCommand::Show);
    club.run(BOB, Command::Profile(None));
    club.run(BOB, Command::Lobby);
    club.run(BOB, Command::Tournament(Some(TournamentId(2)), TournamentCommand::Standings));
    club.play(FRANK);
    club.organise(OrganiserCommand::Unvoid(GameId(8)));
    club.place.channel = ChannelId(102);
    club.type_move(BOB, "f4-e5W stop");
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn transcript_of_posted_buttons_that_the_first_release_lacked() {
    insta::assert_snapshot!(press_each(posted_buttons(), opened));
}
