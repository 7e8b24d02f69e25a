//! Paints a scene on an empty board, layer by layer.

use super::ink::{self, Ink, mix, stone_inks};
use super::layout::BoardLayout;
use super::numbering::number_places;
use super::scene::{Emphasis, Scene};
use super::shapes::{ByDirection, Outlined, SHAPES, StoneShapes, TALLY_WIDTH};
use super::sprite::{Spot, Sprite};
use super::surface::Surface;
use crate::rules::{Bitboard, BySide, Capture, PlayedStep, Side, Slide, Step};

/// Where on a victim the arrow goes that says which step takes it.
const TAG_OFFSET: Spot = (27, -27);

pub fn paint_scene(surface: &mut impl Surface, scene: &Scene, caption: &str) {
    let mut painter = ScenePainter { surface, scene, layout: BoardLayout::of(scene), inks: stone_inks(scene.colours) };
    painter.header(caption);
    match scene.emphasis {
        Emphasis::LastStep => painter.last_step(),
        Emphasis::WholeTurn => painter.whole_turn(),
        Emphasis::Nothing | Emphasis::Movers { .. } | Emphasis::Hand { .. } | Emphasis::Choice(_) => painter.choices(),
    }
}

struct ScenePainter<'a, S> {
    surface: &'a mut S,
    scene: &'a Scene,
    layout: BoardLayout,
    /// Each side's stones.
    inks: BySide<Ink>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Face {
    Usual,
    /// Left clear for a name or a mark.
    Blank,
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
            self.stone(&SHAPES.small_stone, (x - 35, y), side, Face::Usual);
            let count = Sprite::text(&self.scene.stones[side].len().to_string(), 48.0, 60);
            self.surface.paint(&count, (x + 23, y), ink::WHITE);
        }
        let room = self.layout.wood_size().0 - 2 * TALLY_WIDTH - 32;
        self.surface.paint(&Sprite::text(caption, 48.0, room), self.layout.caption(), ink::LABEL);
    }

    /// What can move and what it would take, over a faint trail.
    fn choices(&mut self) {
        let scene = self.scene;
        let threats = scene.threats();
        let threatened = threats.iter().fold(Bitboard::EMPTY, |all, threat| all | threat.victims);
        self.ghosts(scene.fallen());
        self.faint_trail(&scene.trail);
        for point in scene.used() {
            self.surface.paint(&SHAPES.used, self.layout.spot(point), ink::TRAIL);
        }
        self.stones(scene.ringed() | threatened);

        let mut shapes: Vec<_> =
            scene.ringed().into_iter().map(|point| (&SHAPES.ring, self.layout.spot(point))).collect();
        shapes.extend(scene.steps().iter().map(|offered| self.along(&SHAPES.pointer, offered.step)));
        shapes.extend(scene.destinations().into_iter().map(|point| (&SHAPES.destination, self.layout.spot(point))));
        self.outlined(&shapes, ink::GREEN);
        for side in Side::BOTH {
            for point in scene.ringed() & scene.stones[side] {
                let name = &SHAPES.names[point.index()];
                self.surface.paint(name, self.layout.spot(point), ink::lettering_on(self.inks[side]));
            }
        }

        if let Emphasis::Choice(slide) = scene.emphasis {
            return self.kinds_of_capture(slide);
        }
        for side in Side::BOTH {
            self.cross_out(threatened & scene.stones[side], side);
        }
        if scene.destinations().len() > 1 {
            threats.iter().for_each(|threat| self.tag_victims(threat));
        }
    }

    fn kinds_of_capture(&mut self, slide: Slide) {
        let side = if self.scene.stones.light.contains(slide.from) { Side::Dark } else { Side::Light };
        for (capture, letter) in [(Capture::Approach, &SHAPES.approach), (Capture::Withdrawal, &SHAPES.withdrawal)] {
            for victim in slide.victims(capture) {
                let at = self.layout.spot(victim);
                self.outlined(&[(&SHAPES.ring, at)], ink::LOSS);
                self.surface.paint(letter, at, ink::lettering_on(self.inks[side]));
            }
        }
    }

    /// Each gets the arrow of the step's own button.
    fn tag_victims(&mut self, threat: &PlayedStep) {
        let (arrow, _) = self.along(&SHAPES.tag_arrow, threat.step);
        for victim in threat.victims {
            let (x, y) = self.layout.spot(victim);
            let at = (x + TAG_OFFSET.0, y + TAG_OFFSET.1);
            self.outlined(&[(&SHAPES.tag, at)], ink::GREEN);
            self.surface.paint(arrow, at, ink::WHITE);
        }
    }

    /// Its victims are still on the board, crossed out.
    fn last_step(&mut self) {
        let scene = self.scene;
        let Some((last, earlier)) = scene.trail.split_last() else { return self.stones(Bitboard::EMPTY) };
        self.faint_trail(earlier);
        self.stones(Bitboard::EMPTY);
        for victim in last.victims {
            self.stone(&SHAPES.stone, self.layout.spot(victim), scene.ghosts, Face::Blank);
        }
        self.cross_out(last.victims, scene.ghosts);
        let origin = (&SHAPES.origin, self.layout.spot(last.step.from));
        let ring = (&SHAPES.ring, self.layout.spot(last.step.to));
        self.outlined(&[origin, self.along(&SHAPES.bold_arrow, last.step), ring], ink::TRAIL);
    }

    fn whole_turn(&mut self) {
        let scene = self.scene;
        self.ghosts(scene.fallen());
        let mut shapes: Vec<_> = scene.trail.iter().map(|played| self.along(&SHAPES.arrow, played.step)).collect();
        shapes.extend(scene.trail.first().map(|first| (&SHAPES.origin, self.layout.spot(first.step.from))));
        self.outlined(&shapes, ink::TRAIL);
        self.stones(Bitboard::EMPTY);
        for (places, number) in number_places(scene).into_iter().zip(&SHAPES.numbers) {
            for at in places.victims {
                self.badge(number, at, ink::LOSS);
            }
            self.badge(number, places.arrow, ink::TRAIL);
        }
    }

    fn ghosts(&mut self, points: Bitboard) {
        let stone = self.inks[self.scene.ghosts];
        let occupied = self.scene.stones.light | self.scene.stones.dark;
        for point in points {
            let at = self.layout.spot(point);
            let rim = if occupied.contains(point) { &SHAPES.covered_ghost_rim } else { &SHAPES.ghost_rim };
            self.surface.paint(&SHAPES.ghost, at, mix(ink::WOOD, stone, 0.3));
            self.surface.paint(rim, at, mix(stone, ink::FRAME, 0.7));
        }
    }

    fn faint_trail(&mut self, steps: &[PlayedStep]) {
        let faint = mix(ink::WOOD, ink::TRAIL, 0.5);
        for played in steps {
            let (stretch, at) = self.along(&SHAPES.stretch, played.step);
            self.surface.paint(stretch, at, faint);
        }
        if let Some(first) = steps.first() {
            self.surface.paint(&SHAPES.origin.outline, self.layout.spot(first.step.from), faint);
        }
    }

    fn stones(&mut self, blank: Bitboard) {
        for side in Side::BOTH {
            for point in self.scene.stones[side] {
                let face = if blank.contains(point) { Face::Blank } else { Face::Usual };
                self.stone(&SHAPES.stone, self.layout.spot(point), side, face);
            }
        }
    }

    fn stone(&mut self, shapes: &StoneShapes, at: Spot, side: Side, face: Face) {
        let colour = self.inks[side];
        let rim = mix(mix(colour, ink::FRAME, 0.6), ink::BLACK, 0.3);
        self.surface.paint(&shapes.shadow, at, ink::FRAME);
        self.surface.paint(&shapes.rim, at, rim);
        self.surface.paint(&shapes.face, at, colour);
        match (face, side) {
            (Face::Blank, _) => {}
            (Face::Usual, Side::Light) => {
                self.surface.paint(&shapes.shade, at, ink::LINE);
                self.surface.paint(&shapes.gloss, at, ink::WHITE);
            }
            (Face::Usual, Side::Dark) => {
                self.surface.paint(&shapes.shade, at, ink::BLACK);
                self.surface.paint(&shapes.gloss, at, mix(colour, ink::WHITE, 0.6));
                self.surface.paint(&shapes.inlay, at, mix(colour, ink::LABEL, 0.55));
            }
        }
    }

    fn cross_out(&mut self, stones: Bitboard, side: Side) {
        for point in stones {
            self.surface.paint(&SHAPES.cross, self.layout.spot(point), ink::cross_on(self.inks[side]));
        }
    }

    fn badge(&mut self, number: &Sprite, at: Spot, ink: Ink) {
        self.outlined(&[(&SHAPES.badge, at)], ink);
        self.surface.paint(number, at, ink::WHITE);
    }

    /// The shape that points along a step, and where the step starts.
    fn along<T>(&self, shapes: &'static ByDirection<T>, step: Step) -> (&'static T, Spot) {
        let from = self.layout.spot(step.from);
        (shapes.between(from, self.layout.spot(step.to)), from)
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
