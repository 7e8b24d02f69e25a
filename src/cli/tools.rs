//! The commands that need no token.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::arguments::{PlayOptions, PositionOptions};
use super::endgames;
use crate::app::{App, position_picture};
use crate::engine::Engine;
use crate::model::Language;
use crate::render::board_png;
use crate::store::Store;
use crate::terminal::{Setup, Terminal};
use crate::text::Voice;

pub fn play(options: &PlayOptions) -> Result<()> {
    let setup =
        Setup { level: (!options.two_players).then_some(options.level), rules: options.rules, colour: options.colour };
    let app = App::new(Store::in_memory()?, fastrand::Rng::new());
    Ok(Terminal::new(app, Engine::new(endgames::load()?), io::stdout()).play(&setup, io::stdin().lock())?)
}

pub fn render(position: &PositionOptions, output: &Path) -> Result<()> {
    let picture = position_picture(&position.read()?);
    let png = board_png(&picture.scene, &Voice::plain(Language::English).say(&picture.caption));
    fs::write(output, png).with_context(|| format!("cannot write {}", output.display()))
}

pub fn perft(position: &PositionOptions, depth: u32, divide: bool) -> Result<()> {
    let (position, mut output) = (position.read()?, io::stdout().lock());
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
