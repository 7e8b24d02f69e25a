//! Builds smooth sprites out of discs, strokes and polygons.

use image::{GrayImage, Luma, imageops};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};
use imageproc::point::Point as Corner;

use super::sprite::{OPAQUE, Offset, PixelRun, Spot, Sprite};

/// imageproc's shapes are not smoothed, so they are drawn this much larger and then shrunk.
const SUPERSAMPLING: u32 = 4;

/// Places on a stencil are measured from here.
pub const CENTRE: Offset = (0.0, 0.0);

/// A square on which shapes are added and cut away to make a [`Sprite`].
pub struct Stencil {
    mask: GrayImage,
    /// Half its side, in the sprite's pixels.
    reach: u32,
    /// White to add, and black to cut away.
    pen: Luma<u8>,
}

impl Stencil {
    /// Room for shapes that lie within `reach` pixels of the centre.
    pub fn new(reach: u32) -> Self {
        let side = 2 * reach * SUPERSAMPLING;
        Self { mask: GrayImage::new(side, side), reach, pen: Luma([255]) }
    }

    /// From here on, shapes are cut away.
    pub fn cut(self) -> Self {
        Self { pen: Luma([0]), ..self }
    }

    pub fn disc(mut self, centre: Offset, radius: f32) -> Self {
        let centre = self.locate(centre);
        draw_filled_circle_mut(&mut self.mask, centre, (radius * SUPERSAMPLING as f32) as i32, self.pen);
        self
    }

    fn polygon(mut self, corners: &[Offset]) -> Self {
        let corners: Vec<_> = corners.iter().map(|&at| self.locate(at)).map(|(x, y)| Corner::new(x, y)).collect();
        draw_polygon_mut(&mut self.mask, &corners, self.pen);
        self
    }

    /// A line with round ends.
    pub fn stroke(self, from: Offset, to: Offset, width: f32) -> Self {
        let dx = to.0 - from.0;
        let dy = to.1 - from.1;
        let radius = width / 2.0;
        let scale = radius / dx.hypot(dy).max(f32::EPSILON);
        let beside = |(x, y): Offset, side: f32| (x - dy * scale * side, y + dx * scale * side);
        let corners = [beside(from, 1.0), beside(to, 1.0), beside(to, -1.0), beside(from, -1.0)];
        let with_ends = self.disc(from, radius).disc(to, radius);
        // imageproc panics on a polygon whose first and last corners are the same.
        let has_no_width = with_ends.locate(corners[0]) == with_ends.locate(corners[3]);
        if has_no_width { with_ends } else { with_ends.polygon(&corners) }
    }

    /// A polygon grown by `margin` on every side, which rounds its corners.
    pub fn grown(self, corners: &[Offset], margin: f32) -> Self {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let mut stencil = self.polygon(corners);
        for (&from, &to) in edges {
            stencil = stencil.stroke(from, to, 2.0 * margin);
        }
        stencil
    }

    pub fn finish(self) -> Sprite {
        let mask = imageops::thumbnail(&self.mask, 2 * self.reach, 2 * self.reach);
        Sprite::from_mask(&mask, (self.reach as i32, self.reach as i32))
    }

    /// The pixel of the supersampled mask at an offset.
    fn locate(&self, (x, y): Offset) -> Spot {
        let scaled = |value: f32| ((value + self.reach as f32) * SUPERSAMPLING as f32 - 0.25).round() as i32;
        (scaled(x), scaled(y))
    }
}

impl Sprite {
    /// A rectangle with round corners, centred.
    pub fn panel(width: u32, height: u32, radius: u32) -> Self {
        // The four quarters of a disc are pulled apart, and solid rows fill the gap between the halves.
        let disc = Stencil::new(radius).disc(CENTRE, radius as f32).finish();
        let pull_x = (width / 2 - radius) as i32;
        let pull_y = (height / 2 - radius) as i32;
        let pulled = |at: i32, pull: i32| if at < 0 { at - pull } else { at + pull };
        let mut runs = Vec::new();
        for PixelRun { start: (x, y), length, coverage } in disc.runs {
            let first = pulled(x, pull_x);
            let last = pulled(x + length as i32 - 1, pull_x);
            runs.push(PixelRun { start: (first, pulled(y, pull_y)), length: (last - first + 1) as u32, coverage });
        }
        for y in -pull_y..pull_y {
            runs.push(PixelRun { start: (-(width as i32) / 2, y), length: width, coverage: OPAQUE });
        }
        Self { runs }
    }
}
