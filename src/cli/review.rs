//! `fanorona review`.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use indicatif::ProgressBar;

use super::endgames;
use crate::app::view::review::Variation;
use crate::app::{find_turning_points, view};
use crate::engine::{Engine, Limits};
use crate::model::{Language, Review};
use crate::rules::{MAX_RECORD_BYTES, Record, Rules};
use crate::terminal;
use crate::text::Localizer;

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
    let mut review = Review::of(read_record(options)?);
    let bar = ProgressBar::new(100);
    let progress = |done: f64| bar.set_position((100.0 * done) as u64);
    let judgements = Engine::new(endgames::load()?).review(&review.record.game, Limits::default(), progress);
    bar.finish_and_clear();
    review.turning_points = find_turning_points(&review, &judgements);

    let mut messages = vec![view::review::summary(&review, &judgements)];
    for index in 0..review.turning_points.len() {
        for variation in [Variation::Played, Variation::Better] {
            messages.extend(view::review::turning_point(&review, index, variation));
        }
    }
    for message in &messages {
        writeln!(io::stdout(), "{}", terminal::as_text(message))?;
    }
    if let Some(path) = &options.replay {
        let gif = view::replay::gif(&review, Language::English).context("the replay could not be drawn")?;
        fs::write(path, gif).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn read_record(options: &ReviewOptions) -> Result<Record> {
    // One byte more than a record may have is enough to refuse it.
    let mut bytes = Vec::new();
    File::open(&options.file)
        .and_then(|file| file.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", options.file.display()))?;
    let refusal = |error| anyhow!(Localizer::plain(Language::English).say(&view::refusal::bad_record(&error)));
    Record::read(&bytes, options.rules).map_err(refusal)
}
