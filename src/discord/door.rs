//! Who gets in: no interaction twice, and no user faster than any person plays.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serenity::all::InteractionId;

use crate::model::UserId;

/// Typing into `/move` sends a request for each key, so this is generous.
const REQUESTS_IN_A_WINDOW: u32 = 600;
const WINDOW: Duration = Duration::from_secs(60);
/// A resumed session may repeat events. Between this many and twice as many are remembered.
const REMEMBERED: usize = 8192;

#[derive(Debug, PartialEq, Eq)]
pub enum Admission {
    Welcome,
    TooFast,
    Repeat,
}

#[derive(Default)]
pub struct Door(Mutex<Visits>);

#[derive(Default)]
struct Visits {
    newer: HashSet<InteractionId>,
    older: HashSet<InteractionId>,
    window_began: Option<Instant>,
    requests: HashMap<UserId, u32>,
}

impl Door {
    pub fn admit(&self, interaction: InteractionId, user: UserId, now: Instant) -> Admission {
        let visits = &mut *self.0.lock();
        if visits.older.contains(&interaction) || !visits.newer.insert(interaction) {
            return Admission::Repeat;
        }
        if visits.newer.len() >= REMEMBERED {
            visits.older = std::mem::take(&mut visits.newer);
        }
        if visits.window_began.is_none_or(|began| now - began >= WINDOW) {
            (visits.window_began, visits.requests) = (Some(now), HashMap::new());
        }
        let requests = visits.requests.entry(user).or_default();
        *requests += 1;
        if *requests > REQUESTS_IN_A_WINDOW { Admission::TooFast } else { Admission::Welcome }
    }
}

#[test]
fn a_flood_shuts_out_only_its_sender_and_only_for_a_minute() {
    let (door, now) = (Door::default(), Instant::now());
    assert!((1..=600).all(|id| door.admit(id.into(), UserId(1), now) == Admission::Welcome));
    assert_eq!(door.admit(601.into(), UserId(1), now), Admission::TooFast);
    assert_eq!(door.admit(602.into(), UserId(2), now), Admission::Welcome);
    assert_eq!(door.admit(602.into(), UserId(2), now), Admission::Repeat);
    assert_eq!(door.admit(603.into(), UserId(1), now + WINDOW), Admission::Welcome);
}
