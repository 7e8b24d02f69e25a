//! The sprites of the board, made once.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::layout::PITCH;
use super::sprite::{Offset, Spot, Sprite};
use super::stencil::{CENTRE, Stencil};
use crate::rules::{Capture, Rules};

const STONE_RADIUS: f32 = 36.0;
const GHOST_RADIUS: f32 = 33.0;
const RING_RADIUS: f32 = 46.0;
const OUTLINE_WIDTH: f32 = 2.5;
/// A tally is the plaque that counts one side's stones.
pub const TALLY_WIDTH: u32 = 132;

pub static SHAPES: LazyLock<Shapes> = LazyLock::new(Shapes::new);

/// A shape and a slightly larger one to paint behind it, so that it stands out on anything.
pub struct Outlined {
    pub outline: Sprite,
    pub shape: Sprite,
}

/// One shape for each direction in which a line leaves a point, under the signs of its x and y.
pub struct ByDirection<T>(Vec<(Spot, T)>);

/// The layers of a stone, from the bottom.
pub struct StoneShapes {
    pub shadow: Sprite,
    pub rim: Sprite,
    pub face: Sprite,
    pub shade: Sprite,
    pub gloss: Sprite,
    /// Set into the darker stones, so that the sides differ by more than colour.
    pub inlay: Sprite,
}

pub struct Shapes {
    pub line: ByDirection<Sprite>,
    pub strong_point: Sprite,
    pub weak_point: Sprite,
    pub stone: StoneShapes,
    /// On a tally.
    pub small_stone: StoneShapes,
    /// Where a stone has just fallen.
    pub ghost: Sprite,
    pub ghost_rim: Sprite,
    /// Wide enough to show round a stone that has come to stand on the ghost.
    pub covered_ghost_rim: Sprite,
    /// Round a stone, with a gap that sets it off from a stone of its own colour.
    pub ring: Outlined,
    /// Each point's, by its index.
    pub names: Vec<Sprite>,
    pub destination: Outlined,
    /// For a step on offer.
    pub pointer: ByDirection<Outlined>,
    /// For a step of a faint trail.
    pub stretch: ByDirection<Sprite>,
    /// For a step of a whole turn.
    pub arrow: ByDirection<Outlined>,
    /// For a step that is shown alone.
    pub bold_arrow: ByDirection<Outlined>,
    /// Where the trail starts.
    pub origin: Outlined,
    /// Behind a step's number.
    pub badge: Outlined,
    /// On a point that the chain has used.
    pub used: Sprite,
    /// On a victim.
    pub cross: Sprite,
    /// Beside a victim's cross, with an arrow on it.
    pub tag: Outlined,
    pub tag_arrow: ByDirection<Sprite>,
    /// The letters on the victims of each kind of capture.
    pub approach: Sprite,
    pub withdrawal: Sprite,
    pub tally: Outlined,
    /// From 1. A chain cannot have more steps than the board has points.
    pub numbers: Vec<Sprite>,
}

impl Outlined {
    /// `draw` is given how many pixels to grow the shape by.
    fn new(draw: impl Fn(f32) -> Stencil) -> Self {
        Self { outline: draw(OUTLINE_WIDTH).finish(), shape: draw(0.0).finish() }
    }
}

impl<T> ByDirection<T> {
    /// `draw` is given the length of the line, and a way to place things along and across it.
    fn new(draw: impl Fn(f32, &dyn Fn(f32, f32) -> Offset) -> T) -> Self {
        let mut shapes = Vec::new();
        for dx in -1..=1 {
            for dy in -1..=1 {
                if dx == 0 && dy == 0 {
                    continue;
                }
                let length = (dx as f32).hypot(dy as f32);
                let cos = dx as f32 / length;
                let sin = dy as f32 / length;
                let rotate = |along, across| (cos * along - sin * across, sin * along + cos * across);
                shapes.push(((dx, dy), draw(length * PITCH as f32, &rotate)));
            }
        }
        Self(shapes)
    }

    /// The shape that points from one spot toward another.
    pub fn between(&self, from: Spot, to: Spot) -> &T {
        debug_assert_ne!(from, to);
        let direction = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
        let (_, shape) = self.0.iter().find(|(known, _)| *known == direction).unwrap_or(&self.0[0]);
        shape
    }
}

impl StoneShapes {
    fn new(radius: f32) -> Self {
        let unit = radius / STONE_RADIUS;
        let stencil = || Stencil::new(radius as u32 + 8);
        let face = radius - 2.5;
        let diamond = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)].map(|(x, y)| (x * 8.0 * unit, y * 8.0 * unit));
        let gloss = stencil().disc(CENTRE, face - 5.0 * unit).cut().disc((4.0 * unit, 5.5 * unit), face - 3.0 * unit);
        Self {
            shadow: stencil().disc((2.0 * unit, 4.0 * unit), radius).cut().disc(CENTRE, face).finish().faded(5),
            rim: stencil().disc(CENTRE, radius).finish(),
            face: stencil().disc(CENTRE, face).finish(),
            shade: stencil().disc(CENTRE, face).cut().disc((-3.0 * unit, -5.0 * unit), face).finish().faded(4),
            gloss: gloss.finish().faded(8),
            inlay: stencil().grown(&diamond, 1.0).finish(),
        }
    }
}

fn disc(radius: f32) -> Stencil {
    Stencil::new(radius as u32 + 2).disc(CENTRE, radius)
}

fn dashed_ring(radius: f32) -> Sprite {
    const DASHES: u8 = 12;
    let mut ring = disc(radius).cut().disc(CENTRE, radius - 3.5);
    // The stencil is still cutting, so each spoke makes a gap.
    for gap in 0..DASHES {
        let angle = TAU * (f32::from(gap) + 0.5) / f32::from(DASHES);
        ring = ring.stroke(CENTRE, (radius * angle.cos(), radius * angle.sin()), 6.0);
    }
    ring.finish()
}

fn names() -> Vec<Sprite> {
    let mut names = Vec::new();
    for point in Rules::Standard.area() {
        names.resize_with(point.index(), || Sprite { runs: Vec::new() });
        names.push(Sprite::text(&point.to_string(), 52.0, 54));
    }
    names
}

impl Shapes {
    fn new() -> Self {
        let wide = || Stencil::new(PITCH as u32 + 6);
        let small = || Stencil::new(32);
        Self {
            line: ByDirection::new(|length, at| wide().stroke(CENTRE, at(length, 0.0), 4.0).finish()),
            strong_point: disc(9.0).finish(),
            weak_point: disc(6.0).finish(),
            stone: StoneShapes::new(STONE_RADIUS),
            small_stone: StoneShapes::new(22.0),
            ghost: disc(GHOST_RADIUS - 1.0).finish(),
            ghost_rim: dashed_ring(GHOST_RADIUS),
            covered_ghost_rim: dashed_ring(RING_RADIUS + 1.0),
            ring: Outlined::new(|grow| disc(RING_RADIUS + grow).cut().disc(CENTRE, STONE_RADIUS + 2.0 - 1.6 * grow)),
            names: names(),
            destination: Outlined::new(|grow| disc(15.0 + grow)),
            pointer: ByDirection::new(|length, at| {
                let head = [at(length - 39.0, -12.0), at(length - 21.0, 0.0), at(length - 39.0, 12.0)];
                let shaft = |grow: f32| wide().stroke(at(RING_RADIUS, 0.0), at(length - 38.0, 0.0), 10.0 + 2.0 * grow);
                Outlined::new(|grow| shaft(grow).grown(&head, 1.0 + grow))
            }),
            stretch: ByDirection::new(|length, at| wide().stroke(CENTRE, at(length, 0.0), 12.0).finish()),
            bold_arrow: ByDirection::new(|length, at| {
                let tip = length - RING_RADIUS - 2.0;
                let head = [at(tip - 26.0, -20.0), at(tip, 0.0), at(tip - 26.0, 20.0)];
                Outlined::new(|grow| {
                    wide().stroke(CENTRE, at(tip - 24.0, 0.0), 14.0 + 2.0 * grow).grown(&head, 1.0 + grow)
                })
            }),
            arrow: ByDirection::new(|length, at| {
                let tip = length - STONE_RADIUS + 5.0;
                let head = [at(tip - 17.0, -15.0), at(tip, 0.0), at(tip - 17.0, 15.0)];
                Outlined::new(|grow| wide().stroke(CENTRE, at(length, 0.0), 8.0 + 2.0 * grow).grown(&head, 1.0 + grow))
            }),
            origin: Outlined::new(|grow| disc(9.0 + grow)),
            badge: Outlined::new(|grow| disc(16.0 + grow)),
            used: small().stroke((-10.0, -10.0), (10.0, 10.0), 6.0).stroke((-10.0, 10.0), (10.0, -10.0), 6.0).finish(),
            cross: small()
                .stroke((-16.0, -16.0), (16.0, 16.0), 11.0)
                .stroke((-16.0, 16.0), (16.0, -16.0), 11.0)
                .finish(),
            tag: Outlined::new(|grow| disc(21.0 + grow)),
            tag_arrow: ByDirection::new(|_, at| {
                let head = [at(1.0, -11.0), at(16.0, 0.0), at(1.0, 11.0)];
                small().stroke(at(-13.0, 0.0), at(2.0, 0.0), 7.0).grown(&head, 0.5).finish()
            }),
            approach: Sprite::text(Capture::Approach.letter(), 60.0, 56),
            withdrawal: Sprite::text(Capture::Withdrawal.letter(), 60.0, 50),
            tally: Outlined {
                outline: Sprite::panel(TALLY_WIDTH + 8, 68, 34),
                shape: Sprite::panel(TALLY_WIDTH, 60, 30),
            },
            numbers: (1..=45).map(|number| Sprite::text(&number.to_string(), 30.0, 24)).collect(),
        }
    }
}
