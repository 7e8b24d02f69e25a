//! Smooth one-colour shapes and text, kept as runs of equal coverage.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};
use image::{GrayImage, Luma};
use imageproc::drawing::{draw_text_mut, text_size};

/// Full coverage. Few steps keep the palette, and so the file, small.
pub const OPAQUE: u8 = 16;

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/fonts/Inter-Bold-Latin.otf")).expect("the font is valid")
});

/// A place on a surface, in pixels from its top left corner.
pub type Spot = (i32, i32);

/// A place that need not be on a whole pixel.
pub type Offset = (f32, f32);

/// Pixels side by side with one coverage, placed from the sprite's centre.
#[derive(Clone, Copy)]
pub struct PixelRun {
    pub start: Spot,
    pub length: u32,
    /// From 1 to [`OPAQUE`].
    pub coverage: u8,
}

pub struct Sprite {
    pub runs: Vec<PixelRun>,
}

impl Sprite {
    /// The shape that is white in `mask`, with its centre on that pixel of it.
    pub fn from_mask(mask: &GrayImage, centre: Spot) -> Self {
        let mut runs = Vec::new();
        // Edges use every second step of coverage, which looks the same and compresses better.
        let coverage = |value: u8| ((u32::from(value) * u32::from(OPAQUE / 2) + 127) / 255) as u8 * 2;
        for (y, row) in (0..).zip(mask.chunks(mask.width() as usize)) {
            let mut x = 0;
            for run in row.chunk_by(|&a, &b| coverage(a) == coverage(b)) {
                let length = run.len() as u32;
                let coverage = coverage(run[0]);
                if coverage > 0 {
                    runs.push(PixelRun { start: (x - centre.0, y - centre.1), length, coverage });
                }
                x += length as i32;
            }
        }
        Self { runs }
    }

    /// One line of text centred on its capitals, made smaller if it is wider than `room`.
    pub fn text(text: &str, size: f32, room: u32) -> Self {
        let (natural_width, _) = text_size(size, &*FONT, text);
        let size = size * (room as f32 / natural_width.max(1) as f32).min(1.0);
        let width = text_size(size, &*FONT, text).0 + 4;
        let mut mask = GrayImage::new(width, size as u32 + 4);
        draw_text_mut(&mut mask, Luma([255]), 2, 0, size, &*FONT, text);
        let middle = FONT.as_scaled(size).ascent() - 0.3 * size;
        Self::from_mask(&mask, (width as i32 / 2, middle.round() as i32))
    }

    /// A line through the corners, which are measured from the top left of an area of this size.
    pub fn line_through(corners: &[Offset], width: f32, size: (u32, u32)) -> Self {
        let mut mask = GrayImage::new(size.0, size.1);
        let span = |a: f32, b: f32, limit: u32| (a.min(b) - width) as u32..((a.max(b) + width) as u32).min(limit);
        for (&from, &to) in corners.iter().zip(corners.iter().skip(1)) {
            for x in span(from.0, to.0, size.0) {
                for y in span(from.1, to.1, size.1) {
                    // The edge fades over one pixel; the cast clamps what lies on either side of that.
                    let coverage = width / 2.0 + 0.5 - distance_to_segment((x as f32, y as f32), from, to);
                    let Luma([value]) = &mut mask[(x, y)];
                    *value = (*value).max((coverage * 255.0) as u8);
                }
            }
        }
        Self::from_mask(&mask, (0, 0))
    }

    /// The same shape at `share` sixteenths of its strength.
    pub fn faded(mut self, share: u8) -> Self {
        debug_assert!(share <= OPAQUE);
        for run in &mut self.runs {
            run.coverage = (u16::from(run.coverage) * u16::from(share) / u16::from(OPAQUE)) as u8;
        }
        self.runs.retain(|run| run.coverage > 0);
        self
    }
}

fn distance_to_segment(place: Offset, from: Offset, to: Offset) -> f32 {
    let dx = to.0 - from.0;
    let dy = to.1 - from.1;
    let x = place.0 - from.0;
    let y = place.1 - from.1;
    let share_along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(f32::EPSILON)).clamp(0.0, 1.0);
    (x - share_along * dx).hypot(y - share_along * dy)
}
