//! Drawing and encoding a board, timed side by side with the plain way.

use std::time::{Duration, Instant};

use crate::render::{Scene, board_png, plain_board_png};
use crate::rules::{Game, Position, Rules};

const GAMES: u64 = 20;
/// The opening turns have the fullest boards and the longest chains.
const TURNS: usize = 16;

fn scenes() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for mut rng in (0..GAMES).map(fastrand::Rng::with_seed) {
        let mut game = Game::new(Position::start(Rules::Standard));
        while game.turns().len() < TURNS && game.play_random(&mut rng) {
            let offers = game.chain().slides();
            scenes.push(Scene {
                ringed: offers.iter().map(|slide| slide.from).collect(),
                offers,
                ..Scene::of_game(&game)
            });
        }
    }
    scenes
}

pub fn run() {
    let scenes = scenes();
    let ways = [("indexed", board_png as fn(&Scene, &str) -> Vec<u8>), ("plain", plain_board_png)];
    let (mut times, mut sizes) = ([Duration::ZERO; 2], [Vec::new(), Vec::new()]);
    board_png(&scenes[0], "makes the sprites, which both ways share");
    for scene in &scenes {
        for (way, (_, draw)) in ways.iter().enumerate() {
            let started = Instant::now();
            sizes[way].push(draw(scene, "Ivory to move").len());
            times[way] += started.elapsed();
        }
    }
    for (way, (name, _)) in ways.iter().enumerate() {
        let (mean, most) = (sizes[way].iter().sum::<usize>() / scenes.len(), sizes[way].iter().max().unwrap_or(&0));
        println!(
            "{name}: {:.2?} a board, {} KiB on average, {} KiB at most",
            times[way] / scenes.len() as u32,
            mean / 1024,
            most / 1024
        );
    }
    println!("{:.1} times as fast over {} boards", times[1].div_duration_f64(times[0]), scenes.len());
}
