//! The commands that converse in the terminal.

use std::io::{self};

use anyhow::Result;

use super::arguments::{AnalyseOptions, PlayArguments};
use super::{endgames, records};
use crate::app::protocol::{AnalysisOptions, Attachment, Command};
use crate::model::GameId;
use crate::runtime::{Runtime, RuntimeSetup};
use crate::store::Store;
use crate::terminal::{self, Opening, TerminalGame};

pub fn play(options: &PlayArguments) -> Result<()> {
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
