//! `fanorona lab`: the developers' tools.

mod engine_match;

use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Subcommand;

use self::engine_match::MatchOptions;
use crate::endgames::Endgames;
use crate::engine::Engine;
use crate::engine::book::Book;
use crate::engine::network::Network;
use crate::lab::book::BookPlan;
use crate::lab::samples::{Sample, SampleFile};
use crate::lab::self_play::SelfPlayPlan;
use crate::lab::train::{EpochReport, TrainingPlan};
use crate::lab::verdict_set::{self, LABELS_IN_A_GAME, LabelledGame, LabellingPlan};
use crate::lab::verdicts::Agreement;
use crate::lab::{book, draw_bench, fit, puzzles, search_bench, self_play, train};
use crate::model::Puzzle;
use crate::rules::{Rules, numbered_lines};
use crate::ugi;

#[derive(Subcommand)]
pub enum LabTask {
    /// Time the drawing of boards against the plain way
    DrawBench,
    /// Search fixed positions to a fixed depth; the node total fingerprints the search
    Bench,
    /// Grow an opening book, and print its best replies in the first three turns
    Book {
        /// Nodes for each search
        #[arg(long, default_value_t = 8_000_000)]
        nodes: u64,
        /// Stop when the book holds this many
        #[arg(long, default_value_t = 60)]
        positions: usize,
        /// Go on with the book in this file, and add to it
        #[arg(long)]
        file: Option<PathBuf>,
    },
    /// Print puzzles mined from the engine's own games
    Puzzles {
        #[arg(long, default_value_t = 1100)]
        count: usize,
        #[arg(long, default_value_t = 2)]
        threads: usize,
        /// Go on with the puzzles in this file, and add to it instead
        #[arg(long)]
        file: Option<PathBuf>,
    },
    /// Fit the curve from score to winning chances on self-play
    Fit {
        #[arg(long, default_value_t = 400)]
        games: usize,
    },
    /// Measure a review's verdicts against those of far deeper searches
    Verdicts {
        /// The labelled games; more are added until there are enough
        file: PathBuf,
        /// How many labelled turns are enough
        #[arg(long, default_value = "500")]
        positions: NonZeroUsize,
        /// Nodes for each new label
        #[arg(long, default_value_t = 6_750_000)]
        nodes: u64,
        #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..))]
        threads: u8,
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
        /// End this percentage of the games once the captures stop
        #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=100))]
        short_games: u8,
        #[arg(long, default_value_t = 600)]
        seconds: u64,
        #[arg(long, default_value_t = 2)]
        threads: usize,
        /// Play with this network instead of the shipped one
        #[arg(long)]
        network: Option<PathBuf>,
    },
    /// Fit a network to files of samples
    Train {
        #[arg(required = true)]
        samples: Vec<PathBuf>,
        #[arg(long, default_value_t)]
        rules: Rules,
        #[arg(long, default_value_t = 12)]
        epochs: usize,
        /// Go on from this network instead of from random weights
        #[arg(long, value_name = "NETWORK")]
        from: Option<PathBuf>,
        /// Give each kind of position a first layer of its own, which takes millions of samples
        #[arg(long)]
        split: bool,
        #[arg(long)]
        output: PathBuf,
    },
}

pub fn run(task: LabTask, endgames: Arc<Endgames>) -> Result<()> {
    let new_engine = || Engine::new(endgames.clone());
    match task {
        LabTask::DrawBench => draw_bench::run(),
        LabTask::Bench => search_bench::run(),
        LabTask::Book { nodes, positions, file } => grow_book(&BookPlan { nodes, positions }, file, new_engine())?,
        LabTask::Puzzles { count, threads, file: None } => {
            puzzles::mine(Vec::new(), count, threads, new_engine, io::stdout())?;
        }
        LabTask::Puzzles { count, threads, file: Some(file) } => {
            let (found, journal) = open_journal(&file, read_puzzles)?;
            puzzles::mine(found, count, threads, new_engine, journal)?;
        }
        LabTask::Fit { games } => fit::run(&mut new_engine(), games),
        LabTask::Verdicts { file, positions, nodes, threads } => {
            let threads = usize::from(threads);
            let (mut games, journal) = open_journal(&file, LabelledGame::parse_all)?;
            let missing = positions.get().div_ceil(LABELS_IN_A_GAME).saturating_sub(games.len());
            let plan = LabellingPlan { games: missing, nodes, threads };
            games.extend(verdict_set::label_new_games(&plan, new_engine, journal)?);
            println!("{}", Agreement::measure(&games, threads, new_engine));
        }
        LabTask::Match(options) => engine_match::run(options)?,
        LabTask::Engine { network } => {
            let network = read_network(&network)?;
            ugi::run(new_engine().with_network(Some(network.into())), io::stdin().lock())?;
        }
        LabTask::SelfPlay { output, rules, nodes, short_games, seconds, threads, network } => {
            let short_games = f32::from(short_games) / 100.0;
            let plan = SelfPlayPlan { rules, nodes, short_games, duration: Duration::from_secs(seconds), threads };
            let file = SampleFile::open(&output)?;
            let network = network.as_deref().map(read_network).transpose()?.map(Arc::new);
            let count = self_play::run(&plan, || new_engine().with_network(network.clone()), &file)?;
            println!("{count} samples");
        }
        LabTask::Train { samples, rules, epochs, from, split, output } => {
            let start = from.as_deref().map(read_network).transpose()?;
            train_network(&samples, &TrainingPlan { rules, epochs, start, splits: split }, &output)?;
        }
    }
    Ok(())
}

fn grow_book(plan: &BookPlan, path: Option<PathBuf>, mut engine: Engine) -> Result<()> {
    let (mut book, journal): (_, Box<dyn Write>) = match path {
        Some(path) => {
            let (book, file) = open_journal(&path, |text| Ok(Book::parse(text)?))?;
            (book, Box::new(file))
        }
        None => (Book::default(), Box::new(io::sink())),
    };
    book::grow(&mut book, plan, &mut engine, journal)?;
    print!("{}", book::summary(&book));
    Ok(())
}

/// What a file of lines holds so far, and the file, ready to be added to.
fn open_journal<T>(path: &Path, parse: impl Fn(&str) -> Result<T>) -> Result<(T, File)> {
    let open = || {
        let mut file = File::options().create(true).read(true).append(true).open(path)?;
        let text = io::read_to_string(&file)?;
        let contents = parse(&text)?;
        // An editor may have saved the last line without its end.
        if !text.is_empty() && !text.ends_with('\n') {
            writeln!(file)?;
        }
        anyhow::Ok((contents, file))
    };
    open().with_context(|| format!("cannot go on with {}", path.display()))
}

fn read_puzzles(text: &str) -> Result<Vec<Puzzle>> {
    let read = |(number, line)| Puzzle::parse(line).with_context(|| format!("line {number} is not a puzzle"));
    numbered_lines(text).map(read).collect()
}

fn train_network(sample_files: &[PathBuf], plan: &TrainingPlan, output: &Path) -> Result<()> {
    let files = sample_files.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?;
    let samples = train::merge(plan.rules, files.iter().flat_map(|file| Sample::read_all(file)));
    drop(files);
    ensure!(!samples.is_empty(), "there are no samples");
    let cannot_write = || format!("cannot write {}", output.display());
    // Tried first, so that a bad path costs no training.
    File::options().create(true).append(true).open(output).with_context(cannot_write)?;
    println!("{} different positions", samples.len());
    let network = train::run(plan, samples, |EpochReport { epoch, training_error, held_out_error }| {
        println!("epoch {epoch}: squared error {training_error:.5} in training, {held_out_error:.5} held out");
    });
    fs::write(output, network.to_bytes()).with_context(cannot_write)
}

fn read_network(path: &Path) -> Result<Network> {
    let bytes = read(path)?;
    Network::from_bytes(&bytes)
        .or_else(|| Network::from_early_bytes(&bytes))
        .with_context(|| format!("{} is not a network", path.display()))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
