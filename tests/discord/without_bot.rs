//! Places where the bot can answer, but cannot speak first.

use serde_json::json;

use crate::shortcuts::{answered_unawares, pair, pings, sole_message, tap};
use crate::stand_in::{Bot, Discord, MANAGE_SERVER, Message, Mishap, User};

/// Attach Files, Embed Links and Mention Everyone, which is all that an app without its bot user has.
const NO_BOT_USER: u64 = 1 << 15 | 1 << 14 | 1 << 17;
const VIEW: u64 = 1 << 10;
const SEND: u64 = 1 << 11;

fn with_permissions(discord: &Discord, granted: u64) -> [User; 2] {
    discord.world().without_bot.insert(100);
    let owners = json!({ "0": "10" });
    let extra =
        json!({ "context": 0, "authorizing_integration_owners": owners, "app_permissions": granted.to_string() });
    pair().map(|user| User { extra: extra.clone(), permissions: MANAGE_SERVER, ..user })
}

#[test]
fn a_bot_that_is_absent_blind_or_mute_counts_as_not_installed() {
    for granted in [NO_BOT_USER, NO_BOT_USER | SEND, NO_BOT_USER | VIEW] {
        let discord = Discord::start();
        let [alice, bob] = with_permissions(&discord, granted);
        let bot = Bot::start(&discord);
        assert!(discord.command(&alice, "challenge", json!({ "rated": true })).content.contains("can be rated"));
        let board = discord.start_game(&alice, &bob);
        assert!(board.content.contains("casual"), "{board:?}");
        assert_eq!(tap(&discord, &alice, &board, "e2").pinged, [bob.id]);
        sole_message(&discord, &bot, 100, "`e2-e3A`");
        // Moderators often work in a channel that bots cannot see.
        assert!(discord.command(&alice, "admin", json!({ "show": {} })).content.contains("eason"));
    }
}

#[test]
fn a_server_that_has_not_added_the_bot_has_no_admin() {
    let discord = Discord::start();
    let extra = json!({ "context": 0, "authorizing_integration_owners": { "1": "1" } });
    let manager = User { extra, permissions: MANAGE_SERVER, ..User::new(1, "Alice") };
    let _bot = Bot::start(&discord);
    assert!(discord.command(&manager, "admin", json!({ "show": {} })).content.contains("Manage Server"));
}

#[test]
fn a_board_whose_token_has_died_goes_by_the_token_of_its_press() {
    let discord = Discord::start();
    let [alice, bob] = with_permissions(&discord, NO_BOT_USER);
    let bot = Bot::start(&discord);
    let board = discord.start_game(&alice, &bob);
    age_tokens(&discord, &bot);
    discord.press(&alice, &board, "e2");
    assert_eq!(sole_message(&discord, &bot, 100, "`e2-e3A`").pinged, [bob.id]);
}

fn age_tokens(discord: &Discord, bot: &Bot) {
    bot.settle(discord);
    discord.world().interactions.values_mut().for_each(|interaction| interaction.token_dies = true);
    bot.database().execute_batch("UPDATE views SET bookmarked_at = bookmarked_at - 900").unwrap();
    discord
        .until("the tokens to be forgotten", |_| (bot.query("SELECT count(bookmark) FROM views") == 0).then_some(()));
}

#[test]
fn a_follow_up_of_unknown_fate_is_never_sent_again_and_play_goes_on() {
    for (mishap, pinged) in [(Mishap::DoThenFail, 1), (Mishap::DoThenGarble, 1), (Mishap::Refuse(502, 0), 0)] {
        let discord = Discord::start();
        let [alice, bob] = with_permissions(&discord, NO_BOT_USER);
        let bot = Bot::start(&discord);
        let board = discord.start_game(&alice, &bob);
        discord.until("the lesson's offers", |world| (world.messages.len() == 3).then_some(()));
        age_tokens(&discord, &bot);
        discord.world().weather.spoil("POST /webhooks", 1, mishap);
        discord.press(&alice, &board, "e2");
        discord.once_it_says(&board, "`e2-e3A`");
        assert_eq!(pings(&discord, 100, "`e2-e3A`").len(), pinged);
        let newest = discord.world().public(100).next_back().unwrap().clone();
        discord.press(&bob, &newest, "↖");
        sole_message(&discord, &bot, 100, "Capture again");
    }
}

#[test]
fn a_board_that_only_the_mover_can_see_replaces_nothing_and_starts_no_clock() {
    let discord = Discord::start();
    let [alice, bob] = with_permissions(&discord, NO_BOT_USER);
    let alice_unheard = User { is_forced_private: true, ..alice.clone() };
    let bot = Bot::start(&discord);
    let board = discord.start_game(&alice, &bob);
    assert!(discord.command(&alice_unheard, "move", json!({ "move": "e2e3" })).private);
    let edited = discord.once_it_says(&board, "`e2-e3A`");
    assert_eq!(bot.query("SELECT count(*) FROM stopped_clocks"), 1);
    discord.press(&bob, &edited, "↖");
    sole_message(&discord, &bot, 100, "Capture again");
    assert_eq!(bot.query("SELECT count(*) FROM stopped_clocks"), 0);
}

#[test]
fn a_game_with_razana_works_where_every_answer_is_private() {
    let discord = Discord::start();
    let [alice, _] = with_permissions(&discord, NO_BOT_USER).map(|user| User { is_forced_private: true, ..user });
    let _bot = Bot::start(&discord);
    let board = discord.command(&alice, "play", json!({}));
    discord.press(&alice, &board, "e2");
    assert!(discord.once_it_says(&board, "1. Razana").private);
}

#[test]
fn a_copy_that_only_a_spectator_can_see_replaces_nothing() {
    let discord = Discord::start();
    let [alice, bob] = with_permissions(&discord, NO_BOT_USER);
    let bot = Bot::start(&discord);
    let board = discord.command(&alice, "play", json!({}));
    assert!(discord.command(&User { is_forced_private: true, ..bob }, "board", json!({})).private);
    discord.press(&alice, &board, "e2");
    sole_message(&discord, &bot, 100, "1. Razana");
}

#[test]
fn a_challenge_becomes_the_board_where_only_its_taker_could_see_a_new_one() {
    let discord = Discord::start();
    let [alice, bob] = with_permissions(&discord, NO_BOT_USER);
    let bob = User { is_forced_private: true, ..bob };
    let bot = Bot::start(&discord);
    let challenge = discord.command(&alice, "challenge", json!({ "opponent": bob.as_option(), "colour": "ivory" }));
    discord.press(&bob, &challenge, "Accept");
    let board = discord.once_it_says(&challenge, "to move");
    discord.press(&alice, &board, "e2");
    sole_message(&discord, &bot, 100, "`e2-e3A`");
}

#[test]
fn a_challenge_that_has_become_the_board_outlasts_a_second_press_on_accept() {
    let discord = Discord::start();
    let [alice, bob] = with_permissions(&discord, NO_BOT_USER);
    let bob = User { is_forced_private: true, ..bob };
    let bot = Bot::start(&discord);
    let challenge = discord.command(&alice, "challenge", json!({ "opponent": bob.as_option() }));
    bot.settle(&discord);
    discord.press(&bob, &challenge, "Accept");
    discord.once_it_says(&challenge, "to move");
    discord.press(&bob, &challenge, "Accept");
    once_served(&discord, &bot, "accept", 2);
    assert_eq!(discord.world().public(100).count(), 1);
}

/// A new game, and a copy of its board that arrived without the bot's knowing.
fn board_of_unknown_fate() -> (Discord, Bot, [User; 2], Message) {
    let discord = Discord::start();
    let [alice, bob] = with_permissions(&discord, NO_BOT_USER);
    let bot = Bot::start(&discord);
    discord.start_game(&alice, &bob);
    let copy = answered_unawares(&discord, &bot, &bob, "board", json!({}));
    (discord, bot, [alice, bob], copy)
}

#[test]
fn a_board_of_unknown_fate_stays_when_it_is_pressed_and_the_next_is_private() {
    let (discord, bot, [alice, _], copy) = board_of_unknown_fate();
    discord.press(&User { is_forced_private: true, ..alice }, &copy, "e2");
    discord.world().weather.faults.clear();
    once_served(&discord, &bot, "move", 1);
    once_nothing_is_to_be_removed(&discord, &bot);
    assert_eq!(discord.world().public(100).map(|board| board.id).collect::<Vec<_>>(), [copy.id]);
}

#[test]
fn a_board_of_unknown_fate_keeps_its_token_when_a_press_on_it_goes_unanswered() {
    let (discord, bot, [alice, bob], copy) = board_of_unknown_fate();
    discord.world().weather.spoil("/callback", 1, Mishap::Refuse(404, 10062));
    discord.world().send_press(&alice, &copy, copy.control("e2"));
    once_served(&discord, &bot, "move", 1);
    discord.world().weather.faults.clear();
    once_nothing_is_to_be_removed(&discord, &bot);
    discord.command(&bob, "board", json!({}));
    sole_message(&discord, &bot, 100, "`e2-e3A`");
}

fn once_nothing_is_to_be_removed(discord: &Discord, bot: &Bot) {
    let removals = || bot.query("SELECT count(*) FROM outbox WHERE kind = 'removal'");
    discord.until("every removal", |_| (removals() == 0).then_some(()));
}

/// Waits until so many presses with this tag have had all their effects. The outbox does not empty, as news stays owed.
fn once_served(discord: &Discord, bot: &Bot, tag: &str, presses: usize) {
    let is_served = |line: &&str| line.contains(&format!("command=\"{tag}\"")) && line.contains("outcome=");
    discord.until("the presses", |_| (bot.log().lines().filter(is_served).count() == presses).then_some(()));
}
