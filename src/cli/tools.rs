//! The commands that need no token.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::arguments::{AnalyseOptions, PlayOptions, PositionOptions};
use super::{endgames, records};
use crate::app::protocol::{AnalysisOptions, Attachment, Command};
use crate::app::view::picture;
use crate::engine::Engine;
use crate::model::{GameId, Language};
use crate::render::{Scene, board_png};
use crate::runtime::{Runtime, RuntimeSetup};
use crate::store::Store;
use crate::terminal::{self, Opening, TerminalGame};
use crate::text::Localizer;

pub fn play(options: &PlayOptions) -> Result<()> {
    let level = if options.two_players { None } else { Some(options.level) };
    let game = TerminalGame { level, rules: options.rules, colour: options.colour };
    converse(Opening::Game(game))
}

pub fn analyse(options: AnalyseOptions) -> Result<()> {
    let AnalyseOptions { position, moves, record, game, rules } = options;
    let record = record.as_deref().map(records::read).transpose()?.map(Attachment::Fetched);
    let options = AnalysisOptions { game: game.map(GameId), position, moves, record, rules };
    converse(Opening::Command(Command::Analyse(options)))
}

/// Nothing is kept once it ends.
pub fn converse(opening: Opening) -> Result<()> {
    let runtime = Runtime::new(RuntimeSetup::new(Store::in_memory()?, endgames::load()?))?;
    let executor = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    Ok(executor.block_on(terminal::run(&runtime, opening, io::stdin().lock(), io::stdout()))?)
}

pub fn render(position: &PositionOptions, output: &Path) -> Result<()> {
    let picture = picture::in_play(Scene::of_position(&position.read()?));
    let png = board_png(&picture.scene, &Localizer::plain(Language::English).say(&picture.caption));
    fs::write(output, png).with_context(|| format!("cannot write {}", output.display()))
}

pub fn perft(position: &PositionOptions, depth: u32, divide: bool) -> Result<()> {
    let position = position.read()?;
    let mut output = io::stdout().lock();
    if !divide || depth == 0 {
        return Ok(writeln!(output, "{}", position.perft(depth))?);
    }
    let mut total = 0;
    for (turn, next) in position.turns() {
        let leaves = position.after(next).perft(depth - 1);
        writeln!(output, "{turn} {leaves}")?;
        total += leaves;
    }
    Ok(writeln!(output, "{total}")?)
}

pub fn engine() -> Result<()> {
    Ok(crate::ugi::run(Engine::new(endgames::load()?), io::stdin().lock())?)
}
