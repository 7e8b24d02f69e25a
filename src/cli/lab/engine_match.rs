//! `fanorona lab match`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use crate::engine::Engine;
use crate::lab::engine_match::EngineMatch;
use crate::lab::engine_process::EngineConfig;
use crate::lab::match_score::{MatchScore, SequentialTest};
use crate::lab::openings::{self, OpeningSet};
use crate::rules::{Game, Position, Rules, Side, numbered_lines};

#[derive(Args)]
pub struct MatchOptions {
    /// The command that starts the engine whose score is reported
    first: String,
    /// The command that starts its opponent
    second: String,
    /// A UGI option for the first engine
    #[arg(long, value_name = "NAME=VALUE")]
    first_option: Vec<String>,
    /// A UGI option for the second engine
    #[arg(long, value_name = "NAME=VALUE")]
    second_option: Vec<String>,
    /// standard, bead, dimy or vela
    #[arg(long, default_value_t)]
    rules: Rules,
    #[arg(long, default_value_t = 400)]
    games: usize,
    /// What follows `go`
    #[arg(long, default_value = "movetime 50")]
    go: String,
    /// What follows `go` for the second engine, if it differs
    #[arg(long)]
    second_go: Option<String>,
    /// Stop as soon as the games tell a gain of LOW Elo from one of HIGH; --games is then the most
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sequential: Option<Vec<f64>>,
    /// Play every game from the usual start
    #[arg(long, conflicts_with_all = ["openings", "openings_file"])]
    from_start: bool,
    /// Take the openings from this file, one position to a line; if it is missing, write them there
    #[arg(long)]
    openings_file: Option<PathBuf>,
    /// Write each game there on a line: the first engine's side, the winner, the opening and the turns
    #[arg(long)]
    games_file: Option<PathBuf>,
    /// Where to look for new openings: tuning, or test for those that training never sees
    #[arg(long, default_value = "tuning")]
    openings: OpeningSet,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games played at once
    #[arg(long, default_value_t = 2)]
    concurrency: usize,
}

pub fn run(options: MatchOptions) -> Result<()> {
    let MatchOptions { rules, games, concurrency, .. } = options;
    ensure!(games > 0 && concurrency > 0, "a match needs at least one game");
    let test = match options.sequential.as_deref() {
        None => None,
        Some(&[fails_at, passes_at]) if fails_at < passes_at => Some(SequentialTest { fails_at, passes_at }),
        Some(_) => bail!("--sequential takes two gains, the lower first"),
    };
    let openings = options.openings()?;
    ensure!(!openings.is_empty(), "there are no openings to play");

    let config = |command, mut options: Vec<_>, limit| {
        // Another program may not have this option, and needs none for the standard game.
        if rules != Rules::Standard {
            options.push(format!("Rules={rules}"));
        }
        EngineConfig { command, options, limit }
    };
    let second_go = options.second_go.unwrap_or_else(|| options.go.clone());
    let engines = [
        config(options.first, options.first_option, options.go),
        config(options.second, options.second_option, second_go),
    ];
    let engine_match = EngineMatch { engines, pairs: games.div_ceil(2), test, concurrency };
    let bar = indicatif::ProgressBar::new_spinner();
    let games_file = options.games_file.map(File::create).transpose().context("cannot write the games' file")?;
    let report = |pair: &[Game; 2], score: &MatchScore| {
        bar.set_message(score.to_string());
        games_file.as_ref().map_or(Ok(()), |file| write_pair(file, pair))
    };
    let score = engine_match.run(&openings, report).context("the match broke off")?;
    bar.finish_and_clear();

    println!("{score}");
    if let Some(test) = test {
        println!("sequential test: {} (ratio {:.2})", test.result(&score), test.log_likelihood_ratio(&score));
    }
    if rules == Rules::Vela {
        let [won, drew, lost] = score.of_the_lighter_side();
        println!("the taker won {won}, drew {drew} and lost {lost}");
    }
    Ok(())
}

impl MatchOptions {
    fn openings(&self) -> Result<Vec<Position>> {
        if self.from_start {
            return Ok(vec![Position::start(self.rules)]);
        }
        if let Some(path) = self.openings_file.as_ref().filter(|path| path.exists()) {
            return read_openings(self.rules, path).with_context(|| format!("cannot read {}", path.display()));
        }
        // The judge has no endgame tables, so that every host picks the same openings.
        let mut judge = Engine::new(Arc::default());
        let openings = openings::balanced(&mut judge, self.rules, self.openings, self.games.div_ceil(2), self.seed);
        if let Some(path) = &self.openings_file {
            let text: String = openings.iter().map(|opening| format!("{opening}\n")).collect();
            fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(openings)
    }
}

fn read_openings(rules: Rules, path: &Path) -> Result<Vec<Position>> {
    let text = fs::read_to_string(path)?;
    let lines = numbered_lines(&text);
    lines.map(|(number, line)| Position::parse(rules, line).with_context(|| format!("line {number}"))).collect()
}

fn write_pair(mut file: &File, pair: &[Game; 2]) -> io::Result<()> {
    for (side, game) in Side::BOTH.into_iter().zip(pair) {
        let winner = game.outcome().and_then(|outcome| outcome.winner).map_or("draw", <&str>::from);
        writeln!(file, "{}\t{winner}\t{}\t{}", <&str>::from(side), game.start(), game.transcript())?;
    }
    Ok(())
}
