//! `fanorona endgames`.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use clap::{Subcommand, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use super::settings::Settings;
use crate::endgames::{Census, Endgames, MOST_STONES};
use crate::rules::Stones;

#[derive(Subcommand)]
pub enum EndgamesTask {
    /// Build the tables that are missing or damaged
    Build {
        /// The most stones on the board, from 2 to 7
        #[arg(long, value_parser = value_parser!(u32).range(2..=i64::from(MOST_STONES)))]
        stones: u32,
    },
    /// Print the wins, draws and losses in each table
    Stats,
    /// Check random positions of each table against their successors
    Verify {
        /// How many in each table
        #[arg(long, default_value_t = 1_000_000)]
        positions: u64,
    },
}

/// The tables that are in the data folder.
pub fn load() -> Result<Arc<Endgames>> {
    let endgames = Endgames::at(&Settings::load()?.endgames_dir());
    for error in endgames.load() {
        eprintln!("warning: {error}");
    }
    Ok(endgames.into())
}

pub fn run(task: EndgamesTask) -> Result<()> {
    let endgames = load()?;
    match task {
        EndgamesTask::Build { stones } => build(&endgames, stones),
        EndgamesTask::Stats => print_stats(&endgames),
        EndgamesTask::Verify { positions } => verify(&endgames, positions),
    }
}

fn build(endgames: &Endgames, stones: u32) -> Result<()> {
    let bar = ProgressBar::new(100).with_style(ProgressStyle::with_template("{msg} {wide_bar} {percent}%")?);
    endgames.build(stones, |total, done| {
        let percent = (100.0 * done) as u64;
        // The bar hides itself in a log, which gets a line for each tenth instead.
        if !io::stderr().is_terminal() && percent / 10 > bar.position() / 10 {
            eprintln!("{total} stones: {percent}%");
        }
        bar.set_message(format!("{total} stones"));
        bar.set_position(percent);
    })?;
    bar.finish_and_clear();
    writeln!(io::stdout(), "The tables reach {} stones.", endgames.reach())?;
    Ok(())
}

fn ensure_any(endgames: &Endgames) -> Result<()> {
    ensure!(endgames.reach() > 0, "there are no tables yet; run `fanorona endgames build --stones 5`");
    Ok(())
}

fn verify(endgames: &Endgames, positions: u64) -> Result<()> {
    ensure!(endgames.load().is_empty(), "a table is damaged; `fanorona endgames build --stones N` replaces it");
    ensure_any(endgames)?;
    if let Err(Stones { mover, opponent }) = endgames.verify(positions, &mut fastrand::Rng::new()) {
        bail!("the verdict is wrong where the mover has {mover} and the opponent {opponent}");
    }
    let reach = endgames.reach();
    writeln!(io::stdout(), "{positions} positions of each table up to {reach} stones agree with their successors.")?;
    Ok(())
}

fn print_stats(endgames: &Endgames) -> Result<()> {
    ensure_any(endgames)?;
    let mut output = io::stdout();
    // This header is a released format, so it keeps "waiter" for the opponent.
    writeln!(output, "# mover's stones-waiter's stones\twins\tdraws\tlosses (mirror images counted once)")?;
    for Census { movers, opponents, wins, draws, losses } in endgames.census() {
        writeln!(output, "{movers}-{opponents}\t{wins}\t{draws}\t{losses}")?;
    }
    Ok(())
}
