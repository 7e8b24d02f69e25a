//! A game as a player handles it: picking up a stone, choosing a capture, stopping a chain.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Bitboard, Chain, Game, IllegalStep, ParseTurnError, Point, Slide, Step, TypedTurn};

/// What the player has pointed at but not yet played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    pub stone: Option<Point>,
    /// Set when the stone's slide to here captures both ways.
    pub landing: Option<Point>,
}

/// One thing that a player types or taps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Steps, a lone point or `stop`.
    Move(TypedTurn),
    /// Puts the stone down again or, failing that, takes back the last step of the chain.
    Back,
}

/// Why a gesture cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misplay {
    Unreadable(ParseTurnError),
    Illegal(IllegalStep),
    /// `stop` or going back, before any step.
    NoChain,
}

/// Where a gesture leaves the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnState {
    Ongoing,
    Passed,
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

    /// The stone that has been picked up, or else the only one that can move.
    pub fn in_hand(&self) -> Option<Point> {
        let movers: Bitboard = self.game.chain().slides().iter().map(|slide| slide.from).collect();
        self.focus.stone.or(movers.first().filter(|_| movers.len() == 1))
    }

    /// Reads typed text. While a choice is open, the kind of capture alone is enough.
    pub fn read(&self, text: &str) -> Result<Gesture, Misplay> {
        let error = match text.parse() {
            Ok(typed) => return Ok(Gesture::Move(typed)),
            Err(error) => error,
        };
        if let Focus { stone: Some(from), landing: Some(to) } = self.focus
            && let Ok(typed) = format!("{from}-{to} {text}").parse()
        {
            return Ok(Gesture::Move(typed));
        }
        Err(Misplay::Unreadable(error))
    }

    pub fn allows(&self, gesture: &Gesture) -> bool {
        self.clone().make(gesture).is_ok()
    }

    /// Makes the whole gesture or none of it.
    pub fn make(&mut self, gesture: &Gesture) -> Result<TurnState, Misplay> {
        match gesture {
            Gesture::Move(typed) => self.advance(typed),
            Gesture::Back => self.go_back().map(|()| TurnState::Ongoing),
        }
    }

    fn go_back(&mut self) -> Result<(), Misplay> {
        if self.focus == Focus::default() {
            self.game.chain_mut().undo_step().ok_or(Misplay::NoChain)?;
        }
        self.focus = Focus::default();
        Ok(())
    }

    fn advance(&mut self, typed: &TypedTurn) -> Result<TurnState, Misplay> {
        let chain = self.game.chain();
        let mut steps = typed.steps_after(chain);
        // A lone point is where the stone in hand lands or, failing that, the stone to pick up.
        if steps.is_empty()
            && let Some(point) = typed.lone_point()
        {
            let is_empty = !chain.stones().occupied().contains(point);
            match self.in_hand() {
                Some(from) if is_empty => steps.push(Step { from, to: point, capture: None }),
                _ => return self.pick_up(point).map(|()| TurnState::Ongoing),
            }
        }

        let mut chain = chain.clone();
        let focus = play_until_a_choice(&mut chain, &steps).map_err(Misplay::Illegal)?;
        let ends_turn = focus.landing.is_none() && (typed.stops() || chain.is_complete());
        if ends_turn && chain.head().is_none() {
            return Err(Misplay::NoChain);
        }
        *self.game.chain_mut() = chain;
        self.focus = focus;
        if !ends_turn {
            return Ok(TurnState::Ongoing);
        }
        self.game.end_turn();
        Ok(TurnState::Passed)
    }

    fn pick_up(&mut self, point: Point) -> Result<(), Misplay> {
        let chain = self.game.chain();
        chain.select(point).map_err(Misplay::Illegal)?;
        // In a chain only one stone can move, so there is nothing to remember.
        let stone = if chain.head().is_none() { Some(point) } else { None };
        self.focus = Focus { stone, landing: None };
        Ok(())
    }
}

/// Plays `steps`, but stops at one that captures both ways without saying which, and points at it.
fn play_until_a_choice(chain: &mut Chain, steps: &[Step]) -> Result<Focus, IllegalStep> {
    for (index, &step) in steps.iter().enumerate() {
        match chain.play(step) {
            Ok(()) => {}
            Err(IllegalStep::ChooseCapture { from, to }) => {
                chain.could_play(&steps[index..])?;
                return Ok(Focus { stone: Some(from), landing: Some(to) });
            }
            Err(reason) => return Err(reason),
        }
    }
    Ok(Focus::default())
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
