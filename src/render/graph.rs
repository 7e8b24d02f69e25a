//! A line graph, for ratings and for winning chances.

use super::indexed::Indexed;
use super::ink::{self, mix};
use super::sprite::{Spot, Sprite, Stencil};
use super::surface::Surface;

const SIZE: (u32, u32) = (1000, 480);
const LEFT: i32 = 130;
const RIGHT: i32 = 955;
const TOP: i32 = 105;
const BOTTOM: i32 = 400;

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// Spread evenly from left to right.
    pub values: Vec<f64>,
    /// Level lines with their labels, in rising order; the first and last bound the graph.
    pub levels: Vec<(f64, String)>,
    /// Labels beneath some of the values, by index.
    pub ticks: Vec<(usize, String)>,
    /// Values to mark with 1, 2, 3 and so on, by index.
    pub marked: Vec<usize>,
}

impl Graph {
    fn y(&self, value: f64) -> f32 {
        let bound = |level: Option<&(f64, String)>| level.map_or(0.0, |(value, _)| *value);
        let (low, high) = (bound(self.levels.first()), bound(self.levels.last()));
        BOTTOM as f32 - ((value - low) / (high - low).max(f64::EPSILON)).clamp(0.0, 1.0) as f32 * (BOTTOM - TOP) as f32
    }

    fn x(&self, index: usize) -> f32 {
        LEFT as f32 + (RIGHT - LEFT) as f32 * index as f32 / (self.values.len().max(2) - 1) as f32
    }

    fn spot(&self, index: usize) -> Option<Spot> {
        Some((self.x(index) as i32, self.y(*self.values.get(index)?) as i32))
    }

    /// One block character for each value.
    pub fn sparkline(&self) -> String {
        let block = |&value: &f64| {
            ['█', '▇', '▆', '▅', '▄', '▃', '▂', '▁']
                [(7.99 * (self.y(value) - TOP as f32) / (BOTTOM - TOP) as f32) as usize]
        };
        self.values.iter().map(block).collect()
    }

    pub fn png(&self, title: &str) -> Vec<u8> {
        let mut surface = Indexed::new(SIZE, ink::FRAME);
        let label = |text: &str| Sprite::text(text, 38.0, 105);
        surface.paint(&Sprite::text(title, 46.0, SIZE.0 - 60), (SIZE.0 as i32 / 2, 46), ink::LABEL);
        let rule = Sprite::line_through(&[(LEFT as f32, 2.0), (RIGHT as f32, 2.0)], 2.0, (SIZE.0, 5));
        for (value, text) in &self.levels {
            let y = self.y(*value) as i32;
            surface.paint(&rule, (0, y - 2), ink::PLAQUE);
            surface.paint(&label(text), (LEFT / 2, y), ink::LABEL);
        }
        for (index, text) in &self.ticks {
            surface.paint(&label(text), (self.x(*index) as i32, BOTTOM + 46), mix(ink::FRAME, ink::LABEL, 0.75));
        }
        let corners: Vec<_> =
            self.values.iter().enumerate().map(|(index, &value)| (self.x(index), self.y(value))).collect();
        surface.paint(&Sprite::line_through(&corners, 6.0, SIZE), (0, 0), ink::GOLD);
        let disc = |radius: f32| Stencil::new(26).disc((0.0, 0.0), radius).finish();
        for (number, at) in (1..).zip(self.marked.iter().filter_map(|&index| self.spot(index))) {
            surface.paint(&disc(23.0), at, ink::WHITE);
            surface.paint(&disc(20.0), at, ink::LOSS);
            surface.paint(&label(&format!("{number}")), at, ink::WHITE);
        }
        surface.png()
    }
}
