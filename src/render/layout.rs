//! Where things go in the picture of a board.

use super::scene::Scene;
use super::sprite::Spot;
use crate::rules::{Point, Side};

/// Pixels between neighbouring points.
pub const PITCH: i32 = 100;
/// Wood beyond the outer lines.
const APRON: i32 = 60;
/// The dark margins: at each side, above the wood and below it.
const FRAME: i32 = 46;
const HEADER: i32 = 92;
const FOOTER: i32 = 56;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BoardLayout {
    pub files: u8,
    /// The side whose home rank is at the bottom.
    bottom: Side,
}

impl BoardLayout {
    pub fn of(scene: &Scene) -> Self {
        Self { files: scene.rules.files(), bottom: scene.bottom }
    }

    pub fn wood_size(self) -> (u32, u32) {
        let span = |points: u8| ((i32::from(points) - 1) * PITCH + 2 * APRON) as u32;
        (span(self.files), span(Point::RANKS))
    }

    /// Of the whole picture.
    pub fn size(self) -> (u32, u32) {
        let (width, height) = self.wood_size();
        (width + 2 * FRAME as u32, height + (HEADER + FOOTER) as u32)
    }

    pub fn wood_centre(self) -> Spot {
        (self.size().0 as i32 / 2, HEADER + self.wood_size().1 as i32 / 2)
    }

    pub fn spot(self, point: Point) -> Spot {
        let (x, y) = self.wood_centre();
        let sign = if self.bottom == Side::Light { 1 } else { -1 };
        let from_centre = |index: u8, count: u8| (i32::from(index) - i32::from(count / 2)) * PITCH * sign;
        (x + from_centre(point.file(), self.files), y - from_centre(point.rank(), Point::RANKS))
    }

    pub fn file_label(self, point: Point) -> Spot {
        (self.spot(point).0, self.size().1 as i32 - FOOTER / 2 - 3)
    }

    /// One on each side of the board.
    pub fn rank_labels(self, point: Point) -> [Spot; 2] {
        [FRAME / 2, self.size().0 as i32 - FRAME / 2].map(|x| (x, self.spot(point).1))
    }

    pub fn caption(self) -> Spot {
        (self.wood_centre().0, HEADER / 2)
    }

    /// The centre of a side's tally, which is `width` wide.
    pub fn tally(self, side: Side, width: u32) -> Spot {
        let inset = FRAME + width as i32 / 2;
        let x = match side {
            Side::Light => inset,
            Side::Dark => self.size().0 as i32 - inset,
        };
        (x, HEADER / 2)
    }
}
