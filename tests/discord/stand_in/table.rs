//! Players who tap at random for ever, in a channel of their own.

use serde_json::json;

use super::{Message, User, World};

pub struct Table {
    pub players: Vec<User>,
    /// The last message acted on, and how often it had been edited.
    acted_on: Option<(u64, u32)>,
    rng: fastrand::Rng,
}

/// A press of a button.
pub struct Tap {
    pub interaction: u64,
    pub custom_id: String,
}

impl Table {
    /// Two people, or one against Razana at `level`. The first command is sent at once.
    pub fn open(world: &mut World, number: u64, level: Option<u8>) -> Self {
        let seats = 0..if level.is_some() { 1 } else { 2 };
        let user = |seat| User {
            channel: 10_000 + number,
            ..User::new(10_000 + 2 * number + seat, &format!("P{number}x{seat}"))
        };
        let players: Vec<_> = seats.map(user).collect();
        match level {
            Some(level) => world.send_command(&players[0], "play", &json!({ "level": level })),
            None => world.send_command(&players[0], "challenge", &json!({ "opponent": players[1].as_option() })),
        };
        Self::of(players, number)
    }

    /// For a game that the bot starts by itself, in the players' channel.
    pub fn of(players: Vec<User>, seed: u64) -> Self {
        Self { players, acted_on: None, rng: fastrand::Rng::with_seed(seed) }
    }

    /// The latest message, if it has buttons that have not been used.
    pub fn fresh<'a>(&self, world: &'a World) -> Option<&'a Message> {
        let latest = world.messages.get(world.latest.get(&self.players[0].channel)?)?;
        let is_playable = !latest.controls.is_empty() && !latest.waits_for_razana();
        (is_playable && Some((latest.id, latest.edits)) != self.acted_on).then_some(latest)
    }

    /// Lets the same buttons be pressed again, as after a press that got no answer.
    pub fn forget(&mut self) {
        self.acted_on = None;
    }

    /// Accepts, plays a step or asks for a rematch, if the bot has caught up.
    pub fn tap(&mut self, world: &mut World) -> Option<Tap> {
        let message = Message { files: Vec::new(), ..self.fresh(world)?.clone() };
        self.acted_on = Some((message.id, message.edits));
        let is_addressed = |user: &&User| {
            [format!("{} to move", user.name), format!("<@{}> to move", user.id), format!("<@{}>, **", user.id)]
                .iter()
                .any(|words| message.content.contains(words))
        };
        let user = self.players.iter().find(is_addressed).unwrap_or(&self.players[0]);
        let steps: Vec<_> = message
            .controls
            .iter()
            .filter(|control| control.label.contains(|symbol: char| symbol.is_ascii_digit()))
            .collect();
        let control = self.rng.choice(steps).unwrap_or(&message.controls[0]);
        let custom_id = control.data["custom_id"].as_str()?.into();
        Some(Tap { interaction: world.send_press(user, &message, control), custom_id })
    }
}
