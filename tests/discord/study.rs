//! The lesson, puzzles and reviews over Discord's protocol.

use serde_json::{Value, json};

use crate::games::{pair, tap};
use crate::stand_in::{Bot, Discord, Message};

fn record(address: &str, size: usize) -> Value {
    json!({ "record": { "attachment": { "id": "77", "filename": "game.txt", "size": size, "url": address, "proxy_url": address } } })
}

fn once_it_says(discord: &Discord, message: &Message, words: &str) -> Message {
    discord.until(words, |world| {
        Some(world.messages[&message.id].clone()).filter(|message| message.content.contains(words))
    })
}

#[test]
fn an_attached_record_is_reviewed_while_a_live_game_goes_on() {
    let (discord, [alice, bob]) = (Discord::start(), pair());
    let _bot = Bot::start(&discord);
    let text = include_str!("../data/short-game.txt");
    discord.world().attachment = text.into();
    // The file's own host does not exist: the bot must ask the stand-in for it.
    let progress = discord.command(&alice, "review", record("http://127.0.0.1:1/attachments/game.txt", text.len()));
    tap(&discord, &bob, &discord.command(&bob, "play", json!({})), "e2");
    let review = once_it_says(&discord, &progress, "kobana");
    assert!(review.private && review.files[0].bytes.starts_with(b"\x89PNG"));
    let replay = once_it_says(&discord, &discord.press(&alice, &review, "Replay"), "step by step");
    assert!(replay.files[0].bytes.starts_with(b"GIF89a"));
    assert!(discord.press(&alice, &review, "Show (1)").private);
}

#[test]
fn an_oversized_record_is_refused_unread() {
    let (discord, [alice, _]) = (Discord::start(), pair());
    let _bot = Bot::start(&discord);
    assert!(
        discord
            .command(&alice, "review", record("http://127.0.0.1:1/never-fetched", 1 << 20))
            .content
            .contains("64 KiB")
    );
}

#[test]
fn the_lesson_and_a_puzzle_stay_private_and_outlive_a_restart() {
    let (discord, [alice, _]) = (Discord::start(), pair());
    let mut bot = Bot::start(&discord);
    let (lesson, puzzle) = (discord.command(&alice, "learn", json!({})), discord.command(&alice, "puzzle", json!({})));
    bot.restart(&discord);
    assert!(discord.press(&alice, &lesson, "e3").content.contains('✅'));
    assert!(discord.press(&alice, &puzzle, "solution").content.contains("The solution is"));
    assert_eq!(discord.world().public(alice.channel).count(), 0);
}
