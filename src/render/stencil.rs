//! Builds smooth sprites out of discs, strokes and polygons.

use image::{GrayImage, Luma, imageops};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};
use imageproc::point::Point as Corner;

use super::sprite::{Spot, Sprite};

/// imageproc's shapes are not smoothed, so they are drawn this much larger and then shrunk.
const SUPERSAMPLING: u32 = 4;

/// A place on a stencil, in pixels from its centre.
pub type Offset = (f32, f32);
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
