//! What sprites are painted on.

use std::ops::Range;

use image::{Pixel, RgbaImage};

use super::ink::{Ink, mix};
use super::sprite::{OPAQUE, PixelRun, Spot, Sprite};

pub trait Surface {
    /// Paints a sprite with its centre `at` a spot. What falls outside is clipped.
    fn paint(&mut self, sprite: &Sprite, at: Spot, ink: Ink);
}

/// The pixels, counted along the rows, that a run covers on a surface of this size.
pub fn clip(run: &PixelRun, at: Spot, (width, height): (u32, u32)) -> Range<usize> {
    let x = at.0 + run.start.0;
    let y = at.1 + run.start.1;
    if !(0..height as i32).contains(&y) {
        return 0..0;
    }
    let index = |x: i32| (y * width as i32 + x.clamp(0, width as i32)) as usize;
    index(x)..index(x + run.length as i32)
}

/// The plain way, against which the indexed surface is tested and timed.
impl Surface for RgbaImage {
    fn paint(&mut self, sprite: &Sprite, at: Spot, ink: Ink) {
        let size = self.dimensions();
        let pixels: &mut [u8] = self;
        for run in &sprite.runs {
            for pixel in &mut pixels.as_chunks_mut::<4>().0[clip(run, at, size)] {
                let under = Ink::from([pixel[0], pixel[1], pixel[2]]);
                let share = f32::from(run.coverage) / f32::from(OPAQUE);
                let colour = if run.coverage == OPAQUE { ink } else { mix(under, ink, share) };
                *pixel = colour.to_rgba().0;
            }
        }
    }
}
