//! Trouble on the operator's own machine, and the tools for it.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::json;

use crate::shortcuts::{pair, tap};
use crate::stand_in::{Bot, Discord, TOKEN, User, binary_path};

/// A bot that has stored a game and stopped cleanly, so that all of its data is in the one file.
fn stopped_after_a_turn(discord: &Discord) -> Bot {
    let mut bot = Bot::start(discord);
    let [alice, bob] = pair();
    tap(discord, &alice, &discord.start_game(&alice, &bob), "e2");
    assert!(bot.terminate().success());
    bot.database().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    bot
}

#[test]
fn a_database_that_cannot_be_used_is_named_and_left_alone() {
    let discord = Discord::start();
    let bot = stopped_after_a_turn(&discord);
    let sound = fs::read(bot.database_path()).unwrap();
    for (offset, bytes, advice) in [
        (0, &b"not a database at all"[..], "damaged"),
        (4096, &[0xFF; 4096], "damaged"),
        // The header's version of the schema, and the one that makes SQLite treat the file as read-only.
        (60, &[0, 0, 0, 99], "newer version"),
        (18, &[3], "can be written"),
    ] {
        let mut spoilt = sound.clone();
        spoilt[offset..offset + bytes.len()].copy_from_slice(bytes);
        fs::write(bot.database_path(), &spoilt).unwrap();
        let complaint = bot.run(&discord, &[]).unwrap_err();
        assert!(complaint.contains(advice), "{complaint}");
        assert!(fs::read(bot.database_path()).unwrap() == spoilt, "{advice}: the file was changed");
    }
}

#[test]
fn a_data_folder_that_cannot_be_written_is_named() {
    let discord = Discord::start();
    let bot = Bot::installed();
    fs::write(bot.folder.path().join("data"), "a file in the way").unwrap();
    assert!(bot.run(&discord, &[]).unwrap_err().contains("cannot write in the data folder"));
    assert!(bot.run(&discord, &["doctor"]).unwrap_err().contains("FAILED  data folder"));
}

#[test]
fn a_second_copy_on_the_same_folder_is_turned_away() {
    let discord = Discord::start();
    let bot = Bot::start(&discord);
    assert!(bot.run(&discord, &[]).unwrap_err().contains("another copy"));
    assert_eq!(discord.world().gateway.logins.len(), 1);
}

#[test]
fn while_the_database_is_locked_requests_are_answered_and_nothing_is_lost() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let bot = Bot::start(&discord);
    let board = discord.start_game(&alice, &bob);
    let intruder = bot.database();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    discord.press(&alice, &board, "e2");
    discord.until("an apology", |world| {
        world.messages.values().find(|message| message.content.contains("went wrong")).map(drop)
    });
    drop(intruder);
    assert!(bot.log().contains("close the other program"));
    assert_eq!(tap(&discord, &alice, &board, "e2").pinged, [bob.id]);
}

#[test]
fn when_the_disk_fills_requests_are_answered_and_nothing_is_lost() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let mut bot = stopped_after_a_turn(&discord);
    // A limit on the size of files stands in for the end of the disk.
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 400; exec \"$0\""]).arg(binary_path());
    bot.restart_as(limited, &discord);
    let mut last_shown = None;
    let has_filled = (0..500).any(|_| {
        let answer = discord.command(&bob, "move", json!({ "move": "f4" }));
        if !answer.private {
            last_shown = Some(answer.clone());
        }
        answer.content.contains("went wrong")
    });
    assert!(has_filled);
    assert!(bot.log().contains("disk is not full"), "{}", bot.log());
    bot.restart(&discord);
    assert_eq!(discord.command(&bob, "board", json!({})).controls, last_shown.unwrap().controls);
    discord.command(&bob, "move", json!({ "move": "f4e5e4" }));
    assert!(discord.command(&alice, "board", json!({})).content.contains("`f4-e5W-e4A`"));
}

#[test]
fn damaged_endgame_tables_are_reported_and_built_again() {
    let discord = Discord::start();
    let mut bot = Bot::installed();
    bot.run(&discord, &["endgames", "build", "--stones", "3"]).unwrap();
    let path = bot.folder.path().join("data/endgames/standard-3.table");
    let sound = fs::read(&path).unwrap();
    fs::write(&path, &sound[1..]).unwrap();
    assert!(bot.run(&discord, &["doctor"]).unwrap_err().contains("FAILED  endgame tables"));
    bot.restart(&discord);
    discord.until("a sound table", |_| (fs::read(&path).unwrap() == sound).then_some(()));
    assert!(bot.log().contains("damaged"));
}

/// Overflow panics only in builds with debug assertions, which is what makes this fault possible.
#[test]
#[cfg(debug_assertions)]
fn a_panic_in_a_handler_costs_one_request_which_is_still_answered() {
    let discord = Discord::start();
    let [alice, _] = pair();
    let mut bot = Bot::start(&discord);
    bot.may_panic = true;
    discord.command(&alice, "learn", json!({}));
    bot.database().execute_batch("UPDATE exercises SET revision = -1").unwrap();
    assert!(discord.command(&alice, "learn", json!({})).content.contains("went wrong"));
    assert!(bot.log().contains("panicked"));
    tap(&discord, &alice, &discord.command(&alice, "play", json!({})), "e2");
}

#[test]
fn sigterm_ends_the_bot_cleanly_in_mid_search_and_with_the_gateway_down() {
    let discord = Discord::start();
    let [alice, _] = pair();
    let mut bot = Bot::start(&discord);
    let board = discord.command(&alice, "play", json!({ "level": 6, "rules": "bead" }));
    discord.press(&alice, &board, "e2");
    discord.world().gateway.turns_away = Some(4000);
    discord.world().gateway.send(&json!({ "op": 9, "d": false }));
    assert!(bot.terminate().success() && bot.log().contains("stopped"));
    discord.world().gateway.turns_away = None;
    bot.restart(&discord);
    assert!(discord.board_after(&board).content.contains("1. Razana"));
}

#[test]
fn a_backup_taken_during_play_restores_the_game() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let mut bot = Bot::start(&discord);
    let board = tap(&discord, &alice, &discord.start_game(&alice, &bob), "e2");
    bot.run(&discord, &["backup", "copy.sqlite3"]).unwrap();
    assert!(bot.run(&discord, &["backup", "copy.sqlite3"]).unwrap_err().contains("exists already"));
    assert_eq!(bot.run(&discord, &["doctor"]).unwrap().matches("ok  ").count(), 7);
    bot.kill();

    fs::remove_dir_all(bot.folder.path().join("data")).unwrap();
    fs::create_dir(bot.folder.path().join("data")).unwrap();
    fs::copy(bot.folder.path().join("copy.sqlite3"), bot.database_path()).unwrap();
    bot.restart(&discord);
    assert!(tap(&discord, &bob, &board, "↖").content.contains("Capture again"));
}

#[test]
fn only_its_owner_can_read_the_database_or_a_backup() {
    let discord = Discord::start();
    let mut bot = Bot::start(&discord);
    let modes = |bot: &Bot| {
        ["", "-wal", "-shm"].map(|suffix| {
            let file = bot.folder.path().join(format!("data/fanorona.sqlite3{suffix}"));
            let mode = file.metadata().unwrap().permissions().mode() & 0o777;
            fs::set_permissions(file, fs::Permissions::from_mode(0o644)).unwrap();
            mode
        })
    };
    assert_eq!(modes(&bot), [0o600; 3]);
    bot.restart(&discord);
    assert_eq!(modes(&bot), [0o600; 3], "an older database is put right");
    bot.run(&discord, &["backup", "copy"]).unwrap();
    assert_eq!(bot.folder.path().join("copy").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_backup_that_is_stopped_leaves_nothing() {
    let discord = Discord::start();
    let mut bot = stopped_after_a_turn(&discord);
    let ballast =
        "CREATE TABLE ballast AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
                   SELECT zeroblob(1000) FROM n";
    bot.database().execute_batch(ballast).unwrap();
    let backups = bot.folder.path().join("backups");
    fs::create_dir(&backups).unwrap();
    let mut backup = Command::new(binary_path());
    backup.args(["backup", "backups/copy"]);
    bot.spawn_as(backup, &discord);
    let has_begun =
        || backups.read_dir().unwrap().any(|file| file.unwrap().metadata().is_ok_and(|file| file.len() > 0));
    while !has_begun() {
        assert!(bot.is_running());
        std::thread::yield_now();
    }
    assert!(!bot.terminate().success() && bot.log().contains("nothing is saved"));
    assert_eq!(backups.read_dir().unwrap().count(), 0);
}

#[test]
fn each_request_is_logged_with_its_command_game_and_outcome_and_no_user() {
    let discord = Discord::start();
    let [alice, bob] = pair().map(|user| User { id: 555_000_111 + user.id, ..user });
    let bot = Bot::start(&discord);
    discord.start_game(&alice, &bob);
    discord.command(&bob, "move", json!({ "move": "secret words" }));
    let line = r#"request{command="/move" game=1}: outcome=refused ms="#;
    discord.until(line, |_| bot.log().contains(line).then_some(()));
    assert!(["55500011", "Alice", "Bob", "secret"].iter().all(|private| !bot.log().contains(private)), "{}", bot.log());
}

#[test]
fn a_settings_file_from_a_windows_editor_works_or_is_refused_with_the_cause() {
    let discord = Discord::start();
    let bot = Bot::installed();
    let doctor = |bytes: &[u8]| {
        fs::write(bot.folder.path().join(".env"), bytes).unwrap();
        let report = bot.run(&discord, &["doctor"]);
        assert!(!format!("{report:?}").contains(TOKEN));
        report
    };
    let text = format!("\u{FEFF}DISCORD_TOKEN = \"{TOKEN}\" \r\n\r\n# note\r\nfanorona_data_dir='my data'\r\n");
    assert!(doctor(text.as_bytes()).unwrap().contains("my data"));
    assert!(doctor(text.replace('\n', "").as_bytes()).unwrap().contains("my data"));
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(doctor(&utf16).unwrap().contains("my data"));
    assert!(doctor(&utf16[2..]).unwrap_err().contains("UTF-8"));
    assert!(doctor(format!("\r\nDISCORD_TOKEN: {TOKEN}").as_bytes()).unwrap_err().contains("line 2"));
    assert!(doctor(br"FANORONA_DATA_DIR=C:\fanorona\data").unwrap_err().contains("single quotes"));
    assert!(doctor(format!("DISCORD_TOKEN=<{TOKEN}>").as_bytes()).unwrap_err().contains("angle brackets"));
    let in_home = doctor(format!("DISCORD_TOKEN={TOKEN}\nFANORONA_DATA_DIR=~/x").as_bytes()).unwrap();
    assert!(in_home.contains(bot.folder.path().join("x").to_str().unwrap()), "{in_home}");
}
