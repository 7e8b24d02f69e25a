//! Nobody loses time to Discord or to the bot. Days pass in the database, since the binary reads the real clock.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::shortcuts::{once_put_off, pair, sole_message, tap, type_move};
use crate::stand_in::{Bot, Discord, Message, Mishap, User, Weather};

/// A rated game of a day a turn, in which both have moved and it is Alice's turn.
fn under_way() -> (Discord, Bot, Message) {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let bot = Bot::start(&discord);
    let board = type_move(&discord, &bob, &tap(&discord, &alice, &discord.start_game(&alice, &bob), "e2"), "f4e5e4");
    bot.settle(&discord);
    (discord, bot, board)
}

fn deadline(bot: &Bot) -> i64 {
    bot.query("SELECT due_at FROM timers WHERE kind = 'deadline'")
}

fn leave_only(bot: &Bot, seconds: i64) {
    let sql = format!(
        "DELETE FROM timers WHERE kind = 'reminder';
         UPDATE timers SET due_at = unixepoch() + {seconds} WHERE kind = 'deadline';
         UPDATE views SET deadline = unixepoch() + {seconds} WHERE kind = 'game';"
    );
    bot.database().execute_batch(&sql).unwrap();
}

/// Waits for a tick that began after now.
fn next_tick(discord: &Discord, bot: &Bot) {
    let now = bot.query("SELECT unixepoch()");
    discord.until("a tick", |_| (bot.query("SELECT alive_at FROM upkeep") > now + 1).then_some(()));
}

#[test]
fn a_loss_on_time_leaves_only_its_board_and_waits_for_proof_of_a_live_connection() {
    let (discord, bot, _) = under_way();
    bot.database().execute_batch("UPDATE timers SET due_at = unixepoch() WHERE kind = 'reminder'").unwrap();
    let is_reminder = |message: &&Message| message.content.contains("it is your turn");
    assert_eq!(discord.until("the reminder", |world| world.public(100).find(is_reminder).cloned()).pinged, [1]);
    leave_only(&bot, 2);
    assert_eq!(sole_message(&discord, &bot, 100, "Alice ran out of time").pinged, [2]);
    assert!((1..=3).contains(&discord.world().gateway.heartbeats));
}

#[test]
fn nobody_loses_on_time_behind_a_connection_that_has_died_silently() {
    let (discord, bot, _) = under_way();
    discord.world().gateway.is_silently_dead = true;
    leave_only(&bot, 8);
    discord.until("a login", |world| (world.gateway.logins.len() == 2).then_some(()));
    next_tick(&discord, &bot);
    assert_eq!(bot.query("SELECT count(ending) FROM games"), 0);
    bot.settle(&discord);

    let board = sole_message(&discord, &bot, 100, &format!("<t:{}:R>", deadline(&bot)));
    assert_eq!((board.files.len(), board.edits), (1, 1), "the deadline is put right, and the picture stays");
}

#[test]
fn a_reconnection_that_is_never_answered_is_given_up_and_its_time_is_given_back() {
    let (discord, bot, board) = under_way();
    let before = deadline(&bot);
    discord.world().gateway.hanging_connections = 1;
    discord.world().gateway.hang_up(None);
    let began = Instant::now();
    let back = discord.until("a login", |world| world.gateway.logins.get(1).copied());
    next_tick(&discord, &bot);
    let given_back = (deadline(&bot) - before) as f64;
    assert!((given_back - (back - began).as_secs_f64()).abs() < 2.0, "{given_back}");
    assert_eq!(discord.world().messages[&board.id].edits, 0, "so little of a day is worth no edit");
    assert!(bot.log().contains("a connection got no answer"));
}

#[test]
fn short_outages_add_up() {
    let (discord, bot, _) = under_way();
    let before = deadline(&bot);
    let mut lost = Duration::ZERO;
    for resumes in 1..=4 {
        let began = Instant::now();
        discord.world().gateway.busy_until = Some(began + Duration::from_millis(1500));
        discord.world().gateway.hang_up(Some(4000));
        discord.until("a resumption", |world| (world.gateway.resumes == resumes).then_some(()));
        lost += began.elapsed();
    }
    next_tick(&discord, &bot);
    let given_back = (deadline(&bot) - before) as f64;
    assert!((given_back - lost.as_secs_f64()).abs() < 2.0, "{given_back} for {lost:?}");
}

#[test]
fn the_clock_waits_for_a_board_while_only_the_gateway_is_up() {
    let (discord, bot, _) = under_way();
    discord.world().weather.spoil("/", u32::MAX, Mishap::Refuse(503, 0));
    discord.world().send_command(&pair()[0], "move", &json!({ "move": "f2e3 stop" }));
    once_put_off(&discord, &bot);
    assert_eq!(bot.query("SELECT count(*) FROM timers WHERE kind IN ('deadline', 'reminder')"), 0);

    let recovery = bot.query("SELECT unixepoch()");
    discord.world().weather.faults.clear();
    assert_eq!(sole_message(&discord, &bot, 100, "`f2-e3A`").pinged, [2]);
    assert!(deadline(&bot) >= recovery + 86_400);
}

/// A running clock, whose board can now be posted after 1,000 seconds of refusals. Gives the deadline from before.
fn board_held_up(failed_edits: u32) -> (Discord, Bot, i64) {
    let (discord, bot, _) = under_way();
    leave_only(&bot, 50_000);
    let before = deadline(&bot);
    discord.world().weather.spoil("/callback", 1, Mishap::Refuse(404, 10062));
    discord.world().weather.spoil("POST /channels", u32::MAX, Mishap::Refuse(503, 0));
    discord.world().weather.spoil("PATCH", failed_edits, Mishap::Refuse(503, 0));
    discord.world().send_command(&pair()[1], "draw", &json!({}));
    once_put_off(&discord, &bot);
    bot.database().execute_batch("UPDATE outbox SET owed_since = owed_since - 1000").unwrap();
    discord.world().weather.faults.retain(|fault| fault.pattern == "PATCH");
    (discord, bot, before)
}

#[test]
fn a_running_clock_gets_back_the_wait_for_a_board_that_was_sent_again() {
    for failed_edits in [0, 1] {
        let (discord, bot, before) = board_held_up(failed_edits);
        bot.settle(&discord);
        assert!(discord.world().weather.has_struck());
        assert!((1000..2000).contains(&(deadline(&bot) - before)), "{} s", deadline(&bot) - before);
    }
}

#[test]
fn the_wait_for_a_board_comes_back_only_once() {
    // The board gets through, but the edit of its deadline does not.
    let (discord, bot, before) = board_held_up(u32::MAX);
    discord.until("the time to come back", |_| (deadline(&bot) >= before + 1000).then_some(()));
    discord.command(&pair()[0], "move", json!({ "move": "f2e3" }));
    discord.world().weather.faults.clear();
    sole_message(&discord, &bot, 100, "Capture again");
    assert!(deadline(&bot) < before + 2000, "{} s came back", deadline(&bot) - before);
}

#[test]
fn a_text_board_outlasts_the_correction_of_its_deadline() {
    let discord = Discord::start();
    let may_not_attach = json!({ "app_permissions": "3072" });
    let [alice, bob] = pair().map(|user| User { extra: may_not_attach.clone(), ..user });
    let bot = Bot::start(&discord);
    discord.start_game(&alice, &bob);
    bot.settle(&discord);
    let owe_a_correction = "UPDATE views SET deadline = 1 WHERE kind = 'game';
        INSERT INTO outbox (kind, subject, revision, owed_since, due_at) VALUES ('game', 1, 0, unixepoch(), 0)";
    bot.database().execute_batch(owe_a_correction).unwrap();
    bot.settle(&discord);
    let board = sole_message(&discord, &bot, 100, "```");
    assert!(board.edits > 0 && board.content.contains("Attach Files"), "{board:?}");
}

#[test]
fn a_stream_of_steps_and_undoings_does_not_hold_a_clock_still() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let bot = Bot::start(&discord);
    tap(&discord, &alice, &discord.start_game(&alice, &bob), "e2");
    bot.settle(&discord);
    leave_only(&bot, 100);
    let before = deadline(&bot);
    discord.world().weather.latency = 100..400;
    discord.world().weather.channel_limit = Some(Weather::USUAL_LIMIT);
    for _ in 0..70 {
        for (name, options) in [("move", json!({ "move": "f4e5" })), ("undo", json!({}))] {
            discord.world().send_command(&bob, name, &options);
            std::thread::sleep(Duration::from_millis(110));
        }
    }
    bot.settle(&discord);
    let given_back = deadline(&bot) - before;
    assert!(given_back < 5, "{given_back}");
}
