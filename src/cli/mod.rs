//! Arguments, settings and wiring.

mod arguments;
mod backup;
mod bot;
mod doctor;
mod endgames;
mod env_file;
mod interactive;
mod lab;
mod records;
mod settings;
mod signals;
mod tools;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use self::arguments::{Arguments, Task};
use crate::app::protocol::Command;
use crate::terminal::Opening;

/// Runs the `fanorona` program with this process's arguments and environment.
pub fn main() -> ExitCode {
    let result = match Arguments::parse().task {
        None => bot::run(),
        Some(Task::Play(options)) => interactive::play(&options),
        Some(Task::Learn) => interactive::converse(Opening::Command(Command::Learn)),
        Some(Task::Puzzle) => interactive::converse(Opening::Command(Command::Puzzle)),
        Some(Task::Analyse(options)) => interactive::analyse(options),
        Some(Task::Render { position, output }) => tools::render(&position, &output),
        Some(Task::Perft { position, depth, divide }) => tools::perft(&position, depth, divide),
        Some(Task::Review(options)) => records::review(&options),
        Some(Task::Record(options)) => records::convert(&options),
        Some(Task::Backup { file }) => backup::run(&file),
        Some(Task::Doctor { channel }) => doctor::run(channel),
        Some(Task::Engine) => tools::engine(),
        Some(Task::Endgames(task)) => endgames::run(task),
        Some(Task::Lab(task)) => endgames::load().and_then(|endgames| lab::run(task, endgames)),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen enough, as with `| head`.
        Err(error)
            if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
