//! `fanorona review` and `fanorona record`.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Args;
use indicatif::ProgressBar;

use super::endgames;
use crate::app::protocol::{Attachment, RecordUpload};
use crate::app::{self, records, view};
use crate::engine::{Engine, Limits};
use crate::model::{Review, ReviewId, Stamp, Stamped, Variation};
use crate::rules::{MAX_RECORD_BYTES, Rules};
use crate::terminal;
use crate::text::{Localizer, Phrase, say};

#[derive(Args)]
pub struct RecordOptions {
    /// A game record in any known notation, or - for standard input
    file: PathBuf,
    /// The rules, for a record that does not name them
    #[arg(long, default_value_t)]
    rules: Rules,
}

#[derive(Args)]
pub struct ReviewOptions {
    #[command(flatten)]
    record: RecordOptions,
    /// Which game of the file, if it holds several
    #[arg(long, value_name = "N")]
    game: Option<u64>,
    /// Also write the game as an animated GIF
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
}

/// Prints nothing unless every game can be read.
pub fn convert(options: &RecordOptions) -> Result<()> {
    let games = records::read_all(&read(&options.file)?, options.rules).map_err(refusal)?;
    let texts: Vec<_> = games.iter().map(ToString::to_string).collect();
    Ok(write!(io::stdout(), "{}", texts.join("\n"))?)
}

pub fn review(options: &ReviewOptions) -> Result<()> {
    let upload = RecordUpload { file: Attachment::Fetched(read(&options.record.file)?), game: options.game };
    let chosen = records::choose(&upload, options.record.rules).map_err(refusal)?;
    if chosen.record.game.turns().is_empty() {
        return Err(refusal(say!("record-no-turns")));
    }
    let mut review = Review::of(chosen.record);
    let bar = ProgressBar::new(100);
    let progress = |done: f64| bar.set_position((100.0 * done) as u64);
    app::examine(&mut Engine::new(endgames::load()?), &mut review, Limits::default(), progress);
    bar.finish_and_clear();

    let mut messages = vec![view::review::summary(&review)];
    messages[0].lines.extend(chosen.remark);
    // No button is printed, so the review needs no id of its own.
    let id = Stamped { id: ReviewId::default(), stamp: Stamp::NONE };
    for index in 0..review.turning_points.len() as u8 {
        for variation in [Variation::Played, Variation::Better] {
            messages.extend(view::turning_point::step(&review, id, index, variation, 0));
        }
    }
    let language = terminal::language();
    for message in messages {
        writeln!(io::stdout(), "{}", terminal::as_text(&message.written_for(language)))?;
    }
    if let Some(path) = &options.replay {
        let gif = view::replay::gif(&review, language).context("the replay could not be drawn")?;
        fs::write(path, gif).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// One byte more than a record may have is enough to refuse it.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let cannot_read = || format!("cannot read {}", path.display());
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(cannot_read)?)
    };
    let mut bytes = Vec::new();
    source.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes).with_context(cannot_read)?;
    Ok(bytes)
}

fn refusal(reason: Phrase) -> anyhow::Error {
    anyhow!(Localizer::plain(terminal::language()).say(&reason))
}
