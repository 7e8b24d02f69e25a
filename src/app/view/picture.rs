//! A scene with its caption and alt text.

use crate::app::Picture;
use crate::render::Scene;
use crate::rules::{Bitboard, Capture, Position, Side, Turn};
use crate::text::{Phrase, say};

pub fn captioned(scene: Scene, caption: Phrase) -> Picture {
    let stones = |side: Side| {
        let points = scene.stones[side];
        say!("alt-stones", colour = scene.colours[side], count = points.len(), points = points)
    };
    let mut alt = Side::BOTH.map(stones).to_vec();
    if !scene.trail.is_empty() {
        let victims = scene.trail.iter().fold(Bitboard::EMPTY, |all, played| all | played.victims);
        let turn: Turn = scene.trail.iter().map(|played| played.step).collect();
        alt.push(say!("alt-turn", turn = turn, count = victims.len(), points = victims));
    }
    alt.extend(scene.choice.map(|slide| {
        say!("alt-choice", approach = slide.victims(Capture::Approach), withdrawal = slide.victims(Capture::Withdrawal))
    }));
    alt.push(say!("alt-caption", caption = caption.clone()));
    Picture { scene, caption, alt }
}

/// Captioned with whose turn it is.
pub fn in_play(scene: Scene) -> Picture {
    let caption = say!("caption-to-move", colour = scene.colours[scene.to_move.unwrap_or(Side::Light)]);
    captioned(scene, caption)
}

pub fn position_picture(position: &Position) -> Picture {
    in_play(Scene::of_position(position))
}
