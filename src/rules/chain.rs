//! A turn in the making, checked one step at a time.

use std::iter::successors;

use super::{Bitboard, Capture, Direction, Point, Position, Step, Stones, Turn};

/// Why a step cannot be played. Each carries what the player needs next, and no wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalStep {
    #[error("{0} is not on this board")]
    OffBoard(Point),
    #[error("no stone stands on {0}")]
    NoStone(Point),
    #[error("the stone on {0} is the opponent's")]
    NotYours(Point),
    #[error("the stone on {0} has no empty neighbour")]
    Blocked(Point),
    #[error("only the stone on {0} can continue the chain")]
    OtherStone(Point),
    #[error("{0} and {1} are not neighbours")]
    NotNeighbours(Point, Point),
    #[error("no line joins {0} and {1}")]
    NoLine(Point, Point),
    #[error("{0} is occupied")]
    Occupied(Point),
    #[error("the stone has already stood on {0}")]
    AlreadyVisited(Point),
    #[error("a chain may not go the same way twice in a row")]
    SameDirection,
    #[error("a chain must alternate approach and withdrawal")]
    SameCapture,
    #[error("a capture is compulsory")]
    MustCapture { with: Bitboard },
    #[error("every step of a chain must capture")]
    ChainMustCapture,
    #[error("the step has no capture of that kind")]
    NoSuchCapture { from: Point, asked: Capture, other_exists: bool },
    #[error("the step from {from} to {to} needs `A` or `W`")]
    ChooseCapture { from: Point, to: Point },
    #[error("a paika is a whole turn")]
    AfterPaika,
    #[error("a first turn is a single step")]
    FirstTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedStep {
    pub step: Step,
    pub victims: Bitboard,
}

/// A legal slide, with what each kind of capture would take; both are empty for a paika.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub from: Point,
    pub to: Point,
    approach: Bitboard,
    withdrawal: Bitboard,
}

impl Slide {
    pub fn victims(&self, capture: Capture) -> Bitboard {
        match capture {
            Capture::Approach => self.approach,
            Capture::Withdrawal => self.withdrawal,
        }
    }

    /// The one step that this slide is, or the two between which the player must choose.
    pub fn steps(&self) -> Vec<PlayedStep> {
        let played = |capture, victims| PlayedStep { step: Step { from: self.from, to: self.to, capture }, victims };
        let captures = Capture::BOTH.into_iter().map(|capture| played(Some(capture), self.victims(capture)));
        let steps: Vec<_> = captures.filter(|step| !step.victims.is_empty()).collect();
        if steps.is_empty() { vec![played(None, Bitboard::EMPTY)] } else { steps }
    }
}

/// The steps played so far in one turn; there may be none yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    start: Position,
    played: Vec<PlayedStep>,
}

impl Chain {
    pub fn new(start: Position) -> Self {
        Self { start, played: Vec::new() }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn played(&self) -> &[PlayedStep] {
        &self.played
    }

    pub fn turn(&self) -> Turn {
        self.played.iter().map(|played| played.step).collect()
    }

    /// Where the moving stone now stands.
    pub fn head(&self) -> Option<Point> {
        self.played.last().map(|last| last.step.to)
    }

    /// The points that the moving stone has left, and may not come to again.
    pub fn visited(&self) -> Bitboard {
        self.played.iter().map(|played| played.step.from).collect()
    }

    pub fn captured(&self) -> Bitboard {
        self.played.iter().fold(Bitboard::EMPTY, |all, played| all | played.victims)
    }

    /// The board as it stands, still seen by the player whose turn this is.
    pub fn stones(&self) -> Stones {
        self.played.iter().fold(self.start.stones, |stones, played| Stones {
            mover: stones.mover ^ played.step.from.into() ^ played.step.to.into(),
            opponent: stones.opponent - played.victims,
        })
    }

    /// The position if the turn ends here.
    pub fn end(&self) -> Position {
        self.start.after(self.stones().swapped())
    }

    /// Every legal next slide.
    pub fn slides(&self) -> Vec<Slide> {
        let movers = self.head().map_or(self.start.stones.mover, Bitboard::from);
        let empty = self.start.rules.area() - self.stones().occupied();
        let landings = |from: Point| (Bitboard::from(from).neighbours() & empty).into_iter().map(move |to| (from, to));
        movers.into_iter().flat_map(landings).filter_map(|(from, to)| self.slide(from, to).ok()).collect()
    }

    /// Checks that the stone on `from` has a legal step.
    pub fn select(&self, from: Point) -> Result<(), IllegalStep> {
        self.check_stone(from)?;
        if self.slides().iter().any(|slide| slide.from == from) {
            return Ok(());
        }
        let free = Bitboard::from(from).neighbours() & (self.start.rules.area() - self.stones().occupied());
        self.slide(from, free.first().ok_or(IllegalStep::Blocked(from))?).map(drop)
    }

    pub fn slide(&self, from: Point, to: Point) -> Result<Slide, IllegalStep> {
        let rules = self.start.rules;
        let direction = self.check_path(from, to)?;
        let opponent = self.stones().opponent;
        let line = |beyond: Point, direction| {
            let points = successors(beyond.toward(direction), move |point| point.toward(direction));
            points.take_while(|&point| opponent.contains(point)).collect::<Bitboard>()
        };
        let (approach, withdrawal) = (line(to, direction), line(from, direction.opposite()));
        let mut slide = Slide { from, to, approach, withdrawal };
        let is_paika = |slide: &Slide| (slide.approach | slide.withdrawal).is_empty();

        let Some(PlayedStep { step: last, .. }) = self.played.last() else {
            let with = self.start.stones.strikers(rules);
            let shirks = is_paika(&slide) && rules.must_capture() && !with.is_empty();
            return if shirks { Err(IllegalStep::MustCapture { with }) } else { Ok(slide) };
        };
        if !rules.alternates_captures() && last.from.direction_to(last.to) == Some(direction) {
            return Err(IllegalStep::SameDirection);
        }
        if is_paika(&slide) {
            return Err(IllegalStep::ChainMustCapture);
        }
        match self.banned_capture() {
            Some(Capture::Approach) => slide.approach = Bitboard::EMPTY,
            Some(Capture::Withdrawal) => slide.withdrawal = Bitboard::EMPTY,
            None => {}
        }
        if is_paika(&slide) { Err(IllegalStep::SameCapture) } else { Ok(slide) }
    }

    /// Plays a step. Its kind of capture may be left out wherever only one is possible.
    pub fn play(&mut self, step: Step) -> Result<(), IllegalStep> {
        let choices = self.slide(step.from, step.to)?.steps();
        let played = match (step.capture, &choices[..]) {
            (None, [only]) => *only,
            (None, _) => return Err(IllegalStep::ChooseCapture { from: step.from, to: step.to }),
            (asked, _) if asked == self.banned_capture() => return Err(IllegalStep::SameCapture),
            (Some(asked), _) => {
                let other_exists = choices[0].step.capture.is_some();
                let chosen = choices.iter().find(|choice| choice.step == step);
                *chosen.ok_or(IllegalStep::NoSuchCapture { from: step.from, asked, other_exists })?
            }
        };
        self.played.push(played);
        Ok(())
    }

    /// Checks that the steps are legal for some choice of the kinds that they leave open.
    pub fn could_play(&self, steps: &[Step]) -> Result<(), IllegalStep> {
        let Some((&step, rest)) = steps.split_first() else { return Ok(()) };
        let with = |capture| {
            let mut chain = self.clone();
            chain.play(Step { capture, ..step })?;
            chain.could_play(rest)
        };
        match with(step.capture) {
            Err(IllegalStep::ChooseCapture { .. }) => {
                with(Some(Capture::Approach)).or_else(|_| with(Some(Capture::Withdrawal)))
            }
            checked => checked,
        }
    }

    pub fn undo_step(&mut self) -> Option<PlayedStep> {
        self.played.pop()
    }

    /// Whether a step has been played and none can follow.
    pub fn is_complete(&self) -> bool {
        !self.played.is_empty() && self.slides().is_empty()
    }

    /// This chain and one of the steps from its own [`Chain::slides`].
    pub fn with(&self, played: PlayedStep) -> Self {
        Self { start: self.start, played: [&self.played[..], &[played]].concat() }
    }

    /// The chain after its first step, after its second, and so on.
    pub fn stages(&self) -> impl Iterator<Item = Self> {
        (1..=self.played.len()).map(|steps| Self { start: self.start, played: self.played[..steps].to_vec() })
    }

    /// What the turn can leave from here, stopping now included.
    pub fn endings(&self) -> Vec<Stones> {
        let mut turns = Vec::new();
        self.clone().collect_turns(&mut turns);
        let mut endings: Vec<_> =
            turns.into_iter().map(|(_, next)| next).chain(self.head().map(|_| self.end().stones())).collect();
        endings.sort_unstable();
        endings.dedup();
        endings
    }

    /// The shortest way to go on so that the turn leaves `next`.
    pub fn leading_to(&self, next: Stones) -> Option<Self> {
        if self.head().is_some() && self.stones().swapped() == next {
            return Some(self.clone());
        }
        let steps = self.slides().into_iter().flat_map(|slide| slide.steps());
        let useful = steps.filter(|played| (played.victims & next.mover).is_empty());
        useful.filter_map(|played| self.with(played).leading_to(next)).min_by_key(|chain| chain.played.len())
    }

    pub(super) fn collect_turns(&mut self, turns: &mut Vec<(Turn, Stones)>) {
        if self.stones().opponent.is_empty() {
            return;
        }
        for played in self.slides().iter().flat_map(Slide::steps) {
            self.played.push(played);
            turns.push((self.turn(), self.stones().swapped()));
            self.collect_turns(turns);
            self.played.pop();
        }
    }

    fn banned_capture(&self) -> Option<Capture> {
        self.played.last()?.step.capture.filter(|_| self.start.rules.alternates_captures())
    }

    fn check_stone(&self, from: Point) -> Result<(), IllegalStep> {
        let stones = self.stones();
        match self.played.last().map(|last| last.step) {
            Some(Step { capture: None, .. }) => Err(IllegalStep::AfterPaika),
            Some(_) if !self.start.allows_chains() => Err(IllegalStep::FirstTurn),
            Some(last) if last.to != from => Err(IllegalStep::OtherStone(last.to)),
            _ if !self.start.rules.area().contains(from) => Err(IllegalStep::OffBoard(from)),
            _ if stones.opponent.contains(from) => Err(IllegalStep::NotYours(from)),
            _ if !stones.mover.contains(from) => Err(IllegalStep::NoStone(from)),
            _ => Ok(()),
        }
    }

    fn check_path(&self, from: Point, to: Point) -> Result<Direction, IllegalStep> {
        self.check_stone(from)?;
        if !self.start.rules.area().contains(to) {
            return Err(IllegalStep::OffBoard(to));
        }
        if from.distance(to) != 1 {
            return Err(IllegalStep::NotNeighbours(from, to));
        }
        let direction = from.direction_to(to).ok_or(IllegalStep::NoLine(from, to))?;
        if self.stones().occupied().contains(to) {
            return Err(IllegalStep::Occupied(to));
        }
        if self.visited().contains(to) { Err(IllegalStep::AlreadyVisited(to)) } else { Ok(direction) }
    }
}
