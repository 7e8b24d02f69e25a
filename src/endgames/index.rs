//! Where a position lies in its table.
//!
//! The side with fewer stones is the anchor. The position is mirrored so that the anchor takes its
//! least form, and its place is then the anchor's class times the other side's combinatorial rank.

use super::MOST_STONES;
use crate::rules::{Bitboard, Point, Stones};

const POINTS: usize = (Point::FILES * Point::RANKS) as usize;

const CHOOSE: [[usize; MOST_STONES as usize]; POINTS + 1] = {
    let mut table = [[0; MOST_STONES as usize]; POINTS + 1];
    let mut entry = 0;
    while entry < (POINTS + 1) * MOST_STONES as usize {
        let (n, k) = (entry / MOST_STONES as usize, entry % MOST_STONES as usize);
        table[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => table[n - 1][k - 1] + table[n - 1][k],
        };
        entry += 1;
    }
    table
};

/// What the `k`th stone of a set adds to its rank, by point.
static WEIGHTS: [[u32; 64]; MOST_STONES as usize] = {
    let mut table = [[0; 64]; MOST_STONES as usize];
    let mut entry = 0;
    while entry < POINTS * (MOST_STONES as usize - 1) {
        let (dense, k) = (entry % POINTS, entry / POINTS);
        if let Some(point) = Point::new(dense as u8 % Point::FILES, dense as u8 / Point::FILES) {
            table[k][point.index()] = CHOOSE[dense][k + 1] as u32;
        }
        entry += 1;
    }
    table
};

/// A set's place among those of its size, in the order of their bits.
#[inline]
fn rank(set: Bitboard) -> usize {
    set.into_iter().zip(&WEIGHTS).map(|(point, weights)| weights[point.index()] as usize).sum()
}

/// Every set of `size` of the points, in order of rank.
fn sets(size: u32, points: Bitboard) -> Vec<Bitboard> {
    if size == 0 {
        return vec![Bitboard::EMPTY];
    }
    let with_highest = |highest: Point| {
        let below = points.into_iter().filter(|&point| point < highest).collect();
        sets(size - 1, below).into_iter().map(move |set| set | highest.into())
    };
    points.into_iter().flat_map(with_highest).collect()
}

#[derive(Clone, Copy)]
struct Anchor {
    class: u32,
    /// One bit for each mirror image that gives the anchor its least form.
    images: u8,
}

/// The positions with one number of stones on each side.
struct Section {
    start: usize,
    mover_anchors: bool,
    /// The number of sets that the other side can have.
    stride: usize,
    /// By the anchor's rank.
    anchors: Vec<Anchor>,
    /// The least form of each class.
    classes: Vec<Bitboard>,
}

impl Section {
    fn new(start: usize, movers: u32, opponents: u32) -> Self {
        let all = sets(movers.min(opponents), Bitboard::ALL);
        let least = |set: Bitboard| set.images(Point::FILES).into_iter().fold(set, Bitboard::min);
        let classes: Vec<_> = all.iter().copied().filter(|&set| least(set) == set).collect();
        let anchor = |&set: &Bitboard| Anchor {
            class: classes.partition_point(|&class| class < least(set)) as u32,
            images: (0..)
                .zip(set.images(Point::FILES))
                .map(|(image, form)| u8::from(form == least(set)) << image)
                .sum(),
        };
        let stride = CHOOSE[POINTS][movers.max(opponents) as usize];
        Self { start, mover_anchors: movers <= opponents, stride, anchors: all.iter().map(anchor).collect(), classes }
    }

    fn end(&self) -> usize {
        self.start + self.classes.len() * self.stride
    }
}

/// The least form of `other` among the given mirror images.
#[inline]
fn least_among(other: Bitboard, images: u8) -> Bitboard {
    if images == 1 {
        return other;
    }
    let forms = (0..).zip(other.images(Point::FILES));
    forms.fold(Bitboard::ALL, |least, (image, form)| if images >> image & 1 != 0 { least.min(form) } else { least })
}

/// The layout of the table for one total of stones.
pub struct Layout {
    pub total: u32,
    sections: Vec<Section>,
}

impl Layout {
    pub fn new(total: u32) -> Self {
        let mut sections: Vec<Section> = Vec::new();
        for movers in 1..total {
            sections.push(Section::new(sections.last().map_or(0, Section::end), movers, total - movers));
        }
        Self { total, sections }
    }

    pub fn len(&self) -> usize {
        self.sections.last().map_or(0, Section::end)
    }

    /// The place that a position shares with its mirror images.
    #[inline]
    pub fn index(&self, stones: Stones) -> usize {
        let section = &self.sections[stones.mover.len() as usize - 1];
        let Stones { mover: anchor, opponent: other } = if section.mover_anchors { stones } else { stones.swapped() };
        let Anchor { class, images } = section.anchors[rank(anchor)];
        section.start + class as usize * section.stride + rank(least_among(other, images))
    }

    /// Visits one of each set of mirror images in which the mover has `movers` stones.
    pub fn each_position(&self, movers: u32, mut visit: impl FnMut(usize, Stones)) {
        let section = &self.sections[movers as usize - 1];
        let others = sets(movers.max(self.total - movers), Bitboard::ALL);
        for (class, &anchor) in section.classes.iter().enumerate() {
            let images = section.anchors[rank(anchor)].images;
            for (index, &other) in (section.start + class * section.stride..).zip(&others) {
                if (anchor & other).is_empty() && least_among(other, images) == other {
                    let stones = Stones { mover: anchor, opponent: other };
                    visit(index, if section.mover_anchors { stones } else { stones.swapped() });
                }
            }
        }
    }
}
