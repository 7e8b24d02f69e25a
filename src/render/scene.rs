//! Everything that a board shows, as plain data.

use crate::model::Colour;
use crate::rules::{Bitboard, BySide, Chain, Game, PlayedStep, Position, Rules, Side, Slide};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub rules: Rules,
    pub stones: BySide<Bitboard>,
    pub colours: BySide<Colour>,
    /// The side whose home rank is at the bottom.
    pub bottom: Side,
    /// The side whose tally is highlighted, if any.
    pub to_move: Option<Side>,
    /// Drawn as a numbered path, with ghosts of the stones that it took.
    pub trail: Vec<PlayedStep>,
    /// Whose stones the ghosts were.
    pub ghosts: Side,
    /// Stones that can move.
    pub ringed: Bitboard,
    /// Each is drawn as a pointer to a green destination.
    pub legal_slides: Vec<Slide>,
    /// Points that the chain has used.
    pub crossed: Bitboard,
    /// A slide that captures both ways, whose two sets of victims are marked.
    pub choice: Option<Slide>,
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
            ringed: Bitboard::EMPTY,
            legal_slides: Vec::new(),
            crossed: Bitboard::EMPTY,
            choice: None,
        }
    }

    /// The board after the steps of `chain`, which are drawn.
    pub fn of_turn(chain: &Chain) -> Self {
        Self { trail: chain.played().to_vec(), ..Self::of_position(&chain.end()) }
    }

    /// The chain being played, or else the last turn.
    pub fn of_game(game: &Game) -> Self {
        let chain = game.chain();
        if chain.head().is_some() {
            let to_move = Some(game.position().side_to_move());
            return Self { to_move, crossed: chain.visited(), ..Self::of_turn(chain) };
        }
        match game.turns().last() {
            Some(last) => Self::of_turn(last),
            None => Self::of_position(game.position()),
        }
    }

    /// Where the offered slides land.
    pub fn destinations(&self) -> Bitboard {
        self.legal_slides.iter().map(|slide| slide.to).collect()
    }
}
