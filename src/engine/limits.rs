//! When a search must end.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Reading the clock at every node would be slow.
const NODES_BETWEEN_CHECKS: u64 = 256;

/// The search ends at the first of these that is reached.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits<'a> {
    /// In turns.
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    /// Another thread ends the search by setting this.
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
    nodes: u64,
    /// Whether a limit had been reached at the last check.
    is_spent: bool,
    /// The limit on nodes waits for the first depth, so that even the least budget gives a score.
    has_finished_a_depth: bool,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits<'a>) -> Self {
        Self { limits, started: Instant::now(), nodes: 0, is_spent: false, has_finished_a_depth: false }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            self.is_spent = self.is_out_of_nodes() || self.is_out_of_time() || self.is_stopped();
        }
    }

    pub fn finish_depth(&mut self) {
        self.has_finished_a_depth = true;
    }

    pub fn allows_deeper_than(&self, depth: u32) -> bool {
        self.limits.depth.is_none_or(|most| depth < most) && !self.is_out_of_nodes()
    }

    fn is_out_of_nodes(&self) -> bool {
        self.has_finished_a_depth && self.limits.nodes.is_some_and(|most| self.nodes >= most)
    }

    fn is_out_of_time(&self) -> bool {
        self.limits.time.is_some_and(|most| self.elapsed() >= most)
    }

    fn is_stopped(&self) -> bool {
        self.limits.stop.is_some_and(|stop| stop.load(Relaxed))
    }
}
