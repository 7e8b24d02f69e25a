//! Razana over UGI, the game-neutral form of UCI.

mod command;
mod error;
mod output;
mod search;
mod session;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Read};
use std::sync::{Arc, mpsc};
use std::thread;

use self::command::UgiCommand;
use self::error::UgiError;
use self::search::StopSignal;
use self::session::UgiSession;
use crate::engine::Engine;

/// Room for the longest possible game, several times over.
const MAX_LINE_BYTES: u64 = 128 * 1024;
/// How far the reading may run ahead of a session that waits for a search.
const MOST_WAITING_LINES: usize = 1024;

/// One line of input.
struct Order {
    command: Result<UgiCommand, UgiError>,
    /// The first word, in lower case. It tells what a line that is refused set out to do.
    keyword: String,
    /// Ends the search, if it starts one.
    stop: Arc<StopSignal>,
}

/// Obeys the lines of `input` until it ends or says `quit`, and answers on standard output.
///
/// Some commands wait for the search before them, so the lines are read on one thread and obeyed on another:
/// `stop` then takes effect as soon as it is read.
pub fn run(engine: Engine, mut input: impl BufRead) -> io::Result<()> {
    let (sender, orders) = mpsc::sync_channel(MOST_WAITING_LINES);
    thread::scope(move |scope| {
        scope.spawn(move || UgiSession::new(engine).obey_all(orders));
        let mut searches: Vec<Arc<StopSignal>> = Vec::new();
        while let Some(order) = read_order(&mut input)? {
            // The session lets go of a signal when its search is over.
            searches.retain(|stop| Arc::strong_count(stop) > 1);
            match order.command {
                Ok(UgiCommand::Go(_)) => searches.push(order.stop.clone()),
                Ok(UgiCommand::Stop) => searches.iter().for_each(|stop| stop.give()),
                // The earlier searches of a script are left to finish.
                Ok(UgiCommand::Quit) => {
                    searches.last().inspect(|stop| stop.give());
                    break;
                }
                _ => {}
            }
            if sender.send(order).is_err() {
                break;
            }
        }
        Ok(())
    })
}

/// Parses the next line that is not blank. Gives nothing at the end of the input.
fn read_order(input: &mut impl BufRead) -> io::Result<Option<Order>> {
    let mut line = Vec::new();
    while line.trim_ascii().is_empty() {
        line.clear();
        if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
    }
    let text = String::from_utf8_lossy(&line);
    let command = if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        Err(UgiError::LineTooLong)
    } else {
        text.parse()
    };
    let keyword = text.split_whitespace().next().unwrap_or_default().to_ascii_lowercase();
    Ok(Some(Order { command, keyword, stop: Arc::default() }))
}
