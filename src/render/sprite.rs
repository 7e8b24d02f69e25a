//! Smooth one-colour shapes and text, kept as runs of equal coverage.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};
use image::{GrayImage, Luma, imageops};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut, draw_text_mut, text_size};
use imageproc::point::Point as Corner;

/// Full coverage. Few steps keep the palette, and so the file, small.
pub const OPAQUE: u8 = 16;
/// imageproc's shapes are not smoothed, so they are drawn this much larger and then shrunk.
const SUPERSAMPLING: u32 = 4;

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/fonts/Inter-Bold-Latin.otf")).expect("the font is valid")
});

/// A place on a surface, in pixels from its top left corner.
pub type Spot = (i32, i32);
/// A place on a stencil, in pixels from its centre.
pub type Offset = (f32, f32);

/// Pixels side by side with one coverage, placed from the sprite's centre.
#[derive(Clone, Copy)]
pub struct Run {
    pub start: Spot,
    pub length: u32,
    pub coverage: u8,
}

pub struct Sprite {
    pub runs: Vec<Run>,
}

impl Sprite {
    fn from_mask(mask: &GrayImage, centre: Spot) -> Self {
        let mut runs = Vec::new();
        // Edges use every second step of coverage, which looks the same and compresses better.
        let coverage = |value: u8| ((u32::from(value) * u32::from(OPAQUE / 2) + 127) / 255) as u8 * 2;
        for (y, row) in (0..).zip(mask.chunks(mask.width() as usize)) {
            let mut x = 0;
            for run in row.chunk_by(|&a, &b| coverage(a) == coverage(b)) {
                let (length, coverage) = (run.len() as u32, coverage(run[0]));
                if coverage > 0 {
                    runs.push(Run { start: (x - centre.0, y - centre.1), length, coverage });
                }
                x += length as i32;
            }
        }
        Self { runs }
    }

    /// One line of text centred on its capitals, made smaller if it is wider than `room`.
    pub fn text(text: &str, size: f32, room: u32) -> Self {
        let size = size * (room as f32 / text_size(size, &*FONT, text).0.max(1) as f32).min(1.0);
        let width = text_size(size, &*FONT, text).0 + 4;
        let mut mask = GrayImage::new(width, size as u32 + 4);
        draw_text_mut(&mut mask, Luma([255]), 2, 0, size, &*FONT, text);
        let middle = FONT.as_scaled(size).ascent() - 0.3 * size;
        Self::from_mask(&mask, (width as i32 / 2, middle.round() as i32))
    }

    /// A line through the corners, which are measured from the top left of an area of this size.
    pub fn line_through(corners: &[Offset], width: f32, size: (u32, u32)) -> Self {
        let mut mask = GrayImage::new(size.0, size.1);
        for (&(ax, ay), &(bx, by)) in corners.iter().zip(corners.iter().skip(1)) {
            let span = |a: f32, b: f32, limit: u32| (a.min(b) - width) as u32..((a.max(b) + width) as u32).min(limit);
            let (dx, dy) = (bx - ax, by - ay);
            for (x, y) in span(ax, bx, size.0).flat_map(|x| span(ay, by, size.1).map(move |y| (x, y))) {
                let (px, py) = (x as f32 - ax, y as f32 - ay);
                let along = ((px * dx + py * dy) / (dx * dx + dy * dy).max(f32::EPSILON)).clamp(0.0, 1.0);
                let inside = width / 2.0 + 0.5 - (px - along * dx).hypot(py - along * dy);
                mask[(x, y)][0] = mask[(x, y)][0].max((inside * 255.0) as u8);
            }
        }
        Self::from_mask(&mask, (0, 0))
    }

    /// A rectangle with round corners, centred.
    pub fn panel(width: u32, height: u32, radius: u32) -> Self {
        let corners = Stencil::new(radius).disc((0.0, 0.0), radius as f32).finish();
        let (spare_x, spare_y) = ((width / 2 - radius) as i32, (height / 2 - radius) as i32);
        let stretch = |run: &Run| {
            let ((x, y), end) = (run.start, run.start.0 + run.length as i32);
            let apart = |at: i32, spare: i32| at + if at < 0 { -spare } else { spare };
            let (x, end) = (apart(x, spare_x), apart(end - 1, spare_x) + 1);
            Run { start: (x, apart(y, spare_y)), length: (end - x) as u32, coverage: run.coverage }
        };
        let waist =
            (-spare_y..spare_y).map(|y| Run { start: (-(width as i32) / 2, y), length: width, coverage: OPAQUE });
        Self { runs: corners.runs.iter().map(stretch).chain(waist).collect() }
    }

    /// The same shape at `share` sixteenths of its strength.
    pub fn faded(mut self, share: u8) -> Self {
        for run in &mut self.runs {
            run.coverage = (u16::from(run.coverage) * u16::from(share) / u16::from(OPAQUE)) as u8;
        }
        self.runs.retain(|run| run.coverage > 0);
        self
    }
}

/// A square on which shapes are added and cut away to make a [`Sprite`].
pub struct Stencil {
    mask: GrayImage,
    reach: u32,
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

    pub fn polygon(mut self, corners: &[Offset]) -> Self {
        let corners: Vec<_> = corners.iter().map(|&at| self.locate(at)).map(|(x, y)| Corner::new(x, y)).collect();
        draw_polygon_mut(&mut self.mask, &corners, self.pen);
        self
    }

    /// A line with round ends.
    pub fn stroke(self, from: Offset, to: Offset, width: f32) -> Self {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let scale = width / 2.0 / dx.hypot(dy).max(f32::EPSILON);
        let beside = |(x, y): Offset, side: f32| (x - dy * scale * side, y + dx * scale * side);
        let ends = self.disc(from, width / 2.0).disc(to, width / 2.0);
        let corners = [beside(from, 1.0), beside(to, 1.0), beside(to, -1.0), beside(from, -1.0)];
        if ends.locate(corners[0]) == ends.locate(corners[3]) { ends } else { ends.polygon(&corners) }
    }

    /// A polygon grown by `margin` on every side, which rounds its corners.
    pub fn grown(self, corners: &[Offset], margin: f32) -> Self {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        edges.fold(self.polygon(corners), |stencil, (&from, &to)| stencil.stroke(from, to, 2.0 * margin))
    }

    pub fn finish(self) -> Sprite {
        let mask = imageops::thumbnail(&self.mask, 2 * self.reach, 2 * self.reach);
        Sprite::from_mask(&mask, (self.reach as i32, self.reach as i32))
    }

    fn locate(&self, (x, y): Offset) -> Spot {
        let scaled = |value: f32| ((value + self.reach as f32) * SUPERSAMPLING as f32 - 0.25).round() as i32;
        (scaled(x), scaled(y))
    }
}
