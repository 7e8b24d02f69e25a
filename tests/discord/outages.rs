//! Discord misbehaves: failed requests, and a gateway that breaks or turns the bot away.

use serde_json::json;

use crate::games::{pair, tap};
use crate::stand_in::{Bot, Discord, Fault, User};

/// Each kind of write. One to the channel happens only once the interaction's token has failed.
const WRITES: [&str; 6] =
    ["/callback", "POST /webhooks", "GET /webhooks", "PATCH /webhooks", "POST /channels", "PATCH /channels"];
const FAILURES: [(u16, u32); 16] = [
    (429, 0),
    (500, 0),
    (502, 0),
    (404, 10062),
    (400, 40060),
    (400, 50083),
    (403, 160005),
    (400, 40094),
    (404, 10008),
    (404, 10003),
    (403, 50001),
    (403, 50013),
    (404, 10015),
    (401, 50027),
    (429, 30046),
    (400, 200000),
];

/// Plays a turn by button and one by command while one write fails, and then a third.
fn play_through(discord: &Discord, bot: &Bot, channel: u64, fault: Fault) {
    let [alice, bob] = pair().map(|user| User { channel, id: channel * 10 + user.id, ..user });
    let board = discord.start_game(&alice, &bob);
    discord.until("both offers of the lesson", |world| {
        (world.messages.values().filter(|message| message.channel == channel && message.private).count() == 2)
            .then_some(())
    });
    let wait_for = |turns: &str| {
        let sql = format!("SELECT count(*) FROM games WHERE channel = {channel} AND turns = '{turns}'");
        discord.until(turns, |_| (bot.query(&sql) == 1).then_some(()));
    };
    let dead_token = Fault {
        pattern: "POST /webhooks",
        times: (fault.pattern == "POST /channels").into(),
        status: 401,
        code: 50027,
    };
    discord.world().faults = vec![fault.clone(), dead_token];
    discord.world().send_press(&alice, &board, board.control("e2"));
    wait_for("e2-e3A");
    discord.until("the press to be dealt with", |world| {
        let shrunk = world.messages[&board.id].files.is_empty();
        (shrunk || world.faults[0].times == 0).then_some(())
    });
    discord.world().send_command(&bob, "move", &json!({ "move": "f4e5e4" }));
    wait_for("e2-e3A f4-e5W-e4A");
    discord.until(&format!("{fault:?} to strike"), |world| (world.faults[0].times == 0).then_some(()));

    discord.until("a board for the third turn", |world| {
        world
            .public(channel)
            .any(|message| !message.files.is_empty() && message.content.contains("f4-e5W-e4A"))
            .then_some(())
    });
    discord.command(&alice, "move", json!({ "move": "f2e3 stop" }));
    wait_for("e2-e3A f4-e5W-e4A f2-e3A");
    discord.until("the ping", |world| {
        world
            .public(channel)
            .any(|message| message.content.contains("`f2-e3A`") && message.pinged == [bob.id])
            .then_some(())
    });
}

/// A bot for each kind of write, side by side.
fn on_every_write(failures: &[(u16, u32)]) {
    std::thread::scope(|scope| {
        for pattern in WRITES {
            scope.spawn(move || {
                let discord = Discord::start();
                let bot = Bot::start(&discord);
                for (channel, &(status, code)) in (1..).zip(failures) {
                    play_through(&discord, &bot, channel, Fault { pattern, times: 1, status, code });
                }
            });
        }
    });
}

#[test]
fn play_goes_on_after_every_failure_of_every_write() {
    on_every_write(&FAILURES);
}

#[test]
fn play_goes_on_after_any_write_hangs() {
    on_every_write(&[(Fault::HANG, 0)]);
}

#[test]
fn a_dropped_gateway_is_resumed_and_replayed_events_count_once() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let bot = Bot::start(&discord);
    let mut board = discord.start_game(&alice, &bob);
    discord.command(&alice, "move", json!({ "move": "e2" }));
    board = discord.board_after(&board);
    for (code, user, label) in [(None, &alice, "e2"), (Some(4000), &bob, "f4")] {
        discord.world().gateway.hang_up(code);
        board = tap(&discord, user, &board, label);
    }
    assert_eq!(discord.world().gateway.resumes, 2);
    assert_eq!(bot.query("SELECT count(*) FROM challenges"), 1);
    // Each interaction is logged once it has been served.
    discord.until("the log", |_| (bot.log().matches("outcome=done").count() == 5).then_some(()));
    assert!(!bot.log().contains("outcome=refused"), "{}", bot.log());

    discord.world().gateway.send(&json!({ "op": 9, "d": false }));
    discord.until("a fresh login", |world| (world.gateway.logins.len() == 2).then_some(()));
    assert!(tap(&discord, &bob, &board, "e4").content.contains("`f4-e5W-e4A`"));
    assert_eq!(bot.log().matches("commands are registered").count(), 1);
}

#[test]
fn an_event_that_cannot_be_read_is_not_quoted_in_the_log() {
    let discord = Discord::start();
    let [alice, _] = pair();
    let bot = Bot::start(&discord);
    discord.world().gateway.send(&json!({ "op": 0, "d": { "token": "token-1" } }));
    discord.command(&alice, "help", json!({}));
    assert!(!bot.log().contains("token-1"));
}

#[test]
fn a_fatal_close_ends_the_process_with_advice() {
    for (code, advice) in [
        (4004, "Reset Token"),
        (4010, "4010"),
        (4011, "more shards"),
        (4012, "Upgrade"),
        (4013, "intents"),
        (4014, "intents"),
    ] {
        let discord = Discord::start();
        let mut bot = Bot::installed();
        discord.world().gateway.turns_away = Some(code);
        bot.spawn(&discord);
        assert!(!bot.wait().success());
        assert!(bot.log().lines().any(|line| line.starts_with("error: ") && line.contains(advice)), "{}", bot.log());
        assert_eq!(discord.world().gateway.logins.len(), 1);
    }
}

#[test]
#[ignore = "slow"]
fn failing_logins_back_off() {
    let discord = Discord::start();
    let mut bot = Bot::installed();
    discord.world().gateway.turns_away = Some(4000);
    bot.spawn(&discord);
    for pause in [6, 12, 24] {
        discord.until("a longer pause", |_| bot.log().contains(&format!("again in {pause} seconds")).then_some(()));
    }
    let logins = discord.world().gateway.logins.len();
    discord.world().gateway.turns_away = None;
    discord.until("the commands", |world| (!world.commands.is_empty()).then_some(()));
    assert!(logins < 8 && discord.world().gateway.logins.len() == logins + 1, "{logins} logins");
}
