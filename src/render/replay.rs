//! A game as an animated GIF. All frames share one palette, and each holds only what changed.

use std::borrow::Cow;

use image::GrayImage;

use super::board::{empty_board, paint_scene};
use super::indexed::UNUSED_ENTRY;
use super::scene::Scene;

pub struct Frame {
    pub scene: Scene,
    pub caption: String,
    pub centiseconds: u16,
}

/// Gives nothing if there are no frames.
pub fn replay_gif(frames: &[Frame]) -> Option<Vec<u8>> {
    let mut surface = empty_board(&frames.first()?.scene);
    let blank = surface.pixels.clone();
    let mut shown = GrayImage::from_pixel(blank.width(), blank.height(), [UNUSED_ENTRY].into());
    let mut encoded = Vec::new();
    for frame in frames {
        surface.pixels.clone_from(&blank);
        paint_scene(&mut surface, &frame.scene, &frame.caption);
        let changes =
            surface.pixels.iter().zip(shown.iter()).map(|(&new, &old)| if new == old { UNUSED_ENTRY } else { new });
        let mut image = gif::Frame {
            width: blank.width() as u16,
            height: blank.height() as u16,
            buffer: Cow::Owned(changes.collect()),
            transparent: Some(UNUSED_ENTRY),
            delay: frame.centiseconds,
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::default()
        };
        // The palette is not complete until the last frame, so frames wait in compressed form.
        image.make_lzw_pre_encoded();
        encoded.push(image);
        std::mem::swap(&mut shown, &mut surface.pixels);
    }
    let mut palette = surface.palette();
    palette.resize(3 * 256, 0);
    let mut encoder = gif::Encoder::new(Vec::new(), blank.width() as u16, blank.height() as u16, &palette).ok()?;
    encoder.set_repeat(gif::Repeat::Infinite).ok()?;
    encoded.iter().try_for_each(|image| encoder.write_lzw_pre_encoded_frame(image)).ok()?;
    encoder.into_inner().ok()
}
