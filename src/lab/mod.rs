//! The developers' tools: benchmarks, matches, and the makers of what ships in `assets`.

mod adam;
pub mod book;
pub mod draw_bench;
pub mod engine_match;
pub mod engine_process;
pub mod fit;
mod float_network;
pub mod match_score;
pub mod openings;
pub mod puzzles;
pub mod samples;
pub mod search_bench;
pub mod self_play;
pub mod train;
pub mod verdict_set;
pub mod verdicts;

use crate::rules::Side;

/// Runs `work` on `threads` threads, giving each its number.
fn on_threads<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let work = &work;
        let mut running = Vec::new();
        for number in 0..threads {
            running.push(scope.spawn(move || work(number)));
        }
        let mut results = Vec::new();
        for thread in running {
            results.push(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}

/// What `side` scores in a game: 1 for a win, ½ for a draw and 0 for a loss.
fn points(side: Side, winner: Option<Side>) -> f64 {
    match winner {
        Some(winner) if winner == side => 1.0,
        Some(_) => 0.0,
        None => 0.5,
    }
}
