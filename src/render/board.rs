//! The picture of a board: the wood and its lines, which are painted once, and a scene on top.

use std::sync::OnceLock;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Pixel, RgbaImage};

use super::indexed::IndexedImage;
use super::ink;
use super::layout::BoardLayout;
use super::painter::paint_scene;
use super::scene::Scene;
use super::shapes::SHAPES;
use super::sprite::Sprite;
use super::surface::Surface;
use crate::rules::{Bitboard, BySide, Rules};

pub fn board_png(scene: &Scene, caption: &str) -> Vec<u8> {
    let mut surface = empty_board(scene);
    paint_scene(&mut surface, scene, caption);
    surface.png()
}

/// The same picture painted afresh in RGBA and encoded at the balanced setting: the yardstick.
pub fn plain_board_png(scene: &Scene, caption: &str) -> Vec<u8> {
    let layout = BoardLayout::of(scene);
    let (width, height) = layout.size();
    let mut surface = RgbaImage::from_pixel(width, height, ink::FRAME.to_rgba());
    paint_empty_board(&mut surface, layout);
    paint_scene(&mut surface, scene, caption);
    let mut file = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut file, CompressionType::Default, FilterType::Adaptive);
    surface.write_with_encoder(encoder).expect("writing a well-formed image to memory cannot fail");
    file
}

pub(super) fn empty_board(scene: &Scene) -> IndexedImage {
    // One for each size of board and each side at the bottom.
    static NINE_FILES: BySide<OnceLock<IndexedImage>> = BySide { light: OnceLock::new(), dark: OnceLock::new() };
    static FIVE_FILES: BySide<OnceLock<IndexedImage>> = BySide { light: OnceLock::new(), dark: OnceLock::new() };
    let by_bottom = match scene.rules {
        Rules::Standard | Rules::Bead | Rules::Vela => &NINE_FILES,
        Rules::Dimy => &FIVE_FILES,
    };
    let painted = by_bottom[scene.bottom].get_or_init(|| {
        let layout = BoardLayout::of(scene);
        let mut surface = IndexedImage::new(layout.size(), ink::FRAME);
        paint_empty_board(&mut surface, layout);
        surface
    });
    painted.clone()
}

fn paint_empty_board(surface: &mut impl Surface, layout: BoardLayout) {
    let (width, height) = layout.wood_size();
    surface.paint(&Sprite::panel(width, height, 22), layout.wood_centre(), ink::WOOD_EDGE);
    surface.paint(&Sprite::panel(width - 10, height - 10, 17), layout.wood_centre(), ink::WOOD);
    let label = |text: String| Sprite::text(&text, 42.0, 40);
    let area = Bitboard::first_files(layout.files);
    for point in area {
        let at = layout.spot(point);
        for neighbour in Bitboard::from(point).neighbours() & area {
            // Each line is painted once, from its lower end.
            if neighbour > point {
                surface.paint(SHAPES.line.between(at, layout.spot(neighbour)), at, ink::LINE);
            }
        }
        let dot = if point.is_strong() { &SHAPES.strong_point } else { &SHAPES.weak_point };
        surface.paint(dot, at, ink::LINE);
        if point.rank() == 0 {
            surface.paint(&label(point.file_letter().into()), layout.file_label(point), ink::LABEL);
        }
        if point.file() == 0 {
            for spot in layout.rank_labels(point) {
                surface.paint(&label((point.rank() + 1).to_string()), spot, ink::LABEL);
            }
        }
    }
}
