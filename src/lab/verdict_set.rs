//! Games of the lower levels, with a far deeper search's scores for some of their turns.

use std::fmt;
use std::io::{self, Write};
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use parking_lot::Mutex;

use crate::engine::book::Book;
use crate::engine::{Comparison, Engine, Limits, Score, SearchRequest};
use crate::model::Chances;
use crate::model::Level;
use crate::rules::{BySide, Game, Position, Rules, Stones, numbered_lines};

pub const LABELS_IN_A_GAME: usize = 5;
const LEVELS: std::ops::RangeInclusive<i64> = 2..=4;
const MOST_TURNS: usize = 40;
/// Enough to tell whether a game is still open.
const SCOUTING_NODES: u64 = 20_000;

/// As a line of text: the turns, and then for each label a tab, the turn's index and the two scores.
pub struct LabelledGame {
    game: Game,
    pub labels: Vec<Label>,
}

#[derive(Clone, Copy)]
pub struct Label {
    /// The turn's index in the game.
    turn: usize,
    pub with_best: Score,
    pub as_played: Score,
}

impl LabelledGame {
    /// One to a line.
    pub fn parse_all(text: &str) -> Result<Vec<Self>> {
        let lines = numbered_lines(text);
        lines.map(|(number, line)| line.parse::<Self>().with_context(|| format!("line {number}"))).collect()
    }

    /// The game before a labelled turn, and that turn's effect.
    pub fn before(&self, label: Label) -> (Game, Stones) {
        before(&self.game, label.turn)
    }
}

impl FromStr for LabelledGame {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut fields = line.trim().split('\t');
        let game = Game::restore(Position::start(Rules::Standard), fields.next().unwrap_or_default(), "")?;
        let labels = fields.map(str::parse).collect::<Result<Vec<Label>>>()?;
        ensure!(labels.len() == LABELS_IN_A_GAME, "a game has {LABELS_IN_A_GAME} labels");
        ensure!(labels.iter().all(|label| label.turn < game.turns().len()), "a label is past the game's end");
        Ok(Self { game, labels })
    }
}

impl FromStr for Label {
    type Err = anyhow::Error;

    fn from_str(field: &str) -> Result<Self> {
        let [turn, with_best, as_played] = field.split_whitespace().collect::<Vec<_>>()[..] else {
            bail!("a label is a turn's index and two scores");
        };
        Ok(Self { turn: turn.parse()?, with_best: Score(with_best.parse()?), as_played: Score(as_played.parse()?) })
    }
}

impl fmt::Display for LabelledGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.game.transcript())?;
        for Label { turn, with_best, as_played } in &self.labels {
            write!(f, "\t{turn} {} {}", with_best.0, as_played.0)?;
        }
        Ok(())
    }
}

pub struct LabellingPlan {
    pub games: usize,
    /// The least for each label.
    pub nodes: u64,
    pub threads: usize,
}

/// Writes each game to `journal` as it is finished, so that a run that is stopped loses little.
pub fn label_new_games(
    plan: &LabellingPlan,
    new_engine: impl Fn() -> Engine + Sync,
    journal: impl Write + Send,
) -> io::Result<Vec<LabelledGame>> {
    let to_do = Mutex::new(0..plan.games);
    let take_one = || to_do.lock().next();
    let journal = Mutex::new(journal);
    let by_thread = super::on_threads(plan.threads, |_| {
        let mut engine = new_engine();
        let mut rng = fastrand::Rng::new();
        let mut games = Vec::new();
        while take_one().is_some() {
            let game = label_a_game(&mut engine, plan.nodes, &mut rng);
            journal.lock().write_all(format!("{game}\n").as_bytes())?;
            games.push(game);
        }
        Ok(games)
    });
    Ok(by_thread.into_iter().collect::<io::Result<Vec<_>>>()?.into_iter().flatten().collect())
}

fn label_a_game(engine: &mut Engine, nodes: u64, rng: &mut fastrand::Rng) -> LabelledGame {
    loop {
        let game = play(engine, rng);
        let in_doubt = (0..game.turns().len()).filter(|&turn| is_in_doubt(engine, &before(&game, turn).0));
        let mut turns = rng.choose_multiple(in_doubt, LABELS_IN_A_GAME);
        if turns.len() == LABELS_IN_A_GAME {
            turns.sort_unstable();
            let labels = turns.into_iter().map(|turn| label(engine, &game, turn, nodes)).collect();
            return LabelledGame { game, labels };
        }
    }
}

fn play(engine: &mut Engine, rng: &mut fastrand::Rng) -> Game {
    let levels = BySide::from_fn(|_| Level::try_from(rng.i64(LEVELS)).expect("there are such levels"));
    let mut game = Game::new(Position::start(Rules::Standard));
    while game.outcome().is_none()
        && game.turns().len() < MOST_TURNS
        && let Some(effect) = engine.play(&game, levels[game.position().side_to_move()], Limits::default(), rng)
    {
        game.play_effect(effect).expect("the engine picks among the legal turns");
    }
    game
}

/// Any review is right about a forced turn or a decided game, and no single search can correct the book.
fn is_in_doubt(engine: &mut Engine, game: &Game) -> bool {
    let request = SearchRequest::best(game, Limits::nodes(SCOUTING_NODES));
    request.candidates.len() > 1
        && Book::shipped().page(game.position()).is_none()
        && engine.search(&request).is_some_and(|result| Chances::from(result.score()).is_open())
}

fn label(engine: &mut Engine, game: &Game, turn: usize, nodes: u64) -> Label {
    let (so_far, played) = before(game, turn);
    let is_enough = |comparison: &Comparison| comparison.nodes >= nodes;
    let Comparison { best, played, .. } =
        engine.compare(&so_far, played, Limits::default(), is_enough).expect("nothing stops the search");
    Label { turn, with_best: best.score, as_played: played.score }
}

fn before(game: &Game, turn: usize) -> (Game, Stones) {
    (game.up_to(turn), game.turns()[turn].end().stones())
}

#[test]
fn the_journal_holds_the_games_that_were_labelled() {
    let mut journal = Vec::new();
    let plan = LabellingPlan { games: 3, nodes: 500, threads: 1 };
    let games = label_new_games(&plan, || Engine::new(Default::default()).with_small_hash(), &mut journal).unwrap();
    let read = LabelledGame::parse_all(str::from_utf8(&journal).unwrap()).unwrap();
    assert_eq!(read.len(), 3);
    for (read, game) in read.iter().zip(&games) {
        assert_eq!(read.to_string(), game.to_string());
        assert!(read.labels.iter().all(|label| label.as_played <= label.with_best));
    }
}

#[test]
fn a_damaged_line_is_refused_with_its_number() {
    let labels = "\t0 0 0".repeat(LABELS_IN_A_GAME - 1);
    assert_eq!(LabelledGame::parse_all(&format!("\u{FEFF}f2-e3A{labels}\t0 0 0\r\n\r\n")).unwrap().len(), 1);
    for last in ["", "\t0 0", "\t1 0 0", "\t0 0 x"] {
        let error = LabelledGame::parse_all(&format!("\nf2-e3A{labels}{last}")).err().unwrap();
        assert_eq!(error.to_string(), "line 2");
    }
}
