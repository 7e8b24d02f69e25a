//! A match between two UGI engines, each opening played once with each colour.

use std::io;

use parking_lot::Mutex;

use super::engine_process::{EngineConfig, EngineProcess};
use super::match_score::{MatchScore, SequentialTest, TestResult};
use crate::rules::{Game, Position, Side};

pub struct EngineMatch {
    /// The score is the first one's.
    pub engines: [EngineConfig; 2],
    /// The most that are played. The openings are used again if there are too few.
    pub pairs: usize,
    pub test: Option<SequentialTest>,
    /// How many games are played at once.
    pub concurrency: usize,
}

impl EngineMatch {
    /// `report` hears each pair of games, the first engine's as the lighter side first, and the score so far.
    pub fn run(
        &self,
        openings: &[Position],
        report: impl Fn(&[Game; 2], &MatchScore) -> io::Result<()> + Sync,
    ) -> io::Result<MatchScore> {
        let unplayed = Mutex::new(openings.iter().cycle().take(self.pairs));
        let next_opening = || unplayed.lock().next();
        let score = Mutex::new(MatchScore::default());
        let results = super::on_threads(self.concurrency, |_| -> io::Result<()> {
            let [first, second] = &self.engines;
            let mut processes = [EngineProcess::start(first)?, EngineProcess::start(second)?];
            while let Some(opening) = next_opening() {
                let (as_light, first_points) = self.play(&mut processes, opening, Side::Light)?;
                let (as_dark, second_points) = self.play(&mut processes, opening, Side::Dark)?;
                let mut score = score.lock();
                // A pair that was under way when the test ended must not reopen it.
                if self.is_decided(&score) {
                    break;
                }
                score.add_pair([first_points, second_points]);
                report(&[as_light, as_dark], &score)?;
                if self.is_decided(&score) {
                    break;
                }
            }
            Ok(())
        });
        for result in results {
            result?;
        }
        Ok(score.into_inner())
    }

    fn is_decided(&self, score: &MatchScore) -> bool {
        self.test.is_some_and(|test| test.result(score) != TestResult::Undecided)
    }

    /// One game in which the first engine plays `first_side`, and its points from it.
    fn play(
        &self,
        processes: &mut [EngineProcess; 2],
        opening: &Position,
        first_side: Side,
    ) -> io::Result<(Game, f64)> {
        for process in processes.iter_mut() {
            process.new_game()?;
        }
        let mut game = Game::new(*opening);
        loop {
            if let Some(outcome) = game.outcome() {
                return Ok((game, super::points(first_side, outcome.winner)));
            }
            let mover = if game.position().side_to_move() == first_side { 0 } else { 1 };
            let turn = processes[mover].best_turn(&game, &self.engines[mover].limit)?;
            if let Err(error) = game.play_text(&turn) {
                let engine = &self.engines[mover].command;
                return Err(io::Error::other(format!("{engine} played {turn} in {}: {error}", game.position())));
            }
        }
    }
}
