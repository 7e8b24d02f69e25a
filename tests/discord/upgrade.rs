//! The real binary on a database and buttons that the first release left.
//! `src/conversations/first_release.rs` says what they hold.

use std::fs;

use serde_json::json;

use crate::shortcuts::{any_step, is_over, pair, tap};
use crate::stand_in::{Bot, Control, Discord, File, Message, User};

/// When the database was written.
const WRITTEN_AT: u64 = 1_798_266_410;

fn upgraded(discord: &Discord) -> Bot {
    let mut bot = Bot::installed();
    fs::create_dir(bot.folder.path().join("data")).unwrap();
    fs::write(bot.database_path(), include_bytes!("../data/first-release/database.sqlite3")).unwrap();
    // The binary reads the real clock, so the deadlines are moved to where they would be had it been written now.
    let shift = format!("unixepoch() - {WRITTEN_AT}");
    let sql = format!(
        "UPDATE games SET deadline = deadline + {shift}, reminder = reminder + {shift},
             shown_deadline = shown_deadline + {shift} WHERE ending IS NULL;
         UPDATE challenges SET expires_at = expires_at + {shift};
         UPDATE upkeep SET alive_at = NULL;"
    );
    bot.database().execute_batch(&sql).unwrap();
    // Later messages get higher ids than any in the database.
    for _ in 0..1000 {
        discord.world().next_id();
    }
    bot.restart(discord);
    bot
}

/// Puts back the message that a button of the first release is on.
fn posted(discord: &Discord, custom_id: &str) -> Message {
    let rows =
        include_str!("../data/first-release/buttons.tsv").lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let row = rows.into_iter().find(|row| row[0] == custom_id).unwrap();
    let is_board = !custom_id.contains("accept");
    let message = Message {
        id: row[5].parse().unwrap(),
        channel: row[4].parse().unwrap(),
        controls: vec![Control { label: row[1].into(), data: json!({ "custom_id": custom_id, "component_type": 2 }) }],
        files: if is_board { vec![File::default()] } else { Vec::new() },
        ..Message::default()
    };
    discord.world().messages.insert(message.id, message.clone());
    message
}

/// `players` begins with the one to move.
fn play_to_the_end(discord: &Discord, mut players: [User; 2], mut board: Message) -> Message {
    let mut rng = fastrand::Rng::with_seed(2);
    while !is_over(&board) {
        let next = tap(discord, &players[0], &board, &any_step(&board, &mut rng));
        if next.id != board.id {
            players.reverse();
        }
        board = next;
    }
    board
}

#[test]
fn a_chain_that_the_first_release_left_half_played_goes_on_to_a_rated_result() {
    let discord = Discord::start();
    let _bot = upgraded(&discord);
    let [alice, bob] = pair().map(|user| User { channel: 101, ..user });
    let board = tap(&discord, &bob, &posted(&discord, "1:move:3:3:e5e4"), "e4");
    assert!(board.content.contains("`f4-e5W-e4A`") && board.pinged == [alice.id], "{board:?}");
    let result = play_to_the_end(&discord, [alice, bob], board);
    assert!(result.content.contains("Alice: 1751? →"), "{result:?}");
}

#[test]
fn a_challenge_of_the_first_release_is_accepted_and_played_to_the_end() {
    let discord = Discord::start();
    let _bot = upgraded(&discord);
    let [carol, dave] = [User::new(3, "Carol"), User::new(4, "Dave")].map(|user| User { channel: 105, ..user });
    let invitation = posted(&discord, "1:accept:6");
    let board = tap(&discord, &dave, &invitation, "Accept");
    discord.once_it_is_gone(&invitation);
    assert!(board.content.contains("**Dave** (Jade) vs **Carol** (Onyx) · #21"), "{board:?}");
    play_to_the_end(&discord, [dave, carol], board);
}

#[test]
fn an_offer_of_the_first_release_is_accepted() {
    let discord = Discord::start();
    let _bot = upgraded(&discord);
    let dave = User { channel: 102, ..User::new(4, "Dave") };
    let result = tap(&discord, &dave, &posted(&discord, "1:answer:4:draw:true"), "Accept");
    assert!(result.content.contains("agree to a draw"), "{result:?}");
}
