//! What Discord's answers have said of its rate limits.
//!
//! This only tells how long a request would have to wait. Serenity's limiter does the waiting itself, for any
//! length of time and out of the caller's sight.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use reqwest::header::HeaderMap;
use serenity::http::LightMethod;
use tokio::time::Instant;

use crate::model::{ChannelId, ServerId};

/// Discord allows 50 in any second, which is what this rate and this burst add up to.
const REQUESTS_A_SECOND: NonZeroU32 = NonZeroU32::new(40).unwrap();
const BURST: NonZeroU32 = NonZeroU32::new(10).unwrap();
/// A header that asks for more is not believed.
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);
/// How long an idle bucket's size is remembered.
const REMEMBERED_FOR: Duration = Duration::from_secs(60);

/// What Discord counts a request against.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Resource {
    Application,
    Server(ServerId),
    Channel(ChannelId),
    /// By its token. These requests are exempt from the global limit.
    Interaction(String),
}

/// A method and the kind of thing that it is used on.
type Endpoint = (LightMethod, &'static str);

#[derive(Clone, PartialEq, Eq, Hash)]
enum BucketName {
    /// Endpoints that Discord gives one name share a bucket.
    Given(String),
    Unknown(Endpoint),
}

struct Bucket {
    size: u32,
    remaining: u32,
    resets_at: Instant,
    /// The longest time to a reset that has been seen.
    period: Duration,
}

#[derive(Default)]
struct Known {
    names: HashMap<Endpoint, String>,
    buckets: HashMap<(BucketName, Resource), Bucket>,
    all_blocked_until: Option<Instant>,
}

impl Known {
    fn key(&self, endpoint: Endpoint, resource: &Resource) -> (BucketName, Resource) {
        let name = self.names.get(&endpoint).cloned().map_or(BucketName::Unknown(endpoint), BucketName::Given);
        (name, resource.clone())
    }
}

pub struct RateLimits {
    known: Mutex<Known>,
    global: DefaultDirectRateLimiter,
}

/// How long a 429 says to wait.
#[derive(Clone, Copy)]
pub struct Penalty {
    pub wait: Duration,
    pub is_global: bool,
}

pub fn seconds(number: f64) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(number).ok()?.min(LONGEST_WAIT))
}

pub fn header<T: std::str::FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

impl Default for RateLimits {
    fn default() -> Self {
        let global = RateLimiter::direct(Quota::per_second(REQUESTS_A_SECOND).allow_burst(BURST));
        Self { known: Mutex::default(), global }
    }
}

impl RateLimits {
    /// Counts a request that is about to be sent, or gives the time until it may be.
    pub fn take(&self, endpoint: Endpoint, resource: &Resource) -> Result<(), Duration> {
        let now = Instant::now();
        let mut known = self.known.lock();
        let is_exempt = matches!(resource, Resource::Interaction(_));
        if let Some(until) = known.all_blocked_until
            && until > now
            && !is_exempt
        {
            return Err(until - now);
        }
        let key = known.key(endpoint, resource);
        let mut bucket = known.buckets.get_mut(&key);
        if let Some(bucket) = &mut bucket {
            if bucket.resets_at <= now {
                bucket.remaining = bucket.size;
                bucket.resets_at = now + bucket.period;
            }
            if bucket.remaining == 0 {
                return Err(bucket.resets_at - now);
            }
        }
        if !is_exempt {
            self.global.check().map_err(|later| later.wait_time_from(self.global.clock().now()))?;
        }
        if let Some(bucket) = bucket {
            bucket.remaining -= 1;
        }
        Ok(())
    }

    /// Takes in an answer's headers, and its penalty if it was a 429.
    pub fn learn(&self, endpoint: Endpoint, resource: &Resource, headers: &HeaderMap, penalty: Option<Penalty>) {
        let now = Instant::now();
        let mut known = self.known.lock();
        if let Some(Penalty { wait, is_global: true }) = penalty {
            known.all_blocked_until = Some(now + wait);
        }
        if let Some(name) = header(headers, "x-ratelimit-bucket") {
            known.names.insert(endpoint, name);
        }
        let period = header(headers, "x-ratelimit-reset-after").and_then(seconds);
        let remaining = header::<u32>(headers, "x-ratelimit-remaining");
        let (remaining, wait) = match (penalty, remaining, period) {
            (Some(penalty), ..) => (0, penalty.wait),
            (None, Some(remaining), Some(period)) => (remaining, period),
            _ => return,
        };
        // Most interactions make a request or two, and a bucket for each would only cost memory.
        if remaining > 0 && matches!(resource, Resource::Interaction(_)) {
            return;
        }
        let size = header(headers, "x-ratelimit-limit").unwrap_or(1).max(1);
        let key = known.key(endpoint, resource);
        let bucket = Bucket { size, remaining, resets_at: now, period: Duration::ZERO };
        let bucket = known.buckets.entry(key).or_insert(bucket);
        // Answers come in any order, and say nothing of requests that are still on their way.
        bucket.remaining = bucket.remaining.min(remaining);
        bucket.resets_at = bucket.resets_at.max(now + wait);
        bucket.period = bucket.period.max(period.unwrap_or_default());
        bucket.size = size;
    }

    pub fn forget_idle(&self) {
        self.known.lock().buckets.retain(|_, bucket| bucket.resets_at.elapsed() < REMEMBERED_FOR);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const POST: Endpoint = (LightMethod::Post, "channel message");
    const DELETE: Endpoint = (LightMethod::Delete, "channel message");
    const HERE: Resource = Resource::Channel(ChannelId(1));
    const THERE: Resource = Resource::Channel(ChannelId(2));

    fn headers(remaining: u32) -> HeaderMap {
        let remaining = remaining.to_string();
        let fields = [("limit", "3"), ("remaining", &remaining), ("reset-after", "4.5"), ("bucket", "writes")];
        let field =
            |(name, value): (&str, &str)| (format!("x-ratelimit-{name}").parse().unwrap(), value.parse().unwrap());
        fields.map(field).into_iter().collect()
    }

    #[tokio::test(start_paused = true)]
    async fn a_bucket_empties_and_fills_for_one_channel_and_for_all_endpoints_of_its_name() {
        let limits = RateLimits::default();
        let period = Duration::from_millis(4500);
        limits.learn(POST, &HERE, &headers(2), None);
        limits.learn(DELETE, &HERE, &headers(1), None);
        assert_eq!(
            [POST, POST, DELETE].map(|endpoint| limits.take(endpoint, &HERE)),
            [Ok(()), Err(period), Err(period)]
        );
        assert_eq!(limits.take(POST, &THERE), Ok(()));
        tokio::time::advance(period).await;
        assert_eq!([(); 4].map(|()| limits.take(POST, &HERE)), [Ok(()), Ok(()), Ok(()), Err(period)]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_global_penalty_holds_every_channel_and_no_interaction() {
        let limits = RateLimits::default();
        let wait = Duration::from_secs(8);
        limits.learn(POST, &HERE, &HeaderMap::new(), Some(Penalty { wait, is_global: true }));
        assert_eq!(limits.take(DELETE, &THERE), Err(wait));
        assert_eq!(limits.take(POST, &Resource::Interaction("token".into())), Ok(()));
        tokio::time::advance(wait).await;
        assert_eq!(limits.take(POST, &HERE), Ok(()));
    }

    #[test]
    fn a_flood_across_channels_is_held_back() {
        let limits = RateLimits::default();
        assert!((1..1000).any(|channel| limits.take(POST, &Resource::Channel(ChannelId(channel))).is_err()));
    }

    #[tokio::test(start_paused = true)]
    async fn no_bucket_is_kept_for_long_or_for_an_ordinary_interaction() {
        let limits = RateLimits::default();
        limits.learn(POST, &Resource::Interaction("token".into()), &headers(2), None);
        limits.learn(POST, &HERE, &headers(0), None);
        limits.forget_idle();
        assert_eq!(limits.known.lock().buckets.len(), 1);
        tokio::time::advance(2 * REMEMBERED_FOR).await;
        limits.forget_idle();
        assert_eq!(limits.known.lock().buckets.len(), 0);
    }
}
