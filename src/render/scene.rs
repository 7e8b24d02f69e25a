//! Everything that a board shows, as plain data.

use crate::model::Colour;
use crate::rules::{Bitboard, BySide, Chain, Game, PlayedStep, Point, Position, Rules, Side, Slide};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub rules: Rules,
    pub stones: BySide<Bitboard>,
    pub colours: BySide<Colour>,
    /// The side whose home rank is at the bottom.
    pub bottom: Side,
    /// The side whose tally is highlighted, if any.
    pub to_move: Option<Side>,
    /// The steps that led here. They are faint unless the emphasis is on them.
    pub trail: Vec<PlayedStep>,
    /// Whose stones the trail took.
    pub ghosts: Side,
    pub emphasis: Emphasis,
}

/// The one thing that a picture says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Nothing,
    /// What can move. The stones are ringed and named, and each step is a pointer to a green point.
    Movers {
        stones: Bitboard,
        steps: Vec<PlayedStep>,
    },
    /// What each step of one stone would take. The trail is that stone's chain so far.
    Hand {
        stone: Point,
        steps: Vec<PlayedStep>,
    },
    /// What a slide would take by approach, and what by withdrawal.
    Choice(Slide),
    /// What the trail's last step did.
    LastStep,
    /// The whole trail, with each step and its victims numbered.
    WholeTurn,
}

impl Scene {
    /// The stones alone, in ivory and onyx.
    pub fn of_position(position: &Position) -> Self {
        Self {
            rules: position.rules(),
            stones: position.by_side(),
            colours: Colour::CLASSIC,
            bottom: Side::Light,
            to_move: Some(position.side_to_move()),
            trail: Vec::new(),
            ghosts: position.side_to_move(),
            emphasis: Emphasis::Nothing,
        }
    }

    /// The board after the steps of `chain`, which are numbered.
    pub fn of_turn(chain: &Chain) -> Self {
        Self { trail: chain.played().to_vec(), emphasis: Emphasis::WholeTurn, ..Self::of_position(&chain.end()) }
    }

    /// The board after the steps of `chain`, as the last of them lands.
    pub fn of_step(chain: &Chain) -> Self {
        Self { emphasis: Emphasis::LastStep, to_move: None, ..Self::of_turn(chain) }
    }

    /// With a faint trail of the chain being played, or else of the last turn.
    pub fn of_game(game: &Game) -> Self {
        let to_move = Some(game.position().side_to_move());
        let chain = if game.chain().head().is_some() { Some(game.chain()) } else { game.turns().last() };
        let scene = chain.map_or_else(|| Self::of_position(game.position()), Self::of_turn);
        Self { to_move, emphasis: Emphasis::Nothing, ..scene }
    }

    /// For tests and benchmarks: what can move, the first of those stones in hand, the last step and the last turn.
    pub fn of_every_kind(game: &Game) -> Vec<Self> {
        let mut steps: Vec<_> = game.chain().slides().iter().flat_map(Slide::steps).collect();
        let stones: Bitboard = steps.iter().map(|offered| offered.step.from).collect();
        let mut scenes =
            vec![Self { emphasis: Emphasis::Movers { stones, steps: steps.clone() }, ..Self::of_game(game) }];
        if let Some(stone) = stones.first() {
            steps.retain(|offered| offered.step.from == stone);
            scenes.push(Self { emphasis: Emphasis::Hand { stone, steps }, ..Self::of_position(game.position()) });
        }
        if let Some(last) = game.turns().last() {
            scenes.extend([Self::of_step(last), Self::of_turn(last)]);
        }
        scenes
    }

    /// The stones that can move.
    pub fn ringed(&self) -> Bitboard {
        match self.emphasis {
            Emphasis::Movers { stones, .. } => stones,
            Emphasis::Hand { stone, .. } | Emphasis::Choice(Slide { from: stone, .. }) => stone.into(),
            Emphasis::Nothing | Emphasis::LastStep | Emphasis::WholeTurn => Bitboard::EMPTY,
        }
    }

    /// The steps on offer.
    pub fn steps(&self) -> Vec<PlayedStep> {
        match &self.emphasis {
            Emphasis::Movers { steps, .. } | Emphasis::Hand { steps, .. } => steps.clone(),
            Emphasis::Choice(slide) => slide.steps(),
            Emphasis::Nothing | Emphasis::LastStep | Emphasis::WholeTurn => Vec::new(),
        }
    }

    /// The captures on offer whose victims are marked.
    pub fn threats(&self) -> Vec<PlayedStep> {
        let mut steps = if matches!(self.emphasis, Emphasis::Movers { .. }) { Vec::new() } else { self.steps() };
        steps.retain(|step| !step.victims.is_empty());
        steps
    }

    pub fn destinations(&self) -> Bitboard {
        self.steps().iter().map(|offered| offered.step.to).collect()
    }

    /// The points that a chain in progress has left, and may not come to again.
    pub fn used(&self) -> Bitboard {
        let is_in_chain = self.trail.last().is_some_and(|last| self.ringed().contains(last.step.to));
        if is_in_chain { self.trail.iter().map(|played| played.step.from).collect() } else { Bitboard::EMPTY }
    }

    /// Where the trail's victims stood.
    pub fn fallen(&self) -> Bitboard {
        self.trail.iter().fold(Bitboard::EMPTY, |all, played| all | played.victims)
    }
}
