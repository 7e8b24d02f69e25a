//! The sprites of the board, made once.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::layout::PITCH;
use super::sprite::{Offset, Spot, Sprite, Stencil};

const CENTRE: Offset = (0.0, 0.0);
const STONE: f32 = 36.0;
pub const TALLY_WIDTH: u32 = 132;

pub static SHAPES: LazyLock<Shapes> = LazyLock::new(Shapes::new);

/// A shape and a slightly larger one to paint behind it, so that it stands out on anything.
pub struct Outlined {
    pub outline: Sprite,
    pub shape: Sprite,
}

/// One shape for each way in which a line leaves a point.
pub struct Compass<T>(Vec<(Spot, T)>);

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
    pub line: Compass<Sprite>,
    pub strong_point: Sprite,
    pub weak_point: Sprite,
    pub stone: StoneShapes,
    pub small_stone: StoneShapes,
    pub ghost: Sprite,
    pub ghost_rim: Sprite,
    pub ring: Outlined,
    pub destination: Outlined,
    pub pointer: Compass<Outlined>,
    pub arrow: Compass<Outlined>,
    pub origin: Outlined,
    pub badge: Outlined,
    pub cross: Outlined,
    pub triangle: Outlined,
    pub square: Outlined,
    pub tally: Outlined,
    /// A chain has at most one step for each enemy stone on the board.
    pub numbers: Vec<Sprite>,
}

impl Outlined {
    fn new(draw: impl Fn(f32) -> Stencil) -> Self {
        Self { outline: draw(2.5).finish(), shape: draw(0.0).finish() }
    }
}

impl<T> Compass<T> {
    /// `draw` is given the length of the line, and a way to place things along and across it.
    fn new(draw: impl Fn(f32, &dyn Fn(f32, f32) -> Offset) -> T) -> Self {
        let ways = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y))).filter(|&way| way != (0, 0));
        let shapes = ways.map(|way: Spot| {
            let span = (way.0 as f32).hypot(way.1 as f32);
            let (x, y) = (way.0 as f32 / span, way.1 as f32 / span);
            (way, draw(span * PITCH as f32, &|along, across| (x * along - y * across, y * along + x * across)))
        });
        Self(shapes.collect())
    }

    pub fn between(&self, from: Spot, to: Spot) -> &T {
        let way = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
        &self.0.iter().find(|(known, _)| *known == way).unwrap_or(&self.0[0]).1
    }
}

impl StoneShapes {
    fn new(radius: f32) -> Self {
        let unit = radius / STONE;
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
    let ring = disc(radius).cut().disc(CENTRE, radius - 3.5);
    let angles = (0..DASHES).map(|gap| TAU * (f32::from(gap) + 0.5) / f32::from(DASHES));
    angles.fold(ring, |ring, angle| ring.stroke(CENTRE, (radius * angle.cos(), radius * angle.sin()), 6.0)).finish()
}

impl Shapes {
    fn new() -> Self {
        let wide = || Stencil::new(PITCH as u32 + 6);
        let small = || Stencil::new(32);
        Self {
            line: Compass::new(|length, at| wide().stroke(CENTRE, at(length, 0.0), 4.0).finish()),
            strong_point: disc(9.0).finish(),
            weak_point: disc(6.0).finish(),
            stone: StoneShapes::new(STONE),
            small_stone: StoneShapes::new(22.0),
            ghost: disc(STONE - 3.0).finish(),
            ghost_rim: dashed_ring(STONE - 2.0),
            ring: Outlined::new(|grow| disc(STONE + 8.0 + grow).cut().disc(CENTRE, STONE - 2.0)),
            destination: Outlined::new(|grow| disc(15.0 + grow)),
            pointer: Compass::new(|length, at| {
                let head = [at(length - 38.0, -9.0), at(length - 23.0, 0.0), at(length - 38.0, 9.0)];
                Outlined::new(|grow| {
                    wide().stroke(at(STONE, 0.0), at(length - 36.0, 0.0), 8.0 + 2.0 * grow).grown(&head, 1.0 + grow)
                })
            }),
            arrow: Compass::new(|length, at| {
                let tip = length - STONE + 5.0;
                let head = [at(tip - 17.0, -15.0), at(tip, 0.0), at(tip - 17.0, 15.0)];
                Outlined::new(|grow| wide().stroke(CENTRE, at(length, 0.0), 8.0 + 2.0 * grow).grown(&head, 1.0 + grow))
            }),
            origin: Outlined::new(|grow| disc(9.0 + grow)),
            badge: Outlined::new(|grow| disc(16.0 + grow)),
            cross: Outlined::new(|grow| {
                let width = 7.0 + 2.0 * grow;
                small().stroke((-13.0, -13.0), (13.0, 13.0), width).stroke((-13.0, 13.0), (13.0, -13.0), width)
            }),
            triangle: Outlined::new(|grow| small().grown(&[(0.0, -22.0), (20.0, 13.0), (-20.0, 13.0)], 1.5 + grow)),
            square: Outlined::new(|grow| {
                small().grown(&[(-15.0, -15.0), (15.0, -15.0), (15.0, 15.0), (-15.0, 15.0)], 1.5 + grow)
            }),
            tally: Outlined {
                outline: Sprite::panel(TALLY_WIDTH + 8, 68, 34),
                shape: Sprite::panel(TALLY_WIDTH, 60, 30),
            },
            numbers: (1..=45).map(|number| Sprite::text(&number.to_string(), 30.0, 24)).collect(),
        }
    }
}
