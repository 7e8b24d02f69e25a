//! A line graph, for ratings and for winning chances.

use super::indexed::IndexedImage;
use super::ink::{self, mix};
use super::sprite::{Spot, Sprite};
use super::stencil::{CENTRE, Stencil};
use super::surface::Surface;

const SIZE: (u32, u32) = (1000, 480);
// The edges of the plot, inside the labels.
const LEFT: i32 = 130;
const RIGHT: i32 = 955;
const TOP: i32 = 105;
const BOTTOM: i32 = 400;
/// From the highest value to the lowest.
const BLOCKS: [char; 8] = ['█', '▇', '▆', '▅', '▄', '▃', '▂', '▁'];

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
    /// One block character for each value.
    pub fn sparkline(&self) -> String {
        let block = |&value: &f64| {
            // Just under the number of blocks, so that the lowest value still gets the last.
            let index = 7.99 * (self.y(value) - TOP as f32) / (BOTTOM - TOP) as f32;
            BLOCKS[index as usize]
        };
        self.values.iter().map(block).collect()
    }

    pub fn png(&self, title: &str) -> Vec<u8> {
        let mut surface = IndexedImage::new(SIZE, ink::FRAME);
        surface.paint(&Sprite::text(title, 46.0, SIZE.0 - 60), (SIZE.0 as i32 / 2, 46), ink::LABEL);
        self.paint_axes(&mut surface);
        self.paint_line(&mut surface);
        self.paint_marks(&mut surface);
        surface.png()
    }

    fn paint_axes(&self, surface: &mut IndexedImage) {
        let level_line = Sprite::line_through(&[(LEFT as f32, 2.0), (RIGHT as f32, 2.0)], 2.0, (SIZE.0, 5));
        for (value, text) in &self.levels {
            let y = self.y(*value) as i32;
            surface.paint(&level_line, (0, y - 2), ink::PLAQUE);
            surface.paint(&label(text), (LEFT / 2, y), ink::LABEL);
        }
        for (index, text) in &self.ticks {
            surface.paint(&label(text), (self.x(*index) as i32, BOTTOM + 46), mix(ink::FRAME, ink::LABEL, 0.75));
        }
    }

    fn paint_line(&self, surface: &mut IndexedImage) {
        let corners: Vec<_> =
            self.values.iter().enumerate().map(|(index, &value)| (self.x(index), self.y(value))).collect();
        surface.paint(&Sprite::line_through(&corners, 6.0, SIZE), (0, 0), ink::GOLD);
    }

    fn paint_marks(&self, surface: &mut IndexedImage) {
        let disc = |radius: f32| Stencil::new(26).disc(CENTRE, radius).finish();
        let spots = self.marked.iter().filter_map(|&index| self.spot(index));
        for (number, at) in (1..).zip(spots) {
            surface.paint(&disc(23.0), at, ink::WHITE);
            surface.paint(&disc(20.0), at, ink::LOSS);
            surface.paint(&label(&format!("{number}")), at, ink::WHITE);
        }
    }

    fn x(&self, index: usize) -> f32 {
        let last_index = self.values.len().max(2) - 1;
        LEFT as f32 + (RIGHT - LEFT) as f32 * index as f32 / last_index as f32
    }

    fn y(&self, value: f64) -> f32 {
        let low = self.levels.first().map_or(0.0, |(value, _)| *value);
        let high = self.levels.last().map_or(0.0, |(value, _)| *value);
        let share = (value - low) / (high - low).max(f64::EPSILON);
        BOTTOM as f32 - share.clamp(0.0, 1.0) as f32 * (BOTTOM - TOP) as f32
    }

    fn spot(&self, index: usize) -> Option<Spot> {
        let value = *self.values.get(index)?;
        Some((self.x(index) as i32, self.y(value) as i32))
    }
}

fn label(text: &str) -> Sprite {
    Sprite::text(text, 38.0, 105)
}
