//! The colours of the picture.

use image::{Pixel, Rgb};

use crate::model::Colour;
use crate::rules::BySide;

/// A colour to paint with, as opposed to a [`Colour`] that a player can choose.
pub type Ink = Rgb<u8>;

const fn hex(rgb: u32) -> Ink {
    Rgb([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
}

pub const WHITE: Ink = hex(0xFFFFFF);
pub const BLACK: Ink = hex(0x000000);
pub const FRAME: Ink = hex(0x38241A);
pub const PLAQUE: Ink = hex(0x73503A);
pub const LABEL: Ink = hex(0xF3E3C8);
pub const WOOD: Ink = hex(0xD3A468);
pub const WOOD_EDGE: Ink = hex(0xA87840);
pub const LINE: Ink = hex(0x6B4526);
pub const GOLD: Ink = hex(0xFFC233);
pub const GREEN: Ink = hex(0x08803A);
pub const TRAIL: Ink = hex(0x1B56C4);
pub const LOSS: Ink = hex(0xB3261E);
const BRIGHT_LOSS: Ink = hex(0xFF6B5C);

/// The least ratio of luminance between the two sides' stones, which no colour blindness removes.
const STONE_CONTRAST: f32 = 3.5;

/// The least that WCAG asks of a mark on its background.
const MARK_CONTRAST: f32 = 3.0;

/// `under` with a share of `over`, from 0 to 1.
pub fn mix(under: Ink, over: Ink, share: f32) -> Ink {
    under.map2(&over, |a, b| (f32::from(a) + (f32::from(b) - f32::from(a)) * share + 0.5) as u8)
}

/// The contrast ratio of the Web Content Accessibility Guidelines, with a plain gamma curve.
pub fn contrast(one: Ink, other: Ink) -> f32 {
    let luminance = |Rgb(channels): Ink| {
        let [red, green, blue] = channels.map(|channel| (f32::from(channel) / 255.0).powf(2.2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let ratio = luminance(one) / luminance(other);
    ratio.max(1.0 / ratio)
}

pub fn lettering_on(stone: Ink) -> Ink {
    if contrast(stone, BLACK) > contrast(stone, WHITE) { BLACK } else { WHITE }
}

/// A red, unless neither stands out on this stone.
pub fn cross_on(stone: Ink) -> Ink {
    [LOSS, BRIGHT_LOSS].into_iter().find(|&red| contrast(stone, red) >= MARK_CONTRAST).unwrap_or(lettering_on(stone))
}

/// The two colours, the lighter made lighter and the darker darker until they stand well apart.
pub fn stone_inks(colours: BySide<Colour>) -> BySide<Ink> {
    let light = natural(colours.light);
    let dark = natural(colours.dark);
    let pushed = |percent: u8| {
        let share = f32::from(percent) / 100.0;
        BySide { light: mix(light, WHITE, share), dark: mix(dark, BLACK, share) }
    };
    (0..100).map(pushed).find(|inks| contrast(inks.light, inks.dark) >= STONE_CONTRAST).unwrap_or(pushed(100))
}

/// A colour's ink before any contrast is added.
fn natural(colour: Colour) -> Ink {
    hex(match colour {
        Colour::Ivory => 0xF8F1E1,
        Colour::Amber => 0xFFC233,
        Colour::Rose => 0xF79AB9,
        Colour::Jade => 0x3FBFA5,
        Colour::Ruby => 0xC9283A,
        Colour::Violet => 0x7040B0,
        Colour::Cobalt => 0x21429A,
        Colour::Onyx => 0x2A2A31,
    })
}
