//! Drawing and encoding a board, timed side by side with the plain way.

use std::time::{Duration, Instant};

use crate::render::{Scene, board_png, plain_board_png};
use crate::rules::{Game, Position, Rules};

const GAMES: u64 = 20;
/// The opening turns have the fullest boards and the longest chains.
const TURNS: usize = 16;
const CAPTION: &str = "Ivory to move";

pub fn run() {
    let scenes = scenes();
    // Makes the sprites, which both ways share, before any clock starts.
    board_png(&scenes[0], CAPTION);

    let mut indexed = DrawTiming::default();
    let mut plain = DrawTiming::default();
    for scene in &scenes {
        indexed.measure(|| board_png(scene, CAPTION));
        plain.measure(|| plain_board_png(scene, CAPTION));
    }
    indexed.print("indexed");
    plain.print("plain");
    println!("{:.1} times as fast over {} boards", plain.time.div_duration_f64(indexed.time), scenes.len());
}

fn scenes() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for seed in 0..GAMES {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = Game::new(Position::start(Rules::Standard));
        while game.turns().len() < TURNS && game.play_random(&mut rng).is_ok() {
            scenes.extend(Scene::of_every_kind(&game));
        }
    }
    scenes
}

#[derive(Default)]
struct DrawTiming {
    /// For all the boards together.
    time: Duration,
    /// Of each board's file, in bytes.
    sizes: Vec<usize>,
}

impl DrawTiming {
    fn measure(&mut self, draw: impl FnOnce() -> Vec<u8>) {
        let started = Instant::now();
        self.sizes.push(draw().len());
        self.time += started.elapsed();
    }

    fn print(&self, name: &str) {
        let boards = self.sizes.len();
        let time = self.time / boards as u32;
        let mean = self.sizes.iter().sum::<usize>() / boards / 1024;
        let most = self.sizes.iter().max().unwrap_or(&0) / 1024;
        println!("{name}: {time:.2?} a board, {mean} KiB on average, {most} KiB at most");
    }
}
