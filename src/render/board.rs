//! Paints a scene, layer by layer.

use std::sync::OnceLock;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Pixel, RgbaImage};

use super::indexed::Indexed;
use super::ink::{self, Ink, mix, stone_inks};
use super::layout::Layout;
use super::scene::Scene;
use super::shapes::{Outlined, SHAPES, StoneShapes, TALLY_WIDTH};
use super::sprite::{Spot, Sprite};
use super::surface::Surface;
use crate::rules::{Bitboard, BySide, Capture, PlayedStep, Point, Side};

pub fn board_png(scene: &Scene, caption: &str) -> Vec<u8> {
    let mut surface = empty_board(scene);
    paint_scene(&mut surface, scene, caption);
    surface.png()
}

/// The same picture painted afresh in RGBA and encoded at the balanced setting: the yardstick.
pub fn plain_board_png(scene: &Scene, caption: &str) -> Vec<u8> {
    let layout = layout(scene);
    let mut surface = RgbaImage::from_pixel(layout.size().0, layout.size().1, ink::FRAME.to_rgba());
    paint_empty_board(&mut surface, layout);
    paint_scene(&mut surface, scene, caption);
    let mut file = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut file, CompressionType::Default, FilterType::Adaptive);
    surface.write_with_encoder(encoder).expect("writing a well-formed image to memory cannot fail");
    file
}

fn layout(scene: &Scene) -> Layout {
    Layout { files: scene.rules.files(), view: scene.view }
}

pub(super) fn empty_board(scene: &Scene) -> Indexed {
    static PAINTED: [[OnceLock<Indexed>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
    let layout = layout(scene);
    let painted = PAINTED[usize::from(layout.files == Point::FILES)][layout.view as usize].get_or_init(|| {
        let mut surface = Indexed::new(layout.size(), ink::FRAME);
        paint_empty_board(&mut surface, layout);
        surface
    });
    painted.clone()
}

fn paint_empty_board(surface: &mut impl Surface, layout: Layout) {
    let (width, height) = layout.wood_size();
    surface.paint(&Sprite::panel(width, height, 22), layout.wood_centre(), ink::WOOD_EDGE);
    surface.paint(&Sprite::panel(width - 10, height - 10, 17), layout.wood_centre(), ink::WOOD);
    let area = Bitboard::first_files(layout.files);
    for point in area {
        let at = layout.spot(point);
        for neighbour in (Bitboard::from(point).neighbours() & area).into_iter().filter(|&other| other > point) {
            surface.paint(SHAPES.line.between(at, layout.spot(neighbour)), at, ink::LINE);
        }
        surface.paint(if point.is_strong() { &SHAPES.strong_point } else { &SHAPES.weak_point }, at, ink::LINE);
        let label = |text: String| Sprite::text(&text, 42.0, 40);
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

pub(super) fn paint_scene(surface: &mut impl Surface, scene: &Scene, caption: &str) {
    let mut painter = Painter { surface, scene, layout: layout(scene), inks: stone_inks(scene.colours) };
    painter.header(caption);
    painter.ghosts();
    painter.trail();
    painter.offers();
    painter.stones();
    painter.marks();
    painter.numbers();
}

struct Painter<'a, S> {
    surface: &'a mut S,
    scene: &'a Scene,
    layout: Layout,
    inks: BySide<Ink>,
}

impl<S: Surface> Painter<'_, S> {
    fn header(&mut self, caption: &str) {
        for side in Side::BOTH {
            let (x, y) = self.layout.tally(side, TALLY_WIDTH);
            if self.scene.to_move == Some(side) {
                self.surface.paint(&SHAPES.tally.outline, (x, y), ink::WHITE);
            }
            self.surface.paint(&SHAPES.tally.shape, (x, y), ink::PLAQUE);
            self.stone(&SHAPES.small_stone, (x - 35, y), side);
            let count = Sprite::text(&self.scene.stones[side].len().to_string(), 48.0, 60);
            self.surface.paint(&count, (x + 23, y), ink::WHITE);
        }
        let room = self.layout.wood_size().0 - 2 * TALLY_WIDTH - 32;
        self.surface.paint(&Sprite::text(caption, 48.0, room), self.layout.caption(), ink::LABEL);
    }

    fn ghosts(&mut self) {
        let stone = self.inks[self.scene.ghosts];
        for point in self.scene.trail.iter().flat_map(|played| played.victims) {
            let at = self.layout.spot(point);
            self.surface.paint(&SHAPES.ghost, at, mix(ink::WOOD, stone, 0.35));
            self.surface.paint(&SHAPES.ghost_rim, at, ink::LOSS);
        }
    }

    fn trail(&mut self) {
        let steps = self.scene.trail.iter().map(|played| self.spots(played.step.from, played.step.to));
        let mut arrows: Vec<_> = steps.map(|(from, to)| (SHAPES.arrow.between(from, to), from)).collect();
        arrows.extend(arrows.first().map(|&(_, origin)| (&SHAPES.origin, origin)));
        self.outlined(&arrows, ink::TRAIL);
    }

    fn offers(&mut self) {
        let rings = self.scene.ringed.into_iter().map(|point| (&SHAPES.ring, self.layout.spot(point)));
        let mut shapes: Vec<_> = rings.collect();
        for slide in &self.scene.offers {
            let (from, to) = self.spots(slide.from, slide.to);
            shapes.push((SHAPES.pointer.between(from, to), from));
        }
        self.outlined(&shapes, ink::GREEN);
    }

    fn stones(&mut self) {
        for side in Side::BOTH {
            for point in self.scene.stones[side] {
                self.stone(&SHAPES.stone, self.layout.spot(point), side);
            }
        }
    }

    fn marks(&mut self) {
        self.mark(self.scene.destinations(), &SHAPES.destination, ink::GREEN);
        self.mark(self.scene.crossed, &SHAPES.cross, ink::FRAME);
        if let Some(choice) = self.scene.choice {
            self.mark(choice.victims(Capture::Approach), &SHAPES.triangle, ink::APPROACH);
            self.mark(choice.victims(Capture::Withdrawal), &SHAPES.square, ink::WITHDRAWAL);
        }
    }

    /// Each step's number sits on its arrow, and again on the stones that it took.
    fn numbers(&mut self) {
        const ALONG_ARROW: i32 = 31;
        const ASIDE: [Spot; 4] = [(14, -30), (-14, -30), (14, 30), (-14, 30)];
        let scene = self.scene;
        let on_arrow = |played: &PlayedStep| {
            let (from, to) = self.spots(played.step.from, played.step.to);
            (from.0 + (to.0 - from.0).signum() * ALONG_ARROW, from.1 + (to.1 - from.1).signum() * ALONG_ARROW)
        };
        let on_arrows: Vec<Spot> = scene.trail.iter().map(on_arrow).collect();
        let is_clear =
            |(x, y): &Spot| on_arrows.iter().all(|other| (other.0 - x).pow(2) + (other.1 - y).pow(2) > 36 * 36);
        let taken = scene.stones.light | scene.stones.dark | scene.destinations() | scene.crossed;
        for ((played, number), &on_arrow) in scene.trail.iter().zip(&SHAPES.numbers).zip(&on_arrows) {
            for victim in played.victims {
                let at @ (x, y) = self.layout.spot(victim);
                let aside = ASIDE.map(|(dx, dy)| (x + dx, y + dy));
                let at = if taken.contains(victim) { aside.into_iter().find(is_clear).unwrap_or(aside[0]) } else { at };
                self.badge(number, at, ink::LOSS);
            }
            self.badge(number, on_arrow, ink::TRAIL);
        }
    }

    fn stone(&mut self, shapes: &StoneShapes, at: Spot, side: Side) {
        let face = self.inks[side];
        let gloss = mix(face, ink::WHITE, if side == Side::Light { 1.0 } else { 0.6 });
        self.surface.paint(&shapes.shadow, at, ink::FRAME);
        self.surface.paint(&shapes.rim, at, mix(mix(face, ink::FRAME, 0.6), ink::BLACK, 0.3));
        self.surface.paint(&shapes.face, at, face);
        self.surface.paint(&shapes.shade, at, if side == Side::Light { ink::LINE } else { ink::BLACK });
        self.surface.paint(&shapes.gloss, at, gloss);
        if side == Side::Dark {
            self.surface.paint(&shapes.inlay, at, mix(face, ink::LABEL, 0.55));
        }
    }

    fn badge(&mut self, number: &Sprite, at: Spot, ink: Ink) {
        self.outlined(&[(&SHAPES.badge, at)], ink);
        self.surface.paint(number, at, ink::WHITE);
    }

    fn mark(&mut self, points: Bitboard, shape: &Outlined, ink: Ink) {
        for point in points {
            self.outlined(&[(shape, self.layout.spot(point))], ink);
        }
    }

    /// All outlines go first, so that shapes which touch merge into one.
    fn outlined(&mut self, shapes: &[(&Outlined, Spot)], ink: Ink) {
        shapes.iter().for_each(|(shape, at)| self.surface.paint(&shape.outline, *at, ink::WHITE));
        shapes.iter().for_each(|(shape, at)| self.surface.paint(&shape.shape, *at, ink));
    }

    fn spots(&self, from: Point, to: Point) -> (Spot, Spot) {
        (self.layout.spot(from), self.layout.spot(to))
    }
}
