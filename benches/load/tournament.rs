//! A Swiss of 128: what pairing a round costs, and what opening its games costs other people.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::percentile;
use crate::stand_in::{Bot, Discord, User, Weather};
use crate::timing::{open_game, player, time_command, time_taken};

const PLAYERS: u64 = 128;
const ROUNDS: i64 = 8;

pub fn run() {
    measure_pairing();
    measure_opening();
}

/// Gives the times of 50 moves too, on a bot with nothing else to do.
fn ready_to_start() -> (Discord, Bot, Vec<Duration>) {
    let discord = Discord::start();
    let bot = Bot::start(&discord);
    discord.until("the endgame tables", |_| bot.log().contains("tables reach").then_some(()));
    let create = json!({ "create": { "name": "Open", "format": "swiss", "time": "1d" } });
    let card = discord.command(&User::organiser(), "tournament", create);
    for id in 1..=PLAYERS {
        discord.press(&player(id, card.channel), &card, "Join");
    }
    bot.settle(&discord);
    let moves = (0..50).map(|table| time_a_move(&discord, table)).collect();
    (discord, bot, moves)
}

fn time_a_move(discord: &Discord, table: u64) -> Duration {
    sleep(Duration::from_millis(500));
    let [light, dark] = [0, 1].map(|seat| player(10_000 + 2 * table + seat, 1000 + table));
    open_game(discord, &light, &dark).1
}

fn start(discord: &Discord) -> Duration {
    time_command(discord, &User::organiser(), "tournament", json!({ "start": {} }), "has started")
}

/// The request that ends a round also pairs the next, and stores its games.
fn measure_pairing() {
    let (discord, bot, mut moves) = ready_to_start();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut times = vec![start(&discord)];
    let undecided = "SELECT CAST(user AS INTEGER) FROM pairings JOIN members ON members.id = light
                     JOIN people ON people.id = person WHERE grounds IS NULL";
    for number in 1..ROUNDS {
        // One alone would pass the limit on a user's requests.
        let organiser = User { id: 5000 + number as u64, ..User::organiser() };
        let mut award = |_| {
            let light = player(bot.query(undecided) as u64, 0).as_option();
            let result = json!({ "result": { "player": light, "result": rng.choice(["win", "draw", "loss"]) } });
            let question = discord.command(&organiser, "tournament", result);
            let press = discord.world().send_press(&organiser, &question, question.control("Confirm"));
            time_taken(&discord, press, "is decided")
        };
        let round: Vec<_> = (0..PLAYERS / 2).map(&mut award).collect();
        times.extend(round.last());
    }
    assert_eq!(bot.query("SELECT round FROM tournaments"), ROUNDS);
    let a_move = percentile(&mut moves, 50);
    let ratios: Vec<_> = times.iter().map(|time| time.div_duration_f64(a_move)).collect();
    println!("a move: median {a_move:.2?}; pairing each round: {times:.1?}, {ratios:.1?} times");
}

fn measure_opening() {
    let (discord, _bot, mut alone) = ready_to_start();
    discord.world().weather.channel_limit = Some(Weather::USUAL_LIMIT);
    discord.world().requests.clear();
    let began = Instant::now();
    start(&discord);
    let boards = || {
        let world = discord.world();
        world.threads.keys().filter(|&&thread| world.public(thread).next().is_some()).count() as u64
    };
    let mut beside = Vec::new();
    while boards() < PLAYERS / 2 {
        beside.push(time_a_move(&discord, 100 + beside.len() as u64));
    }
    let limited = discord.world().requests.iter().filter(|request| request.status == Some(429)).count();
    println!("64 games open in {:.0?}, and {limited} requests were limited", began.elapsed());
    for (name, times) in [("alone", &mut alone), ("meanwhile", &mut beside)] {
        let (count, median, slowest) = (times.len(), percentile(times, 50), percentile(times, 100));
        println!("{count} moves {name}: median {median:.2?}, slowest {slowest:.2?}");
    }
}
