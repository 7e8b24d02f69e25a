//! Another program that speaks UGI.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::rules::Game;

/// An engine that is silent for this long has hung.
const TIMEOUT: Duration = Duration::from_secs(120);

/// How to start one of the engines.
pub struct EngineConfig {
    /// A program and its arguments.
    pub command: String,
    /// Each is `Name=Value`.
    pub options: Vec<String>,
    /// What follows `go`, such as `movetime 50`.
    pub limit: String,
}

/// It is killed when dropped.
pub struct EngineProcess {
    /// The command that started it.
    name: String,
    child: Child,
    input: ChildStdin,
    /// Its output, read on another thread so that waiting for it can time out.
    lines: Receiver<String>,
}

impl EngineProcess {
    pub fn start(config: &EngineConfig) -> io::Result<Self> {
        let mut words = config.command.split_whitespace();
        let program = words.next().unwrap_or_default();
        let spawned = Command::new(program).args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.map_err(|error| io::Error::other(format!("cannot start {program}: {error}")))?;
        let input = child.stdin.take().expect("it is piped");
        let output = child.stdout.take().expect("it is piped");
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            for line in BufReader::new(output).lines().map_while(Result::ok) {
                if sender.send(line).is_err() {
                    break;
                }
            }
        });

        let mut process = Self { name: config.command.clone(), child, input, lines };
        process.ask("ugi", "ugiok")?;
        for option in &config.options {
            process.send(&format!("setoption name {}", option.replacen('=', " value ", 1)))?;
        }
        Ok(process)
    }

    pub fn new_game(&mut self) -> io::Result<()> {
        self.ask("uginewgame\nisready", "readyok")?;
        Ok(())
    }

    /// `limit` is what follows `go`.
    pub fn best_turn(&mut self, game: &Game, limit: &str) -> io::Result<String> {
        let moves = if game.turns().is_empty() { String::new() } else { format!(" moves {}", game.transcript()) };
        let answer = self.ask(&format!("position fen {}{moves}\ngo {limit}", game.start()), "bestmove")?;
        Ok(answer.split_whitespace().nth(1).unwrap_or_default().into())
    }

    /// A broken pipe is not passed on as one, since that would be taken for the end of this program's own output.
    fn send(&mut self, request: &str) -> io::Result<()> {
        let sent = self.input.write_all(format!("{request}\n").as_bytes());
        sent.map_err(|error| io::Error::other(format!("{} has stopped: {error}", self.name)))
    }

    /// Sends `request`, and waits for a line that begins with `answer`.
    fn ask(&mut self, request: &str, answer: &str) -> io::Result<String> {
        self.send(request)?;
        loop {
            let Ok(line) = self.lines.recv_timeout(TIMEOUT) else {
                return Err(io::Error::other(format!("{} never said {answer}", self.name)));
            };
            // A match without an option that was asked for would measure something else.
            if let Some(reason) = line.strip_prefix("info string ignored: ") {
                return Err(io::Error::other(format!("{} refused a line: {reason}", self.name)));
            }
            if line.starts_with(answer) {
                return Ok(line);
            }
        }
    }
}

impl Drop for EngineProcess {
    fn drop(&mut self) {
        if self.child.kill().is_ok() {
            self.child.wait().ok();
        }
    }
}
