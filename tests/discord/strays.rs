//! A message of unknown fate neither stays behind nor takes the current one with it, whatever has happened since.

use std::time::Duration;

use serde_json::json;

use crate::shortcuts::{
    answered_unawares, lengthen_the_stop, new_game, once_put_off, pair, pings, post_a_board, sole_message,
};
use crate::stand_in::{Bot, Discord, Fault, Mishap};

/// Alice asks for the board again. It arrives, but the bot is not told so, and its token is dead.
fn repost_unawares(discord: &Discord) {
    discord.world().weather.dying_tokens = 1.0;
    discord.world().weather.spoil("/callback", 1, Mishap::DoThenFail);
    discord.command(&pair()[0], "board", json!({}));
}

fn kill_once_struck(discord: &Discord, bot: &mut Bot) {
    discord.until("the write", |world| world.weather.has_struck().then_some(()));
    bot.kill();
}

#[test]
fn a_board_that_is_found_and_then_edited_is_not_lost_in_a_kill() {
    let (discord, mut bot, _) = new_game();
    repost_unawares(&discord);
    discord.world().weather.spoil("PATCH /channels", 1, Mishap::DoThenHang);
    discord.world().send_command(&pair()[0], "move", &json!({ "move": "d3e3" }));
    kill_once_struck(&discord, &mut bot);
    bot.restart(&discord);
    sole_message(&discord, &bot, 100, "captures both ways");
}

#[test]
fn a_board_that_was_sent_again_after_a_step_is_known_by_its_new_words() {
    let (discord, mut bot, board) = new_game();
    post_a_board(&discord, &board, &[(1, Mishap::Refuse(503, 0)), (u32::MAX, Mishap::Refuse(503, 0))]);
    discord.command(&pair()[1], "move", json!({ "move": "f4e5" }));
    discord.world().weather.faults = vec![Fault { pattern: "POST /channels", times: 1, mishap: Mishap::DoThenHang }];
    kill_once_struck(&discord, &mut bot);
    lengthen_the_stop(&discord, &bot);
    bot.restart(&discord);
    sole_message(&discord, &bot, 100, "Capture again");
    assert_eq!(pings(&discord, 100, "`e2-e3A`"), [2]);
}

#[test]
fn a_board_that_went_as_text_is_known_by_that_text() {
    let (discord, mut bot, board) = new_game();
    post_a_board(&discord, &board, &[(1, Mishap::Refuse(403, 50013)), (1, Mishap::DoThenHang)]);
    kill_once_struck(&discord, &mut bot);
    lengthen_the_stop(&discord, &bot);
    bot.restart(&discord);
    sole_message(&discord, &bot, 100, "`e2-e3A`");
    assert_eq!(pings(&discord, 100, "`e2-e3A`"), [2]);
}

#[test]
fn an_overtaken_board_goes_even_if_the_next_could_not_be_noted() {
    let (discord, bot, _) = new_game();
    discord.world().weather.spoil("GET /channels", u32::MAX, Mishap::Refuse(503, 0));
    repost_unawares(&discord);
    let refuse_notes = "CREATE TRIGGER full_disk BEFORE UPDATE ON views WHEN new.unsure_revision > old.unsure_revision
                        BEGIN SELECT RAISE(ABORT, 'the disk is full'); END";
    bot.database().execute_batch(refuse_notes).unwrap();
    discord.command(&pair()[0], "move", json!({ "move": "e2e3" }));
    discord.world().weather.faults.clear();
    sole_message(&discord, &bot, 100, "`e2-e3A`");
    assert!(bot.log().contains("the disk is full"), "{}", bot.log());
}

#[test]
fn a_first_try_that_arrived_gets_the_picture_of_the_steps_since() {
    let (discord, bot, board) = new_game();
    post_a_board(&discord, &board, &[(1, Mishap::DoThenFail), (u32::MAX, Mishap::Refuse(503, 0))]);
    discord.command(&pair()[1], "move", json!({ "move": "f4e5" }));
    discord.world().weather.faults.clear();
    let shown = sole_message(&discord, &bot, 100, "Capture again");
    let fresh = discord.command(&pair()[1], "board", json!({}));
    assert!(shown.files[0].bytes == fresh.files[0].bytes, "the picture is stale");
}

#[test]
fn a_board_that_is_sent_again_after_a_long_stop_can_still_be_found_by_its_nonce() {
    let (discord, mut bot, board) = new_game();
    discord.world().hides_history = true;
    post_a_board(&discord, &board, &[(1, Mishap::Hang)]);
    bot.kill();
    lengthen_the_stop(&discord, &bot);
    discord.world().weather.spoil("POST /channels", 1, Mishap::DoThenFail);
    discord.world().weather.spoil("POST /channels", u32::MAX, Mishap::Refuse(503, 0));
    bot.restart(&discord);
    once_put_off(&discord, &bot);
    discord.command(&pair()[1], "move", json!({ "move": "f4e5e4" }));
    discord.world().weather.faults.clear();
    sole_message(&discord, &bot, 100, "`f4-e5W-e4A`");
}

#[test]
fn a_challenge_of_unknown_fate_stays_to_say_that_it_was_declined() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let bot = Bot::start(&discord);
    let challenge = answered_unawares(&discord, &bot, &alice, "challenge", json!({ "opponent": bob.as_option() }));
    discord.press(&bob, &challenge, "Decline");
    discord.world().weather.faults.clear();
    sole_message(&discord, &bot, 100, "declined");
}

#[test]
fn a_command_is_answered_while_a_board_that_was_found_waits_for_the_database() {
    let (discord, bot, _) = new_game();
    answered_unawares(&discord, &bot, &pair()[0], "board", json!({}));
    let database = bot.database();
    database.execute_batch("UPDATE outbox SET due_at = due_at + 100").unwrap();
    let revision = bot.query("SELECT revision FROM games");
    let mut world = discord.world();
    world.weather.faults.clear();
    // Long enough to take the lock while the bot looks for the board, and too short for a holding answer.
    world.weather.latency = 1000..1001;
    let asked = world.send_command(&pair()[0], "move", &json!({ "move": "d3e3" }));
    drop(world);
    discord.until("the step", |_| (bot.query("SELECT revision FROM games") != revision).then_some(()));
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    std::thread::sleep(Duration::from_millis(3500));
    database.execute_batch("COMMIT").unwrap();
    discord.world().weather.latency = 0..1;
    sole_message(&discord, &bot, 100, "captures both ways");
    assert!(discord.world().interactions[&asked].answered_after.is_some());
}

#[test]
fn a_board_that_cannot_be_looked_for_does_not_keep_a_command_from_showing_the_game() {
    let (discord, mut bot, board) = new_game();
    post_a_board(&discord, &board, &[(1, Mishap::Hang)]);
    bot.kill();
    lengthen_the_stop(&discord, &bot);
    discord.world().weather.spoil(" /channels", u32::MAX, Mishap::Refuse(403, 50001));
    bot.restart(&discord);
    once_put_off(&discord, &bot);
    let shown = discord.command(&pair()[1], "board", json!({}));
    assert!(!shown.private && shown.content.contains("`e2-e3A`"), "{shown:?}");
}
