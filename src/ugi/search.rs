//! A search on its own thread, which ends by sending `bestmove`.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use parking_lot::Mutex;

use super::command::GoLimits;
use super::output;
use crate::engine::book::Book;
use crate::engine::{Engine, Limits, PlayOptions, SearchRequest, SearchResult};
use crate::model::Level;
use crate::rules::{Game, Stones};

#[derive(Default)]
pub struct StopSignal {
    /// For a search to look at.
    flag: AtomicBool,
    /// For a search that is over to wait on.
    given: OnceLock<()>,
}

impl StopSignal {
    pub fn give(&self) {
        self.flag.store(true, Relaxed);
        self.given.get_or_init(|| ());
    }
}

/// The options that a search follows.
#[derive(Clone, Copy)]
pub struct SearchOptions {
    pub level: Level,
    pub uses_book: bool,
    pub lines: usize,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self { level: Level::FULL, uses_book: true, lines: 1 }
    }
}

pub struct RunningSearch {
    thread: JoinHandle<()>,
    /// Its signal, if it would run until it is stopped.
    endless: Option<Arc<StopSignal>>,
}

impl RunningSearch {
    pub fn start(
        engine: Arc<Mutex<Engine>>,
        game: Game,
        options: SearchOptions,
        go: GoLimits,
        stop: Arc<StopSignal>,
    ) -> Self {
        let position = *game.position();
        let time = go.time(position.side_to_move());
        let has_limit = time.is_some() || go.depth.is_some() || go.nodes.is_some();
        let endless = (go.infinite || !has_limit).then(|| stop.clone());
        let thread = thread::spawn(move || {
            let limits = Limits { depth: go.depth, nodes: go.nodes, time, stop: Some(&stop.flag) };
            let has_clock = go.clocks[position.side_to_move()].is_some();
            let best = choose(&mut engine.lock(), &game, options, limits, has_clock);
            if go.infinite {
                stop.given.wait();
            }
            output::best_move(best.and_then(|effect| position.route_to(effect)));
        });
        Self { thread, endless }
    }

    /// Waits for it, and stops it first if it would never end by itself.
    pub fn finish(self) {
        if let Some(stop) = self.endless {
            stop.give();
        }
        // A panic has been printed already, and the session can go on.
        self.thread.join().ok();
    }
}

/// To ask for several lines is to ask for analysis, which has no level and no dislike of draws.
fn choose(engine: &mut Engine, game: &Game, options: SearchOptions, limits: Limits, has_clock: bool) -> Option<Stones> {
    let SearchOptions { level, uses_book, lines } = options;
    let report = |result: &SearchResult| output::info(game.position(), result);
    if lines > 1 {
        let request = SearchRequest { lines, ..SearchRequest::best(game, limits) };
        let result =
            if uses_book { engine.analyse(&request, report) } else { engine.search_reporting(&request, report) };
        return result.map(|result| result.best());
    }
    let report = |searched: &SearchResult| {
        if uses_book { report(&Book::shipped().revalue(game.position(), searched.clone())) } else { report(searched) }
    };
    let options = PlayOptions { level, uses_book, saves_time: has_clock };
    engine.play_reporting(game, options, limits, &mut fastrand::Rng::new(), report)
}
