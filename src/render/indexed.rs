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

/// The entry that results from one ink, by partial coverage and then by the entry beneath.
type Blends = [[Option<u8>; PALETTE_SIZE]; OPAQUE as usize];

#[derive(Clone)]
pub struct IndexedImage {
    /// Each is an entry of the palette, not a grey.
    pub pixels: GrayImage,
    palette: Palette,
    /// A cache, for each ink that has been used.
    blends: Vec<(Ink, Box<Blends>)>,
}

#[derive(Clone)]
struct Palette(Vec<Ink>);

impl Palette {
    /// The nearest entry, or a new one if none is within `tolerance` and there is room.
    fn entry(&mut self, colour: Ink, tolerance: u32, room: usize) -> u8 {
        let distances = self.0.iter().map(|&other| squared_distance(colour, other));
        let (distance, nearest) = distances.zip(0..=u8::MAX).min().expect("a palette starts with its background");
        if distance <= tolerance || self.0.len() >= room {
            return nearest;
        }
        self.0.push(colour);
        (self.0.len() - 1) as u8
    }

    /// The entry for a solid ink, which is exact while there is any room.
    fn ink(&mut self, ink: Ink) -> u8 {
        self.entry(ink, 0, PALETTE_SIZE)
    }

    /// The entry for an ink that partly covers the entry `under`.
    fn blend(&mut self, under: u8, ink: Ink, coverage: u8) -> u8 {
        let colour = mix(self.0[usize::from(under)], ink, f32::from(coverage) / f32::from(OPAQUE));
        // The fuller the palette, the more a colour must differ to earn an entry.
        let tolerance = 30 + (self.0.len() as u32).pow(2) / 100;
        self.entry(colour, tolerance, PALETTE_SIZE - KEPT_FOR_INKS)
    }
}

fn squared_distance(one: Ink, other: Ink) -> u32 {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel])).pow(2)).sum()
}

impl IndexedImage {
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

    /// Where an ink's blends are cached. They start empty when the ink is new.
    fn blends_index(&mut self, ink: Ink) -> usize {
        if let Some(index) = self.blends.iter().position(|(known, _)| *known == ink) {
            return index;
        }
        self.blends.push((ink, Box::new([[None; PALETTE_SIZE]; OPAQUE as usize])));
        self.blends.len() - 1
    }
}

impl Surface for IndexedImage {
    fn paint(&mut self, sprite: &Sprite, at: Spot, ink: Ink) {
        let index = self.blends_index(ink);
        let (_, blends) = &mut self.blends[index];
        let size = self.pixels.dimensions();
        let pixels: &mut [u8] = &mut self.pixels;
        // Found only when needed, so that an ink which is never solid takes no entry.
        let mut solid_entry = None;
        for run in &sprite.runs {
            let covered = &mut pixels[clip(run, at, size)];
            if run.coverage >= OPAQUE {
                let entry = *solid_entry.get_or_insert_with(|| self.palette.ink(ink));
                covered.fill(entry);
                continue;
            }
            let blends = &mut blends[usize::from(run.coverage)];
            for pixel in covered {
                let under = *pixel;
                *pixel =
                    *blends[usize::from(under)].get_or_insert_with(|| self.palette.blend(under, ink, run.coverage));
            }
        }
    }
}
