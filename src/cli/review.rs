//! `fanorona review`.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use indicatif::ProgressBar;

use super::endgames;
use crate::app::record_fault;
use crate::engine::{Engine, Limits};
use crate::model::{Language, Review};
use crate::rules::{MAX_RECORD_BYTES, Record, Rules};
use crate::terminal;
use crate::text::Voice;

#[derive(Args)]
pub struct ReviewOptions {
    /// A game record
    file: PathBuf,
    /// The rules, for a record that does not name them
    #[arg(long, default_value_t)]
    rules: Rules,
    /// Also write the game as an animated GIF
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
}

pub fn run(options: &ReviewOptions) -> Result<()> {
    let (voice, mut bytes) = (Voice::plain(Language::English), Vec::new());
    let read =
        File::open(&options.file).and_then(|file| file.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", options.file.display()))?;
    let mut review =
        Review::of(Record::read(&bytes, options.rules).map_err(|error| anyhow!(voice.say(&record_fault(&error))))?);

    let bar = ProgressBar::new(100);
    let progress = |done: f64| bar.set_position((100.0 * done) as u64);
    let judgements = Engine::new(endgames::load()?).review(&review.record.game, Limits::default(), progress);
    bar.finish_and_clear();
    review.find_turning_points(&judgements);
    let moments =
        (0..review.turning_points.len()).flat_map(|index| [false, true].map(|better| review.moment(index, better)));
    for message in [review.summary(&judgements)].into_iter().chain(moments.flatten()) {
        writeln!(io::stdout(), "{}", terminal::show(&message, voice))?;
    }
    if let Some(path) = &options.replay {
        fs::write(path, review.replay(voice).unwrap_or_default())
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
