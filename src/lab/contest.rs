//! A match between two UGI engines, each opening played once with each colour.

use std::io;

use parking_lot::Mutex;

use super::remote::Remote;
use super::tally::Tally;
use crate::rules::{Game, Position, Side};

pub struct Entrant {
    pub command: String,
    /// Each is `Name=Value`.
    pub options: Vec<String>,
}

pub struct Contest {
    pub entrants: [Entrant; 2],
    /// What follows `go`, such as `movetime 50`.
    pub limit: String,
    pub concurrency: usize,
}

impl Contest {
    /// `report` hears the tally after each pair of games.
    pub fn run(&self, openings: &[Position], report: impl Fn(&Tally) + Sync) -> io::Result<Tally> {
        let (waiting, tally) = (Mutex::new(openings.iter()), Mutex::new(Tally::default()));
        let next_opening = || waiting.lock().next();
        let outcomes = super::on_threads(self.concurrency, |_| {
            let [first, second] =
                self.entrants.each_ref().map(|entrant| Remote::start(&entrant.command, &entrant.options));
            let mut engines = [first?, second?];
            while let Some(opening) = next_opening() {
                let pair =
                    [self.play(&mut engines, opening, Side::Light)?, self.play(&mut engines, opening, Side::Dark)?];
                let mut tally = tally.lock();
                tally.0.push(pair);
                report(&tally);
            }
            Ok(())
        });
        outcomes.into_iter().collect::<io::Result<()>>().map(|()| tally.into_inner())
    }

    /// The first engine's points from one game, in which it plays `first`.
    fn play(&self, engines: &mut [Remote; 2], opening: &Position, first: Side) -> io::Result<f64> {
        engines.iter_mut().try_for_each(Remote::new_game)?;
        let mut game = Game::new(*opening);
        loop {
            if let Some(outcome) = game.outcome() {
                return Ok(outcome.winner.map_or(0.5, |winner| f64::from(winner == first)));
            }
            let mover = usize::from(game.position().side_to_move() != first);
            let turn = engines[mover].best_turn(&game, &self.limit)?;
            if let Err(error) = game.play_text(&turn) {
                let (engine, position) = (&self.entrants[mover].command, game.position());
                return Err(io::Error::other(format!("{engine} played {turn} in {position}: {error}")));
            }
        }
    }
}
