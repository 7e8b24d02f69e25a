//! The fast generator: what each turn does to the stones, without its route.

use super::ways::Ways;
use super::{Bitboard, Direction, Point, Rules};

/// All the stones, seen by the player to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stones {
    pub mover: Bitboard,
    pub opponent: Bitboard,
}

impl Stones {
    pub fn occupied(self) -> Bitboard {
        self.mover | self.opponent
    }

    /// The same stones, seen by the other player.
    pub fn swapped(self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }

    /// These stones and their three mirror images, all of equal value.
    pub fn images(self, rules: Rules) -> [Self; 4] {
        let (movers, opponents) = (self.mover.images(rules.files()), self.opponent.images(rules.files()));
        std::array::from_fn(|image| Self { mover: movers[image], opponent: opponents[image] })
    }

    /// The mover's stones that have an empty point next to them in `direction`.
    #[inline(always)]
    fn able(self, rules: Rules, direction: Direction) -> Bitboard {
        self.mover.with_line(direction) & (rules.area() - self.occupied()).shifted(direction.opposite())
    }

    /// The mover's stones that can step in `direction`, split into those that capture and the rest.
    #[inline(always)]
    fn steppers(self, rules: Rules, direction: Direction) -> (Bitboard, Bitboard) {
        let back = direction.opposite();
        let able = self.able(rules, direction);
        let aimed = self.opponent.shifted(back).shifted(back) | self.opponent.shifted(direction);
        (able & aimed, able - aimed)
    }

    /// The mover's stones that have a capture.
    #[inline(always)]
    pub fn strikers(self, rules: Rules) -> Bitboard {
        let mut all = Bitboard::EMPTY;
        for direction in Direction::ALL {
            all |= self.steppers(rules, direction).0;
        }
        all
    }

    /// The points on which an enemy stone would be the first to fall to one of the mover's steps.
    #[inline(always)]
    pub fn targets(self, rules: Rules) -> Bitboard {
        let mut all = Bitboard::EMPTY;
        for direction in Direction::ALL {
            let back = direction.opposite();
            let able = self.able(rules, direction);
            all |= able.shifted(direction).shifted(direction) | able.shifted(back);
        }
        all & rules.area()
    }

    pub fn can_move(self, rules: Rules) -> bool {
        !(self.mover.neighbours() & (rules.area() - self.occupied())).is_empty()
    }

    /// Visits the stones after each route of captures by `strikers`, early stops included.
    #[inline(always)]
    pub fn each_capture(self, rules: Rules, strikers: Bitboard, chains: bool, visit: &mut impl FnMut(Self)) {
        for at in strikers {
            let hunt = Hunt { rules, chains, resting: self.mover - at.into() };
            let free = rules.area() - self.occupied();
            hunt.follow(at, Ways::open(at, free, self.opponent, Ways::NONE), free, self.opponent, visit);
        }
    }

    /// Visits the stones after each step that captures nothing, whether or not a capture is due.
    #[inline(always)]
    pub fn each_paika(self, rules: Rules, visit: &mut impl FnMut(Self)) {
        for direction in Direction::ALL {
            for from in self.steppers(rules, direction).1 {
                let from = Bitboard::from(from);
                visit(Self { mover: self.opponent, opponent: self.mover ^ from ^ from.shifted(direction) });
            }
        }
    }

    /// Visits the stones as they were before each slide that the opponent might just have made.
    #[inline(always)]
    pub fn each_slide_back(self, rules: Rules, visit: &mut impl FnMut(Self)) {
        for direction in Direction::ALL {
            for to in self.swapped().able(rules, direction) {
                let to = Bitboard::from(to);
                visit(Self { mover: self.opponent ^ to ^ to.shifted(direction), opponent: self.mover });
            }
        }
    }

    /// Visits the stones after each legal turn. Two routes with one effect are both visited.
    #[inline(always)]
    pub fn each_turn(self, rules: Rules, chains: bool, visit: &mut impl FnMut(Self)) {
        let strikers = self.strikers(rules);
        self.each_capture(rules, strikers, chains, visit);
        if self.allows_paika(rules, strikers) {
            self.each_paika(rules, visit);
        }
    }

    #[inline(always)]
    fn allows_paika(self, rules: Rules, strikers: Bitboard) -> bool {
        (strikers.is_empty() || !rules.must_capture()) && !self.opponent.is_empty()
    }

    /// The leaves of the tree of turns, `played` turns into a game.
    pub(super) fn perft(self, rules: Rules, played: u32, depth: u32) -> u64 {
        let chains = played >= rules.single_step_turns();
        let mut leaves = 0;
        match depth {
            0 => leaves = 1,
            1 => leaves = count_turns(self, rules, chains),
            _ => self.each_turn(rules, chains, &mut |next| leaves += next.perft(rules, played + 1, depth - 1)),
        }
        leaves
    }
}

fn count_turns(stones: Stones, rules: Rules, chains: bool) -> u64 {
    let strikers = stones.strikers(rules);
    let mut turns = 0;
    stones.each_capture(rules, strikers, chains, &mut |_| turns += 1);
    if stones.allows_paika(rules, strikers) {
        for direction in Direction::ALL {
            turns += u64::from(stones.steppers(rules, direction).1.len());
        }
    }
    turns
}

/// What stays the same along all the chains of one stone.
struct Hunt {
    rules: Rules,
    chains: bool,
    resting: Bitboard,
}

impl Hunt {
    /// `free` is where the stone may land: empty points on which it has not stood.
    fn follow(&self, at: Point, ways: Ways, free: Bitboard, enemies: Bitboard, visit: &mut impl FnMut(Stones)) {
        for way in ways {
            let (landing, victims) = way.play(at, enemies);
            let (free, enemies) = (free ^ victims ^ landing.into(), enemies ^ victims);
            visit(Stones { mover: enemies, opponent: self.resting | landing.into() });
            let onward = Ways::open(landing, free, enemies, way.bans(self.rules));
            if self.chains && !onward.is_empty() {
                self.follow(landing, onward, free, enemies, visit);
            }
        }
    }
}
