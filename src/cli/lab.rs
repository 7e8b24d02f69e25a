//! `fanorona lab`: the developers' tools.

use anyhow::Result;
use clap::Subcommand;

use crate::lab;

#[derive(Subcommand)]
pub enum LabTask {
    /// Time the drawing of boards against the plain way
    DrawBench,
}

pub fn run(task: LabTask) -> Result<()> {
    match task {
        LabTask::DrawBench => lab::draw_bench::run(),
    }
    Ok(())
}
