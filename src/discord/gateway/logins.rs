//! When to log in again, and when to give up. After 1,000 logins in a day, Discord resets the token.

use std::time::Duration;

use serenity::all::SessionStartLimit;
use tokio::time::Instant;

use crate::discord::error::RunError;

/// Discord takes one login in this time, whatever the shard.
pub const BETWEEN_LOGINS: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// A login that has lasted this long was a success.
const SETTLED_AFTER: Duration = Duration::from_secs(60);
const HOPELESS_AFTER: Duration = Duration::from_secs(15 * 60);
/// These logins are left for the operator.
const RESERVE: u64 = 10;

pub fn ensure_allowed(limit: &SessionStartLimit) -> Result<(), RunError> {
    if limit.remaining <= RESERVE {
        return Err(RunError::LoginsSpent { minutes: limit.reset_after.div_ceil(60_000) });
    }
    Ok(())
}

/// One shard's run of failures.
#[derive(Default)]
pub struct Backoff {
    failing_since: Option<Instant>,
    pause: Duration,
}

impl Backoff {
    /// How long to wait after a login that was in use for `lasted`. `limit` is the latest known.
    pub fn pause_after(&mut self, lasted: Duration, limit: &SessionStartLimit) -> Result<Duration, RunError> {
        if lasted >= SETTLED_AFTER {
            *self = Self::default();
        }
        if self.failing_since.get_or_insert_with(Instant::now).elapsed() >= HOPELESS_AFTER {
            return Err(RunError::Hopeless { minutes: HOPELESS_AFTER.as_secs() / 60 });
        }
        let pause = self.pause;
        self.pause = (2 * pause).clamp(BETWEEN_LOGINS, LONGEST_PAUSE);
        if limit.remaining >= limit.total / 2 {
            return Ok(pause);
        }
        // What is left must last until Discord gives more.
        Ok(pause.max(Duration::from_millis(limit.reset_after / limit.remaining.max(1))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit(remaining: u64) -> SessionStartLimit {
        let hours = 10;
        let limit = serde_json::json!({
            "total": 1000, "remaining": remaining, "reset_after": hours * 3_600_000, "max_concurrency": 1,
        });
        serde_json::from_value(limit).unwrap()
    }

    #[tokio::test(start_paused = true)]
    async fn pauses_grow_until_it_is_hopeless() {
        let mut backoff = Backoff::default();
        let mut pauses = Vec::new();
        while let Ok(pause) = backoff.pause_after(Duration::ZERO, &limit(1000)) {
            pauses.push(pause.as_secs());
            tokio::time::advance(pause).await;
        }
        assert_eq!(pauses[..6], [0, 5, 10, 20, 30, 30]);
        assert_eq!(pauses.iter().sum::<u64>(), 905);
        assert_eq!(backoff.pause_after(SETTLED_AFTER, &limit(1000)).unwrap(), Duration::ZERO);
    }

    #[test]
    fn the_last_logins_of_the_day_are_spread_out_and_never_used_up() {
        assert_eq!(Backoff::default().pause_after(Duration::ZERO, &limit(100)).unwrap(), Duration::from_secs(360));
        assert!(ensure_allowed(&limit(11)).is_ok());
        assert!(ensure_allowed(&limit(10)).unwrap_err().to_string().contains("600 minutes"));
    }
}
