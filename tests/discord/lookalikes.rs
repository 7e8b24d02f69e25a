//! A message that never arrived is not mistaken for another that reads like it.

use serde_json::{Value, json};

use crate::shortcuts::{new_game, once_put_off, pair, sole_message, tap};
use crate::stand_in::{Bot, Discord, Mishap, User};

const OUT_OF_ORDER: Mishap = Mishap::Refuse(502, 0);

#[derive(Clone, Copy, PartialEq)]
enum Lost {
    First,
    Second,
}

/// Gives a command twice, loses one answer, and waits for both messages.
fn both_arrive(discord: &Discord, users: [&User; 2], command: &str, options: &Value, lost: Lost) {
    let channel = users[0].channel;
    let before = discord.world().public(channel).count();
    // The other message stays as it was posted.
    for pattern in ["PATCH", "/threads\n"] {
        discord.world().weather.spoil(pattern, u32::MAX, OUT_OF_ORDER);
    }
    for (one, user) in [Lost::First, Lost::Second].into_iter().zip(users) {
        let mut world = discord.world();
        let id = world.send_command(user, command, options);
        if one == lost {
            world.weather.spoil(format!("/interactions/{id}/").leak(), u32::MAX, OUT_OF_ORDER);
        } else {
            drop(world);
            discord.answer(id);
        }
    }
    discord.until("both messages", |world| (world.public(channel).count() == before + 2).then_some(()));
}

#[test]
fn two_games_of_one_pair_get_a_card_each() {
    let discord = Discord::start();
    let [alice, _] = pair();
    let _bot = Bot::start(&discord);
    both_arrive(
        &discord,
        [&alice.with_threads(); 2],
        "play",
        &json!({ "thread": true, "colour": "ivory" }),
        Lost::First,
    );
}

#[test]
fn two_analyses_of_one_position_get_a_board_each() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let _bot = Bot::start(&discord);
    both_arrive(&discord, [&alice, &bob], "analyse", &json!({}), Lost::First);
}

#[test]
fn an_organisers_act_is_said_again_when_it_is_done_again() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let bot = Bot::start(&discord);
    discord.start_game(&alice, &bob);
    bot.settle(&discord);
    both_arrive(
        &discord,
        [&User::organiser(); 2],
        "admin",
        &json!({ "time": { "game": 1, "minutes": 5 } }),
        Lost::Second,
    );
}

#[test]
fn the_board_after_a_takeback_is_not_removed_for_one_of_that_position_that_never_arrived() {
    let (discord, bot, board) = new_game();
    let [alice, bob] = pair();
    tap(&discord, &alice, &board, "e2");
    bot.settle(&discord);
    discord.world().weather.spoil("GET /channels", u32::MAX, OUT_OF_ORDER);
    let mut world = discord.world();
    let lost = world.send_command(&bob, "move", &json!({ "move": "f4e5e4" }));
    world.weather.spoil(format!("/interactions/{lost}/").leak(), u32::MAX, OUT_OF_ORDER);
    drop(world);
    once_put_off(&discord, &bot);
    discord.command(&alice, "move", json!({ "move": "f2e3 stop" }));
    let offer = discord.command(&alice, "undo", json!({}));
    let restored = discord.press(&bob, &offer, "Allow");
    discord.world().weather.faults.clear();
    assert_eq!(sole_message(&discord, &bot, 100, "to move").id, restored.id);
}
