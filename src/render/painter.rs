//! Paints a scene on an empty board, layer by layer.

use super::ink::{self, Ink, mix, stone_inks};
use super::layout::BoardLayout;
use super::scene::Scene;
use super::shapes::{Outlined, SHAPES, StoneShapes, TALLY_WIDTH};
use super::sprite::{Spot, Sprite};
use super::surface::Surface;
use crate::rules::{Bitboard, BySide, Capture, PlayedStep, Side};

/// How far along its arrow a step's number sits, in pixels on each axis.
const BADGE_ALONG_ARROW: i32 = 31;
/// Where a victim's number may go when something else is drawn on its point, the best place first.
const BADGE_OFFSETS: [Spot; 4] = [(14, -30), (-14, -30), (14, 30), (-14, 30)];
/// Two badges whose centres are no further apart than this would touch.
const BADGE_CLEARANCE: i32 = 36;

pub fn paint_scene(surface: &mut impl Surface, scene: &Scene, caption: &str) {
    let mut painter = ScenePainter { surface, scene, layout: BoardLayout::of(scene), inks: stone_inks(scene.colours) };
    painter.header(caption);
    painter.ghosts();
    painter.trail();
    painter.legal_slides();
    painter.stones();
    painter.marks();
    painter.numbers();
}

struct ScenePainter<'a, S> {
    surface: &'a mut S,
    scene: &'a Scene,
    layout: BoardLayout,
    /// Each side's stones.
    inks: BySide<Ink>,
}

impl<S: Surface> ScenePainter<'_, S> {
    /// Each side's count of stones, with the caption between them.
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

    /// The stones that the trail took.
    fn ghosts(&mut self) {
        let stone = self.inks[self.scene.ghosts];
        for point in self.scene.trail.iter().flat_map(|played| played.victims) {
            let at = self.layout.spot(point);
            self.surface.paint(&SHAPES.ghost, at, mix(ink::WOOD, stone, 0.35));
            self.surface.paint(&SHAPES.ghost_rim, at, ink::LOSS);
        }
    }

    fn trail(&mut self) {
        let mut shapes = Vec::new();
        for PlayedStep { step, .. } in &self.scene.trail {
            let from = self.layout.spot(step.from);
            let to = self.layout.spot(step.to);
            shapes.push((SHAPES.arrow.between(from, to), from));
        }
        if let Some(first) = self.scene.trail.first() {
            shapes.push((&SHAPES.origin, self.layout.spot(first.step.from)));
        }
        self.outlined(&shapes, ink::TRAIL);
    }

    fn legal_slides(&mut self) {
        let rings = self.scene.ringed.into_iter().map(|point| (&SHAPES.ring, self.layout.spot(point)));
        let mut shapes: Vec<_> = rings.collect();
        for slide in &self.scene.legal_slides {
            let from = self.layout.spot(slide.from);
            let to = self.layout.spot(slide.to);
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
        let scene = self.scene;
        let arrow_badges: Vec<Spot> = scene.trail.iter().map(|played| self.arrow_badge(played)).collect();
        let covered = scene.stones.light | scene.stones.dark | scene.destinations() | scene.crossed;
        for ((played, number), &arrow_badge) in scene.trail.iter().zip(&SHAPES.numbers).zip(&arrow_badges) {
            for victim in played.victims {
                let centre = self.layout.spot(victim);
                let at = if covered.contains(victim) { beside(centre, &arrow_badges) } else { centre };
                self.badge(number, at, ink::LOSS);
            }
            self.badge(number, arrow_badge, ink::TRAIL);
        }
    }

    fn arrow_badge(&self, played: &PlayedStep) -> Spot {
        let (x, y) = self.layout.spot(played.step.from);
        let (to_x, to_y) = self.layout.spot(played.step.to);
        (x + (to_x - x).signum() * BADGE_ALONG_ARROW, y + (to_y - y).signum() * BADGE_ALONG_ARROW)
    }

    fn stone(&mut self, shapes: &StoneShapes, at: Spot, side: Side) {
        let face = self.inks[side];
        let rim = mix(mix(face, ink::FRAME, 0.6), ink::BLACK, 0.3);
        self.surface.paint(&shapes.shadow, at, ink::FRAME);
        self.surface.paint(&shapes.rim, at, rim);
        self.surface.paint(&shapes.face, at, face);
        match side {
            Side::Light => {
                self.surface.paint(&shapes.shade, at, ink::LINE);
                self.surface.paint(&shapes.gloss, at, ink::WHITE);
            }
            Side::Dark => {
                self.surface.paint(&shapes.shade, at, ink::BLACK);
                self.surface.paint(&shapes.gloss, at, mix(face, ink::WHITE, 0.6));
                self.surface.paint(&shapes.inlay, at, mix(face, ink::LABEL, 0.55));
            }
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
        for &(outlined, at) in shapes {
            self.surface.paint(&outlined.outline, at, ink::WHITE);
        }
        for &(outlined, at) in shapes {
            self.surface.paint(&outlined.shape, at, ink);
        }
    }
}

/// A place for a badge near `centre`, clear of the `other_badges` if there is one.
fn beside(centre: Spot, other_badges: &[Spot]) -> Spot {
    let places = BADGE_OFFSETS.map(|(dx, dy)| (centre.0 + dx, centre.1 + dy));
    let is_clear = |&(x, y): &Spot| {
        other_badges
            .iter()
            .all(|&(other_x, other_y)| (other_x - x).pow(2) + (other_y - y).pow(2) > BADGE_CLEARANCE.pow(2))
    };
    places.into_iter().find(is_clear).unwrap_or(places[0])
}
