//! What the player to move can choose from, and how that is put to them.

use crate::model::Play;
use crate::render::{Emphasis, Scene};
use crate::rules::{Bitboard, Capture, Chain, PlayedStep, Point, Position, Slide, Step, VelaRole};
use crate::text::{Phrase, say};

/// With no more stones than this, and no more steps, each stone has a row of buttons.
const MOST_ROWS: usize = 4;
const MOST_STEPS_IN_A_ROW: usize = 4;
const MOST_STEPS_IN_ROWS: usize = 12;

/// How much the buttons and the picture give away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guidance {
    /// Only legal steps are offered, with what they take.
    Full,
    /// Every step to an empty point is offered alike, so that the learner must know the rules.
    None,
}

/// A step on offer.
#[derive(Clone, Copy)]
pub struct Way {
    pub from: Point,
    pub to: Point,
    /// Missing without guidance.
    pub slide: Option<Slide>,
}

impl Way {
    pub fn step(self) -> Step {
        Step { from: self.from, to: self.to, capture: None }
    }

    fn as_drawn(&self) -> Vec<PlayedStep> {
        self.slide.map_or(vec![PlayedStep { step: self.step(), victims: Bitboard::EMPTY }], |slide| slide.steps())
    }
}

impl From<Slide> for Way {
    fn from(slide: Slide) -> Self {
        Self { from: slide.from, to: slide.to, slide: Some(slide) }
    }
}

/// The steps of one stone.
pub struct Mover {
    pub stone: Point,
    pub ways: Vec<Way>,
}

pub enum Choices {
    /// There are too many steps, so a stone is picked first.
    Stones(Vec<Mover>),
    Rows(Vec<Mover>),
    /// A stone in hand or in a chain, or the only one that can move.
    Pad(Mover),
    /// The two kinds of capture of one slide.
    Captures(Slide),
}

fn unguided_ways(chain: &Chain) -> Vec<Way> {
    let empty = chain.start().rules().area() - chain.stones().occupied();
    let mut ways = Vec::new();
    for from in chain.head().map_or(chain.stones().mover, Bitboard::from) {
        ways.extend((Bitboard::from(from).neighbours() & empty).into_iter().map(|to| Way { from, to, slide: None }));
    }
    ways
}

impl Choices {
    pub fn of(play: &Play, guidance: Guidance) -> Self {
        if let Some(slide) = play.choice() {
            return Self::Captures(slide);
        }
        let mut ways = match guidance {
            Guidance::Full => play.game.chain().slides().into_iter().map(Way::from).collect(),
            Guidance::None => unguided_ways(play.game.chain()),
        };
        ways.retain(|way| play.focus.stone.is_none_or(|stone| stone == way.from));
        ways.sort_by_key(|way| (way.from.file(), way.from.rank(), way.to.file(), way.to.rank()));
        let by_stone = ways.chunk_by(|one, other| one.from == other.from);
        let mut movers: Vec<_> = by_stone.map(|ways| Mover { stone: ways[0].from, ways: ways.to_vec() }).collect();

        let fit_in_rows = movers.len() <= MOST_ROWS
            && ways.len() <= MOST_STEPS_IN_ROWS
            && movers.iter().all(|mover| mover.ways.len() <= MOST_STEPS_IN_A_ROW);
        match movers.len() {
            1 => Self::Pad(movers.remove(0)),
            _ if fit_in_rows => Self::Rows(movers),
            _ => Self::Stones(movers),
        }
    }

    /// The game with these choices marked.
    pub fn scene(&self, play: &Play) -> Scene {
        let names = |movers: &[Mover]| movers.iter().map(|mover| mover.stone).collect();
        let drawn = |mover: &Mover| mover.ways.iter().flat_map(Way::as_drawn).collect::<Vec<_>>();
        let emphasis = match self {
            Self::Stones(movers) => Emphasis::Movers { stones: names(movers), steps: Vec::new() },
            Self::Rows(movers) => {
                Emphasis::Movers { stones: names(movers), steps: movers.iter().flat_map(drawn).collect() }
            }
            Self::Pad(mover) => Emphasis::Hand { stone: mover.stone, steps: drawn(mover) },
            Self::Captures(slide) => Emphasis::Choice(*slide),
        };
        let mut scene = Scene { emphasis, ..Scene::of_game(&play.game) };
        // Whoever has picked a stone up has seen the last turn.
        if play.focus.stone.is_some() && play.game.chain().head().is_none() {
            scene.trail.clear();
        }
        scene
    }

    /// What the player is being asked to do.
    pub fn prompt(&self, play: &Play) -> Phrase {
        let chain = play.game.chain();
        let position = play.game.position();
        let must = position.must_capture();
        match (self, play.focus.stone) {
            (Self::Captures(slide), _) => {
                let [approach, withdrawal] = Capture::BOTH.map(|capture| slide.victims(capture));
                say!("prompt-choice", from = slide.from, to = slide.to, approach = approach, withdrawal = withdrawal)
            }
            _ if chain.head().is_some() => say!("prompt-chain", turn = chain.turn(), count = chain.captured().len()),
            (_, Some(stone)) => say!("prompt-landing", stone = stone),
            (Self::Stones(_), None) => vela_prompt(position).unwrap_or(say!("prompt-stone", must = must)),
            (Self::Rows(_) | Self::Pad(_), None) => vela_prompt(position).unwrap_or(say!("prompt-step", must = must)),
        }
    }

    /// Whether one of the buttons is for a step that captures both ways.
    pub fn offers_both_ways(&self) -> bool {
        let movers = match self {
            Self::Rows(movers) => &movers[..],
            Self::Pad(mover) => std::slice::from_ref(mover),
            Self::Stones(_) | Self::Captures(_) => &[],
        };
        movers.iter().flat_map(|mover| &mover.ways).any(|way| way.as_drawn().len() > 1)
    }
}

fn vela_prompt(position: &Position) -> Option<Phrase> {
    Some(match position.vela_role()? {
        VelaRole::Taker => say!("prompt-take"),
        VelaRole::Giver => say!("prompt-give"),
    })
}
