//! What requests cost as a server and its players' histories grow, and what one costs other people.

use std::ops::Range;
use std::time::Duration;

use serde_json::json;

use crate::large_server::{self, LEAVERS, NOVICES, VETERANS, partner_of};
use crate::percentile;
use crate::stand_in::{Discord, Message, User, World};
use crate::timing::{open_game, player, time_command, time_taken};

const ROUNDS: u64 = 200;
/// The limit for one person.
const LIVE_GAMES: u64 = 50;

pub fn run() {
    let (_small_bot, small) = large_server::start(10_000);
    let (_large_bot, large) = large_server::start(100_000);
    compare_sizes([&small, &large]);
    compare_histories(&large);
    measure_delays(&large);
}

/// The time to the private answer, which is nearly all the transaction's: no picture is drawn for it.
fn time_resignation(discord: &Discord, loser: &User, board: &Message) -> Duration {
    let question = discord.command(loser, "resign", json!({}));
    let interaction = discord.world().send_press(loser, &question, question.control("Confirm"));
    let taken = time_taken(discord, interaction, "You have left");
    assert!(discord.board_after(board).content.contains('→'), "the game was rated");
    taken
}

fn print_ratio(name: &str, times: [Vec<Duration>; 2]) {
    let [first, second] = times.map(|mut times| percentile(&mut times, 50));
    println!("{name}: median {first:.2?} and {second:.2?}, {:.2} times", second.div_duration_f64(first));
}

fn compare_sizes(servers: [&Discord; 2]) {
    let mut times = [(); 4].map(|()| [Vec::new(), Vec::new()]);
    for round in 1..=ROUNDS {
        for (size, discord) in servers.into_iter().enumerate() {
            let [light, dark] = [0, 1].map(|seat| player(round * 41 + seat, 1000 + round));
            let (board, first_move) = open_game(discord, &light, &dark);
            times[0][size].push(first_move);
            times[1][size].push(time_resignation(discord, &dark, &board));
            times[2][size].push(time_command(discord, &light, "leaderboard", json!({}), "Page 1 of 20"));
            times[3][size].push(time_command(discord, &light, "profile", json!({}), "Against people"));
        }
    }
    for (name, times) in ["a move", "ending a rated game", "a leaderboard page", "a profile"].into_iter().zip(times) {
        print_ratio(name, times);
    }
}

fn compare_histories(discord: &Discord) {
    let mut times = [Vec::new(), Vec::new()];
    for round in 0..ROUNDS / 2 {
        for (times, group) in times.iter_mut().zip([NOVICES, VETERANS]) {
            let id = group.start + round % (group.end - group.start);
            let channel = id * ROUNDS + round;
            let [light, dark] = [id, partner_of(id)].map(|seated| player(seated, channel));
            let (board, _) = open_game(discord, &light, &dark);
            times.push(time_resignation(discord, &dark, &board));
        }
    }
    print_ratio("ending a rated game after 50 and after 5,000", times);
}

/// People who pick up a stone again and again, one after another. Each time is a write and a new picture.
struct Bystanders<'a> {
    discord: &'a Discord,
    players: Vec<User>,
    moves: usize,
}

impl<'a> Bystanders<'a> {
    fn seat(discord: &'a Discord) -> Self {
        let mut players = Vec::new();
        for table in 0..ROUNDS {
            let [light, dark] = [0, 1].map(|seat| player(20_000 + 2 * table + seat, 5000 + table));
            discord.start_game(&light, &dark);
            players.push(light);
        }
        Self { discord, players, moves: 0 }
    }

    fn time_move(&mut self) -> Duration {
        self.moves += 1;
        let mover = &self.players[self.moves % self.players.len()];
        let old_board = self.discord.world().latest[&mover.channel];
        let taken = time_command(self.discord, mover, "move", json!({ "move": "e2" }), "Pick a green point");
        let is_gone = |world: &World| world.messages.get(&old_board).is_none_or(|board| board.files.is_empty());
        self.discord.until("the old board to go", |world| is_gone(world).then_some(()));
        taken
    }

    /// The times of the moves made from now until the interaction's message holds `words`; at least one.
    fn time_moves_during(&mut self, interaction: u64, words: &str) -> Vec<Duration> {
        let is_done = |world: &World| {
            let original = world.interactions[&interaction].original;
            original.is_some_and(|id| world.messages[&id].content.contains(words))
        };
        let mut times = vec![self.time_move()];
        while !is_done(&self.discord.world()) {
            times.push(self.time_move());
        }
        times
    }
}

fn measure_delays(discord: &Discord) {
    let mut bystanders = Bystanders::seat(discord);
    let mut alone: Vec<_> = (0..1000).map(|_| bystanders.time_move()).collect();
    let usual = percentile(&mut alone, 50);
    let report = |name: &str, mut times: Vec<Duration>| {
        let [median, p99, most] = [50, 99, 100].map(|percent| percentile(&mut times, percent).div_duration_f64(usual));
        println!("{name}: {} moves took {median:.1}, {p99:.1} and {most:.1} times that", times.len());
    };
    println!("a move usually takes {usual:.2?}; below are the median, the 99th percentile and the slowest");
    report("beside nothing", alone);

    let mut during_each = |players: Range<u64>, words: &str, ask: &dyn Fn(&User) -> u64| {
        let mut times = Vec::new();
        for id in players {
            times.extend(bystanders.time_moves_during(ask(&player(id, 7)), words));
        }
        times
    };
    let press =
        |user: &User, message: &Message, label| discord.world().send_press(user, message, message.control(label));
    let privacy = |user: &User| discord.command(user, "privacy", json!({}));

    let profile = |user: &User| discord.world().send_command(user, "profile", &json!({}));
    report("beside a profile of 5,000 games", during_each(VETERANS, "Against people", &profile));
    let export = |user: &User| press(user, &privacy(user), "Export");
    report("beside an export of 5,000 games", during_each(VETERANS, "Here is what", &export));
    let delete = |user: &User| press(user, &discord.press(user, &privacy(user), "Delete"), "Confirm");
    report("beside a deletion of 20 games", during_each(30_000..30_020, "data is deleted", &delete));
    let start_games_and_delete = |user: &User| {
        for channel in 0..LIVE_GAMES {
            discord.command(&User { channel: 1000 * user.id + channel, ..user.clone() }, "play", json!({}));
        }
        delete(user)
    };
    report(
        "beside a deletion of 5,000 games, with 50 live",
        during_each(LEAVERS, "data is deleted", &start_games_and_delete),
    );
}
