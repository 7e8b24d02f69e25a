//! How badly the stand-in's REST side behaves. By default it answers at once and never fails.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;
use std::time::{Duration, Instant};

const REQUESTS_A_SECOND: usize = 50;

/// What goes wrong with one request.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mishap {
    /// With a status and an error code.
    Refuse(u16, u32),
    RateLimit(Duration),
    Hang,
    DoThenFail,
    /// A success whose body is not JSON.
    DoThenGarble,
    DoThenHang,
}

impl Mishap {
    pub fn is_carried_out(self) -> bool {
        matches!(self, Self::DoThenFail | Self::DoThenGarble | Self::DoThenHang)
    }
}

/// Spoils the next `times` requests whose method and path hold `pattern`; a newline marks the end.
#[derive(Clone, Debug)]
pub struct Fault {
    pub pattern: &'static str,
    pub times: u32,
    pub mishap: Mishap,
}

/// So many writes to a channel in so long.
#[derive(Clone, Copy)]
pub struct ChannelLimit {
    pub writes: u32,
    pub period: Duration,
}

/// A channel's limit as a request left it.
pub struct Bucket {
    pub size: u32,
    pub remaining: u32,
    pub resets_after: Duration,
    pub is_exceeded: bool,
}

pub struct Weather {
    /// In milliseconds, there and back.
    pub latency: Range<u64>,
    pub channel_limit: Option<ChannelLimit>,
    pub token_life: Duration,
    /// The share of tokens that die as soon as they have given their first answer.
    pub dying_tokens: f64,
    /// The share of requests that meet a mishap at random.
    pub mishaps: f64,
    pub faults: Vec<Fault>,
    /// After this many more writes, one meets the mishap and this is cleared: the moment to kill the bot.
    pub tripwire: Option<(u32, Mishap)>,
    pub rng: fastrand::Rng,
    windows: HashMap<u64, (Instant, u32)>,
    last_second: VecDeque<Instant>,
}

impl Default for Weather {
    fn default() -> Self {
        Self {
            latency: 0..1,
            channel_limit: None,
            token_life: Duration::from_secs(15 * 60),
            dying_tokens: 0.0,
            mishaps: 0.0,
            faults: Vec::new(),
            tripwire: None,
            rng: fastrand::Rng::with_seed(1),
            windows: HashMap::new(),
            last_second: VecDeque::new(),
        }
    }
}

impl Weather {
    pub const USUAL_LIMIT: ChannelLimit = ChannelLimit { writes: 5, period: Duration::from_secs(5) };

    pub fn spoil(&mut self, pattern: &'static str, times: u32, mishap: Mishap) {
        self.faults.push(Fault { pattern, times, mishap });
    }

    pub fn has_struck(&self) -> bool {
        self.faults.iter().all(|fault| fault.times == 0)
    }

    pub fn one_way(&mut self) -> Duration {
        Duration::from_millis(self.rng.u64(self.latency.clone())) / 2
    }

    /// What is to go wrong with this request, if anything.
    pub fn strike(&mut self, line: &str) -> Option<Mishap> {
        let ended = format!("{line}\n");
        if let Some(fault) = self.faults.iter_mut().find(|fault| fault.times > 0 && ended.contains(fault.pattern)) {
            fault.times -= 1;
            return Some(fault.mishap);
        }
        match &mut self.tripwire {
            _ if line.starts_with("GET") => {}
            Some((0, _)) => return self.tripwire.take().map(|(_, mishap)| mishap),
            Some((writes, _)) => *writes -= 1,
            None => {}
        }
        let is_message = ["/interactions/", "/webhooks/", "/channels/"].iter().any(|path| line.contains(path));
        if !is_message || self.rng.f64() >= self.mishaps {
            return None;
        }
        let mut mishaps = vec![Mishap::Refuse(502, 0), Mishap::DoThenFail, Mishap::DoThenGarble, Mishap::DoThenHang];
        // Either could make a first answer late whatever the bot did.
        if !line.ends_with("/callback") {
            mishaps.extend([Mishap::Hang, Mishap::RateLimit(Duration::from_millis(1500))]);
        }
        self.rng.choice(mishaps)
    }

    /// Counts a write against its channel's limit, if there is one.
    pub fn count_write(&mut self, channel: u64) -> Option<Bucket> {
        let ChannelLimit { writes, period } = self.channel_limit?;
        let now = Instant::now();
        let (resets_at, used) = self.windows.entry(channel).or_insert((now, 0));
        if *resets_at <= now {
            *resets_at = now + period;
            *used = 0;
        }
        *used += 1;
        let remaining = writes.saturating_sub(*used);
        Some(Bucket { size: writes, remaining, resets_after: *resets_at - now, is_exceeded: *used > writes })
    }

    /// Counts a request that is no interaction's, and says whether it is one too many. It is limited only along
    /// with the channels.
    pub fn exceeds_global_limit(&mut self) -> bool {
        self.last_second.retain(|at| at.elapsed() < Duration::from_secs(1));
        self.last_second.push_back(Instant::now());
        self.channel_limit.is_some() && self.last_second.len() > REQUESTS_A_SECOND
    }
}
