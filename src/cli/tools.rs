//! `render`, `perft` and `engine`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::arguments::PositionOptions;
use super::endgames;
use crate::app::view::picture;
use crate::engine::Engine;
use crate::model::Language;
use crate::render::{Scene, board_png};
use crate::text::Localizer;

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
