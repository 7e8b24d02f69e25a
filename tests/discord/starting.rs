//! An operator's first minutes.

use std::fs;

use serde_json::json;

use crate::stand_in::{Bot, Discord, Mishap};

#[test]
fn a_first_start_registers_the_commands_and_logs_the_invite_link() {
    let discord = Discord::start();
    let mut bot = Bot::installed();
    bot.restart(&discord);
    assert!(bot.log().contains("client_id=900&scope=bot+applications.commands&permissions=309237681152"));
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
fn a_failed_gateway_look_up_is_tried_again_and_leads_to_no_other_host() {
    let discord = Discord::start();
    discord.world().weather.spoil("GET /gateway", 1, Mishap::Refuse(502, 0));
    let _bot = Bot::start(&discord);
    let world = discord.world();
    assert_eq!((world.requests_like("GET /gateway").len(), world.gateway.logins.len()), (2, 1));
}

#[test]
fn user_installs_stay_registered_when_the_application_cannot_be_looked_up_at_first() {
    let discord = Discord::start();
    discord.world().user_installs = true;
    discord.world().weather.spoil("GET /oauth2", 2, Mishap::Refuse(502, 0));
    let _bot = Bot::start(&discord);
    let world = discord.world();
    assert_eq!((&world.commands[0]["integration_types"], world.requests_like("PUT").len()), (&json!([0, 1]), 1));
}

#[test]
fn the_last_logins_of_the_day_are_not_used() {
    let discord = Discord::start();
    discord.world().gateway.earlier_logins = 995;
    let complaint = Bot::installed().run(&discord, &[]).unwrap_err();
    assert!(complaint.contains("start it again in 60 minutes"), "{complaint}");
    assert_eq!(discord.world().gateway.connections, [""; 0]);
}
