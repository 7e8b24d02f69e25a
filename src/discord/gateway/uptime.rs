//! When players could reach the bot: while every shard was connected.

use std::time::Duration;

use serenity::all::ShardId;
use tokio::time::Instant;

use crate::app::timers::Contact;
use crate::model::Seconds;

pub struct Uptime {
    /// When each shard last heard from Discord. It has nothing while it is down.
    heard: Vec<Option<Instant>>,
    /// Time lost before this has been counted.
    counted_until: Instant,
    /// Lost, and not yet reported.
    lost: Duration,
}

impl Uptime {
    /// Every shard is down to begin with.
    pub fn new(shards: u32) -> Self {
        Self { heard: vec![None; shards as usize], counted_until: Instant::now(), lost: Duration::ZERO }
    }

    pub fn hear(&mut self, shard: ShardId) {
        self.count();
        self.heard[shard.0 as usize] = Some(Instant::now());
    }

    /// The shard is down, and may have been ever since it last heard anything.
    pub fn lose(&mut self, shard: ShardId) {
        self.count();
        if let Some(heard) = self.heard[shard.0 as usize].take() {
            self.counted_until = self.counted_until.max(heard);
        }
    }

    /// Parts of a second are kept for the next report, so that short outages add up.
    pub fn report(&mut self) -> Contact {
        self.count();
        let lost = self.lost.as_secs();
        self.lost -= Duration::from_secs(lost);
        let silent_for = self.longest_silent().map(|heard| Seconds::at_least(heard.elapsed()));
        Contact { lost: Seconds(lost as i64), silent_for }
    }

    /// Nothing while any shard is down.
    fn longest_silent(&self) -> Option<Instant> {
        self.heard.iter().copied().min().flatten()
    }

    fn count(&mut self) {
        if self.longest_silent().is_none() {
            let now = Instant::now();
            self.lost += now - self.counted_until;
            self.counted_until = now;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHARDS: [ShardId; 2] = [ShardId(0), ShardId(1)];

    async fn pass(milliseconds: u64) {
        tokio::time::advance(Duration::from_millis(milliseconds)).await;
    }

    #[tokio::test(start_paused = true)]
    async fn short_outages_add_up_to_their_true_length() {
        let mut uptime = Uptime::new(1);
        let mut lost = 0;
        for _ in 0..4 {
            uptime.hear(SHARDS[0]);
            uptime.lose(SHARDS[0]);
            pass(4500).await;
            uptime.hear(SHARDS[0]);
            pass(7000).await;
            lost += uptime.report().lost.0;
        }
        assert_eq!(lost, 18);
    }

    #[tokio::test(start_paused = true)]
    async fn a_connection_that_died_silently_is_lost_from_when_it_was_last_heard() {
        let mut uptime = Uptime::new(1);
        uptime.hear(SHARDS[0]);
        pass(50_000).await;
        assert_eq!(uptime.report(), Contact { lost: Seconds(0), silent_for: Some(Seconds(50)) });
        uptime.lose(SHARDS[0]);
        assert_eq!(uptime.report(), Contact { lost: Seconds(50), silent_for: None });
    }

    #[tokio::test(start_paused = true)]
    async fn outages_of_two_shards_that_overlap_count_once() {
        let mut uptime = Uptime::new(2);
        SHARDS.into_iter().for_each(|shard| uptime.hear(shard));
        for change in [Uptime::lose, Uptime::hear] {
            for shard in SHARDS {
                change(&mut uptime, shard);
                pass(10_000).await;
            }
        }
        assert_eq!(uptime.report(), Contact { lost: Seconds(30), silent_for: Some(Seconds(20)) });
    }
}
