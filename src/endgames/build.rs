//! Building one table, so that a build which is stopped can go on where it was.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use super::Endgames;
use super::file::{TableError, TableFile};
use super::index::TableLayout;
use super::solve::RetrogradeAnalysis;

/// Saving seven stones takes some seconds, so it is not done after every round.
pub const BETWEEN_SAVES: Duration = Duration::from_secs(45);
/// Roughly the share of the time that the first round takes.
const FIRST_ROUND: f64 = 0.25;
/// Roughly the share of the time that is left that each later round takes.
const LATER_ROUND: f64 = 0.12;

/// Solves the table and publishes it at `path`. `progress` hears the share that is done.
pub fn build(
    layout: &TableLayout,
    smaller: &Endgames,
    path: &Path,
    between_saves: Duration,
    mut progress: impl FnMut(f64),
) -> Result<(), TableError> {
    // It has a table's form and checksum, so a damaged one is never built on.
    let unfinished = path.with_extension("unfinished");
    let mut saved_at = Instant::now();
    let mut analysis = match TableFile::open(&unfinished, layout.len()) {
        Ok(saved) => RetrogradeAnalysis::resume(layout, saved.values().to_vec()),
        Err(_) => RetrogradeAnalysis::start(layout, smaller, |done| progress(FIRST_ROUND * done)),
    };
    loop {
        if saved_at.elapsed() >= between_saves {
            TableFile::publish(&unfinished, analysis.values())?;
            saved_at = Instant::now();
        }
        let left = (1.0 - FIRST_ROUND) * (1.0 - LATER_ROUND).powi(i32::from(analysis.round()) - 1);
        if analysis.play_round(|done| progress(1.0 - left * (1.0 - LATER_ROUND * done))) == 0 {
            break;
        }
    }
    TableFile::publish(path, &analysis.finish())?;
    // There is none if the build was quick.
    fs::remove_file(unfinished).ok();
    progress(1.0);
    Ok(())
}
