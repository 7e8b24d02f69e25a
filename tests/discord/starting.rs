//! An operator's first minutes.

use std::fs;

use crate::stand_in::{Bot, Discord, Fault};

#[test]
fn a_first_start_registers_the_commands_and_logs_the_invite_link() {
    let discord = Discord::start();
    let bot = Bot::start(&discord);
    assert!(bot.log().contains("client_id=900&scope=bot+applications.commands&permissions=274877942784"));
    assert!(bot.database_path().exists());
}

#[test]
fn a_missing_or_refused_token_says_what_to_do() {
    for (settings, advice) in [("", "DISCORD_TOKEN is not set"), ("DISCORD_TOKEN=wrong", "refused the token")] {
        let discord = Discord::start();
        let mut bot = Bot::installed();
        fs::write(bot.folder.path().join(".env"), settings).unwrap();
        bot.spawn(&discord);
        assert!(!bot.wait().success());
        assert!(bot.log().contains(advice) && bot.log().contains("Reset Token"), "{}", bot.log());
    }
}

#[test]
fn a_failed_gateway_look_up_does_not_lead_to_another_host() {
    let discord = Discord::start();
    discord.world().faults.push(Fault { pattern: "GET /gateway\n", times: 1, status: 502, code: 0 });
    let _bot = Bot::start(&discord);
    let world = discord.world();
    assert_eq!((world.faults[0].times, world.gateway.logins.len()), (0, 1));
}
