//! Tournaments and organisers' commands over Discord's protocol.

use std::collections::BTreeMap;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::shortcuts::{is_over, pair, type_move};
use crate::stand_in::{Bot, Discord, Message, Table, User, Weather, World};

fn player(id: u64) -> User {
    User::new(id, &format!("Player{id}"))
}

fn cards(world: &World) -> Vec<Message> {
    world.public(100).filter(|message| message.content.starts_with("### 🏟")).cloned().collect()
}

/// Seats the players of each new thread, and taps once in each game that is going. Returns how many are.
fn play_on(world: &mut World, tables: &mut BTreeMap<u64, Table>) -> usize {
    for (&channel, thread) in &world.threads {
        let is_named = |user: &User| thread.name.split(' ').any(|word| word == user.name);
        let players = || (1..=9).map(|id| player(id).in_channel(channel)).filter(is_named).collect();
        tables.entry(channel).or_insert_with(|| Table::of(players(), channel));
    }
    let mut going = 0;
    for (&channel, table) in tables {
        if !world.public(channel).any(is_over) {
            table.tap(world);
            going += 1;
        }
    }
    going
}

#[test]
fn a_swiss_of_nine_runs_to_its_end_through_latency_and_kills() {
    let discord = Discord::start();
    let mut bot = Bot::start(&discord);
    let create = json!({ "create": { "name": "**Night** @everyone", "format": "swiss", "time": "1d", "rounds": 4 } });
    let card = discord.command(&User::organiser(), "tournament", create);
    for id in 1..=9 {
        discord.press(&player(id), &card, "Join");
    }
    discord.once_it_says(&card, "9 of 128");
    discord.world().weather.latency = 20..120;
    discord.world().weather.channel_limit = Some(Weather::USUAL_LIMIT);
    discord.command(&User::organiser(), "tournament", json!({ "start": {} }));

    let mut rng = fastrand::Rng::with_seed(1);
    let mut tables = BTreeMap::new();
    let (began, mut kills, mut was_going) = (Instant::now(), 0, 0);
    let mut next_kill = began;
    while !cards(&discord.world()).iter().any(|card| card.content.contains("**Finished**")) {
        assert!(began.elapsed() < Duration::from_secs(900), "it has stalled at {:#?}", cards(&discord.world()));
        let going = play_on(&mut discord.world(), &mut tables);
        // Most often just as a thread has opened or a game has ended, when there is most to lose.
        if std::mem::replace(&mut was_going, going) != going && rng.bool() {
            next_kill = Instant::now() + Duration::from_millis(rng.u64(..150));
        }
        if Instant::now() >= next_kill {
            bot.restart(&discord);
            tables.values_mut().for_each(Table::forget);
            next_kill = Instant::now() + Duration::from_secs(rng.u64(6..12));
            kills += 1;
        }
        sleep(Duration::from_millis(10));
    }
    bot.settle(&discord);
    println!("{kills} kills in {:.0?}", began.elapsed());

    for (expected, sql) in [
        (16, "SELECT count(*) FROM games"),
        (
            16,
            "SELECT count(DISTINCT min(light, dark) || '-' || max(light, dark)) FROM pairings WHERE grounds = 'played'",
        ),
        (4, "SELECT count(DISTINCT member) FROM byes"),
    ] {
        assert_eq!(bot.query(sql), expected, "{sql}");
    }
    let world = discord.world();
    let [last] = &cards(&world)[..] else { panic!("{:#?}", cards(&world)) };
    assert!(last.content.contains('🥇') && last.pinged.is_empty(), "{last:?}");
    assert_eq!(String::from_utf8_lossy(&last.files[0].bytes).lines().count(), 9);
    assert_eq!(world.threads.len(), 16);
    for &thread in world.threads.keys() {
        assert_eq!(world.public(thread).map(is_over).collect::<Vec<_>>(), [true]);
        assert_eq!(world.posts.iter().filter(|(_, post)| post.channel == thread && post.pinged.len() == 2).count(), 1);
    }
}

#[test]
fn an_organisers_commands_are_read_and_said_in_public() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let organiser = User::organiser().in_channel(101);
    let _bot = Bot::start(&discord);
    type_move(&discord, &alice, &discord.start_game(&alice, &bob), "e2e3");
    let question = discord.command(&organiser, "admin", json!({ "void": { "game": 1 } }));
    discord.press(&organiser, &question, "Confirm");
    for (options, words) in [
        (json!({ "unvoid": { "game": 1 } }), "has undone the void"),
        (json!({ "time": { "game": 1, "minutes": 5, "player": bob.as_option() } }), "5 min to the clock of Bob"),
        (json!({ "bar": { "player": bob.as_option() } }), "has barred Bob"),
        (json!({ "bar": { "player": bob.as_option(), "lift": true } }), "has let Bob"),
    ] {
        let said = discord.command(&organiser, "admin", options);
        assert!(said.content.contains(words) && !said.private && said.pinged.is_empty(), "{said:?}");
    }
    let export = discord.command(&organiser, "admin", json!({ "export": {} }));
    assert!(export.private && String::from_utf8_lossy(&export.files[0].bytes).contains("e2-e3A"), "{export:?}");
}
