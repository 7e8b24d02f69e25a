//! What a request costs with a million games stored, beside a tenth of that. All are in one server.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::percentile;
use crate::stand_in::{Bot, Discord, User};

const ROUNDS: u64 = 200;

fn filled(players: u64) -> (Bot, Discord) {
    let discord = Discord::start();
    let mut bot = Bot::start(&discord);
    discord.until("the endgame tables", |_| bot.log().contains("tables reach").then_some(()));
    bot.kill();
    let (games, turns) = (10 * players, include_str!("../../tests/data/short-game.txt").trim());
    let upto = |count| format!("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})");
    let (each_player, each_game) = (upto(players), upto(games));
    let fill = format!(
        "PRAGMA cache_size = -500000; BEGIN;
         {each_player} INSERT INTO members SELECT i, i, 10, 'Player ' || i FROM n;
         INSERT INTO standings SELECT id, 1, 10, 1000 + id * 7919 % 1000, 80, 0.06, 20, 10, 1, unixepoch() - id % 60 * 86400 FROM members;
         {each_game} INSERT INTO games (server, channel, rules, rated, language, start, turns, length, winner, ending, season, started_at, changed_at, ended_at)
             SELECT 10, 5, 'standard', 1, 'en', 'BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW w', '{turns}', 13, 'light', 'no-stones', 1, i, i, i FROM n;
         INSERT INTO seats SELECT id, side, 1 + (id + shift * (1 + id / {players})) % {players}, NULL, colour, NULL, 1500, 80, 0.06, 1490 + id % 21, 80, 0.06
             FROM games CROSS JOIN (SELECT 'light' AS side, 'ivory' AS colour, 0 AS shift UNION SELECT 'dark', 'onyx', 1);
         COMMIT; PRAGMA wal_checkpoint(TRUNCATE);"
    );
    bot.database().execute_batch(&fill).unwrap();
    let started = Instant::now();
    bot.restart(&discord);
    let size = bot.database_path().metadata().unwrap().len() >> 20;
    println!("{games} games, {players} players: {size} MiB, started in {:.1?}", started.elapsed());
    (bot, discord)
}

fn timed(discord: &Discord, user: &User, name: &str, options: Value, expected: &str) -> Duration {
    let interaction = discord.world().send_command(user, name, &options);
    let answer = discord.answer(interaction);
    assert!(answer.content.contains(expected), "{answer:?}");
    discord.world().interactions[&interaction].answered_after.unwrap()
}

pub fn run() {
    let sizes = [filled(10_000), filled(100_000)];
    let mut times = [(); 3].map(|()| [Vec::new(), Vec::new()]);
    for round in 1..=ROUNDS {
        for (size, (_, discord)) in sizes.iter().enumerate() {
            let [one, other] =
                [0, 1].map(|seat| User { channel: 1000 + round, ..User::new(round * 41 + seat, "Player") });
            let board = discord.start_game(&one, &other);
            times[0][size].push(timed(discord, &one, "move", json!({ "move": "e2e3" }), "took 2"));
            discord.board_after(&board);
            times[1][size].push(timed(discord, &one, "leaderboard", json!({}), "Page 1 of 20"));
            times[2][size].push(timed(discord, &one, "profile", json!({}), "10 won"));
        }
    }
    for (name, times) in ["a move", "a leaderboard page", "a profile"].into_iter().zip(times) {
        let [small, large] = times.map(|mut times| percentile(&mut times, 50));
        println!("{name}: median {small:.2?} and {large:.2?}, {:.2} times", large.div_duration_f64(small));
    }
}
