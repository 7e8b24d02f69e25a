//! Another program that speaks UGI.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::rules::Game;

/// An engine that is silent for this long has hung.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Remote {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Remote {
    /// `command` is a program and its arguments; each option is `Name=Value`.
    pub fn start(command: &str, options: &[String]) -> io::Result<Self> {
        let mut words = command.split_whitespace();
        let mut program = Command::new(words.next().unwrap_or_default());
        let mut child = program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let mut remote = Self { child, input, lines };
        remote.ask("ugi", "ugiok")?;
        for option in options {
            writeln!(remote.input, "setoption name {}", option.replacen('=', " value ", 1))?;
        }
        Ok(remote)
    }

    pub fn new_game(&mut self) -> io::Result<()> {
        self.ask("uginewgame\nisready", "readyok").map(drop)
    }

    /// `limit` is what follows `go`.
    pub fn best_turn(&mut self, game: &Game, limit: &str) -> io::Result<String> {
        let moves = if game.turns().is_empty() { String::new() } else { format!(" moves {}", game.transcript()) };
        let answer = self.ask(&format!("position fen {}{moves}\ngo {limit}", game.start()), "bestmove")?;
        Ok(answer.split_whitespace().nth(1).unwrap_or_default().into())
    }

    fn ask(&mut self, request: &str, answer: &str) -> io::Result<String> {
        self.input.write_all(format!("{request}\n").as_bytes())?;
        loop {
            let line = self
                .lines
                .recv_timeout(PATIENCE)
                .map_err(|_| io::Error::other(format!("an engine never said {answer}")))?;
            if line.starts_with(answer) {
                return Ok(line);
            }
        }
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
