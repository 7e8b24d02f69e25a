//! A thousand live games, thirty of them against Razana's top level.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::percentile;
use crate::stand_in::{Bot, Discord, Table, Weather};

const GAMES: u64 = 1000;
const WITH_RAZANA: u64 = 30;
/// Each of her opponents takes this long over a tap, which keeps her queue from emptying.
const HER_OPPONENTS_TAKE: Duration = Duration::from_secs(1);

struct Crowd {
    bot: Bot,
    discord: Discord,
    pairs: Vec<Table>,
    her_tables: Vec<(Table, Instant)>,
    next_pair: usize,
}

impl Crowd {
    fn gather() -> Self {
        let discord = Discord::start();
        discord.world().keeps_posts = false;
        let bot = Bot::start(&discord);
        discord.until("the endgame tables", |_| bot.log().contains("tables reach").then_some(()));
        let open = |number: u64| {
            let mut table = Table::open(&mut discord.world(), number, (number < WITH_RAZANA).then_some(6));
            discord.until("a first message", |world| table.fresh(world).map(drop));
            if number >= WITH_RAZANA {
                table.tap(&mut discord.world());
            }
            table
        };
        let her_tables = (0..WITH_RAZANA).map(|number| (open(number), Instant::now())).collect();
        let pairs = (WITH_RAZANA..GAMES).map(open).collect();
        Self { bot, discord, pairs, her_tables, next_pair: 0 }
    }

    fn tap_between_people(&mut self) -> Option<u64> {
        (0..self.pairs.len()).find_map(|_| {
            self.next_pair = (self.next_pair + 1) % self.pairs.len();
            Some(self.pairs[self.next_pair].tap(&mut self.discord.world())?.interaction)
        })
    }

    fn tap(&mut self) -> Option<u64> {
        let ready = self.her_tables.iter_mut().filter(|(_, last)| last.elapsed() > HER_OPPONENTS_TAKE);
        let against_her = { ready }.find_map(|(table, last)| {
            let tap = table.tap(&mut self.discord.world())?;
            *last = Instant::now();
            Some(tap.interaction)
        });
        against_her.or_else(|| self.tap_between_people())
    }

    /// The times to the first answer, and how many got none within Discord's three seconds.
    fn drive(&mut self, count: u32, per_second: u32, tap: fn(&mut Self) -> Option<u64>) -> (Vec<Duration>, usize) {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut due = Instant::now();
        let send = |_| {
            // People do not take turns to arrive: the gaps are exponential.
            due += Duration::from_secs_f64(-(1.0 - rng.f64()).ln() / f64::from(per_second));
            sleep(due.saturating_duration_since(Instant::now()));
            tap(self)
        };
        let sent: Vec<_> = (0..count).filter_map(send).collect();
        sleep(Duration::from_secs(3));
        let world = self.discord.world();
        let times: Vec<_> = sent.iter().filter_map(|id| world.interactions[id].answered_after).collect();
        let missed = count as usize - times.len();
        (times, missed)
    }

    /// Mapped files, which are the program and the endgame tables, are given apart.
    fn resident(&self) -> String {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.bot.child.as_ref().unwrap().id())).unwrap();
        let mebibytes = |field| {
            status.split_once(field).unwrap().1.split_whitespace().next().unwrap().parse::<u64>().unwrap() / 1024
        };
        let [own, mapped, peak] = ["RssAnon:", "RssFile:", "VmHWM:"].map(mebibytes);
        format!("{own} MiB, and {mapped} MiB of mapped files; at most {peak} MiB in all")
    }

    /// With writes in flight.
    fn stop(mut self) {
        for _ in 0..100 {
            self.tap();
        }
        let started = Instant::now();
        println!("SIGTERM: {} after {:.2?}", self.bot.terminate(), started.elapsed());
    }
}

pub fn latency() {
    let mut crowd = Crowd::gather();
    // The first taps of every game are alike, so the mix is stirred first.
    crowd.drive(6000, 400, Crowd::tap_between_people);
    let idle = percentile(&mut crowd.drive(300, 20, Crowd::tap_between_people).0, 50);
    println!("idle: median {idle:.2?}");
    for (per_second, seconds) in [(100, 40), (300, 10), (600, 10)] {
        let (mut times, missed) = crowd.drive(per_second * seconds, per_second, Crowd::tap);
        let [median, p99, most] = [50, 99, 100].map(|percent| percentile(&mut times, percent));
        let ratio = p99.div_duration_f64(idle);
        println!(
            "{per_second} a second: median {median:.2?}, 99th percentile {p99:.2?} ({ratio:.1} times idle), most {most:.2?}, {missed} missed"
        );
    }
}

/// As Discord is from afar. The times count the answer's way there, which is half of the latency.
pub fn distant() {
    let mut crowd = Crowd::gather();
    crowd.drive(6000, 400, Crowd::tap_between_people);
    let mut world = crowd.discord.world();
    world.weather.latency = 200..201;
    world.weather.channel_limit = Some(Weather::USUAL_LIMIT);
    drop(world);
    for (per_second, seconds) in [(100, 40), (300, 20), (300, 100), (300, 100)] {
        let (mut times, missed) = crowd.drive(per_second * seconds, per_second, Crowd::tap);
        let [median, p99] = [50, 99].map(|percent| percentile(&mut times, percent));
        let memory = crowd.resident();
        println!(
            "{per_second} a second for {seconds} s: median {median:.1?}, 99th percentile {p99:.1?}, {missed} missed; {memory}"
        );
    }
    crowd.stop();
}

pub fn memory() {
    let mut crowd = Crowd::gather();
    for fifth in 1..=5 {
        let missed = crowd.drive(20_000, 400, Crowd::tap).1;
        println!("after {} interactions: {}, {missed} missed", fifth * 20_000, crowd.resident());
    }
    crowd.stop();
}
