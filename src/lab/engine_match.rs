//! A match between two UGI engines, each opening played once with each colour.

use std::io;

use parking_lot::Mutex;

use super::engine_process::EngineProcess;
use super::match_score::MatchScore;
use crate::rules::{Game, Position, Side};

/// How to start one of the engines.
pub struct EngineConfig {
    /// A program and its arguments.
    pub command: String,
    /// Each is `Name=Value`.
    pub options: Vec<String>,
}

pub struct EngineMatch {
    /// The score is the first one's.
    pub engines: [EngineConfig; 2],
    /// What follows `go`, such as `movetime 50`.
    pub limit: String,
    /// How many games are played at once.
    pub concurrency: usize,
}

impl EngineMatch {
    /// `report` hears the score after each pair of games.
    pub fn run(&self, openings: &[Position], report: impl Fn(&MatchScore) + Sync) -> io::Result<MatchScore> {
        let unplayed = Mutex::new(openings.iter());
        let next_opening = || unplayed.lock().next();
        let score = Mutex::new(MatchScore::default());
        let results = super::on_threads(self.concurrency, |_| -> io::Result<()> {
            let [first, second] = &self.engines;
            let mut processes = [EngineProcess::start(first)?, EngineProcess::start(second)?];
            while let Some(opening) = next_opening() {
                let as_light = self.play(&mut processes, opening, Side::Light)?;
                let as_dark = self.play(&mut processes, opening, Side::Dark)?;
                let mut score = score.lock();
                score.add_pair([as_light, as_dark]);
                report(&score);
            }
            Ok(())
        });
        for result in results {
            result?;
        }
        Ok(score.into_inner())
    }

    /// The first engine's points from one game, in which it plays `first_side`.
    fn play(&self, processes: &mut [EngineProcess; 2], opening: &Position, first_side: Side) -> io::Result<f64> {
        for process in processes.iter_mut() {
            process.new_game()?;
        }
        let mut game = Game::new(*opening);
        loop {
            if let Some(outcome) = game.outcome() {
                return Ok(super::points(first_side, outcome.winner));
            }
            let mover = if game.position().side_to_move() == first_side { 0 } else { 1 };
            let turn = processes[mover].best_turn(&game, &self.limit)?;
            if let Err(error) = game.play_text(&turn) {
                let engine = &self.engines[mover].command;
                return Err(io::Error::other(format!("{engine} played {turn} in {}: {error}", game.position())));
            }
        }
    }
}
