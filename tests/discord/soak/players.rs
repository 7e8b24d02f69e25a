//! A dozen people who play, dither, and press whatever is still on their screens.

use std::iter::repeat;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::shortcuts::news_channel;
use crate::stand_in::{Control, MANAGE_SERVER, Message, Thread, User, World};

const PEOPLE: u64 = 12;
const CHANNELS: [u64; 4] = [101, 102, 103, 104];
/// Where the bot may open threads. The second is a forum's post.
const THREADED_CHANNELS: [u64; 2] = [105, 106];
const FORUM: u64 = 107;
pub const NEWS: u64 = 108;
/// A person who has seen nothing happen for this long tries again.
const PATIENCE: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Habit {
    Plain,
    /// They start a game, and then leave the clock to run.
    Idle,
    /// Matches with vela, on a bank, in threads. They resign often, so as to get through them.
    Matches,
    /// Open challenges to slow games, in which they queue replies. They also look at the lobby and the news.
    /// They always take the first step on offer, so that each can foresee the other's turn.
    Slow,
}

/// Two people in a channel, or one and Razana.
pub struct Seating {
    players: Vec<User>,
    habit: Habit,
    /// The last message acted on, how often it had been edited, and when that was.
    acted_on: Option<(u64, u32, Instant)>,
    /// Messages that they have seen, and that may be gone by now.
    on_screen: Vec<Message>,
    /// An interaction whose private answer they are still to act on.
    asking: Option<(User, u64)>,
    /// Whether one of them has been told that an open challenge will ping them.
    has_lookout: bool,
    /// How often they have passed the time. They do each thing in turn, so that a long night misses none.
    pastimes: u32,
}

/// Everybody has a game in every channel, each time with somebody else.
pub fn seat_everybody(world: &mut World) -> Vec<Seating> {
    let mut seatings = Vec::new();
    for (round, channel) in (0..).zip(CHANNELS) {
        let user = |number: u64| User { channel, ..User::new(1 + number, &format!("P{number}x")) };
        let half = PEOPLE / 2;
        for table in 0..half {
            let pair = vec![user(table), user(half + (table + round) % half)];
            if table == round {
                seatings.extend(pair.into_iter().map(|alone| Seating::new(vec![alone], Habit::Plain)));
            } else {
                seatings.push(Seating::new(pair, if table == half - 1 { Habit::Idle } else { Habit::Plain }));
            }
        }
    }
    world.forums.insert(FORUM);
    world.threads.insert(THREADED_CHANNELS[1], Thread { parent: FORUM, name: "Games".into(), owner: 1 });
    let habits = [Habit::Matches, Habit::Slow, Habit::Matches].into_iter();
    for (table, (channel, habit)) in
        (0..).zip(THREADED_CHANNELS.into_iter().flat_map(|one| repeat(one).zip(habits.clone())))
    {
        let user = |number: u64| User { channel, ..User::new(1 + number, &format!("P{number}x")) }.with_threads();
        let guest = (table % 3 != 2).then(|| user(table + PEOPLE / 2));
        seatings.push(Seating::new([user(table)].into_iter().chain(guest).collect(), habit));
    }
    seatings
}

fn is_step(control: &Control) -> bool {
    control.data["custom_id"].as_str().is_some_and(|id| id.starts_with("1:move:") || id.starts_with("1:draft-reply:"))
}

impl Seating {
    fn new(players: Vec<User>, habit: Habit) -> Self {
        Self { players, habit, acted_on: None, on_screen: Vec::new(), asking: None, has_lookout: false, pastimes: 0 }
    }

    /// Their newest board, challenge or card, in their channel or in a thread that was opened from it.
    fn latest(&self, world: &World) -> Option<Message> {
        let host = &self.players[0];
        let is_theirs = |message: &&Message| {
            let heading = message.content.lines().next().unwrap_or_default();
            let is_in_a_thread = message.channel > NEWS && THREADED_CHANNELS.contains(&host.channel);
            let is_in_reach = !message.private && (message.channel == host.channel || is_in_a_thread);
            is_in_reach && heading.contains(&format!("**{}**", host.name))
        };
        let latest = world.messages.values().rfind(is_theirs)?;
        Some(Message { files: Vec::new(), ..latest.clone() })
    }

    /// Does something, if there is something new to act on.
    pub fn act(&mut self, world: &mut World, rng: &mut fastrand::Rng) {
        self.act_on_private_answer(world, rng);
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
            world.send_press(&self.players[1].in_channel(message.channel), &message, accept);
        } else if let Some(next) = has("Next game") {
            world.send_press(&self.players[0].in_channel(message.channel), &message, next);
        } else if let Some(rematch) = has("Rematch").filter(|_| self.habit != Habit::Slow && rng.u32(..4) == 0) {
            for _ in 0..2 {
                world.send_press(&self.players[0].in_channel(message.channel), &message, rematch);
            }
        } else if !message.waits_for_razana() && !message.content.starts_with('🧵') {
            self.start(world);
        }
        if !message.controls.is_empty() {
            self.on_screen.truncate(3);
            self.on_screen.insert(0, message);
        }
    }

    fn start(&mut self, world: &mut World) {
        if let ([_, guest], Habit::Slow, false) = (&self.players[..], self.habit, self.has_lookout) {
            self.asking = Some((guest.clone(), world.send_command(guest, "lobby", &json!({}))));
            return;
        }
        match (&self.players[..], self.habit) {
            ([host, guest], Habit::Matches) => {
                let options = json!({ "opponent": guest.as_option(), "time": "5+5", "vela": true, "thread": true });
                world.send_command(host, "challenge", &options)
            }
            ([alone], Habit::Matches) => {
                world.send_command(alone, "play", &json!({ "level": 1, "vela": true, "thread": true }))
            }
            ([host, _], Habit::Slow) => {
                world.send_command(&User { permissions: MANAGE_SERVER, ..host.clone() }, "admin", &news_channel(NEWS));
                world.send_command(host, "challenge", &json!({ "time": "1h" }))
            }
            ([host, guest], _) => {
                world.send_command(host, "challenge", &json!({ "opponent": guest.as_option(), "time": "2m" }))
            }
            (alone, _) => world.send_command(&alone[0], "play", &json!({ "level": 1 })),
        };
    }

    fn play(&mut self, world: &mut World, board: &Message, rng: &mut fastrand::Rng) {
        // Both must have moved for a game to be lost on time.
        if self.habit == Habit::Idle && board.content.matches(": `").count() >= 2 {
            return;
        }
        let is_to_move = |user: &&User| {
            [format!("{} to move", user.name), format!("<@{}> to move", user.id)]
                .iter()
                .any(|words| board.content.contains(words))
        };
        let players: Vec<_> = self.players.iter().map(|user| user.in_channel(board.channel)).collect();
        let mover = players.iter().find(is_to_move).unwrap_or(&players[0]);
        let anybody = rng.choice(&players).unwrap();
        if self.habit == Habit::Slow
            && let Some(waiter) = players.iter().find(|user| user.id != mover.id).filter(|_| rng.bool())
        {
            return self.pass_the_time(world, waiter);
        }
        let step = self.choose(board.controls.iter().filter(|control| is_step(control)), rng).unwrap();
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
        } else if dice == 45 || (self.habit == Habit::Matches && dice < 70) {
            self.asking = Some((anybody.clone(), world.send_command(anybody, "resign", &json!({}))));
        }
        world.send_press(mover, board, step);
    }

    fn choose<'a>(
        &self,
        mut controls: impl Iterator<Item = &'a Control>,
        rng: &mut fastrand::Rng,
    ) -> Option<&'a Control> {
        if self.habit == Habit::Slow { controls.next() } else { rng.choice(controls.collect::<Vec<_>>()) }
    }

    fn press_stale_button(&self, world: &mut World, user: &User, rng: &mut fastrand::Rng) {
        if let Some(old) = rng.choice(&self.on_screen)
            && let Some(control) = old.controls.iter().find(|control| is_step(control) || control.label == "Accept")
        {
            world.send_press(&user.in_channel(old.channel), old, control);
        }
    }

    fn pass_the_time(&mut self, world: &mut World, user: &User) {
        self.pastimes += 1;
        let daily = world.public(NEWS).rfind(|post| !post.controls.is_empty()).cloned();
        let asked = match (self.pastimes % 20, daily) {
            (0..4, Some(post)) => world.send_press(&user.in_channel(NEWS), &post, &post.controls[0]),
            (4, _) => world.send_command(
                &User { permissions: MANAGE_SERVER, ..user.clone() },
                "admin",
                &json!({ "season": {} }),
            ),
            (5..10, _) => world.send_command(user, "lobby", &json!({})),
            _ => world.send_command(user, "reply", &json!({})),
        };
        self.asking = Some((User { permissions: MANAGE_SERVER, ..user.clone() }, asked));
    }

    /// Confirms what was asked, asks for pings, or takes the next step of a reply.
    fn act_on_private_answer(&mut self, world: &mut World, rng: &mut fastrand::Rng) {
        let Some((user, asked)) = self.asking.clone() else { return };
        let interaction = &world.interactions[&asked];
        let answer = interaction.answered_after.and(interaction.original).and_then(|id| world.messages.get(&id));
        let Some(answer) = answer.filter(|answer| !answer.controls.is_empty()).cloned() else { return };
        self.has_lookout |= answer.controls.iter().any(|control| control.label == "Ping me: on");
        let is_wanted =
            |control: &&Control| is_step(control) || ["Confirm", "Ping me: off"].contains(&&control.label[..]);
        let wanted = self.choose(answer.controls.iter().filter(is_wanted), rng);
        self.asking = wanted.map(|control| (user.clone(), world.send_press(&user, &answer, control)));
    }
}
