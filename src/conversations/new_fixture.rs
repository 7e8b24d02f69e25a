//! Writes the database and the buttons that a release leaves for later ones to be tested against.

use std::collections::BTreeMap;

use super::fixtures::data;
use super::harness::*;
use super::{first_release, tournaments};
use crate::app::outbox::Undelivered;
use crate::app::protocol::{
    AdminCommand, Command, GameOptions, OrganiserCommand, ReplyOptions, ReviewSubject, TournamentCommand,
    TournamentOptions,
};
use crate::model::{ChannelId, Language, Level, Pace, Ruling, Seconds, ThreadAccess, TournamentFormat, UserId};
use crate::store::{Backup, Store};

struct Writer {
    club: Club,
    /// The latest button of each tag, as a row of `buttons.tsv`.
    buttons: BTreeMap<&'static str, String>,
}

impl Writer {
    /// Keeps the buttons that `act` leads to, for `presser` to press.
    fn note(&mut self, presser: UserId, act: impl FnOnce(&mut Club) -> Seen) -> Seen {
        let seen = act(&mut self.club);
        for Tap { action, label, message, is_private } in seen.main().taps() {
            let channel = self.club.chat.channels.get(&message).unwrap_or(&self.club.place.channel);
            let row = format!("{action}\t{label}\t{presser}\t10\t{channel}\t{message}\t{}\n", u8::from(is_private));
            self.buttons.insert(action.tag(), row);
        }
        seen
    }

    /// As [`Club::tap`], keeping every button on the way.
    fn follow(&mut self, first: impl FnOnce(&mut Club) -> Seen, labels: &[&str]) {
        let mut seen = self.note(ALICE, first);
        for label in labels {
            seen = self.note(ALICE, |club| club.press(ALICE, seen.button(label)));
        }
    }

    fn studies(&mut self) {
        self.club.beat_razana(1);
        self.club.place.channel = ChannelId(104);
        self.club.against_razana(Level::FIRST, "B8/9/8W/9/4W2W1 w 0 20");
        self.follow(|club| club.run(ALICE, Command::Hint), &["Confirm", "turn"]);
        self.club.place.channel = ChannelId(100);
        self.club.solve_puzzle(ALICE);
        self.follow(|club| club.open_puzzle(ALICE).0, &[]);
        self.follow(|club| club.start(ALICE, BOB, SHORT_GAME), &[]);
        self.note(BOB, |club| club.run(BOB, Command::Review(ReviewSubject::Latest)));
        self.follow(|club| club.analyse(None, Some("d3-e3A")), &["Play from here"]);
        self.club.choose(CAROL, "Text board");
    }

    fn moderation(&mut self) {
        // Enough for a place in the season's table.
        for loser in [BOB, CAROL, CAROL, DAVE] {
            self.club.beat(ALICE, loser);
        }
        self.club.confirm(EVE, Command::Admin(AdminCommand::Season));
        self.club.admin(AdminCommand::Language(Some(Language::English)));
        for channel in 100..=105 {
            self.club.admin(AdminCommand::Allow(ChannelId(channel)));
        }
        self.club.beat(CAROL, DAVE);
        let game = self.club.game().id;
        self.club.void(game);
        self.club.beat(DAVE, GRACE);
        self.club.erase(GRACE);
        self.club.admin(AdminCommand::Organiser(Some(GRACES_ROLE)));
        self.note(ALICE, |club| {
            club.admin(AdminCommand::News(Some(ChannelId(777))));
            club.wait(Seconds(1))
        });
    }

    fn games(&mut self) {
        self.club.place.channel = ChannelId(101);
        self.club.options = GameOptions { games: Some(3), vela: true, ..GameOptions::default() };
        let riatra = self.note(BOB, |club| club.beat(ALICE, BOB));
        self.follow(|club| club.press(ALICE, riatra.button("Leave the match")), &[]);
        self.club.press(ALICE, riatra.button("Next game"));
        self.club.options = GameOptions::default();
        self.club.place.channel = ChannelId(102);
        self.follow(|club| club.start(ALICE, BOB, "e2-e3A"), &["Menu"]);
        let reply = ReplyOptions { condition: Some("f4-e5W".into()), reply: Some("h1-h2".into()) };
        self.follow(|club| club.run(ALICE, Command::Reply(reply)), &["Add a reply"]);
        self.club.place.channel = ChannelId(105);
        self.club.start(BOB, CAROL, "");
        self.club.place.channel = ChannelId(103);
        self.club.start(CAROL, DAVE, TWO_TURNS);
        self.note(CAROL, |club| club.run(DAVE, Command::Draw));
        let lobby = self.note(DAVE, |club| club.run(DAVE, Command::Lobby));
        self.club.press(DAVE, lobby.button("ing"));
    }

    fn open_tournament(&mut self, name: &str, start: Option<&str>, players: &[UserId]) {
        let usual = tournaments::options(TournamentFormat::Swiss);
        let options =
            TournamentOptions { name: name.into(), pace: Pace::default(), start: start.map(String::from), ..usual };
        let join = self.note(DAVE, |club| club.run(EVE, Command::CreateTournament(options))).button("Join");
        for &player in players {
            self.club.press(player, join.clone());
        }
        if start.is_none() {
            self.note(ALICE, |club| club.run(EVE, Command::Tournament(None, TournamentCommand::Start)));
            self.club.skip(Seconds(30));
        }
    }

    fn tournaments(&mut self) {
        self.club.place.channel = ChannelId(100);
        self.club.surroundings.threads = ThreadAccess::Granted;
        self.open_tournament("Final", None, &[ALICE, BOB]);
        let result = |player| TournamentCommand::Result { player: user(player), ruling: Ruling::Win, round: None };
        self.club.confirm(EVE, Command::Tournament(None, result(BOB)));
        self.open_tournament("League", None, &[ALICE, BOB, CAROL]);
        for command in [result(ALICE), TournamentCommand::Cancel] {
            self.note(EVE, |club| club.run(EVE, Command::Tournament(None, command)));
        }
        self.follow(|club| club.run(ALICE, Command::Tournament(None, TournamentCommand::Withdraw(None))), &[]);
        self.open_tournament("Next week", Some("7d"), &[BOB, CAROL]);
        // The board stays owed, with its clock stopped, and so does the announcement.
        self.club.chat.fault = Some(Undelivered::Failed);
        self.club.place.channel = ChannelId(105);
        self.club.type_move(BOB, "e2-e3");
        self.club.organise(OrganiserCommand::Bar { player: user(FRANK), lift: false });
    }
}

#[test]
#[ignore = "writes tests/data/schema-N, which must not be there yet"]
fn write_a_fixture() {
    let scratch = tempfile::tempdir().unwrap();
    let database = scratch.path().join("db");
    let mut writer = Writer { club: Club::with_store(Store::open(&database).unwrap()), buttons: BTreeMap::new() };
    writer.studies();
    writer.moderation();
    writer.games();
    writer.tournaments();
    for earlier in first_release::posted_buttons() {
        writer.buttons.remove(earlier.tap.action.tag());
    }
    let schema: u32 =
        rusqlite::Connection::open(&database).unwrap().query_row("PRAGMA user_version", [], |row| row.get(0)).unwrap();
    let folder = data(&format!("schema-{schema}"));
    std::fs::create_dir(&folder).unwrap();
    Backup::of(&database).unwrap().write_to(&folder.join("database.sqlite3")).unwrap();
    let rows: String = writer.buttons.into_values().collect();
    std::fs::write(folder.join("buttons.tsv"), format!("id\tlabel\tuser\tserver\tchannel\tmessage\tprivate\n{rows}"))
        .unwrap();
}
