//! A game as a player handles it: picking up a stone, choosing a capture, stopping a chain.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Game, IllegalStep, ParseTurnError, Point, Slide, Step, TypedTurn};

/// What the player has pointed at but not yet played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    pub stone: Option<Point>,
    /// Set when the stone's slide to here captures both ways.
    pub landing: Option<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Steps, a lone point or `stop`.
    Move(TypedTurn),
    /// Puts the stone down again or, failing that, takes back the last step of the chain.
    Back,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misplay {
    Unreadable(ParseTurnError),
    Illegal(IllegalStep),
    /// `stop` or going back, before any step.
    NoChain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub game: Game,
    pub focus: Focus,
}

impl Play {
    pub fn new(game: Game) -> Self {
        Self { game, focus: Focus::default() }
    }

    /// The slide whose kind of capture is being asked for.
    pub fn choice(&self) -> Option<Slide> {
        self.game.chain().slide(self.focus.stone?, self.focus.landing?).ok()
    }

    /// Reads typed text. While a choice is open, the kind of capture alone is enough.
    pub fn read(&self, text: &str) -> Result<Gesture, Misplay> {
        let as_choice = || format!("{}-{} {text}", self.focus.stone?, self.focus.landing?).parse().ok();
        text.parse().or_else(|error| as_choice().ok_or(Misplay::Unreadable(error))).map(Gesture::Move)
    }

    /// Makes the whole gesture or none of it. Returns whether the turn has passed.
    pub fn make(&mut self, gesture: &Gesture) -> Result<bool, Misplay> {
        match gesture {
            Gesture::Move(typed) => return self.advance(typed),
            Gesture::Back if self.focus != Focus::default() => self.focus = Focus::default(),
            Gesture::Back => drop(self.game.chain_mut().undo_step().ok_or(Misplay::NoChain)?),
        }
        Ok(false)
    }

    fn advance(&mut self, typed: &TypedTurn) -> Result<bool, Misplay> {
        let mut chain = self.game.chain().clone();
        let mut steps = typed.steps_after(&chain);
        if let Some(point) = typed.lone_point().filter(|_| steps.is_empty()) {
            match self.focus.stone {
                Some(from) if !chain.stones().occupied().contains(point) => {
                    steps.push(Step { from, to: point, capture: None });
                }
                _ => {
                    chain.select(point).map_err(Misplay::Illegal)?;
                    self.focus = Focus { stone: chain.head().is_none().then_some(point), landing: None };
                    return Ok(false);
                }
            }
        }
        let mut focus = Focus::default();
        for (index, &step) in steps.iter().enumerate() {
            match chain.play(step) {
                Ok(()) => {}
                Err(IllegalStep::ChooseCapture { from, to }) => {
                    chain.could_play(&steps[index..]).map_err(Misplay::Illegal)?;
                    focus = Focus { stone: Some(from), landing: Some(to) };
                    break;
                }
                Err(reason) => return Err(Misplay::Illegal(reason)),
            }
        }
        let ends = focus.landing.is_none() && (typed.stops() || chain.is_complete());
        if ends && chain.head().is_none() {
            return Err(Misplay::NoChain);
        }
        (*self.game.chain_mut(), self.focus) = (chain, focus);
        Ok(ends && self.game.end_turn())
    }
}

impl fmt::Display for Gesture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(typed) => typed.fmt(f),
            Self::Back => f.write_str("back"),
        }
    }
}

impl FromStr for Gesture {
    type Err = ParseTurnError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == "back" { Ok(Self::Back) } else { text.parse().map(Self::Move) }
    }
}
