//! The lobby and a server's news.

use serde_json::json;

use crate::shortcuts::{news_channel, pair};
use crate::stand_in::{Bot, Discord, MANAGE_SERVER, Mishap, User};

#[test]
fn a_full_lobby_with_the_longest_names_and_ids_loses_no_line() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    const LARGE: u64 = 1 << 62;
    let member = |number: u64, channel: u64| User {
        server: Some(LARGE),
        channel: LARGE + channel,
        extra: json!({ "locale": "fr" }),
        ..User::new(LARGE + number, &"@".repeat(32))
    };
    for channel in 1..=9 {
        discord.command(&member(0, channel), "play", json!({}));
        discord.command(&member(channel, channel), "challenge", json!({ "time": "15+10", "games": 50, "vela": true }));
    }
    let caller = member(0, 1);
    let lobby = discord.command(&caller, "lobby", json!({}));
    assert!(lobby.private && lobby.content.ends_with("heures.") && lobby.content.matches("](<https").count() == 9);
    let page = discord.press(&caller, &lobby, "Défis ouverts (9)");
    assert_eq!(page.content.matches("](<https").count(), 8, "{page:?}");
}

#[test]
fn a_call_for_a_game_pings_those_who_asked() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let _bot = Bot::start(&discord);
    discord.press(&bob, &discord.command(&bob, "lobby", json!({})), "Ping me");
    let call = discord.press(&alice, &discord.command(&alice, "lobby", json!({})), "Look for a game");
    assert!(!call.private && call.pinged == [bob.id], "{call:?}");
}

#[test]
fn a_kill_in_the_middle_of_the_daily_post_leaves_one() {
    const NEWS: u64 = 777;
    let discord = Discord::start();
    let manager = User { permissions: MANAGE_SERVER, ..User::new(1, "Alice") };
    let mut bot = Bot::start(&discord);
    discord.world().weather.spoil("POST /channels/777", 1, Mishap::DoThenHang);
    discord.command(&manager, "admin", news_channel(NEWS));
    let post = discord.until("the post", |world| world.public(NEWS).next().cloned());
    bot.kill();
    bot.restart(&discord);
    bot.settle(&discord);
    assert!(discord.press(&manager.in_channel(NEWS), &post, "Solve it").private);
    // The test may have run over midnight.
    assert_eq!(discord.world().public(NEWS).filter(|other| other.content == post.content).count(), 1);
}
