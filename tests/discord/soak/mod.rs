//! A club night in bad weather: latency, limits, dying tokens, half failures, outages and kills, all at once.
//!
//! The seed fixes every choice that the people and the weather make, but not the order in which things arrive.

mod checks;
mod players;

use std::ops::Range;
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use self::players::Seating;
use crate::stand_in::{Bot, Discord, Mishap, Weather};

/// For one stretch of the night, so that a stuck bot fails the test.
const PATIENCE: Duration = Duration::from_secs(600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trouble {
    /// At a write, which is carried out or not.
    Kill,
    Sigterm,
    /// The connection breaks, and the next is slow to be answered.
    Gateway,
    /// Every request is answered with 503.
    Rest,
}

struct Outage {
    trouble: Trouble,
    /// By the wall clock, for the deadlines.
    span: Range<SystemTime>,
    /// An interaction that was sent in this span may have gone unanswered.
    excused: Range<Instant>,
}

struct Night {
    discord: Discord,
    bot: Bot,
    seatings: Vec<Seating>,
    outages: Vec<Outage>,
    rng: fastrand::Rng,
}

impl Night {
    fn play_until(&mut self, is_over: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_over(self) {
            assert!(Instant::now() < deadline, "the night is stuck");
            let index = self.rng.usize(..self.seatings.len());
            self.seatings[index].act(&mut self.discord.world(), &mut self.rng);
            sleep(Duration::from_millis(5));
        }
    }

    fn play_for(&mut self, span: Duration) {
        let began = Instant::now();
        self.play_until(|_| began.elapsed() > span);
    }

    fn interactions(&self) -> usize {
        self.discord.world().interactions.len()
    }

    fn suffer(&mut self, trouble: Trouble) {
        if trouble == Trouble::Kill {
            let mishap = if self.rng.bool() { Mishap::Hang } else { Mishap::DoThenHang };
            self.discord.world().weather.tripwire = Some((self.rng.u32(..20), mishap));
            self.play_until(|night| night.discord.world().weather.tripwire.is_none());
        }
        let began = SystemTime::now();
        // A kill takes the interactions with it that were still within their three seconds. So does a 503.
        let in_flight = if matches!(trouble, Trouble::Kill | Trouble::Rest) { 3 } else { 0 };
        let excused_from = Instant::now() - Duration::from_secs(in_flight);
        let length = Duration::from_millis(self.rng.u64(500..4000));
        match trouble {
            Trouble::Kill => self.bot.kill(),
            Trouble::Sigterm => assert!(self.bot.terminate().success()),
            Trouble::Gateway => {
                let gateway = &mut self.discord.world().gateway;
                gateway.busy_until = Some(Instant::now() + length);
                gateway.hang_up(None);
            }
            Trouble::Rest => self.discord.world().weather.spoil("/", u32::MAX, Mishap::Refuse(503, 0)),
        }
        if matches!(trouble, Trouble::Kill | Trouble::Sigterm) {
            self.discord.world().gateway.hang_up(None);
            self.bot.spawn(&self.discord);
        } else {
            self.play_for(length);
            self.discord.world().weather.faults.clear();
        }
        self.discord.until("the bot", |world| world.gateway.listening.then_some(()));
        self.outages.push(Outage { trouble, span: began..SystemTime::now(), excused: excused_from..Instant::now() });
    }
}

/// `interactions` is how many must come while the bot can be reached, and `calm` how many between two troubles.
fn soak(seed: u64, interactions: usize, calm: usize) {
    let discord = Discord::start();
    let bot = Bot::start(&discord);
    let commands = discord.world().commands.clone();
    let mut weather = Weather::default();
    weather.latency = 100..400;
    weather.channel_limit = Some(Weather::USUAL_LIMIT);
    weather.dying_tokens = 0.03;
    weather.mishaps = 0.03;
    weather.rng.seed(seed);
    discord.world().weather = weather;

    let seatings = players::seat_everybody(&mut discord.world());
    let mut night = Night { discord, bot, seatings, outages: Vec::new(), rng: fastrand::Rng::with_seed(seed) };
    let troubles = [Trouble::Kill, Trouble::Gateway, Trouble::Kill, Trouble::Sigterm, Trouble::Kill, Trouble::Rest];
    for trouble in troubles.into_iter().cycle() {
        let target = night.interactions() + calm;
        night.play_until(|night| night.interactions() >= target);
        if night.outages.len() >= troubles.len() && checks::owed_an_answer(&night).len() >= interactions {
            break;
        }
        night.suffer(trouble);
        // Discord keeps the commands of the last run.
        night.discord.world().commands.clone_from(&commands);
    }

    let mut world = night.discord.world();
    world.weather.mishaps = 0.0;
    world.weather.channel_limit = None;
    drop(world);
    checks::check(&night, interactions >= 10_000);
}

#[test]
fn a_short_night() {
    soak(1, 700, 150);
}

#[test]
#[ignore = "slow"]
fn ten_thousand_interactions() {
    let seed = std::env::var("SOAK_SEED").map_or(2, |seed| seed.parse().unwrap());
    soak(seed, 10_000, 400);
}
