//! The generator of routes: the ways in which a [`Chain`] can go on.

use super::{Chain, Position, Slide, Stones, Turn};

impl Position {
    /// Every legal turn by its route, with what it leaves.
    pub fn turns(&self) -> Vec<(Turn, Stones)> {
        Chain::new(*self).continuations()
    }

    /// The shortest turn that leaves `next`.
    pub fn route_to(&self, next: Stones) -> Option<Turn> {
        Chain::new(*self).leading_to(next).map(|chain| chain.turn())
    }
}

impl Chain {
    /// Every turn that adds at least one step to this chain, with its effect.
    pub(super) fn continuations(&self) -> Vec<(Turn, Stones)> {
        let mut turns = Vec::new();
        self.collect_continuations(&mut turns);
        turns
    }

    /// The effects that the turn can still have, stopping now included.
    pub fn reachable_effects(&self) -> Vec<Stones> {
        let mut effects: Vec<_> = self.continuations().into_iter().map(|(_, effect)| effect).collect();
        if self.has_begun() {
            effects.push(self.effect());
        }
        effects.sort_unstable();
        effects.dedup();
        effects
    }

    /// The shortest way to go on so that the turn leaves `next`.
    pub fn leading_to(&self, next: Stones) -> Option<Self> {
        if self.has_begun() && self.effect() == next {
            return Some(self.clone());
        }
        let survivors = next.mover;
        self.slides()
            .iter()
            .flat_map(Slide::steps)
            .filter(|played| (played.victims & survivors).is_empty())
            .filter_map(|played| self.with(played).leading_to(next))
            .min_by_key(|chain| chain.played().len())
    }

    fn collect_continuations(&self, turns: &mut Vec<(Turn, Stones)>) {
        if self.stones().opponent.is_empty() {
            return;
        }
        for played in self.slides().iter().flat_map(Slide::steps) {
            let longer = self.with(played);
            turns.push((longer.turn(), longer.effect()));
            longer.collect_continuations(turns);
        }
    }
}
