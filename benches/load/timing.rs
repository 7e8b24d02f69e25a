//! Timing the first answer to one interaction.

use std::time::Duration;

use serde_json::{Value, json};

use crate::stand_in::{Discord, Message, User};

pub fn player(id: u64, channel: u64) -> User {
    User { channel, ..User::new(id, &format!("Player {id}")) }
}

pub fn time_taken(discord: &Discord, interaction: u64, expected: &str) -> Duration {
    let answer = discord.answer(interaction);
    assert!(answer.content.contains(expected), "{answer:?}");
    discord.world().interactions[&interaction].answered_after.unwrap()
}

pub fn time_command(discord: &Discord, user: &User, name: &str, options: Value, expected: &str) -> Duration {
    let interaction = discord.world().send_command(user, name, &options);
    time_taken(discord, interaction, expected)
}

/// Plays until it is the lighter side's second turn, and gives that board and what the first move took.
pub fn open_game(discord: &Discord, light: &User, dark: &User) -> (Message, Duration) {
    let board = discord.start_game(light, dark);
    let first_move = time_command(discord, light, "move", json!({ "move": "e2e3" }), "took 2");
    let board = discord.board_after(&board);
    discord.command(dark, "move", json!({ "move": "f4e5e4" }));
    (discord.board_after(&board), first_move)
}
