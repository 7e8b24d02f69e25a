//! A surface of palette indices, whose palette grows as blends are first needed.

use image::GrayImage;

use super::ink::{Ink, mix};
use super::sprite::{OPAQUE, Spot, Sprite};
use super::surface::{Surface, clip};

/// Never part of a palette, so that an animation can use it for "unchanged".
pub const UNUSED_ENTRY: u8 = u8::MAX;
const PALETTE_SIZE: usize = UNUSED_ENTRY as usize;
/// Entries that blends may not take, so that an ink used late still gets its exact colour.
const KEPT_FOR_INKS: usize = 20;
/// Higher levels take twice the time for a file a tenth smaller.
const DEFLATE_LEVEL: u8 = 2;

/// The entry that results from one ink, by coverage and by the entry beneath.
type Blends = [[Option<u8>; PALETTE_SIZE]; OPAQUE as usize];

#[derive(Clone)]
pub struct Indexed {
    pub pixels: GrayImage,
    palette: Palette,
    blends: Vec<(Ink, Box<Blends>)>,
}

#[derive(Clone)]
struct Palette(Vec<Ink>);

impl Palette {
    /// The nearest entry, or a new one if none is within `tolerance` and there is room.
    fn entry(&mut self, colour: Ink, tolerance: u32, room: usize) -> u8 {
        let distance = |other: &Ink| (0..3).map(|c| u32::from(colour[c].abs_diff(other[c])).pow(2)).sum::<u32>();
        let (gap, nearest) = self.0.iter().map(distance).zip(0..=u8::MAX).min().unwrap_or((u32::MAX, 0));
        if gap <= tolerance || self.0.len() >= room {
            return nearest;
        }
        self.0.push(colour);
        (self.0.len() - 1) as u8
    }

    fn ink(&mut self, ink: Ink) -> u8 {
        self.entry(ink, 0, PALETTE_SIZE)
    }

    fn blend(&mut self, under: u8, ink: Ink, coverage: u8) -> u8 {
        let colour = mix(self.0[usize::from(under)], ink, f32::from(coverage) / f32::from(OPAQUE));
        // The fuller the palette, the more a colour must differ to earn an entry.
        let tolerance = 30 + (self.0.len() as u32).pow(2) / 100;
        self.entry(colour, tolerance, PALETTE_SIZE - KEPT_FOR_INKS)
    }
}

impl Indexed {
    pub fn new((width, height): (u32, u32), background: Ink) -> Self {
        Self { pixels: GrayImage::new(width, height), palette: Palette(vec![background]), blends: Vec::new() }
    }

    /// The palette as red, green and blue bytes.
    pub fn palette(&self) -> Vec<u8> {
        self.palette.0.iter().flat_map(|ink| ink.0).collect()
    }

    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.pixels.width(), self.pixels.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette());
        encoder.set_deflate_compression(png::DeflateCompression::Level(DEFLATE_LEVEL));
        encoder.set_filter(png::Filter::NoFilter);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&self.pixels));
        written.expect("writing a well-formed image to memory cannot fail");
        file
    }
}

impl Surface for Indexed {
    fn paint(&mut self, sprite: &Sprite, at: Spot, ink: Ink) {
        let known = self.blends.iter().position(|(known, _)| *known == ink).unwrap_or_else(|| {
            self.blends.push((ink, Box::new([[None; PALETTE_SIZE]; OPAQUE as usize])));
            self.blends.len() - 1
        });
        let (blends, palette, size) = (&mut self.blends[known].1, &mut self.palette, self.pixels.dimensions());
        let pixels: &mut [u8] = &mut self.pixels;
        let mut solid = None;
        for run in &sprite.runs {
            let pixels = &mut pixels[clip(run, at, size)];
            match blends.get_mut(usize::from(run.coverage)) {
                None => pixels.fill(*solid.get_or_insert_with(|| palette.ink(ink))),
                Some(blended) => {
                    for pixel in pixels {
                        let under = *pixel;
                        *pixel =
                            *blended[usize::from(under)].get_or_insert_with(|| palette.blend(under, ink, run.coverage));
                    }
                }
            }
        }
    }
}
