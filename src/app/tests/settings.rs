use super::club::*;
use crate::app::{AdminCommand, Command, File, Input, Request};
use crate::model::{ChannelId, Colour, GameId, Language, Person, Season, Table, UserId};
use crate::store::Store;

impl Club {
    fn choose(&mut self, user: u64, label: &str) -> Seen {
        let choice = self.run(user, Command::Settings).button(label);
        self.press(user, choice)
    }

    fn admin(&mut self, command: AdminCommand) -> Seen {
        self.run(MANAGER, Command::Admin(command))
    }

    fn erase(&mut self, user: u64) -> Seen {
        let delete = self.run(user, Command::Privacy).button("Delete");
        let confirm = self.press(user, delete).button("Confirm");
        self.press(user, confirm)
    }
}

#[test]
fn preferences_take_effect() {
    let mut club = Club::new();
    club.choose(BOB, "Challenges: on");
    club.challenge(ALICE, BOB, None).whispers("chosen not to be challenged");
    for label in ["Challenges: off", "Pings: on", "Text board: off", "Cobalt"] {
        club.choose(BOB, label);
    }
    let bobs_turn = club.start(ALICE, BOB, "e2-e3A");
    assert_eq!((bobs_turn.pings(), bobs_turn.scene().colours.dark), (vec![], Colour::Cobalt));
    assert!(bobs_turn.last().reader.unwrap().text_board);
    assert!(!club.type_move(BOB, "f4e5 stop").last().reader.unwrap().text_board);
}

#[test]
fn private_answers_follow_the_person_and_public_ones_the_server() {
    let mut club = Club::new();
    club.locale = Language::French;
    assert_eq!(club.run(ALICE, Command::Help).language(), Language::French);
    club.locale = Language::English;
    assert_eq!(club.choose(ALICE, "Malagasy").language(), Language::Malagasy);
    club.start(BOB, CAROL, "");
    club.admin(AdminCommand::Language(Some(Language::French)));
    assert_eq!(club.type_move(BOB, "e2e3").language(), Language::French);
    assert_eq!(club.challenge(ALICE, DAVE, None).language(), Language::French);
    assert_eq!(club.run(ALICE, Command::Help).language(), Language::Malagasy);
}

#[test]
fn every_admin_action_checks_the_permission_again() {
    let mut club = Club::new();
    club.beat(ALICE, BOB);
    club.run(ALICE, Command::Admin(AdminCommand::Anywhere)).whispers("Manage Server");
    for command in [AdminCommand::Void(club.latest), AdminCommand::Season] {
        let confirm = club.admin(command).button("Confirm");
        club.press(ALICE, confirm).whispers("Manage Server");
    }
    club.place.server.0 += 1;
    club.admin(AdminCommand::Void(club.latest)).whispers("no such game");
}

#[test]
fn games_start_only_in_allowed_channels_and_their_threads() {
    let mut club = Club::new();
    let earlier = club.challenge(ALICE, BOB, None);
    club.admin(AdminCommand::Allow(ChannelId(7))).says("in <#7>");
    club.challenge(ALICE, BOB, None).whispers("games start in <#7>");
    club.press(BOB, earlier.button("Accept")).whispers("games start in <#7>");
    club.parent = Some(ChannelId(7));
    club.start(ALICE, BOB, "").says("to move");
}

#[test]
fn voiding_a_game_undoes_its_rating_change_and_its_win() {
    let mut club = Club::new();
    club.beat(ALICE, CAROL);
    let before = [Table::Rating, Table::Wins].map(|table| club.table(DAVE, table).text());
    club.start(BOB, ALICE, SHORT_GAME);
    let confirm = club.admin(AdminCommand::Void(club.latest)).button("Confirm");
    club.press(MANAGER, confirm.clone()).says("void");
    club.press(MANAGER, confirm).whispers("is void");
    assert_eq!([Table::Rating, Table::Wins].map(|table| club.table(DAVE, table).text()), before);

    club.start(ALICE, BOB, "e2-e3A f4-e5W");
    let confirm = club.admin(AdminCommand::Void(club.latest)).button("Confirm");
    club.press(MANAGER, confirm).says("void");
    club.admin(AdminCommand::Void(GameId(u64::MAX))).whispers("no such game");
}

#[test]
fn a_new_season_keeps_the_old_table() {
    let mut club = Club::new();
    club.beat(ALICE, BOB);
    let confirm = club.admin(AdminCommand::Season).button("Confirm");
    club.press(MANAGER, confirm.clone());
    club.press(MANAGER, confirm);
    club.table(ALICE, Table::Rating).says("season 2").says("Nobody is here yet");
    club.beat(BOB, ALICE).says("Bob: 1500? → **1662?**");
    club.skip(crate::model::Seconds::days(90));
    club.run(ALICE, Command::Leaderboard { table: Table::Rating, season: Some(Season(1)) }).says("**1662?** Alice");
}

#[test]
fn an_export_holds_my_games_and_nobody_elses_name() {
    let mut club = Club::new();
    club.beat(ALICE, BOB);
    let export = club.run(ALICE, Command::Privacy).button("Export");
    let Some(File::Bytes { bytes, .. }) = club.press(ALICE, export).private.remove(0).file else { panic!("no file") };
    let text = String::from_utf8(bytes).unwrap();
    let data: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!((&data["names"][0]["name"], &data["games"][0]["turns"]), (&"Alice".into(), &"e2-e3A f4-e5W".into()));
    assert!(!text.contains("Bob"));
}

#[test]
fn when_the_leader_deletes_their_data_the_table_closes_up_and_opponents_keep_their_games() {
    let mut club = Club::new();
    for (winner, loser) in [(ALICE, BOB), (ALICE, CAROL), (BOB, CAROL)].repeat(3) {
        club.beat(winner, loser);
    }
    club.start(ALICE, DAVE, "e2-e3A f4-e5W");
    assert_eq!(club.leader().as_deref(), Some("Alice"));
    club.erase(ALICE).says("A former player resigned");
    assert_eq!(club.leader().as_deref(), Some("Bob"));
    club.run(BOB, Command::Games(None)).says("lost vs A former player");
}

#[test]
fn deleted_ids_and_names_are_gone_from_the_files() {
    let folder = tempfile::tempdir().unwrap();
    let mut club = Club::with_store(Store::open(&folder.path().join("db")).unwrap());
    // Enough people, arriving in no order, for SQLite to move rows between pages.
    let mut rng = fastrand::Rng::with_seed(1);
    let users: Vec<u64> = (0..600).map(|_| rng.u64(1 << 58..1 << 62)).collect();
    for pair in users.chunks(2) {
        club.choose(pair[0], "Pings");
        club.challenge(pair[0], pair[1], None);
    }
    let renamed = Person { user: UserId(users[0]), name: "A much longer name than before".into() };
    club.app.handle(&Request::new(renamed.clone(), club.place, Input::Command(Command::Help)), club.now);
    club.beat(users[0], users[1]);
    let traces = |user: u64| {
        let files: Vec<u8> =
            folder.path().read_dir().unwrap().flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
        // As a column, as the tail of a row id, and as part of the name.
        let as_row_id: Vec<u8> = (0..8).rev().map(|group| (user >> (8 + 7 * group)) as u8 | 0x80).collect();
        let forms =
            [user.to_be_bytes().to_vec(), as_row_id, user.to_string().into_bytes(), renamed.name.clone().into_bytes()];
        let pattern = forms.map(|form| form.iter().map(|byte| format!("\\x{byte:02x}")).collect::<String>()).join("|");
        regex::bytes::Regex::new(&format!("(?-u){pattern}")).unwrap().is_match(&files)
    };
    assert!(traces(users[0]));
    for &user in users.iter().step_by(10) {
        club.erase(user);
        assert!(!traces(user));
    }
    assert!(traces(users[1]));
}
