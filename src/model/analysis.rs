//! A public board on which anybody in a channel can step through turns and try others.

use super::chances::Chances;
use super::colour::Colour;
use super::ids::{AnalysisId, GameId, PersonId, Revision, Stamp, Stamped};
use super::language::Language;
use super::place::Place;
use super::play::{Gesture, Misplay, Play, TurnState};
use super::standing::GameResult;
use super::time::Timestamp;
use crate::rules::{BySide, Chain, Game, Side};

#[derive(Clone, Debug)]
pub struct Analysis {
    /// The default until it is first stored.
    pub id: AnalysisId,
    pub stamp: Stamp,
    pub opened_by: PersonId,
    pub place: Place,
    pub language: Language,
    /// The hosted game that it was made from, if any.
    pub source: Option<GameId>,
    pub colours: BySide<Colour>,
    pub bottom: Side,
    /// The turns that were given. They never change.
    pub main_line: Game,
    /// The turns that are being followed. They begin with those on the board.
    pub line: Game,
    pub play: Play,
    /// Of the position on the board, once Razana has looked at it.
    pub evaluation: Option<Evaluation>,
    pub revision: Revision,
    pub touched_at: Timestamp,
}

#[derive(Clone, Debug)]
pub struct Evaluation {
    /// The best first. Never empty.
    pub lines: Vec<BestLine>,
    /// Missing beyond the endgame tables.
    pub exact: Option<ExactResult>,
}

#[derive(Clone, Debug)]
pub struct BestLine {
    /// The mover's.
    pub chances: Chances,
    /// Whether they stand for a result that the search or the tables have proved.
    pub proved: bool,
    pub turns: Game,
}

#[derive(Clone, Copy, Debug)]
pub struct ExactResult {
    /// The mover's.
    pub result: GameResult,
    /// With best play, before the next capture. In a draw it means nothing.
    pub turns: u32,
}

/// A way to move along the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Leap {
    Start,
    Previous,
    Next,
    End,
    /// To where the line left the main line, which is then followed again.
    MainLine,
    /// Nowhere, so that Razana looks again.
    Stay,
}

impl Analysis {
    /// Each press replays the line, so it is held to about ten times a long game.
    pub const MOST_TURNS: usize = 1000;
    /// Opening another closes the one that has been idle longest.
    pub const MOST_FOR_A_PERSON: usize = 20;
    /// A board is deleted after so many.
    pub const IDLE_DAYS: u32 = 30;

    pub fn stamped(&self) -> Stamped<AnalysisId> {
        Stamped { id: self.id, stamp: self.stamp }
    }

    /// How many of the line's turns are on the board.
    pub fn turns_shown(&self) -> usize {
        self.play.game.turns().len()
    }

    pub fn next_turn(&self) -> Option<&Chain> {
        self.line.turns().get(self.turns_shown())
    }

    /// Whether a stone is in hand, or a chain is under way.
    pub fn is_in_mid_turn(&self) -> bool {
        self.play.game.chain().head().is_some() || self.play.focus.stone.is_some()
    }

    /// Whether there were turns to follow, and others are being followed.
    pub fn has_left_the_main_line(&self) -> bool {
        !self.main_line.turns().is_empty() && self.line != self.main_line
    }

    /// Whether a turn on the board is not the main line's.
    pub fn is_in_a_side_line(&self) -> bool {
        self.has_left_the_main_line() && turns_in_common(&self.play.game, &self.main_line) < self.turns_shown()
    }

    pub fn leap(&mut self, leap: Leap) {
        let shown = self.turns_shown();
        let turns = match leap {
            Leap::Start => 0,
            Leap::Previous if self.is_in_mid_turn() => shown,
            Leap::Previous => shown.saturating_sub(1),
            Leap::Next => shown + 1,
            Leap::End => self.line.turns().len(),
            Leap::MainLine => {
                self.line = self.main_line.clone();
                turns_in_common(&self.play.game, &self.main_line)
            }
            Leap::Stay => return,
        };
        self.show(turns);
    }

    /// A turn that is on neither the line nor the main line begins a new line.
    pub fn make(&mut self, gesture: &Gesture) -> Result<(), Misplay> {
        if self.play.make(gesture)? == TurnState::Passed {
            let played = &self.play.game;
            let goes_on = |line: &Game| turns_in_common(played, line) == played.turns().len();
            if !goes_on(&self.line) {
                self.line = if goes_on(&self.main_line) { self.main_line.clone() } else { played.clone() };
            }
            self.evaluation = None;
        }
        Ok(())
    }

    /// Plays the first of `turns`, and lays the rest out to be stepped through.
    pub fn follow(&mut self, turns: &Game) {
        let shown = self.turns_shown();
        self.line.truncate(shown);
        for turn in turns.turns() {
            self.line.push(turn);
        }
        self.show(shown + 1);
    }

    fn show(&mut self, turns: usize) {
        let game = self.line.up_to(turns);
        if game.turns() != self.play.game.turns() {
            self.evaluation = None;
        }
        self.play = Play::new(game);
    }
}

fn turns_in_common(one: &Game, other: &Game) -> usize {
    one.turns().iter().zip(other.turns()).take_while(|(one, other)| one == other).count()
}
