//! Matches, banks and queued replies.

use std::time::Duration;

use serde_json::json;

use crate::shortcuts::{any_step, board_in_thread, is_over, pair, tap, type_move};
use crate::stand_in::{Bot, Discord, Message, Mishap, User};

/// The newest board in the same channel, once it is another than `before`. A match leaves one for each game.
fn next_board(discord: &Discord, before: &Message) -> Message {
    discord.until("the next board", |world| {
        let board = world.public(before.channel).rfind(|message| !message.files.is_empty())?;
        (board.id > before.id || (board.id == before.id && board.controls != before.controls)).then(|| board.clone())
    })
}

#[test]
fn a_whole_match_with_vela_is_played_by_buttons_in_its_thread() {
    let discord = Discord::start();
    let [alice, bob] = pair().map(User::with_threads);
    let _bot = Bot::start(&discord);
    let options = json!({ "opponent": bob.as_option(), "colour": "ivory", "games": 2, "vela": true, "time": "15+10", "thread": true });
    let challenge = discord.command(&alice, "challenge", options);
    let card = discord.press(&bob, &challenge, "Accept");
    let mut board = board_in_thread(&discord, &card);
    let [alice, bob] = [alice, bob].map(|user| user.in_channel(board.channel));

    let mut rng = fastrand::Rng::with_seed(1);
    let mut seen = String::new();
    while !board.content.contains("the match") && !board.content.contains("The match") {
        if is_over(&board) {
            let asked = discord.press(&alice, &board, "Next game");
            assert_eq!(asked.pinged, [bob.id]);
            discord.press(&bob, &asked, "Accept");
        } else {
            let is_alices = ["Alice to move", "<@1> to move"].iter().any(|words| board.content.contains(words));
            discord.press(if is_alices { &alice } else { &bob }, &board, &any_step(&board, &mut rng));
        }
        board = next_board(&discord, &board);
        seen += &board.content;
    }
    for words in ["Next comes a **vela**", "**17** more to give", "**1** more to give", "**The real fight begins**"] {
        assert!(seen.contains(words), "{words} is not in {seen}");
    }
    discord.once_it_says(&card, board.content.lines().last().unwrap());
}

#[test]
fn a_board_that_discord_holds_back_takes_nothing_from_a_bank() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let bot = Bot::start(&discord);
    let challenge =
        discord.command(&alice, "challenge", json!({ "opponent": bob.as_option(), "colour": "ivory", "time": "5+5" }));
    discord.press(&bob, &challenge, "Accept");
    let board = discord.board_after(&challenge);
    discord.world().weather.spoil("/callback", u32::MAX, Mishap::Refuse(404, 10062));
    discord.world().weather.spoil("POST /channels", 1, Mishap::RateLimit(Duration::from_secs(20)));
    discord.world().send_command(&alice, "move", &json!({ "move": "e2e3" }));
    let board = discord.board_after(&board);
    discord.world().weather.faults.clear();
    type_move(&discord, &bob, &board, "f4e5 stop");
    // With the wait charged, it would be under 290.
    assert!(bot.query("SELECT bank FROM seats WHERE side = 'dark'") >= 295);
}

#[test]
fn a_queued_reply_is_played_with_one_ping() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let _bot = Bot::start(&discord);
    let board = discord.start_game(&alice, &bob);
    let queued = discord.command(&bob, "reply", json!({ "if": "e2e3", "then": "f4e5" }));
    assert!(queued.private && queued.files.len() == 1 && queued.content.contains("you reply `f4-e5W`"), "{queued:?}");
    let board = tap(&discord, &alice, &board, "e2");
    assert!(board.content.contains("Bob: `f4-e5W`") && board.pinged == [alice.id], "{board:?}");
}
