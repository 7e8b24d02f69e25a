//! A turn in the making, checked one step at a time.

use std::iter::successors;

use super::turn_rules::ChainRule;
use super::{
    Bitboard, Capture, Direction, IllegalStep, PlayedStep, Point, Position, Slide, Step, Stones, Turn, VelaRole,
};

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

    pub(super) fn has_begun(&self) -> bool {
        !self.played.is_empty()
    }

    /// Whether a step has been played and none can follow.
    pub fn is_complete(&self) -> bool {
        self.has_begun() && self.slides().is_empty()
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
        let mut stones = self.start.stones;
        for PlayedStep { step, victims } in &self.played {
            stones.mover = (stones.mover - step.from.into()) | step.to.into();
            stones.opponent = stones.opponent - *victims;
        }
        stones
    }

    /// The effect of the turn if it ends here.
    pub(super) fn effect(&self) -> Stones {
        self.stones().swapped()
    }

    /// The position if the turn ends here.
    pub fn end(&self) -> Position {
        self.start.after(self.effect())
    }

    /// Every legal next slide.
    pub fn slides(&self) -> Vec<Slide> {
        let movers = self.head().map_or(self.start.stones.mover, Bitboard::from);
        let empty = self.empty_points();
        let mut slides = Vec::new();
        for from in movers {
            for to in Bitboard::from(from).neighbours() & empty {
                if let Ok(slide) = self.slide(from, to) {
                    slides.push(slide);
                }
            }
        }
        slides
    }

    /// Checks that the stone on `from` has a legal step.
    pub fn select(&self, from: Point) -> Result<(), IllegalStep> {
        self.check_stone(from)?;
        if self.slides().iter().any(|slide| slide.from == from) {
            return Ok(());
        }
        // All of the stone's steps are illegal, so any one of them gives the reason.
        let landings = Bitboard::from(from).neighbours() & self.empty_points();
        let to = landings.first().ok_or(IllegalStep::Blocked(from))?;
        self.slide(from, to)?;
        Ok(())
    }

    /// The slide between two points, if it is a legal next one.
    pub fn slide(&self, from: Point, to: Point) -> Result<Slide, IllegalStep> {
        self.check_stone(from)?;
        let direction = self.check_landing(from, to)?;
        let opponent = self.stones().opponent;
        let reach = match self.start.vela_role() {
            None => usize::MAX,
            Some(VelaRole::Taker) => 1,
            Some(VelaRole::Giver) => 0,
        };
        let approach = line_beyond(to, direction, opponent).take(reach).collect();
        let withdrawal = line_beyond(from, direction.opposite(), opponent).take(reach).collect();
        let slide = Slide { from, to, approach, withdrawal };
        if self.has_begun() { self.check_later_slide(slide, direction) } else { self.check_first_slide(slide) }
    }

    /// Plays a step. Its kind of capture may be left out wherever only one is possible.
    pub fn play(&mut self, step: Step) -> Result<(), IllegalStep> {
        if step.capture.is_some() && self.start.vela_role() == Some(VelaRole::Giver) {
            return Err(IllegalStep::GiverTakes);
        }
        let slide = self.slide(step.from, step.to)?;
        let played = match step.capture {
            Some(asked) => {
                if self.banned_capture() == Some(asked) {
                    return Err(IllegalStep::SameCapture);
                }
                let victims = slide.victims(asked);
                if victims.is_empty() {
                    return Err(IllegalStep::NoSuchCapture { from: step.from, asked, other_exists: !slide.is_paika() });
                }
                PlayedStep { step, victims }
            }
            None => match slide.steps()[..] {
                [only] => only,
                _ => return Err(IllegalStep::ChooseCapture { from: step.from, to: step.to }),
            },
        };
        self.played.push(played);
        Ok(())
    }

    /// Checks that the steps are legal for some choice of the kinds that they leave open.
    pub fn could_play(&self, steps: &[Step]) -> Result<(), IllegalStep> {
        let Some((&step, rest)) = steps.split_first() else { return Ok(()) };
        let try_as = |capture| {
            let mut chain = self.clone();
            chain.play(Step { capture, ..step })?;
            chain.could_play(rest)
        };
        match try_as(step.capture) {
            Err(IllegalStep::ChooseCapture { .. }) => {
                try_as(Some(Capture::Approach)).or_else(|_| try_as(Some(Capture::Withdrawal)))
            }
            checked => checked,
        }
    }

    pub fn undo_step(&mut self) -> Option<PlayedStep> {
        self.played.pop()
    }

    /// This chain and one of the steps from its own [`Chain::slides`].
    pub fn with(&self, played: PlayedStep) -> Self {
        Self { start: self.start, played: [&self.played[..], &[played]].concat() }
    }

    /// The chain after its first step, after its second, and so on.
    pub fn prefixes(&self) -> impl Iterator<Item = Self> {
        (1..=self.played.len()).map(|steps| Self { start: self.start, played: self.played[..steps].to_vec() })
    }

    fn empty_points(&self) -> Bitboard {
        self.start.turn_rules().area - self.stones().occupied()
    }

    /// The direction that the next step may not take.
    fn banned_direction(&self) -> Option<Direction> {
        let last = self.played.last()?.step;
        match self.start.turn_rules().chain {
            ChainRule::ChangeDirection => last.from.direction_to(last.to),
            ChainRule::SingleStep | ChainRule::AlternateCaptures => None,
        }
    }

    /// The kind of capture that the next step may not make.
    fn banned_capture(&self) -> Option<Capture> {
        let last = self.played.last()?.step;
        match self.start.turn_rules().chain {
            ChainRule::AlternateCaptures => last.capture,
            ChainRule::SingleStep | ChainRule::ChangeDirection => None,
        }
    }

    /// Checks that the next step may start on `from`.
    fn check_stone(&self, from: Point) -> Result<(), IllegalStep> {
        let rules = self.start.turn_rules();
        if let Some(PlayedStep { step: last, .. }) = self.played.last() {
            if last.capture.is_none() {
                return Err(IllegalStep::AfterPaika);
            }
            if rules.chain == ChainRule::SingleStep {
                return Err(if rules.vela.is_some() { IllegalStep::TakerChains } else { IllegalStep::FirstTurn });
            }
            if last.to != from {
                return Err(IllegalStep::OtherStone(last.to));
            }
        }
        if !rules.area.contains(from) {
            return Err(IllegalStep::OffBoard(from));
        }
        let stones = self.stones();
        if stones.opponent.contains(from) {
            return Err(IllegalStep::NotYours(from));
        }
        if !stones.mover.contains(from) {
            return Err(IllegalStep::NoStone(from));
        }
        Ok(())
    }

    /// Checks that a stone on `from` may land on `to`, and gives the direction in which it goes.
    fn check_landing(&self, from: Point, to: Point) -> Result<Direction, IllegalStep> {
        if !self.start.turn_rules().area.contains(to) {
            return Err(IllegalStep::OffBoard(to));
        }
        if from.distance(to) != 1 {
            return Err(IllegalStep::NotNeighbours(from, to));
        }
        let direction = from.direction_to(to).ok_or(IllegalStep::NoLine(from, to))?;
        if self.stones().occupied().contains(to) {
            return Err(IllegalStep::Occupied(to));
        }
        if self.visited().contains(to) {
            return Err(IllegalStep::AlreadyVisited(to));
        }
        Ok(direction)
    }

    fn check_first_slide(&self, slide: Slide) -> Result<Slide, IllegalStep> {
        let Position { rules, stones, .. } = self.start;
        let role = self.start.vela_role();
        if role == Some(VelaRole::Giver) {
            let moved = stones.mover ^ slide.from.into() ^ slide.to.into();
            if (Stones { mover: stones.opponent, opponent: moved }).capturers(rules).is_empty() {
                return Err(IllegalStep::NothingGiven);
            }
        } else if slide.is_paika() && (self.start.must_capture() || role == Some(VelaRole::Taker)) {
            return Err(IllegalStep::MustCapture { with: stones.capturers(rules) });
        }
        Ok(slide)
    }

    /// Gives the slide with only the captures that the chain still allows.
    fn check_later_slide(&self, slide: Slide, direction: Direction) -> Result<Slide, IllegalStep> {
        if self.banned_direction() == Some(direction) {
            return Err(IllegalStep::SameDirection);
        }
        if slide.is_paika() {
            return Err(IllegalStep::ChainMustCapture);
        }
        let allowed = self.banned_capture().map_or(slide, |banned| slide.without(banned));
        if allowed.is_paika() {
            return Err(IllegalStep::SameCapture);
        }
        Ok(allowed)
    }
}

/// The unbroken line of `stones` that begins one step past `start`.
fn line_beyond(start: Point, direction: Direction, stones: Bitboard) -> impl Iterator<Item = Point> {
    let ray = successors(start.toward(direction), move |point| point.toward(direction));
    ray.take_while(move |&point| stones.contains(point))
}
