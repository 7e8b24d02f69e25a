//! The lesson, puzzles, reviews and analysis boards over Discord's protocol.

use serde_json::json;

use crate::shortcuts::{pair, record, tap};
use crate::stand_in::{Bot, Discord, Message, Mishap, User};

fn review_a_file(discord: &Discord, user: &User) -> Message {
    let text = include_str!("../data/short-game.txt");
    discord.world().attachment = text.into();
    // The file's own host does not exist: the bot must ask the stand-in for it.
    discord.command(user, "review", record("http://127.0.0.1:1/attachments/game.txt", text.len()))
}

#[test]
fn an_attached_record_is_reviewed_while_a_live_game_goes_on() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let _bot = Bot::start(&discord);
    let progress = review_a_file(&discord, &alice);
    tap(&discord, &bob, &discord.command(&bob, "play", json!({})), "e2");
    let review = discord.once_it_says(&progress, "kobana");
    assert!(review.private && review.files[0].bytes.starts_with(b"\x89PNG"));
    let replay = discord.once_it_says(&discord.press(&alice, &review, "Replay"), "step by step");
    assert!(replay.files[0].bytes.starts_with(b"GIF89a"));
    assert!(discord.press(&alice, &review, "Show (1)").private);
}

#[test]
fn whoever_shares_a_replay_is_told_if_discord_refuses_it() {
    let discord = Discord::start();
    let [alice, _] = pair();
    let _bot = Bot::start(&discord);
    let progress = review_a_file(&discord, &alice);
    let review = discord.once_it_says(&progress, "kobana");
    let replay = discord.once_it_says(&discord.press(&alice, &review, "Replay"), "step by step");
    discord.world().weather.spoil("POST /webhooks", 1, Mishap::Refuse(400, 200000));
    discord.press(&alice, &replay, "Share");
    let is_apology = |message: &&Message| message.content.contains("did not take my message");
    assert!(discord.until("the apology", |world| world.messages.values().find(is_apology).cloned()).private);
    assert_eq!(discord.world().public(alice.channel).count(), 0);
}

#[test]
fn an_oversized_record_is_refused_unread() {
    let discord = Discord::start();
    let [alice, _] = pair();
    let _bot = Bot::start(&discord);
    assert!(
        discord
            .command(&alice, "review", record("http://127.0.0.1:1/never-fetched", 2 << 20))
            .content
            .contains("1024 KiB")
    );
}

#[test]
fn the_lesson_and_a_puzzle_stay_private_and_outlive_a_restart() {
    let discord = Discord::start();
    let [alice, _] = pair();
    let mut bot = Bot::start(&discord);
    let lesson = discord.command(&alice, "learn", json!({}));
    let puzzle = discord.command(&alice, "puzzle", json!({}));
    bot.restart(&discord);
    assert!(discord.press(&alice, &lesson, "e3").content.contains('✅'));
    assert!(discord.press(&alice, &puzzle, "solution").content.contains("The solution is"));
    assert_eq!(discord.world().public(alice.channel).count(), 0);
}

#[test]
fn a_review_that_a_stop_or_a_kill_cuts_short_leaves_no_progress_line() {
    let discord = Discord::start();
    let [alice, _] = pair();
    let mut bot = Bot::start(&discord);
    let text = include_str!("../data/short-game.txt");
    discord.world().attachment = text.into();
    for is_killed in [false, true] {
        let progress = discord.command(&alice, "review", record("http://127.0.0.1:1/attachments/game.txt", text.len()));
        discord
            .until("the job to be on record", |_| (bot.query("SELECT count(*) FROM progress_lines") > 0).then_some(()));
        if is_killed {
            bot.restart(&discord);
            discord.once_it_says(&progress, "restarted before I could finish");
        } else {
            assert!(bot.terminate().success());
            assert!(discord.world().messages[&progress.id].content.contains("restarted before I could finish"));
            bot.restart(&discord);
        }
        assert_eq!(bot.query("SELECT count(*) FROM progress_lines"), 0);
    }
}

#[test]
fn a_holding_answer_is_replaced_by_the_real_one_or_removed() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let bot = Bot::start(&discord);
    let board = discord.start_game(&alice, &bob);
    // A file that is slow to come holds the review up.
    discord.world().weather.spoil("GET /attachments", 1, Mishap::Hang);
    let holding = discord.command(&bob, "review", record("http://127.0.0.1:1/attachments/game.txt", 10));
    assert!(holding.content.contains("One moment"));

    // A write that hangs holds up the next board of its game.
    discord.world().weather.spoil("/callback", 1, Mishap::Refuse(404, 10062));
    discord.world().weather.spoil("POST /channels", 1, Mishap::DoThenHang);
    discord.world().send_command(&alice, "move", &json!({ "move": "e2e3" }));
    discord.until("the post", |world| world.weather.has_struck().then_some(()));
    let second_holding = discord.command(&bob, "move", json!({ "move": "f4e5e4" }));
    assert!(second_holding.content.contains("One moment"));

    discord.once_it_says(&holding, "could not fetch that file");
    discord.once_it_is_gone(&second_holding);
    bot.settle(&discord);
    assert!(discord.board_after(&board).content.contains("`f4-e5W-e4A`"), "{}", bot.log());
}

#[test]
fn an_analysis_board_is_one_public_message_that_outlives_a_restart() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let mut bot = Bot::start(&discord);
    discord.world().attachment = include_str!("../data/records/boardspace.sgf").into();
    let first = discord.command(&alice, "analyse", record("http://127.0.0.1:1/attachments/game.txt", 300));
    let board_saying = |words: &str| {
        discord.until(words, |world| world.public(alice.channel).find(|board| board.content.contains(words)).cloned())
    };
    let board = board_saying("Turn 4 of 4");
    assert!(board.content.contains("**(1)") && board.files[0].bytes.starts_with(b"\x89PNG"), "{first:?}");

    bot.restart(&discord);
    discord.press(&bob, &board, "Start");
    discord.press(&bob, &board_saying("(fohy)"), "e2↑");
    assert_eq!(board_saying("in a side line").id, board.id);
    discord.command(&alice, "move", json!({ "move": "f4-e5 stop" }));
    board_saying("Turn 2 of 2");
    discord.once_it_is_gone(&board);
}

#[test]
fn a_finished_game_is_suggested_reviewed_and_shared() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let _bot = Bot::start(&discord);
    let board = discord.start_game(&alice, &bob);
    tap(&discord, &alice, &board, "e2↑");
    discord.press(&bob, &discord.command(&bob, "resign", json!({})), "Confirm");
    for typed in [json!(""), json!("bo"), json!(1)] {
        let choices = discord.suggestions_for(&alice, "review", &json!({ "game": typed }));
        assert!(choices.len() == 1 && choices[0]["value"] == 1, "{choices:?}");
    }
    let review = discord.once_it_says(&discord.command(&alice, "review", json!({ "game": 1 })), "vaky loha");
    let shared = discord.press(&alice, &review, "Share");
    assert!(!shared.private && shared.files[0].bytes.starts_with(b"\x89PNG"));
    let replay = discord.once_it_says(&discord.press(&bob, &shared, "Replay"), "step by step");
    discord.press(&bob, &replay, "Share");
    let is_gif = |message: &&Message| message.files.iter().any(|file| file.bytes.starts_with(b"GIF"));
    discord.until("the shared replay", |world| world.public(bob.channel).find(is_gif).map(drop));
}
