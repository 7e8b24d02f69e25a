//! The developers' tools: benchmarks, matches, and the makers of what ships in `assets`.

pub mod book;
pub mod contest;
pub mod draw_bench;
pub mod fit;
mod model;
pub mod openings;
pub mod puzzles;
mod remote;
pub mod samples;
pub mod search_bench;
pub mod self_play;
mod tally;
pub mod train;

/// Runs `work` on `threads` threads, giving each its number.
fn on_threads<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let work = &work;
        let running: Vec<_> = (0..threads).map(|number| scope.spawn(move || work(number))).collect();
        running
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}
