//! Razana over UGI, the game-neutral form of UCI.

mod command;

use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::JoinHandle;

use parking_lot::Mutex;

use self::command::{Command, Go, MAX_HASH_MEBIBYTES, MAX_THREADS, Query, Setting};
use crate::engine::{Engine, Limits, SearchResult};
use crate::model::Level;
use crate::rules::{Game, Position, Rules, Side};

/// Room for the longest possible game, several times over.
const MAX_LINE_BYTES: u64 = 128 * 1024;

struct Session {
    engine: Arc<Mutex<Engine>>,
    game: Game,
    rules: Rules,
    level: Level,
    stop: Arc<AtomicBool>,
    search: Option<JoinHandle<()>>,
    /// Whether the search would run until it is stopped.
    endless: bool,
}

/// A reader that has gone away will close the input too, which ends the session.
fn send(line: &str) {
    writeln!(io::stdout(), "{line}").ok();
}

pub fn run(engine: Engine, mut input: impl BufRead) -> io::Result<()> {
    let rules = Rules::default();
    let (engine, game) = (Arc::new(Mutex::new(engine)), Game::new(Position::start(rules)));
    let mut session =
        Session { engine, game, rules, level: Level::FULL, stop: Arc::default(), search: None, endless: false };
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
            session.finish_search();
            return Ok(());
        }
        let command = if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(format!("a line is at most {MAX_LINE_BYTES} bytes long"))
        } else if line.trim_ascii().is_empty() {
            continue;
        } else {
            String::from_utf8_lossy(&line).parse()
        };
        let quits = command == Ok(Command::Quit);
        if let Err(reason) = command.and_then(|command| session.obey(command)) {
            send(&format!("info string ignored: {reason}"));
        }
        if quits {
            return Ok(());
        }
    }
}

impl Session {
    fn obey(&mut self, command: Command) -> Result<(), String> {
        match command {
            Command::Ugi => introduce(),
            Command::IsReady => send("readyok"),
            Command::Query(query) => send(&format!("response {}", self.answer(query))),
            Command::Position { fen, turns } => self.game = game_from(self.rules, fen, &turns)?,
            Command::NewGame => {
                self.finish_search();
                self.engine.lock().forget();
                self.game = Game::new(Position::start(self.rules));
            }
            Command::Set(setting) => self.set(setting),
            Command::Go(go) => self.go(go),
            Command::Stop | Command::Quit => {
                self.endless = true;
                self.finish_search();
            }
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting) {
        self.finish_search();
        match setting {
            Setting::Threads(threads) => self.engine.lock().threads = threads,
            Setting::Hash(mebibytes) => self.engine.lock().set_hash(mebibytes),
            Setting::Level(level) => self.level = level,
            Setting::Rules(rules) => (self.rules, self.game) = (rules, Game::new(Position::start(rules))),
        }
    }

    fn answer(&self, query: Query) -> String {
        let outcome = self.game.outcome();
        match (query, outcome.map(|outcome| outcome.winner)) {
            (Query::P1Turn, _) => (self.game.position().side_to_move() == Side::Light).to_string(),
            (Query::GameOver, _) => outcome.is_some().to_string(),
            (Query::Result, None) => "none".into(),
            (Query::Result, Some(None)) => "draw".into(),
            (Query::Result, Some(Some(Side::Light))) => "p1win".into(),
            (Query::Result, Some(Some(Side::Dark))) => "p2win".into(),
        }
    }

    fn go(&mut self, go: Go) {
        self.finish_search();
        let (engine, game, level, stop) = (self.engine.clone(), self.game.clone(), self.level, self.stop.clone());
        let time = go.time(game.position().side_to_move());
        self.endless = go.infinite || (time, go.depth, go.nodes) == (None, None, None);
        self.search = Some(std::thread::spawn(move || {
            let (position, limits) =
                (game.position(), Limits { depth: go.depth, nodes: go.nodes, time, stop: Some(&stop) });
            let best = engine
                .lock()
                .play_aloud(&game, level, limits, &mut fastrand::Rng::new(), |found| send(&info(position, found)));
            while go.infinite && !stop.load(Relaxed) {
                std::thread::park();
            }
            let turn = best.and_then(|next| position.route_to(next));
            send(&format!("bestmove {}", turn.map_or("none".into(), |turn| turn.to_string())));
        }));
    }

    /// Waits for the search, and stops it first if it would never end by itself.
    fn finish_search(&mut self) {
        if let Some(search) = self.search.take() {
            self.stop.store(self.endless, Relaxed);
            search.thread().unpark();
            search.join().ok();
            self.stop.store(false, Relaxed);
        }
    }
}

fn game_from(rules: Rules, fen: Option<String>, turns: &str) -> Result<Game, String> {
    let start = fen.map_or(Ok(Position::start(rules)), |fen| Position::parse(rules, &fen));
    let mut game = Game::new(start.map_err(|error| error.to_string())?);
    for (number, turn) in (1..).zip(turns.split_whitespace()) {
        game.play_text(turn).map_err(|error| format!("turn {number}: {error}"))?;
    }
    Ok(game)
}

fn introduce() {
    send(concat!("id name Razana ", env!("CARGO_PKG_VERSION"), "\nid author the fanorona authors"));
    send(&format!("option name Threads type spin default 1 min 1 max {MAX_THREADS}"));
    send(&format!(
        "option name Hash type spin default {} min 1 max {MAX_HASH_MEBIBYTES}",
        Engine::USUAL_HASH_MEBIBYTES
    ));
    send("option name Level type spin default 6 min 1 max 6");
    send("option name Rules type combo default standard var standard var bead var dimy\nugiok");
}

fn info(position: &Position, found: &SearchResult) -> String {
    let SearchResult { best, score, depth, nodes, elapsed } = *found;
    let score = score
        .turns_to_end()
        .map_or(format!("cp {}", score.0), |turns| format!("mate {}", score.0.signum() * (turns + 1) / 2));
    let speed = (nodes as f64 / elapsed.as_secs_f64()) as u64;
    let turn = position.route_to(best).map(|turn| turn.to_string()).unwrap_or_default();
    format!("info depth {depth} score {score} time {} nodes {nodes} nps {speed} pv {turn}", elapsed.as_millis())
}
