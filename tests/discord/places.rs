//! Threads, direct messages, user installs, languages and awkward names.

use serde_json::json;

use crate::shortcuts::{pair, tap, type_move};
use crate::stand_in::{Bot, Discord, MANAGE_SERVER, User};

#[test]
fn a_game_in_an_archived_thread_goes_on_after_a_restart() {
    let discord = Discord::start();
    let [alice, _] = pair();
    let mut bot = Bot::start(&discord);
    let board = discord.command(&alice, "play", json!({ "level": 1 }));
    discord.press(&alice, &board, "e2");
    bot.kill();
    discord.world().archived.insert(alice.channel);
    bot.restart(&discord);
    let next = discord.board_after(&board);
    assert!(next.id != board.id && next.content.contains("1. Razana"), "{next:?}");
}

#[test]
fn razana_plays_in_a_direct_message() {
    let discord = Discord::start();
    let alice = User { server: None, extra: json!({ "context": 1 }), ..User::new(1, "Alice") };
    let _bot = Bot::start(&discord);
    assert!(discord.command(&alice, "challenge", json!({})).content.contains("nobody else here"));
    let board = discord.command(&alice, "play", json!({}));
    assert!(tap(&discord, &alice, &board, "e2").content.contains("1. Razana"));
    assert!(discord.world().commands.iter().all(|command| command["integration_types"] == json!([0])));
}

#[test]
fn with_user_installs_two_friends_play_where_the_bot_is_not() {
    for (server, context) in [(None, 2), (Some(10), 0)] {
        let discord = Discord::start();
        discord.world().user_installs = true;
        let extra = json!({ "context": context, "authorizing_integration_owners": { "1": "1" } });
        let [alice, bob] = pair().map(|user| User { server, extra: extra.clone(), ..user });
        discord.world().without_bot.insert(alice.channel);
        let _bot = Bot::start(&discord);
        assert_eq!(discord.world().commands[0]["integration_types"], json!([0, 1]));
        let board = discord.start_game(&alice, &bob);
        assert!(board.content.contains("casual"));
        let board = type_move(&discord, &bob, &tap(&discord, &alice, &board, "e2"), "f4e5e4");
        assert_eq!(type_move(&discord, &alice, &board, "f2e3 stop").pinged, [bob.id]);
    }
}

#[test]
fn french_follows_the_locale_and_reaches_the_command_descriptions() {
    let discord = Discord::start();
    let alice = User { extra: json!({ "locale": "fr" }), ..User::new(1, "Alice") };
    let _bot = Bot::start(&discord);
    assert!(discord.command(&alice, "play", json!({})).files[0].alt.starts_with("Ivoire"));
    let is_translated = |command: &serde_json::Value| {
        command["description_localizations"]["fr"].as_str().is_some_and(|text| command["description"] != text)
    };
    assert!(discord.world().commands.iter().all(is_translated));
}

#[test]
fn awkward_names_ping_nobody_and_break_no_limit() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let names = [
        "@everyone ||x|| [a](http://b)".into(),
        "\u{202E}<@2>\u{202E}".into(),
        "😀".repeat(32),
        "*".repeat(32),
        "ש_".repeat(16),
    ];
    let users: Vec<_> =
        (11..23).zip(names.iter().cycle()).map(|(id, name): (u64, &String)| User::new(id, name)).collect();
    for pair in users.chunks(2) {
        let [light, dark] = [0, 1].map(|index| User { channel: pair[0].id, ..pair[index].clone() });
        let board = tap(&discord, &light, &discord.start_game(&light, &dark), "e2");
        let board = type_move(&discord, &dark, &board, "f4e5e4");
        discord.press(&dark, &discord.command(&dark, "resign", json!({})), "Confirm");
        assert_eq!(discord.board_after(&board).pinged, [light.id]);
    }
    let table = discord.command(&users[11], "leaderboard", json!({}));
    assert_eq!(table.content.lines().filter(|line| line.starts_with('`')).count(), 11, "{table:?}");
    assert!(discord.command(&users[0], "profile", json!({})).files[0].bytes.starts_with(b"\x89PNG"));
    for message in discord.world().messages.values() {
        assert!(
            ["@everyone", "||", "](", "<@2>", "\u{202E}"].iter().all(|markup| !message.content.contains(markup)),
            "{message:?}"
        );
    }
}

#[test]
fn a_full_page_of_live_games_fits_whole_with_the_longest_names_and_ids() {
    const LONG_ID: u64 = 9_000_000_000_000_000_000;
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let awkward = |id, channel| User {
        channel: LONG_ID + channel,
        server: Some(LONG_ID),
        extra: json!({ "locale": "fr" }),
        ..User::new(id, &"@".repeat(32))
    };
    for channel in 0..8 {
        let challenge = discord.command(&awkward(1, channel), "challenge", json!({}));
        discord.press(&awkward(2, channel), &challenge, "Accepter");
        discord.board_after(&challenge);
    }
    let list = discord.command(&awkward(1, 0), "games", json!({})).content;
    let is_whole =
        |line: &&str| line.contains(">) contre ") && (line.ends_with("au trait") || line.ends_with("en attente"));
    assert_eq!(list.lines().filter(is_whole).count(), 8, "{list}");
}

#[test]
fn where_the_bot_is_not_a_replaced_challenge_is_removed_through_its_token() {
    let discord = Discord::start();
    discord.world().user_installs = true;
    let alice = User { server: None, extra: json!({ "context": 2 }), ..User::new(1, "Alice") };
    discord.world().without_bot.insert(alice.channel);
    let _bot = Bot::start(&discord);
    let first = discord.command(&alice, "challenge", json!({}));
    discord.until("the lesson's offer", |world| world.messages.values().find(|message| message.private).map(drop));
    discord.command(&alice, "challenge", json!({ "rules": "dimy" }));
    discord.once_it_is_gone(&first);
}

#[test]
fn a_moderator_voids_a_stuck_game_from_another_channel() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let _bot = Bot::start(&discord);
    let board = tap(&discord, &alice, &discord.start_game(&alice, &bob), "e2");
    let midway = tap(&discord, &bob, &board, "↖");
    discord.world().messages.remove(&midway.id);
    let reposted = discord.command(&alice, "board", json!({}));
    assert_eq!(reposted.controls, midway.controls);

    let moderator = User { channel: 200, permissions: MANAGE_SERVER, ..User::new(3, "Carol") };
    assert!(discord.command(&alice, "admin", json!({ "void": { "game": 1 } })).content.contains("Manage Server"));
    discord.press(&moderator, &discord.command(&moderator, "admin", json!({ "void": { "game": 1 } })), "Confirm");
    assert!(discord.board_after(&reposted).content.contains("void"));
    assert_eq!(discord.world().public(moderator.channel).count(), 0);
}

#[test]
fn settings_and_privacy_work_through_their_buttons() {
    let discord = Discord::start();
    let [alice, _] = pair();
    let _bot = Bot::start(&discord);
    discord.press(&alice, &discord.command(&alice, "settings", json!({})), "Text board: off");
    let board = discord.command(&alice, "play", json!({}));
    assert!(board.files.is_empty() && board.content.contains("```") && !board.content.contains("Attach Files"));
    let export = discord.press(&alice, &discord.command(&alice, "privacy", json!({})), "Export");
    let data: serde_json::Value = serde_json::from_slice(&export.files[0].bytes).unwrap();
    assert!(export.private && data["settings"][0]["text_board"] == 1);
}
