//! The process is killed at random moments, and loses nothing that it has acknowledged.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::stand_in::{Bot, Discord, Table, Tap};

/// Each query counts the rows that break one rule.
const RULES: [(&str, &str); 4] = [
    ("the file is sound", "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check <> 'ok'"),
    (
        "a rated result has both rating changes, and nothing else has any",
        "SELECT count(*) FROM games JOIN seats ON game = id WHERE (rating_after IS NOT NULL) <> (rated AND ending IS NOT NULL)",
    ),
    (
        "each result is counted once",
        "SELECT count(*) FROM members LEFT JOIN standings ON member = id
         WHERE coalesce(games, 0) <> (SELECT count(rating_after) FROM seats WHERE seats.member = id)",
    ),
    (
        "a rating is 1500 plus its changes",
        "SELECT count(*) FROM standings
         WHERE abs(rating - 1500 - (SELECT total(rating_after - rating_before) FROM seats WHERE seats.member = standings.member)) > 1e-6",
    ),
];

fn check(bot: &Bot, discord: &Discord, taps: &[Tap]) {
    for (rule, breaches) in RULES {
        assert_eq!(bot.query(breaches), 0, "{rule}");
    }
    for tap in taps.iter().filter(|tap| discord.world().interactions[&tap.interaction].answered_after.is_some()) {
        if let ["1", "move", game, revision, _] = tap.custom_id.split(':').collect::<Vec<_>>()[..] {
            let (game, _stamp) = game.split_once('.').unwrap();
            assert_eq!(
                bot.query(&format!("SELECT revision > {revision} FROM games WHERE id = {game}")),
                1,
                "{}",
                tap.custom_id
            );
        }
    }
}

/// Returns how many games ended.
fn kill_during_play(kills: u32, rng: &mut fastrand::Rng) -> i64 {
    let discord = Discord::start();
    let mut bot = Bot::start(&discord);
    let mut tables: Vec<_> =
        (0..4).map(|number| Table::open(&mut discord.world(), number, (number == 0).then_some(3))).collect();
    for _ in 0..kills {
        // Play goes on: every pair has buttons, and a press is answered.
        tables.iter_mut().for_each(Table::forget);
        discord
            .until("every board", |world| tables[1..].iter().all(|table| table.fresh(world).is_some()).then_some(()));
        let tap = tables[1].tap(&mut discord.world()).unwrap();
        discord.answer(tap.interaction);

        let mut taps = vec![tap];
        let end = Instant::now() + Duration::from_micros(rng.u64(..300_000));
        while Instant::now() < end {
            taps.extend(tables.iter_mut().filter_map(|table| table.tap(&mut discord.world())));
            sleep(Duration::from_micros(300));
        }
        bot.kill();
        check(&bot, &discord, &taps);
        bot.restart(&discord);
    }
    tables[0].forget();
    discord.until("Razana's turn", |world| tables[0].fresh(world).map(drop));
    bot.query("SELECT count(ending) FROM games")
}

/// A first start migrates the database and then builds the endgame tables.
fn kill_during_a_first_start(kills: u32, rng: &mut fastrand::Rng) {
    for _ in 0..kills {
        let discord = Discord::start();
        let mut bot = Bot::installed();
        bot.spawn(&discord);
        while !bot.database_path().exists() {
            assert!(bot.is_running());
            sleep(Duration::from_micros(100));
        }
        let latest = if rng.bool() { 8_000 } else { 500_000 };
        sleep(Duration::from_micros(rng.u64(..latest)));
        bot.kill();
        let discord = Discord::start();
        bot.restart(&discord);
        check(&bot, &discord, &[]);
        assert!(bot.run(&discord, &["doctor"]).is_ok() && !bot.log().contains("damaged"), "{}", bot.log());
    }
}

#[test]
fn a_dozen_kills() {
    let mut rng = fastrand::Rng::with_seed(1);
    kill_during_play(9, &mut rng);
    kill_during_a_first_start(3, &mut rng);
}

#[test]
#[ignore = "slow"]
fn two_hundred_kills() {
    let mut rng = fastrand::Rng::with_seed(2);
    let results = kill_during_play(160, &mut rng);
    kill_during_a_first_start(40, &mut rng);
    println!("{results} games ended between the kills");
    assert!(results > 0);
}
