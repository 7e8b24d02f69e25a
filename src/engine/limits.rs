//! When a search must end.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The search ends at the first of these that is reached.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits<'a> {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    pub stop: Option<&'a AtomicBool>,
}

impl Limits<'_> {
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }
}

/// Counts nodes against the limits.
pub struct Budget<'a> {
    limits: Limits<'a>,
    started: Instant,
    pub nodes: u64,
    pub spent: bool,
    /// The limit on nodes waits for the first depth, so that even the least budget gives a score.
    has_answer: bool,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits<'a>) -> Self {
        Self { limits, started: Instant::now(), nodes: 0, spent: false, has_answer: false }
    }

    /// Notes that a depth is finished, and says whether the next may begin.
    pub fn allows_deeper_than(&mut self, depth: u32) -> bool {
        self.has_answer = true;
        self.limits.depth.is_none_or(|most| depth < most) && !self.is_out_of_nodes()
    }

    fn is_out_of_nodes(&self) -> bool {
        self.limits.nodes.is_some_and(|most| self.nodes >= most)
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    #[inline]
    pub fn count_node(&mut self) {
        const NODES_BETWEEN_CHECKS: u64 = 256;
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            self.spent = self.has_answer && self.is_out_of_nodes()
                || self.limits.time.is_some_and(|most| self.elapsed() >= most)
                || self.limits.stop.is_some_and(|stop| stop.load(Relaxed));
        }
    }
}
