//! Which interactions are served: none twice, and no user's faster than any person plays.

use std::num::NonZeroU32;

use governor::clock::{Clock, DefaultClock};
use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};
use parking_lot::Mutex;
use serenity::all::InteractionId;

use super::recent::Recent;
use crate::model::UserId;

/// Typing into `/move` sends a request for each key, so this is generous.
const REQUESTS_A_MINUTE: NonZeroU32 = NonZeroU32::new(600).unwrap();

#[derive(Debug, PartialEq, Eq)]
pub enum Admitted {
    Yes,
    TooFast,
    Repeat,
}

pub struct Admission<C: Clock = DefaultClock> {
    /// A resumed session may repeat events.
    seen: Mutex<Recent<InteractionId>>,
    limiter: RateLimiter<UserId, HashMapStateStore<UserId>, C, NoOpMiddleware<C::Instant>>,
}

impl<C: Clock> Admission<C> {
    pub fn new(clock: C) -> Self {
        let limiter = RateLimiter::hashmap_with_clock(Quota::per_minute(REQUESTS_A_MINUTE), clock);
        Self { seen: Mutex::default(), limiter }
    }

    pub fn admit(&self, interaction: InteractionId, user: UserId) -> Admitted {
        let mut seen = self.seen.lock();
        if seen.contains(&interaction) {
            return Admitted::Repeat;
        }
        seen.insert(interaction);
        if self.limiter.check_key(&user).is_ok() { Admitted::Yes } else { Admitted::TooFast }
    }

    pub fn forget_idle_users(&self) {
        self.limiter.retain_recent();
    }
}

#[test]
fn a_flood_shuts_out_only_its_sender_and_only_for_a_while() {
    let clock = governor::clock::FakeRelativeClock::default();
    let admission = Admission::new(clock.clone());
    assert!((1..=600).all(|id| admission.admit(id.into(), UserId(1)) == Admitted::Yes));
    assert_eq!(admission.admit(601.into(), UserId(1)), Admitted::TooFast);
    assert_eq!(admission.admit(602.into(), UserId(2)), Admitted::Yes);
    assert_eq!(admission.admit(602.into(), UserId(2)), Admitted::Repeat);
    clock.advance(std::time::Duration::from_secs(1));
    assert_eq!(admission.admit(603.into(), UserId(1)), Admitted::Yes);
}
