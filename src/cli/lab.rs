//! `fanorona lab`: the developers' tools.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};

use crate::endgames::Endgames;
use crate::engine::Engine;
use crate::engine::network::Network;
use crate::lab::contest::{Contest, Entrant};
use crate::lab::openings::{self, Pool};
use crate::lab::samples::Sample;
use crate::lab::{book, draw_bench, fit, puzzles, search_bench, self_play, train};
use crate::rules::Rules;
use crate::ugi;

#[derive(Subcommand)]
pub enum LabTask {
    /// Time the drawing of boards against the plain way
    DrawBench,
    /// Search fixed positions to a fixed depth; the node total fingerprints the search
    Bench,
    /// Print an opening book
    Book {
        /// Nodes for each search
        #[arg(long, default_value_t = 8_000_000)]
        nodes: u64,
    },
    /// Print puzzles mined from the engine's own games
    Puzzles {
        #[arg(long, default_value_t = 1100)]
        count: usize,
        #[arg(long, default_value_t = 2)]
        threads: usize,
    },
    /// Fit the curve from score to winning chances on self-play
    Fit {
        #[arg(long, default_value_t = 400)]
        games: usize,
    },
    /// Play two UGI engines against each other from balanced openings
    Match(MatchOptions),
    /// Speak UGI with a network from a file
    Engine {
        #[arg(long)]
        network: PathBuf,
    },
    /// Append training samples from the engine's own games to a file
    SelfPlay {
        output: PathBuf,
        #[arg(long, default_value_t)]
        rules: Rules,
        /// Nodes for each turn
        #[arg(long, default_value_t = 3000)]
        nodes: u64,
        #[arg(long, default_value_t = 600)]
        seconds: u64,
        #[arg(long, default_value_t = 2)]
        threads: usize,
        /// Play with this network instead of the shipped one
        #[arg(long)]
        network: Option<PathBuf>,
    },
    /// Fit a new network to files of samples
    Train {
        #[arg(required = true)]
        samples: Vec<PathBuf>,
        #[arg(long, default_value_t)]
        rules: Rules,
        #[arg(long, default_value_t = 12)]
        epochs: usize,
        #[arg(long)]
        output: PathBuf,
    },
}

#[derive(Args)]
pub struct MatchOptions {
    /// The command that starts the engine whose score is reported
    first: String,
    second: String,
    #[arg(long, value_name = "NAME=VALUE")]
    first_option: Vec<String>,
    #[arg(long, value_name = "NAME=VALUE")]
    second_option: Vec<String>,
    #[arg(long, default_value_t)]
    rules: Rules,
    #[arg(long, default_value_t = 400)]
    games: usize,
    /// What follows `go`
    #[arg(long, default_value = "movetime 50")]
    go: String,
    /// tuning, or test for those that training never sees
    #[arg(long, default_value = "tuning")]
    openings: Pool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games played at once
    #[arg(long, default_value_t = 2)]
    concurrency: usize,
}

pub fn run(task: LabTask, endgames: Arc<Endgames>) -> Result<()> {
    let engine_with = |path: Option<PathBuf>| {
        let read =
            |path: PathBuf| Network::from_bytes(&read(&path)?).context("the file is not a network of today's shape");
        let (network, endgames) = (path.map(read).transpose()?.map(Arc::from), endgames.clone());
        anyhow::Ok(move || Engine::new(endgames.clone()).with_network(network.clone()))
    };
    match task {
        LabTask::DrawBench => draw_bench::run(),
        LabTask::Bench => search_bench::run(),
        LabTask::Book { nodes } => print!("{}", book::make(&mut engine_with(None)?(), nodes)),
        LabTask::Puzzles { count, threads } => {
            puzzles::mine(count, threads, engine_with(None)?).iter().for_each(|puzzle| println!("{puzzle}"))
        }
        LabTask::Fit { games } => fit::run(&mut engine_with(None)?(), games),
        LabTask::Match(options) => play_match(options, &mut Engine::new(Arc::default()))?,
        LabTask::Engine { network } => ugi::run(engine_with(Some(network))?(), io::stdin().lock())?,
        LabTask::SelfPlay { output, rules, nodes, seconds, threads, network } => {
            let plan = self_play::Plan { rules, nodes, duration: Duration::from_secs(seconds), threads };
            let file = File::options().create(true).append(true).open(output)?;
            println!("{} samples", self_play::run(&plan, engine_with(network)?, &file)?);
        }
        LabTask::Train { samples: files, rules, epochs, output } => {
            let mut samples = Vec::new();
            for path in files {
                samples.extend(read(&path)?.as_chunks().0.iter().map(Sample::from_bytes));
            }
            let network = train::run(rules, samples, epochs, |epoch, training, held_out| {
                println!("epoch {epoch}: squared error {training:.5} in training, {held_out:.5} held out");
            });
            fs::write(output, bytemuck::bytes_of(&*network))?;
        }
    }
    Ok(())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn play_match(options: MatchOptions, judge: &mut Engine) -> Result<()> {
    let MatchOptions { rules, games, concurrency, .. } = options;
    ensure!(games > 0 && concurrency > 0, "a match needs at least one game");
    let openings = openings::balanced(judge, rules, options.openings, games.div_ceil(2), options.seed);
    ensure!(!openings.is_empty(), "no balanced opening was found");
    let entrant = |command, mut options: Vec<_>| {
        options.extend((rules != Rules::Standard).then(|| format!("Rules={rules}")));
        Entrant { command, options }
    };
    let entrants = [entrant(options.first, options.first_option), entrant(options.second, options.second_option)];
    let bar = indicatif::ProgressBar::new_spinner();
    let contest = Contest { entrants, limit: options.go, concurrency };
    let tally = contest.run(&openings, |tally| bar.set_message(tally.to_string())).context("the match broke off")?;
    bar.finish_and_clear();
    println!("{tally}");
    Ok(())
}
