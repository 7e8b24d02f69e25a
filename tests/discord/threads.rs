//! Threads that the bot opens.

use serde_json::json;

use crate::shortcuts::{board_in_thread, pair, tap};
use crate::stand_in::{Bot, Discord, Message, Mishap, Thread, User};

const FORUM: u64 = 500;
const POST: u64 = 501;

fn alice() -> User {
    let [alice, _] = pair();
    alice.with_threads()
}

/// Waits for the card to link to the thread, and gives the board there.
fn play_in_a_thread(discord: &Discord, user: &User) -> Message {
    discord.command(user, "play", json!({ "thread": true, "level": 1 }))
}

fn in_a_post(discord: &Discord, is_forum: bool) -> User {
    let mut world = discord.world();
    world.threads.insert(POST, Thread { parent: FORUM, name: "Anyone for #1".into(), owner: 1 });
    world.forums.extend(is_forum.then_some(FORUM));
    alice().in_channel(POST)
}

#[test]
fn a_thread_hangs_from_its_card_and_is_reopened_for_the_result() {
    let discord = Discord::start();
    let alice = User { name: "@everyone\n_A_".into(), ..alice() };
    let bot = Bot::start(&discord);
    let card = play_in_a_thread(&discord, &alice);
    let board = board_in_thread(&discord, &card);
    assert_eq!(board.channel, card.id);
    assert_eq!(discord.world().threads[&card.id].name, "@everyone_A_ vs Razana · #1");

    let inside = alice.in_channel(board.channel);
    let board = tap(&discord, &inside, &board, "e2");
    let question = discord.command(&inside, "resign", json!({}));
    discord.world().archived.insert(board.channel);
    discord.world().interactions.values_mut().for_each(|earlier| earlier.token_dies = true);
    discord.world().send_press(&inside, &question, question.control("Confirm"));
    assert!(discord.board_after(&board).content.contains("resigned"));
    discord.once_it_says(&card, "**Razana** wins");
    bot.settle(&discord);
    let world = discord.world();
    assert!(world.archived.is_empty() && world.public(alice.channel).count() == 1);
}

#[test]
fn from_a_forums_post_or_a_thread_another_opens_beside_it() {
    for is_forum in [true, false] {
        let discord = Discord::start();
        let alice = in_a_post(&discord, is_forum);
        let _bot = Bot::start(&discord);
        let card = play_in_a_thread(&discord, &alice);
        let board = board_in_thread(&discord, &card);
        assert_eq!((card.channel, discord.world().threads[&board.channel].parent), (POST, FORUM));
        assert!(tap(&discord, &alice.in_channel(board.channel), &board, "e2").content.contains("1. Razana"));
    }
}

#[test]
fn a_lost_answer_or_a_kill_opens_no_second_thread() {
    for (is_forum, mishap) in
        [false, true].into_iter().flat_map(|one| [(one, Mishap::DoThenFail), (one, Mishap::DoThenHang)])
    {
        let discord = Discord::start();
        let alice = if is_forum { in_a_post(&discord, true) } else { alice() };
        let threads_before = discord.world().threads.len();
        let mut bot = Bot::start(&discord);
        discord.world().weather.spoil("/threads\n", 1, mishap);
        let card = play_in_a_thread(&discord, &alice);
        discord.until("the mishap", |world| world.weather.has_struck().then_some(()));
        if matches!(mishap, Mishap::DoThenHang) {
            bot.kill();
            bot.restart(&discord);
        }
        board_in_thread(&discord, &card);
        bot.settle(&discord);
        let world = discord.world();
        assert_eq!((world.threads.len(), world.public(alice.channel).count()), (threads_before + 1, 1));
    }
}

#[test]
fn what_is_missing_is_named_before_trying_and_after() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let [unpermitted, _] = pair();
    let refusal = play_in_a_thread(&discord, &unpermitted);
    assert!(refusal.private && refusal.content.contains("Create Public Threads"), "{refusal:?}");

    for (channel, status, code, cause) in
        [(1, 403, 50013, "Create Public Threads"), (2, 400, 40067, "requires a tag"), (3, 400, 160_006, "as many open")]
    {
        discord.world().weather.spoil("/threads\n", 1, Mishap::Refuse(status, code));
        let card = play_in_a_thread(&discord, &alice().in_channel(channel));
        discord.once_it_says(&card, cause);
        assert_eq!(discord.board_after(&card).channel, channel);
    }
}
