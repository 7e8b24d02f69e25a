//! A dozen people who play, dither, and press whatever is still on their screens.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::stand_in::{Control, Message, User, World};

const PEOPLE: u64 = 12;
pub const CHANNELS: [u64; 4] = [101, 102, 103, 104];
/// A person who has seen nothing happen for this long tries again.
const PATIENCE: Duration = Duration::from_secs(4);

/// Two people in a channel, or one and Razana.
pub struct Seating {
    players: Vec<User>,
    /// They start a game, and then leave the clock to run.
    is_idle: bool,
    /// The last message acted on, how often it had been edited, and when that was.
    acted_on: Option<(u64, u32, Instant)>,
    /// Messages that they have seen, and that may be gone by now.
    on_screen: Vec<Message>,
    /// A `/resign` whose question is still to be confirmed.
    resigning: Option<(User, u64)>,
}

/// Everybody has a game in every channel, each time with somebody else.
pub fn seat_everybody() -> Vec<Seating> {
    let mut seatings = Vec::new();
    for (round, channel) in (0..).zip(CHANNELS) {
        let user = |number: u64| User { channel, ..User::new(1 + number, &format!("P{number}x")) };
        let half = PEOPLE / 2;
        for table in 0..half {
            let pair = vec![user(table), user(half + (table + round) % half)];
            if table == round {
                seatings.extend(pair.into_iter().map(|alone| Seating::new(vec![alone], false)));
            } else {
                seatings.push(Seating::new(pair, table == half - 1));
            }
        }
    }
    seatings
}

fn is_step(control: &Control) -> bool {
    control.data["custom_id"].as_str().is_some_and(|id| id.starts_with("1:move:"))
}

impl Seating {
    fn new(players: Vec<User>, is_idle: bool) -> Self {
        Self { players, is_idle, acted_on: None, on_screen: Vec::new(), resigning: None }
    }

    /// Their newest board or challenge.
    fn latest(&self, world: &World) -> Option<Message> {
        let host = &self.players[0];
        let is_theirs = |message: &&Message| {
            let heading = message.content.lines().next().unwrap_or_default();
            heading.contains(&format!("**{}**", host.name))
        };
        let latest = world.public(host.channel).rfind(is_theirs)?;
        Some(Message { files: Vec::new(), ..latest.clone() })
    }

    /// Does something, if there is something new to act on.
    pub fn act(&mut self, world: &mut World, rng: &mut fastrand::Rng) {
        self.confirm_resignation(world);
        let latest = self.latest(world);
        let state = latest.as_ref().map_or((0, 0), |message| (message.id, message.edits));
        if self.acted_on.is_some_and(|(id, edits, at)| (id, edits) == state && at.elapsed() < PATIENCE) {
            return;
        }
        self.acted_on = Some((state.0, state.1, Instant::now()));
        let Some(message) = latest else { return self.start(world) };
        let has = |label| message.controls.iter().find(|control| control.label == label);
        if message.controls.iter().any(is_step) {
            self.play(world, &message, rng);
        } else if let Some(accept) = has("Accept") {
            world.send_press(&self.players[1], &message, accept);
        } else if !message.waits_for_razana() {
            self.start(world);
        }
        if !message.controls.is_empty() {
            self.on_screen.truncate(3);
            self.on_screen.insert(0, message);
        }
    }

    fn start(&self, world: &mut World) {
        match &self.players[..] {
            [host, guest] => {
                world.send_command(host, "challenge", &json!({ "opponent": guest.as_option(), "time": "2m" }))
            }
            alone => world.send_command(&alone[0], "play", &json!({ "level": 1 })),
        };
    }

    fn play(&mut self, world: &mut World, board: &Message, rng: &mut fastrand::Rng) {
        // Both must have moved for a game to be lost on time.
        if self.is_idle && board.content.matches(": `").count() >= 2 {
            return;
        }
        let is_to_move = |user: &&User| {
            [format!("{} to move", user.name), format!("<@{}> to move", user.id)]
                .iter()
                .any(|words| board.content.contains(words))
        };
        let mover = self.players.iter().find(is_to_move).unwrap_or(&self.players[0]);
        let anybody = rng.choice(&self.players).unwrap();
        let step = rng.choice(board.controls.iter().filter(|control| is_step(control)).collect::<Vec<_>>()).unwrap();
        let typed = step.data["custom_id"].as_str().unwrap().rsplit(':').next().unwrap();
        let dice = rng.u32(..100);
        if dice < 20 {
            world.send_command(mover, "move", &json!({ "move": typed }));
            return;
        }
        if dice < 28 {
            world.send_press(mover, board, step);
        } else if dice < 40 {
            self.press_stale_button(world, anybody, rng);
        } else if dice < 45 {
            world.send_command(anybody, if dice < 43 { "board" } else { "draw" }, &json!({}));
        } else if dice == 45 {
            self.resigning = Some((anybody.clone(), world.send_command(anybody, "resign", &json!({}))));
        }
        world.send_press(mover, board, step);
    }

    fn press_stale_button(&self, world: &mut World, user: &User, rng: &mut fastrand::Rng) {
        if let Some(old) = rng.choice(&self.on_screen)
            && let Some(control) = old.controls.iter().find(|control| is_step(control) || control.label == "Accept")
        {
            world.send_press(user, old, control);
        }
    }

    fn confirm_resignation(&mut self, world: &mut World) {
        let Some((user, asked)) = &self.resigning else { return };
        let question = world.interactions[asked].original.and_then(|id| world.messages.get(&id)).cloned();
        if let Some(question) = question.filter(|question| !question.controls.is_empty()) {
            world.send_press(user, &question, &question.controls[0]);
            self.resigning = None;
        }
    }
}
