//! Razana over UGI, the game-neutral form of UCI.

mod command;
mod error;
mod output;
mod session;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Read};

use self::command::UgiCommand;
use self::error::UgiError;
use self::session::UgiSession;
use crate::engine::Engine;

/// Room for the longest possible game, several times over.
const MAX_LINE_BYTES: u64 = 128 * 1024;

/// Obeys the lines of `input` until it ends or says `quit`, and answers on standard output.
pub fn run(engine: Engine, mut input: impl BufRead) -> io::Result<()> {
    let mut session = UgiSession::new(engine);
    while let Some(parsed) = read_command(&mut input)? {
        let is_last = parsed == Ok(UgiCommand::Quit);
        if let Err(error) = parsed.and_then(|command| session.obey(command)) {
            output::ignored(&error);
        }
        if is_last {
            break;
        }
    }
    session.finish_search();
    Ok(())
}

/// Parses the next line that is not blank. Gives nothing at the end of the input.
fn read_command(input: &mut impl BufRead) -> io::Result<Option<Result<UgiCommand, UgiError>>> {
    loop {
        let mut line = Vec::new();
        let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
        if length == 0 {
            return Ok(None);
        }
        if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            return Ok(Some(Err(UgiError::LineTooLong)));
        }
        if !line.trim_ascii().is_empty() {
            return Ok(Some(String::from_utf8_lossy(&line).parse()));
        }
    }
}
