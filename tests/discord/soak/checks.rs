//! What must hold once the night is over.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use regex::Regex;

use super::players::NEWS;
use super::{Night, Outage, PATIENCE, Trouble};
use crate::stand_in::{BOT_ID, Message, World};

/// The bot keeps time in whole seconds.
const ROUNDING: Duration = Duration::from_secs(2);

/// A game as it is stored.
struct StoredGame {
    revision: u64,
    turns: String,
    /// Its deadline or, if it was lost on time, its end.
    time_up: Option<SystemTime>,
    /// All that its last turn could take.
    time_for_turn: Duration,
    is_live: bool,
    has_clock: bool,
}

/// What is rare is sure to have happened only in a long night.
pub fn check(night: &Night, is_long: bool) {
    let Night { discord, bot, .. } = night;
    // The players have stopped, but the last interactions are still being served, and idle games still end.
    let deadline = Instant::now() + PATIENCE;
    let (world, games) = loop {
        assert!(Instant::now() < deadline, "the bot never fell quiet");
        let requests = discord.world().requests.len();
        std::thread::sleep(Duration::from_secs(3));
        bot.settle(discord);
        let games = stored_games(night);
        let is_thinking = bot.query("SELECT count(*) FROM timers WHERE kind = 'razana-turn'") > 0;
        let world = discord.world();
        if world.requests.len() == requests && !is_thinking {
            break (world, games);
        }
    };
    check_boards(night, &world, &games);
    let threads = check_threads(night, &world);
    let calls = check_news(&world);
    let pings = check_pings(&world, &games);
    let clocks = check_clocks(night, &world, &games);
    let posts = world.posts.len();
    let mishaps = world.requests.iter().filter(|request| request.status.is_none_or(|status| status >= 500)).count();
    let limited = world.requests.iter().filter(|request| request.status == Some(429)).count();
    let requests = world.requests.len();
    let queued = world.posts.iter().filter(|(_, post)| post.content.contains("had queued")).count();
    drop(world);
    let answers = check_answers(night);

    let count = |trouble| night.outages.iter().filter(|outage| outage.trouble == trouble).count();
    let troubles = [Trouble::Kill, Trouble::Sigterm, Trouble::Gateway, Trouble::Rest].map(|one| (one, count(one)));
    let timeouts = bot.query("SELECT count(*) FROM games WHERE ending = 'timeout'");
    println!("{answers} interactions answered, of {} sent; {troubles:?}", night.interactions());
    println!("{requests} requests, of which {mishaps} failed or hung and {limited} were limited");
    println!("{} games, {posts} posts, {pings} pings, {clocks} clocks checked, {timeouts} lost on time", games.len());
    let matches = bot.query("SELECT count(*) FROM matches");
    let velas = bot.query("SELECT count(*) FROM games WHERE rules = 'vela'");
    let seasons = bot.query("SELECT count(*) FROM past_seasons");
    println!("{threads} threads, {matches} matches, {velas} velas, {seasons} seasons");
    println!("{queued} queued replies played, {calls} called to a game");
    assert!(
        mishaps > 10 && pings > 50 && clocks > 5 && threads > 3 && matches > 3,
        "the night was too quiet to prove anything"
    );
    assert!(!is_long || (velas > 0 && queued > 0 && calls > 0 && seasons > 0), "the night left something out");
}

fn stored_games(night: &Night) -> BTreeMap<u64, StoredGame> {
    let database = night.bot.database();
    let sql = "SELECT id, revision, turns, iif(ending = 'timeout', ended_at, due_at), ending IS NULL,
                      NOT EXISTS (SELECT 1 FROM seats WHERE game = id AND level),
                      coalesce((SELECT bank FROM seats WHERE game = id AND side = iif(length % 2, 'dark', 'light')),
                               CASE pace WHEN '2m' THEN 120 WHEN '5+5' THEN 300 ELSE 3600 END)
               FROM games LEFT JOIN timers ON kind = 'deadline' AND subject = id";
    let read = |row: &rusqlite::Row| {
        let time_up = row.get::<_, Option<i64>>(3)?.map(|seconds| UNIX_EPOCH + Duration::from_secs(seconds as u64));
        let revision = row.get::<_, i64>(1)? as u64;
        let time_for_turn = Duration::from_secs(row.get::<_, u32>(6)?.into());
        let game = StoredGame {
            revision,
            turns: row.get(2)?,
            time_up,
            time_for_turn,
            is_live: row.get(4)?,
            has_clock: row.get(5)?,
        };
        Ok((row.get::<_, i64>(0)? as u64, game))
    };
    database.prepare(sql).unwrap().query_map([], read).unwrap().map(Result::unwrap).collect()
}

/// The interactions that were sent while the bot could be reached.
pub fn owed_an_answer(night: &Night) -> Vec<u64> {
    let world = night.discord.world();
    let is_excused = |sent| night.outages.iter().any(|outage| outage.excused.contains(sent));
    world.interactions.iter().filter(|(_, one)| !is_excused(&one.sent)).map(|(&id, _)| id).collect()
}

/// The stand-in takes an answer only in time, and only one.
fn check_answers(night: &Night) -> usize {
    let owed = owed_an_answer(night);
    let world = night.discord.world();
    for id in &owed {
        let interaction = &world.interactions[id];
        let tries: Vec<_> =
            world.requests_like(&format!("/{id}/")).iter().map(|one| (one.at - interaction.sent, one.status)).collect();
        assert!(interaction.answered_after.is_some(), "{id} was not answered: {tries:?}");
        assert!(!interaction.answered_again || interaction.met_mishap, "{id} was answered twice: {tries:?}");
    }
    owed.len()
}

/// The number of the game that a message is the board of.
fn game_of(message: &Message) -> Option<u64> {
    message.content.lines().next()?.strip_prefix("**")?.split_once(" · #")?.1.parse().ok()
}

fn button_ids(message: &Message) -> impl Iterator<Item = &str> {
    message.controls.iter().filter_map(|control| control.data["custom_id"].as_str())
}

/// Each game has one message, which is current. Beside the boards there are only open challenges, those that ended
/// with their match, due reminders, and what [`check_threads`] and [`check_news`] look at.
fn check_boards(night: &Night, world: &World, games: &BTreeMap<u64, StoredGame>) {
    let public: Vec<_> = world.messages.values().filter(|message| !message.private).collect();
    for (&id, game) in games {
        let boards: Vec<_> = public.iter().copied().filter(|message| game_of(message) == Some(id)).collect();
        assert_eq!(boards.len(), 1, "game {id}:\n{}", stories(night, world, &boards));
        let revision = format!(":{}:", game.revision);
        let is_current = match game.is_live {
            true => button_ids(boards[0]).any(|button| button.contains(&revision)),
            false => boards[0].content.contains(['🏆', '🤝']) || boards[0].content.contains("is void"),
        };
        assert!(is_current, "game {id} is at {revision}: {boards:#?}");
    }
    let others = public.iter().filter(|message| game_of(message).is_none() && !is_furniture(world, message));
    let (closed, others): (Vec<&&Message>, Vec<_>) = others.partition(|one| one.content.contains("no longer open"));
    let cancelled = night.bot.query("SELECT count(*) FROM challenges WHERE state = 'cancelled'");
    assert!(closed.len() as i64 <= cancelled, "{cancelled} were expected: {closed:#?}");
    let reminded = "SELECT count(*) FROM timers AS own WHERE kind = 'deadline'
                    AND NOT EXISTS (SELECT 1 FROM timers WHERE kind = 'reminder' AND subject = own.subject)";
    let most = night.bot.query("SELECT count(*) FROM challenges WHERE state = 'open'") + night.bot.query(reminded);
    assert!(others.len() as i64 <= most, "{most} were expected: {others:#?}");
    // Only its own token can delete a private message.
    let out_of_reach: Vec<_> =
        world.interactions.values().filter(|one| one.token_dies).flat_map(|one| &one.made).collect();
    for message in world.messages.values().filter(|message| !message.private || !out_of_reach.contains(&&message.id)) {
        assert!(!message.content.contains("One moment") && message.content != "…", "{message:?}");
    }
}

/// What was done to each message, and when the bot was away. No seed brings a failure back, so this must explain it.
fn stories(night: &Night, world: &World, messages: &[&Message]) -> String {
    let time = |at: Instant| (at - world.requests[0].at).as_secs_f32();
    let mut lines = Vec::new();
    for message in messages {
        lines.push(format!(
            "{} in {}, edited {} times: {}",
            message.id, message.channel, message.edits, message.content
        ));
        let requests = world.requests_about(message.id);
        lines.extend(requests.iter().map(|one| format!("  {:.2} s: {} {:?}", time(one.at), one.line, one.status)));
    }
    lines.extend(night.outages.iter().map(|one| format!("{:?} until {:.2} s", one.trouble, time(one.excused.end))));
    lines.join("\n")
}

fn is_card(message: &Message) -> bool {
    message.content.starts_with('🧵')
}

fn is_news(message: &Message) -> bool {
    ["### Puzzle of the day", "Season "].iter().any(|words| message.content.starts_with(words))
}

/// A card, the message that a forum's post begins with, or news.
fn is_furniture(world: &World, message: &Message) -> bool {
    let begins_a_post = world.threads.get(&message.channel).is_some_and(|thread| thread.name == message.content);
    is_card(message) || begins_a_post || is_news(message)
}

/// Each thread that was asked for was opened once, and has one card, which links to it.
fn check_threads(night: &Night, world: &World) -> usize {
    let opened: Vec<_> = world.threads.iter().filter(|(_, thread)| thread.owner == BOT_ID).collect();
    let cards: Vec<_> = world.messages.values().filter(|message| is_card(message)).collect();
    let asked_for = night.bot.query("SELECT count(*) FROM threads") as usize;
    assert_eq!((opened.len(), cards.len()), (asked_for, asked_for), "{opened:#?} {cards:#?}");
    for (id, thread) in opened {
        assert!(cards.iter().any(|card| card.content.contains(&format!("<#{id}>"))), "{thread:?}");
    }
    asked_for
}

/// No news was posted twice, and nobody was called to a game twice. Gives how many were called.
fn check_news(world: &World) -> usize {
    let news: Vec<_> = world.public(NEWS).map(|post| post.content.lines().next()).collect();
    assert!(!news.is_empty() && news.len() == news.iter().collect::<HashSet<_>>().len(), "{news:?}");
    let calls = world.posts.iter().filter(|(_, post)| post.content.contains("is looking for a game"));
    let called: Vec<_> = calls.flat_map(|(_, post)| &post.pinged).collect();
    assert_eq!(called.len(), called.iter().collect::<HashSet<_>>().len(), "{called:?}");
    called.len()
}

/// The turns that a board lists, which tell one turn of a game from another.
fn turn_of(message: &Message) -> Vec<&str> {
    message.content.lines().filter(|line| line.contains(": `")).collect()
}

/// No turn, offer or result is announced twice, even across a kill. The latest turn of each live game was announced.
fn check_pings(world: &World, games: &BTreeMap<u64, StoredGame>) -> usize {
    let mut pings = HashMap::new();
    for (_, post) in world.posts.iter().filter(|(_, post)| !post.pinged.is_empty()) {
        let Some(game) = game_of(post) else { continue };
        let occasion: Vec<_> = button_ids(post)
            .filter(|id| id.contains(":answer-offer:") || id.contains(":rematch:") || id.contains(":next-game:"))
            .collect();
        if let Some(earlier) = pings.insert((game, turn_of(post), occasion), post) {
            panic!("pinged twice: {earlier:#?} {post:#?}");
        }
    }
    for (&id, game) in games.iter().filter(|(_, game)| game.is_live && game.has_clock) {
        assert!(pings.values().any(|post| shows_latest_turn(post, id, game)), "game {id} was not announced");
    }
    pings.len()
}

fn shows_latest_turn(post: &Message, id: u64, game: &StoredGame) -> bool {
    let turns: Vec<_> = game.turns.split_whitespace().collect();
    let listed = turn_of(post);
    let is_last = |line: &&str| {
        let number = Regex::new(r"(\d+)\. ").unwrap().captures(line).unwrap()[1].parse::<usize>().unwrap();
        number == turns.len().div_ceil(2) && line.contains(&format!("`{}`", turns[turns.len() - 1]))
    };
    game_of(post) == Some(id) && listed.len() == turns.len().min(4) && listed.last().is_none_or(is_last)
}

/// From when its board first arrived, each turn had its whole time, not counting the time in which the bot was away.
fn check_clocks(night: &Night, world: &World, games: &BTreeMap<u64, StoredGame>) -> usize {
    let mut checked = 0;
    for (&id, game) in games.iter().filter(|(_, game)| game.has_clock) {
        assert!(game.time_up.is_some() || !game.is_live, "the clock of game {id} has not started");
        let Some(time_up) = game.time_up else { continue };
        let (shown, _) = world.posts.iter().find(|(_, post)| shows_latest_turn(post, id, game)).unwrap();
        let overlap = |outage: &Outage| {
            outage.span.end.min(time_up).duration_since(outage.span.start.max(*shown)).unwrap_or_default()
        };
        let away: Duration = night.outages.iter().filter(|outage| outage.trouble != Trouble::Rest).map(overlap).sum();
        let had = time_up.duration_since(*shown).unwrap() - away;
        assert!(had + ROUNDING >= game.time_for_turn, "game {id} had {had:?}, with the bot away for {away:?}");
        checked += 1;
    }
    checked
}
