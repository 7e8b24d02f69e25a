//! Opening the databases that releases have left, and pressing their buttons.

use std::path::Path;

use super::harness::*;
use crate::model::{Place, Scope, ServerId, UserId};
use crate::rules::tests::rows;

pub fn data(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

pub fn open_copy(name: &str) -> Club {
    open_changed_copy(name, "")
}

/// `sql` is run before the migration.
pub fn open_changed_copy(name: &str, sql: &str) -> Club {
    Club::on_disk_after(|database| {
        std::fs::copy(data(name), database).unwrap();
        rusqlite::Connection::open(database).unwrap().execute_batch(sql).unwrap();
    })
}

pub struct PostedButton {
    pub id: &'static str,
    presser: UserId,
    place: Place,
    pub tap: Tap,
}

pub fn read_buttons(table: &'static str) -> Vec<PostedButton> {
    let mut buttons = Vec::new();
    for row in rows(table).skip(1) {
        let [id, label, presser, server, channel, message, private] = row[..] else { panic!("{row:?}") };
        let scope = Scope::Server(ServerId(server.parse().unwrap()));
        buttons.push(PostedButton {
            id,
            presser: presser.parse().unwrap(),
            place: Place { scope, channel: channel.parse().unwrap(), has_bot: true },
            tap: Tap {
                action: id.parse().unwrap(),
                label: label.into(),
                message: message.parse().unwrap(),
                is_private: private == "1",
            },
        });
    }
    buttons
}

/// Each is pressed on a fresh copy, and the transcript holds what it did beside what its label said.
pub fn press_each(buttons: Vec<PostedButton>, open: fn() -> Club) -> String {
    let mut transcript = String::new();
    for PostedButton { id, presser, place, tap } in buttons {
        let mut club = open();
        club.place = place;
        club.chat.pretend_posted(&tap);
        club.press(presser, tap);
        transcript += &format!("== {id}\n{}\n\n", club.transcript());
    }
    transcript
}
