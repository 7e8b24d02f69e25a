//! A game as an animated GIF. All frames share one palette, and each holds only what changed.

use std::borrow::Cow;

use image::GrayImage;

use super::board::empty_board;
use super::indexed::UNUSED_ENTRY;
use super::painter::paint_scene;
use super::scene::Scene;

pub struct Frame {
    pub scene: Scene,
    pub caption: String,
    /// How long it is shown.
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
        let mut image = difference(&shown, &surface.pixels);
        image.delay = frame.centiseconds;
        // The palette is not complete until the last frame, so frames wait in compressed form.
        image.make_lzw_pre_encoded();
        encoded.push(image);
        std::mem::swap(&mut shown, &mut surface.pixels);
    }
    write_gif(&encoded, blank.dimensions(), surface.palette()).ok()
}

/// A frame that turns `old` into `new`, and is transparent wherever they agree.
fn difference(old: &GrayImage, new: &GrayImage) -> gif::Frame<'static> {
    let changes = new.iter().zip(old.iter()).map(|(&new, &old)| if new == old { UNUSED_ENTRY } else { new });
    gif::Frame {
        width: new.width() as u16,
        height: new.height() as u16,
        buffer: Cow::Owned(changes.collect()),
        transparent: Some(UNUSED_ENTRY),
        dispose: gif::DisposalMethod::Keep,
        ..gif::Frame::default()
    }
}

fn write_gif(
    encoded: &[gif::Frame],
    (width, height): (u32, u32),
    mut palette: Vec<u8>,
) -> Result<Vec<u8>, gif::EncodingError> {
    // The transparent entry is the last of 256, and must be in the file's palette.
    palette.resize(3 * 256, 0);
    let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &palette)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    for image in encoded {
        encoder.write_lzw_pre_encoded_frame(image)?;
    }
    encoder.into_inner()
}
