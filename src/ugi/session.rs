//! What the engine remembers between commands, and the thread on which it searches.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};

use parking_lot::Mutex;

use super::command::{GoLimits, UgiCommand, UgiOption};
use super::error::UgiError;
use super::output;
use crate::engine::{Engine, Limits};
use crate::model::Level;
use crate::rules::{Game, Position, Rules};

pub struct UgiSession {
    /// Locked by the search's thread for as long as it searches.
    engine: Arc<Mutex<Engine>>,
    game: Game,
    level: Level,
    search: Option<RunningSearch>,
}

impl UgiSession {
    pub fn new(engine: Engine) -> Self {
        let game = Game::new(Position::start(Rules::default()));
        Self { engine: Arc::new(Mutex::new(engine)), game, level: Level::FULL, search: None }
    }

    pub fn obey(&mut self, command: UgiCommand) -> Result<(), UgiError> {
        let rules = self.game.position().rules();
        match command {
            UgiCommand::Ugi => output::introduce(),
            UgiCommand::IsReady => output::ready(),
            UgiCommand::Query(query) => output::response(query, &self.game),
            UgiCommand::Position(text) => self.game = text.to_game(rules)?,
            UgiCommand::NewGame => {
                self.finish_search();
                self.engine.lock().clear();
                self.game = Game::new(Position::start(rules));
            }
            UgiCommand::SetOption(option) => {
                self.finish_search();
                self.set_option(option);
            }
            UgiCommand::Go(go) => {
                self.finish_search();
                self.search = Some(RunningSearch::start(self.engine.clone(), self.game.clone(), self.level, go));
            }
            UgiCommand::Stop | UgiCommand::Quit => {
                if let Some(search) = self.search.take() {
                    search.stop();
                }
            }
        }
        Ok(())
    }

    /// Waits for the search, and stops it first if it would never end by itself.
    pub fn finish_search(&mut self) {
        match self.search.take() {
            Some(search) if search.is_endless => search.stop(),
            Some(search) => search.wait(),
            None => {}
        }
    }

    fn set_option(&mut self, option: UgiOption) {
        match option {
            UgiOption::Threads(threads) => self.engine.lock().set_threads(threads),
            UgiOption::Hash(mebibytes) => self.engine.lock().set_hash(mebibytes),
            UgiOption::Level(level) => self.level = level,
            UgiOption::Rules(rules) => self.game = Game::new(Position::start(rules)),
        }
    }
}

/// A search on its own thread, which ends by sending `bestmove`.
struct RunningSearch {
    thread: JoinHandle<()>,
    stop: Arc<AtomicBool>,
    /// Whether it would run until it is stopped.
    is_endless: bool,
}

impl RunningSearch {
    fn start(engine: Arc<Mutex<Engine>>, game: Game, level: Level, go: GoLimits) -> Self {
        let time = go.time(game.position().side_to_move());
        let has_limit = time.is_some() || go.depth.is_some() || go.nodes.is_some();
        let is_endless = go.infinite || !has_limit;
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = stop.clone();
        let thread = thread::spawn(move || {
            let position = game.position();
            let limits = Limits { depth: go.depth, nodes: go.nodes, time, stop: Some(&stopped) };
            let mut rng = fastrand::Rng::new();
            let best =
                engine.lock().play_reporting(&game, level, limits, &mut rng, |result| output::info(position, result));
            while go.infinite && !stopped.load(Relaxed) {
                thread::park();
            }
            output::best_move(best.and_then(|effect| position.route_to(effect)));
        });
        Self { thread, stop, is_endless }
    }

    fn stop(self) {
        self.stop.store(true, Relaxed);
        self.thread.thread().unpark();
        self.wait();
    }

    fn wait(self) {
        // A panic has been printed already, and the session can go on.
        self.thread.join().ok();
    }
}
