//! A scene with its caption and alt text.

use crate::app::protocol::Picture;
use crate::render::{Mark, Scene};
use crate::rules::{Outcome, Side, Turn};
use crate::text::{Phrase, say};

pub fn captioned(scene: Scene, caption: Phrase) -> Picture {
    let mut alt = Vec::new();
    for side in Side::BOTH {
        let points = scene.stones[side];
        alt.push(say!("alt-stones", colour = scene.colours[side], count = points.len(), points = points));
    }
    if !scene.trail.is_empty() {
        let turn: Turn = scene.trail.iter().map(|played| played.step).collect();
        alt.push(say!("alt-turn", turn = turn, count = scene.fallen().len(), points = scene.fallen()));
    }
    for threat in scene.threats() {
        alt.push(say!("alt-threat", step = threat.step, points = threat.victims));
    }
    alt.push(say!("alt-caption", caption = caption.clone()));
    Picture { legend: legend(&scene), scene, caption, alt }
}

/// Captioned with whose turn it is.
pub fn in_play(scene: Scene) -> Picture {
    let caption = say!("caption-to-move", colour = scene.colours[scene.to_move.unwrap_or(Side::Light)]);
    captioned(scene, caption)
}

/// Captioned with how the game has ended.
pub fn at_the_end(scene: Scene, outcome: Outcome) -> Picture {
    let caption = match outcome.winner {
        Some(winner) => say!("caption-won", colour = scene.colours[winner]),
        None => say!("caption-undecided", counts = outcome.counts()),
    };
    captioned(Scene { to_move: None, ..scene }, caption)
}

fn legend(scene: &Scene) -> Phrase {
    let mark = |side| Mark::Stone { side, can_move: false }.symbol().to_string();
    say!(
        "text-board-legend",
        light_mark = mark(Side::Light),
        light = scene.colours.light,
        light_count = scene.stones.light.len(),
        dark_mark = mark(Side::Dark),
        dark = scene.colours.dark,
        dark_count = scene.stones.dark.len(),
        has_threats = !scene.threats().is_empty(),
    )
}
