//! What many tests have users do, and wait for.

use serde_json::{Value, json};

use crate::stand_in::{Bot, Discord, Message, Mishap, User};

pub fn pair() -> [User; 2] {
    [User::new(1, "Alice"), User::new(2, "Bob")]
}

pub fn is_over(board: &Message) -> bool {
    board.content.contains(['🏆', '🤝'])
}

/// Presses a button and gives the board that follows.
pub fn tap(discord: &Discord, user: &User, board: &Message, label: &str) -> Message {
    discord.press(user, board, label);
    discord.board_after(board)
}

pub fn type_move(discord: &Discord, user: &User, board: &Message, text: &str) -> Message {
    discord.command(user, "move", json!({ "move": text }));
    discord.board_after(board)
}

/// The label of a random button that takes the game forward.
pub fn any_step(board: &Message, rng: &mut fastrand::Rng) -> String {
    let forward =
        board.controls.iter().filter(|control| control.label.contains(|symbol: char| symbol.is_ascii_digit()));
    rng.choice(forward.collect::<Vec<_>>()).unwrap().label.clone()
}

pub fn pair_in(channel: u64) -> [User; 2] {
    pair().map(|user| User { channel, id: channel * 10 + user.id, ..user })
}

/// Waits until nothing is owed and the channel's one message holds `words`.
#[track_caller]
pub fn sole_message(discord: &Discord, bot: &Bot, channel: u64, words: &str) -> Message {
    discord.until(words, |world| world.public(channel).find(|message| message.content.contains(words)).map(drop));
    bot.settle(discord);
    let world = discord.world();
    let messages: Vec<_> = world.public(channel).collect();
    assert!(messages.len() == 1 && messages[0].content.contains(words), "{messages:#?}");
    messages[0].clone()
}

/// Whom the posts that hold `words` have pinged.
pub fn pings(discord: &Discord, channel: u64, words: &str) -> Vec<u64> {
    let world = discord.world();
    let posts = world.posts.iter().filter(|(_, post)| post.channel == channel && post.content.contains(words));
    posts.flat_map(|(_, post)| post.pinged.clone()).collect()
}

pub fn board_in_thread(discord: &Discord, card: &Message) -> Message {
    let linked = discord.once_it_says(card, "in <#");
    let (_, after) = linked.content.split_once("<#").unwrap();
    let channel = after.split_once('>').unwrap().0.parse().unwrap();
    discord.board_after(&Message { channel, ..Message::default() })
}

pub fn news_channel(id: u64) -> serde_json::Value {
    json!({ "news": { "channel": { "channel": { "id": id.to_string(), "type": 0 } } } })
}

pub fn record(address: &str, size: usize) -> Value {
    json!({ "record": { "attachment": { "id": "77", "filename": "game.txt", "size": size, "url": address, "proxy_url": address } } })
}

/// Alice is to move against Bob, and nothing is owed.
pub fn new_game() -> (Discord, Bot, Message) {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let bot = Bot::start(&discord);
    let board = discord.start_game(&alice, &bob);
    bot.settle(&discord);
    (discord, bot, board)
}

/// As if it had lasted an hour: every token and nonce is dead, and the bot knows how old they are.
pub fn lengthen_the_stop(discord: &Discord, bot: &Bot) {
    let mut world = discord.world();
    world.nonces.clear();
    world.interactions.values_mut().for_each(|interaction| interaction.token_dies = true);
    let sql = r#"UPDATE views SET unsure_bookmark = replace(unsure_bookmark, 'sent_at":', 'sent_at":-')"#;
    bot.database().execute_batch(sql).unwrap();
}

/// Alice moves, and the board must go as a post, which meets these mishaps.
pub fn post_a_board(discord: &Discord, board: &Message, mishaps: &[(u32, Mishap)]) {
    let mut world = discord.world();
    world.weather.spoil("/callback", 1, Mishap::Refuse(404, 10062));
    for &(times, mishap) in mishaps {
        world.weather.spoil("POST /channels", times, mishap);
    }
    world.send_press(&pair()[0], board, board.control("e2"));
    drop(world);
    discord.until("the post", |world| (world.weather.faults[1].times == 0).then_some(()));
}

/// Waits until the bot has put off a write that failed.
pub fn once_put_off(discord: &Discord, bot: &Bot) {
    discord.until("a failure", |_| (bot.query("SELECT total(failures) > 0 FROM outbox") == 1).then_some(()));
}

/// The answer to the command arrives, but the bot cannot learn so until the faults are cleared.
pub fn answered_unawares(discord: &Discord, bot: &Bot, user: &User, command: &str, options: Value) -> Message {
    discord.world().weather.spoil("GET /webhooks", u32::MAX, Mishap::Refuse(503, 0));
    discord.world().weather.spoil("/callback", 1, Mishap::DoThenFail);
    let answer = discord.command(user, command, options);
    once_put_off(discord, bot);
    answer
}
