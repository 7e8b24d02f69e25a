//! Lazy SMP: helper threads search the same turns in another order, and share only the
//! transposition table. The main thread gains from what they leave there.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::search::{Search, SearchContext, ThreadMemory};
use super::{Limits, SearchResult};
use crate::rules::Stones;

/// The main thread's result, with the nodes of all `threads`.
pub fn search(
    context: SearchContext,
    candidates: &[Stones],
    threads: usize,
    memory: &mut ThreadMemory,
    is_enough: &mut dyn FnMut(&SearchResult) -> bool,
) -> SearchResult {
    let main_is_done = AtomicBool::new(false);
    let helper_context = SearchContext { limits: Limits { stop: Some(&main_is_done), ..context.limits }, ..context };
    std::thread::scope(|scope| {
        let mut helpers = Vec::new();
        for number in 1..threads {
            let mut rotated = candidates.to_vec();
            rotated.rotate_left(number % candidates.len());
            helpers.push(scope.spawn(move || {
                Search::new(helper_context, &mut ThreadMemory::new()).iterative_deepening(rotated, &mut |_| false)
            }));
        }

        let mut result = Search::new(context, memory).iterative_deepening(candidates.to_vec(), is_enough);
        main_is_done.store(true, Relaxed);
        for helper in helpers {
            if let Ok(helped) = helper.join() {
                result.nodes += helped.nodes;
            }
        }
        result
    })
}
