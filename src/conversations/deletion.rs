//! What goes when somebody deletes their data, and what goes by itself.

use std::path::Path;

use super::harness::*;
use crate::app::protocol::{Action, AdminCommand, Command, Input, Pressed, ReviewSubject};
use crate::model::{Leaderboard, Seconds, User, UserId};
use crate::store::{Backup, Store};

/// Whether any file in the folder holds the user's id, as text or as a number, or their name.
fn has_traces(folder: &Path, user: &User) -> bool {
    let files: Vec<u8> =
        folder.read_dir().unwrap().flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    let forms = [user.id.0.to_be_bytes().to_vec(), user.id.to_string().into_bytes(), user.name.clone().into_bytes()];
    let patterns = forms.map(|form| form.iter().map(|byte| format!("\\x{byte:02x}")).collect::<String>());
    regex::bytes::Regex::new(&format!("(?-u){}", patterns.join("|"))).unwrap().is_match(&files)
}

/// An id that is too long to turn up by chance.
const MALLORY: UserId = UserId(987_654_321_012_345_678);

#[test]
fn transcript_of_a_deletion_in_mid_game() {
    let mut club = Club::new();
    club.start(ALICE, BOB, TWO_TURNS);
    club.transcript();
    club.erase(ALICE);
    club.run(BOB, Command::Games(None));
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn once_everybody_has_deleted_their_data_only_blank_rows_and_fingerprints_are_left() {
    let mut club = Club::new();
    club.start(ALICE, BOB, SHORT_GAME);
    club.run(CAROL, Command::Review(ReviewSubject::Game(crate::model::GameId(1))));
    club.solve_puzzle(ALICE);
    club.run(ALICE, Command::Learn);
    club.beat_razana(1);
    club.challenge(BOB, CAROL, None);
    // More than one transaction of a deletion takes on.
    for _ in 0..30 {
        club.place.channel.0 += 1;
        club.play(ALICE);
    }
    club.go_to_group_chat();
    club.start(ALICE, BOB, TWO_TURNS);
    club.run(ALICE, Command::Draw);
    for leaver in [ALICE, BOB, CAROL] {
        club.erase(leaver);
    }
    club.skip(Seconds::days(1));

    let tables =
        club.dump("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY 1");
    let mut not_empty = Vec::new();
    for table in &tables {
        let name = table.split('"').nth(1).unwrap();
        if !club.dump(&format!("SELECT * FROM {name}")).is_empty() {
            not_empty.push(name);
        }
    }
    assert_eq!(not_empty, ["fingerprints", "members", "names", "people", "puzzle_difficulties", "timers", "upkeep"]);
    assert_eq!(club.dump("SELECT DISTINCT kind FROM timers"), [r#"[Text("fingerprint-expiry")]"#]);
    let kept = "SELECT user FROM people WHERE trim(user) <> '' UNION SELECT name FROM names WHERE trim(name) <> ''
                UNION SELECT person FROM members WHERE person IS NOT NULL";
    assert_eq!(club.dump(kept), [""; 0]);
    club.go_to_server(10);
    club.confirm(EVE, Command::Admin(AdminCommand::Season));
    assert_eq!(club.dump("SELECT * FROM fingerprints"), [""; 0]);
}

#[test]
fn a_game_with_no_player_left_is_gone_and_its_board_has_no_buttons() {
    let mut club = Club::new();
    club.go_to_dm(ALICE);
    club.play(ALICE);
    let step = club.type_move(ALICE, "e2e3").button("×");
    club.erase(ALICE);
    club.assert_closed(&step, "A former player resigned");
    assert_eq!(club.dump("SELECT * FROM games"), [""; 0]);
    assert_eq!(club.dump("SELECT * FROM fingerprints"), [""; 0]);
}

#[test]
fn when_the_leader_deletes_their_data_the_table_closes_up_and_opponents_keep_their_games() {
    let mut club = Club::new();
    for (winner, loser) in [(ALICE, BOB), (ALICE, CAROL), (BOB, CAROL)].repeat(3) {
        club.beat(winner, loser);
    }
    assert_eq!(club.leader().as_deref(), Some("Alice"));
    club.erase(ALICE);
    assert_eq!(club.leader().as_deref(), Some("Bob"));
    club.run(BOB, Command::Games(None)).says("lost vs A former player");
    club.run(BOB, Command::Profile(None)).says("3 won, 0 drawn, 3 lost").says("Bob **3–0** Carol");
}

#[test]
fn somebody_who_comes_back_starts_afresh_and_is_not_tied_to_their_old_games() {
    let mut club = Club::new();
    club.beat(BOB, ALICE);
    club.erase(BOB);
    club.start(ALICE, BOB, "").does_not_say("Head to head");
    club.run(BOB, Command::Profile(None)).says("**1500?**, after 0 rated games");
    club.run(ALICE, Command::Games(None)).says("#1 lost vs A former player");
}

#[test]
fn wins_over_former_players_still_count_one_by_one() {
    let mut club = Club::new();
    for loser in [BOB, CAROL, DAVE] {
        for _ in 0..3 {
            club.start(ALICE, loser, SHORT_GAME);
        }
        club.erase(loser);
    }
    club.start(ALICE, FRANK, SHORT_GAME);
    club.table(ALICE, Leaderboard::Wins).says("Alice · **10 wins**");
    club.start(ALICE, BOB, SHORT_GAME);
    club.table(ALICE, Leaderboard::Wins).says("Alice · **10 wins**");
    let latest = club.game().id;
    club.void(latest);
    club.table(ALICE, Leaderboard::Wins).says("Alice · **10 wins**");
}

#[test]
fn somebody_who_was_only_challenged_is_forgotten_a_day_after_the_challenge_ends() {
    let mut club = Club::new();
    club.challenge(ALICE, BOB, None);
    club.skip(Seconds::days(1)).says("has expired");
    assert_eq!(club.export(BOB)["names"][0]["name"], "Bob");
    club.skip(Seconds::days(1));
    club.erase(BOB).whispers("nothing under your id");
    assert_eq!(club.dump("SELECT id FROM challenges UNION ALL SELECT subject FROM views"), [""; 0]);
    assert_eq!(club.dump("SELECT name FROM names WHERE trim(name) <> ''"), [""; 0]);
}

#[test]
fn a_deletion_that_is_cut_short_goes_on_after_a_restart() {
    let mut club = Club::on_disk();
    let step = club.start(MALLORY, BOB, TWO_TURNS).button("×");
    drop(club.handle(MALLORY, Input::Press(Action::Erase {}, Pressed::Private)));

    let mut club = club.restarted();
    assert!(has_traces(club.folder(), &user(MALLORY)));
    let leftovers = club.block_on(club.runtime.resume());
    club.deliver_all(leftovers);
    club.wait(Seconds(1)).says("**<@2>** wins");
    club.assert_gone(&step);
    assert!(!has_traces(club.folder(), &user(MALLORY)));
}

#[test]
fn while_another_program_reads_the_answer_says_that_a_copy_is_left_and_it_is_wiped_later() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("db")).unwrap();
    let mut other_program = store.reader().unwrap();
    let mut club = Club::with_store(store);
    club.beat(MALLORY, BOB);
    let while_reading = other_program.read(|db| {
        db.dump("SELECT * FROM games");
        club.erase(MALLORY).says("an old copy is still in its files").does_not_say("is deleted");
        Ok::<_, crate::store::StoreError>(has_traces(folder.path(), &user(MALLORY)))
    });
    assert!(while_reading.unwrap());
    club.wait(Seconds(30));
    assert!(!has_traces(folder.path(), &user(MALLORY)));
}

#[test]
fn deleted_ids_and_names_are_gone_from_the_files_and_from_a_restored_backup() {
    let [first_folder, second_folder] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [database, backup] = [&first_folder, &second_folder].map(|folder| folder.path().join("db"));
    let mut club = Club::with_store(Store::open(&database).unwrap());
    // Enough people, arriving in no order, for every table and index of theirs to split its pages.
    let mut rng = fastrand::Rng::with_seed(1);
    let ids: Vec<_> = (0..800).map(|_| UserId(rng.u64(1 << 58..1 << 62))).collect();
    for pair in ids.chunks(2) {
        club.choose(pair[0], "Pings");
        club.challenge(pair[0], pair[1], None);
    }
    let renamed = User { id: ids[0], name: "A much longer name than before".into() };
    let mut request = club.request(renamed.id, Input::Command(Command::Learn));
    request.caller = renamed.clone();
    club.block_on(club.runtime.handle(request));
    club.beat(ids[0], ids[1]);
    Backup::of(&database).unwrap().write_to(&backup).unwrap();

    for folder in [first_folder.path(), second_folder.path()] {
        club = club.restarted_on(&folder.join("db"));
        for &id in ids.iter().step_by(25) {
            assert!(has_traces(folder, &user(id)));
            club.erase(id);
            assert!(!has_traces(folder, &user(id)));
        }
        assert!(!has_traces(folder, &renamed) && has_traces(folder, &user(ids[1])));
    }
}

#[test]
fn a_fingerprint_and_the_tie_that_it_makes_go_with_the_season_or_with_age() {
    let traces = |club: &mut Club| {
        club.dump("SELECT counts_as FROM fingerprints UNION ALL SELECT counts_as FROM members WHERE counts_as").len()
    };
    for (rated, kept_for) in [(false, Some(Seconds::days(1))), (true, Some(Seconds::days(365))), (true, None)] {
        let mut club = Club::new();
        club.rated = Some(rated);
        club.beat(ALICE, BOB);
        club.erase(BOB);
        club.beat(CAROL, BOB);
        if let Some(span) = kept_for {
            club.skip(Seconds(span.0 - 10));
        }
        assert_eq!(traces(&mut club), 2);
        match kept_for {
            Some(_) => club.wait(Seconds(10)),
            None => club.confirm(EVE, Command::Admin(AdminCommand::Season)),
        };
        assert_eq!(traces(&mut club), 0);
    }
}

#[test]
fn a_repeat_is_halved_for_both_when_one_of_them_has_come_back() {
    let mut club = Club::new();
    club.beat(ALICE, BOB);
    club.erase(BOB);
    club.beat(BOB, ALICE).says("halves the rating change");
    let seats = club.game().seats;
    assert_eq!([seats.light, seats.dark].map(|seat| seat.rating.unwrap().damping.repeats), [1, 1]);
}
