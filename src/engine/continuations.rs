//! The search's table of principal variations.

use crate::rules::Stones;

/// For each node on the search's path, the best play found from it (the triangular table).
pub struct Continuations(Vec<Vec<Stones>>);

impl Continuations {
    pub fn new(deepest_ply: usize) -> Self {
        Self(vec![Vec::new(); deepest_ply + 1])
    }

    #[inline]
    pub fn forget(&mut self, ply: usize) {
        self.0[ply].clear();
    }

    /// The best play at `ply` is now `effect`, and then that of the node which it led to.
    pub fn extend(&mut self, ply: usize, effect: Stones) {
        let (here, deeper) = self.0.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(effect);
        here[ply].extend(&deeper[0]);
    }

    pub fn at_the_root(&self) -> &[Stones] {
        &self.0[0]
    }
}
