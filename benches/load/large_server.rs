//! A bot whose one server has a long history.
//!
//! The history is written in the first release's schema, so that the bot's own migration works out every total.

use std::ops::Range;
use std::time::{Duration, Instant};

use crate::stand_in::{Bot, Discord};

/// Games are dealt out in rounds of this many, so each special player's are spread over the whole file.
const ROUND: u64 = 200;
/// One game in every round, all rated. Half are against one partner.
pub const VETERANS: Range<u64> = 1_000_000..1_000_010;
/// As veterans, with one game in every hundred rounds.
pub const NOVICES: Range<u64> = 1_000_010..1_000_020;
/// One game in every round. Half are against Razana, and so go when the player deletes their data.
pub const LEAVERS: Range<u64> = 1_000_020..1_000_025;
const PARTNERS_FROM: u64 = 100;

pub fn partner_of(special: u64) -> u64 {
    special + PARTNERS_FROM
}

const FIRST_SCHEMA: &str = concat!(
    include_str!("../../src/store/migrations/01-games.sql"),
    include_str!("../../src/store/migrations/02-server-life.sql"),
    include_str!("../../src/store/migrations/03-study.sql"),
    "PRAGMA user_version = 3;",
);

/// `players` ordinary ones, with ten games for each.
fn history(players: u64) -> String {
    let numbers =
        |from, to| format!("WITH RECURSIVE n(i) AS (SELECT {from} UNION ALL SELECT i + 1 FROM n WHERE i < {to})");
    let first = VETERANS.start;
    let ordinary = numbers(1, players);
    let special = numbers(first, partner_of(LEAVERS.end));
    let games = numbers(1, 10 * players);
    let turns = include_str!("../../tests/data/short-game.txt").trim();
    let novices = NOVICES.start;
    let leavers = LEAVERS.start;
    let end = LEAVERS.end;
    format!(
        "{ordinary} INSERT INTO members SELECT i, i, 10, 'Player ' || i FROM n;
         {special} INSERT INTO members SELECT i, i, 10, 'Player ' || i FROM n;

         {games} INSERT INTO games (server, channel, rules, rated, language, start, turns, length, winner, ending,
                                    season, started_at, changed_at, ended_at)
             SELECT 10, 5, 'standard', 1, 'en', 'BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW w', '{turns}', 13,
                    'light', 'no-stones', 1, i, i, unixepoch() - 30 * (10 * {players} - i) FROM n;

         CREATE TEMP TABLE dealt AS
             SELECT id, id / {ROUND} % 2 AS is_odd, iif(
                 special < {novices} OR special >= {leavers} AND special < {end}
                 OR special < {leavers} AND id / {ROUND} % 100 = id / {ROUND} / 100 % 2, special, NULL) AS special
             FROM (SELECT id, {first} + id % {ROUND} AS special FROM games);
         INSERT INTO seats
             SELECT id, 'light', coalesce(special, 1 + id % {players}), NULL, 'ivory', NULL,
                    1500, 80, 0.06, 1490 + id % 21, 80, 0.06 FROM dealt;
         INSERT INTO seats
             SELECT id, 'dark', CASE WHEN special IS NULL OR NOT is_odd THEN 1 + (id + 1 + id / {players}) % {players}
                                     WHEN special < {leavers} THEN special + {PARTNERS_FROM} END,
                    iif(special >= {leavers} AND is_odd, 1, NULL), 'onyx', NULL, 1500, 80, 0.06, 1490 + id % 21, 80, 0.06
             FROM dealt;
         INSERT INTO standings
             SELECT member, 1, 10, 1000 + member * 7919 % 1000, 80, 0.06, count(*), 10, 1, unixepoch() - member % 60 * 86400
             FROM seats WHERE member IS NOT NULL GROUP BY member;"
    )
}

pub fn start(players: u64) -> (Bot, Discord) {
    let discord = Discord::start();
    let mut bot = Bot::installed();
    bot.run(&discord, &["endgames", "build", "--stones", "5"]).unwrap();
    let fill = format!("PRAGMA cache_size = -500000; BEGIN; {FIRST_SCHEMA} {} COMMIT;", history(players));
    bot.database().execute_batch(&fill).unwrap();

    let [upgrade, later] = [(); 2].map(|()| {
        let began = Instant::now();
        bot.spawn(&discord);
        while discord.world().commands.is_empty() {
            assert!(bot.child.as_mut().unwrap().try_wait().unwrap().is_none(), "{}", bot.log());
            std::thread::sleep(Duration::from_millis(10));
        }
        began.elapsed()
    });
    let size = bot.database_path().metadata().unwrap().len() >> 20;
    println!("{players} players, {} games: {size} MiB; first start {upgrade:.1?}, second {later:.1?}", 10 * players);
    (bot, discord)
}
