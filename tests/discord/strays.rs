//! A board of unknown fate does not stay behind, even if it no longer says what it was first sent with.

use serde_json::json;

use crate::shortcuts::{lengthen_the_stop, new_game, pair, pings, post_a_board, sole_message};
use crate::stand_in::{Bot, Discord, Mishap};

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
    discord.world().weather.faults.clear();
    discord.world().weather.spoil("POST /channels", 1, Mishap::DoThenHang);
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
