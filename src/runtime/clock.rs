//! The time, as the runtime reads it.

use std::time::Instant;

use jiff::SignedDuration;
use parking_lot::Mutex;

use crate::model::{Seconds, Timestamp};

pub trait Clock: Send + Sync {
    fn now(&self) -> Timestamp;

    /// Follows the system's clock if that has been set on or back, and says by how much.
    fn catch_up(&self) -> Seconds;
}

/// Runs evenly, and jumps only in [`Clock::catch_up`]. The deadlines are moved in the same transaction, so no
/// deadline is ever set by one time and judged by another.
pub struct SteadyClock {
    began: Instant,
    /// What the system's clock would now say that `began` was.
    origin: Mutex<jiff::Timestamp>,
}

impl Default for SteadyClock {
    fn default() -> Self {
        Self { began: Instant::now(), origin: jiff::Timestamp::now().into() }
    }
}

impl SteadyClock {
    fn reading(&self) -> jiff::Timestamp {
        *self.origin.lock() + self.began.elapsed()
    }

    fn catch_up_with(&self, system: jiff::Timestamp) -> Seconds {
        let jump = system.duration_since(self.reading()).as_secs_f64().round() as i64;
        *self.origin.lock() += SignedDuration::from_secs(jump);
        Seconds(jump)
    }
}

impl Clock for SteadyClock {
    fn now(&self) -> Timestamp {
        Timestamp(self.reading().as_second())
    }

    fn catch_up(&self) -> Seconds {
        self.catch_up_with(jiff::Timestamp::now())
    }
}

#[test]
fn the_clock_follows_a_jump_once() {
    let clock = SteadyClock::default();
    for hours in [1, -1] {
        let before = clock.now();
        let jump = clock.catch_up_with(clock.reading() + SignedDuration::from_hours(hours));
        assert_eq!((jump.0 as f64 / 3600.0).round() as i64, hours);
        assert!(clock.now() >= before + jump);
        assert!(clock.catch_up_with(clock.reading()).0.abs() < 60);
    }
}
