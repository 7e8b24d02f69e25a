//! The lines that the engine sends.

use std::io::{self, Write};

use strum::VariantArray;

use super::command::{MAX_HASH_MEBIBYTES, MAX_LINES, MAX_THREADS, UgiQuery};
use super::error::UgiError;
use crate::engine::{Engine, SearchResult};
use crate::rules::{Game, Position, Rules, Side, Turn};

pub fn introduce() {
    let default_hash = Engine::DEFAULT_HASH_MEBIBYTES;
    send(concat!("id name Razana ", env!("CARGO_PKG_VERSION")));
    send("id author the fanorona authors");
    send(&format!("option name Threads type spin default 1 min 1 max {MAX_THREADS}"));
    send(&format!("option name Hash type spin default {default_hash} min 1 max {MAX_HASH_MEBIBYTES}"));
    send("option name Level type spin default 6 min 1 max 6");
    let rule_sets: String = Rules::VARIANTS.iter().map(|rules| format!(" var {rules}")).collect();
    send(&format!("option name Rules type combo default {}{rule_sets}", Rules::default()));
    send(&format!("option name MultiPV type spin default 1 min 1 max {MAX_LINES}"));
    send("option name OwnBook type check default true");
    send("ugiok");
}

pub fn ready() {
    send("readyok");
}

pub fn ignored(error: &UgiError) {
    send(&format!("info string ignored: {error}"));
}

pub fn response(query: UgiQuery, game: Option<&Game>) {
    let Some(game) = game else { return send("response none") };
    let answer = match query {
        UgiQuery::P1Turn => (game.position().side_to_move() == Side::Light).to_string(),
        UgiQuery::GameOver => game.outcome().is_some().to_string(),
        UgiQuery::Result => result_name(game).to_owned(),
    };
    send(&format!("response {answer}"));
}

/// Reports one finished depth of a search from `position`.
pub fn info(position: &Position, result: &SearchResult) {
    let SearchResult { ref lines, depth, nodes, elapsed } = *result;
    let millis = elapsed.as_millis();
    let speed = (nodes as f64 / elapsed.as_secs_f64()) as u64;
    for (rank, line) in (1..).zip(lines) {
        let rank = if lines.len() > 1 { format!(" multipv {rank}") } else { String::new() };
        let score = match line.score.turns_to_end() {
            // A mate is counted in the winner's own turns.
            Some(turns) => format!("mate {}", line.score.0.signum() * (turns + 1) / 2),
            None => format!("cp {}", line.score.0),
        };
        let turns: String = line.turns(position).map(|turn| format!(" {turn}")).collect();
        send(&format!("info depth {depth}{rank} score {score} time {millis} nodes {nodes} nps {speed} pv{turns}"));
    }
}

pub fn best_move(turn: Option<Turn>) {
    match turn {
        Some(turn) => send(&format!("bestmove {turn}")),
        None => send("bestmove none"),
    }
}

fn result_name(game: &Game) -> &'static str {
    let Some(outcome) = game.outcome() else { return "none" };
    match outcome.winner {
        Some(Side::Light) => "p1win",
        Some(Side::Dark) => "p2win",
        None => "draw",
    }
}

/// An error is dropped: a reader that has gone away will close the input too, which ends the session.
fn send(line: &str) {
    writeln!(io::stdout(), "{line}").ok();
}
