//! A gateway that breaks, hangs, turns the bot away, or sends what serenity cannot read.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::shortcuts::{pair, tap};
use crate::stand_in::{Bot, Discord, MANAGE_SERVER, User};

#[test]
fn a_dropped_gateway_is_resumed_and_replayed_events_count_once() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let bot = Bot::start(&discord);
    let mut board = discord.start_game(&alice, &bob);
    discord.command(&alice, "move", json!({ "move": "e2" }));
    board = discord.board_after(&board);
    for (code, user, label) in [(None, &alice, "e3"), (Some(4000), &bob, "↖")] {
        discord.world().gateway.hang_up(code);
        board = tap(&discord, user, &board, label);
    }
    assert_eq!(discord.world().gateway.connections, ["/", "/resume", "/resume"]);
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
    assert!(!bot.log().contains("token-1") && bot.log().contains("cannot be read"));
}

#[test]
fn what_serenity_cannot_read_is_mended_or_else_logged_and_answered() {
    let discord = Discord::start();
    let bot = Bot::start(&discord);
    let decoration = json!({ "asset": "a_fed43ab12698df65902ba06727e20c0e", "sku_id": null });
    let nameplate = json!({ "nameplate": { "asset": "nameplates/a/", "sku_id": null, "label": "", "palette": "sky" } });
    for (field, value) in [("avatar_decoration_data", decoration), ("collectibles", nameplate)] {
        let extra = json!({ "user": { "id": "1", "username": "alice", field: value } });
        let alice = User { server: None, extra, ..User::new(1, "Alice") };
        assert!(discord.command(&alice, "help", json!({})).content.contains("/learn"), "{field}");
    }
    let data = json!({ "id": "1", "name": "admin", "type": 1, "options": [{ "name": "show", "type": 1 }] });
    let manager = User { permissions: MANAGE_SERVER, extra: json!({ "data": data }), ..User::new(2, "Bob") };
    assert!(discord.command(&manager, "help", json!({})).content.contains("eason"));
    assert!(!bot.log().contains("cannot be read"));

    let odd = User { extra: json!({ "version": "secret" }), ..User::new(3, "Carol") };
    let apology = discord.command(&odd, "help", json!({}));
    assert!(apology.private && apology.content.contains("went wrong"));
    let log = bot.log();
    assert!(log.contains("INTERACTION_CREATE cannot be read: invalid type") && !log.contains("secret"), "{log}");
}

#[test]
fn a_session_that_discord_has_given_up_leads_to_a_new_login() {
    std::thread::scope(|scope| {
        for code in [1005, 4003, 4007, 4009] {
            scope.spawn(move || {
                let discord = Discord::start();
                let began = Instant::now();
                let bot = Bot::start(&discord);
                discord.world().gateway.hang_up(Some(code));
                let second = discord.until("a login", |world| world.gateway.logins.get(1).copied());
                assert!(second - began >= Duration::from_secs(5), "Discord takes no logins closer together");
                assert_eq!(discord.world().gateway.heartbeats, 0, "{code} was noticed only by a heartbeat");
                discord.command(&pair()[0], "help", json!({}));
                assert!(bot.log().contains("the session has ended"), "{code}: {}", bot.log());
            });
        }
    });
}

#[test]
fn a_heartbeat_that_gets_no_answer_leads_to_a_new_login() {
    let discord = Discord::start();
    // Longer than the bot waits for an answer, so that serenity does not notice first.
    discord.world().gateway.heartbeat_interval = Some(11_000);
    let bot = Bot::start(&discord);
    discord.world().gateway.is_silently_dead = true;
    discord.until("a login", |world| (world.gateway.logins.len() == 2).then_some(()));
    assert!(bot.log().contains("a heartbeat got no answer"), "{}", bot.log());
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
    for pause in [5, 10, 20] {
        discord.until("a longer pause", |_| bot.log().contains(&format!("again in {pause} seconds")).then_some(()));
    }
    let logins = discord.world().gateway.logins.len();
    discord.world().gateway.turns_away = None;
    discord.until("the commands", |world| (!world.commands.is_empty()).then_some(()));
    assert!(logins < 8 && discord.world().gateway.logins.len() == logins + 1, "{logins} logins");
}
