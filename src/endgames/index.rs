//! Where a position lies in its table.
//!
//! The side with fewer stones is the *anchor*. A position is mirrored so that the anchor takes its
//! *canonical* form, the least of its four images. The position's index then comes from which
//! canonical anchor that is, and from the combinatorial rank of the other side's stones.

use std::ops::Range;

use super::combinations::{self, rank};
use crate::rules::{Bitboard, Point, Stones};

/// The layout of the table for one total of stones.
pub struct TableLayout {
    total: u32,
    /// By the mover's stones, from one.
    sections: Vec<MaterialSection>,
}

impl TableLayout {
    pub fn new(total: u32) -> Self {
        let mut sections = Vec::new();
        let mut start = 0;
        for movers in 1..total {
            let section = MaterialSection::new(start, movers, total - movers);
            start = section.end();
            sections.push(section);
        }
        Self { total, sections }
    }

    /// How many stones each position has.
    pub fn total(&self) -> u32 {
        self.total
    }

    /// How many indices there are. Some belong to no position.
    pub fn len(&self) -> usize {
        self.sections.last().map_or(0, MaterialSection::end)
    }

    /// The index that a position shares with its mirror images.
    #[inline]
    pub fn index(&self, stones: Stones) -> usize {
        debug_assert_eq!(stones.occupied().len(), self.total);
        let section = self.section(stones.mover.len());
        let Stones { mover: anchor, opponent: other } = section.anchor_first(stones);
        let Anchor { class, images } = section.anchors[rank(anchor)];
        section.class_start(class as usize) + rank(images.least_of(other))
    }

    pub fn positions(&self) -> TablePositions<'_> {
        let others = |movers: u32| combinations::all(movers.max(self.total - movers));
        TablePositions { layout: self, others: (1..self.total).map(others).collect() }
    }

    /// The indices of the positions in which the mover has `movers` stones.
    pub fn indices(&self, movers: u32) -> Range<usize> {
        self.section(movers).start..self.section(movers).end()
    }

    #[inline]
    fn section(&self, movers: u32) -> &MaterialSection {
        &self.sections[movers as usize - 1]
    }
}

/// The way back from an index to its position. It takes more memory than the layout, so probing does without it.
pub struct TablePositions<'a> {
    layout: &'a TableLayout,
    /// For each section, the sets that the side other than the anchor can have, by rank.
    others: Vec<Vec<Bitboard>>,
}

impl TablePositions<'_> {
    /// One of the mirror images that have this index, if any do.
    #[inline]
    pub fn at(&self, index: usize) -> Option<Stones> {
        let mut sections = self.layout.sections.iter().zip(&self.others);
        let (section, others) = sections.rfind(|(section, _)| section.start <= index)?;
        let offset = index - section.start;
        let anchor = section.canonical_anchors[offset / section.stride];
        let other = others[offset % section.stride];
        let is_position = (anchor & other).is_empty() && section.anchors[rank(anchor)].images.least_of(other) == other;
        is_position.then(|| section.anchor_first(Stones { mover: anchor, opponent: other }))
    }
}

/// The positions with one number of stones on each side.
struct MaterialSection {
    /// Its first index in the table.
    start: usize,
    mover_is_anchor: bool,
    /// How many indices each class of anchors has: one for each set that the other side can have.
    stride: usize,
    /// By the anchor's rank.
    anchors: Vec<Anchor>,
    /// By class, in rising order.
    canonical_anchors: Vec<Bitboard>,
}

impl MaterialSection {
    fn new(start: usize, movers: u32, opponents: u32) -> Self {
        let sets = combinations::all(movers.min(opponents));
        let canonical_anchors: Vec<_> = sets.iter().copied().filter(|&set| canonical(set) == set).collect();
        let anchor = |&set: &Bitboard| {
            let least = canonical(set);
            let class = canonical_anchors.partition_point(|&other| other < least) as u32;
            Anchor { class, images: ImageSet::turning(set, least) }
        };
        Self {
            start,
            mover_is_anchor: movers <= opponents,
            stride: combinations::count(movers.max(opponents)),
            anchors: sets.iter().map(anchor).collect(),
            canonical_anchors,
        }
    }

    /// Puts the anchor in the mover's place, or back again.
    #[inline]
    fn anchor_first(&self, stones: Stones) -> Stones {
        if self.mover_is_anchor { stones } else { stones.swapped() }
    }

    #[inline]
    fn class_start(&self, class: usize) -> usize {
        self.start + class * self.stride
    }

    fn end(&self) -> usize {
        self.class_start(self.canonical_anchors.len())
    }
}

#[derive(Clone, Copy)]
struct Anchor {
    /// Shared with its mirror images.
    class: u32,
    /// The mirrorings that make it canonical. There are several if it is symmetric.
    images: ImageSet,
}

/// Some of the four mirrorings, one bit each in the order of [`Bitboard::images`].
#[derive(Clone, Copy, PartialEq, Eq)]
struct ImageSet(u8);

impl ImageSet {
    const IDENTITY: Self = Self(1);

    /// The mirrorings that turn `set` into `target`.
    fn turning(set: Bitboard, target: Bitboard) -> Self {
        let mut bits = 0;
        for (index, image) in set.images(Point::FILES).into_iter().enumerate() {
            if image == target {
                bits |= 1 << index;
            }
        }
        Self(bits)
    }

    /// The least form that these mirrorings give `set`.
    #[inline]
    fn least_of(self, set: Bitboard) -> Bitboard {
        if self == Self::IDENTITY {
            return set;
        }
        let mut least = Bitboard::ALL;
        for (index, image) in set.images(Point::FILES).into_iter().enumerate() {
            if self.0 & (1 << index) != 0 {
                least = least.min(image);
            }
        }
        least
    }
}

fn canonical(set: Bitboard) -> Bitboard {
    set.images(Point::FILES).into_iter().fold(set, Bitboard::min)
}
