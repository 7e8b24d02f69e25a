//! A reviewed game as an animation, step by step.

use crate::model::{Language, Review};
use crate::render::{Frame, Scene, replay_gif};
use crate::text::{Localizer, say};

/// How long frames stay up, in hundredths of a second.
const BETWEEN_STEPS: u16 = 60;
const BETWEEN_TURNS: u16 = 110;
const AT_THE_END: u16 = 400;
/// A longer game is cut short here, at a few megabytes.
const MOST_FRAMES: usize = 500;

pub fn gif(review: &Review, language: Language) -> Option<Vec<u8>> {
    let frame = |scene: Scene, move_number: u32, centiseconds| Frame {
        scene: Scene { colours: review.colours, bottom: review.bottom(), to_move: None, ..scene },
        caption: Localizer::plain(language).say(&say!("caption-move", number = move_number)),
        centiseconds,
    };
    let game = &review.record.game;
    let mut frames = vec![frame(Scene::of_position(game.start()), game.start().move_number(), BETWEEN_TURNS)];
    for turn in game.turns() {
        for so_far in turn.prefixes() {
            let pause = if so_far == *turn { BETWEEN_TURNS } else { BETWEEN_STEPS };
            frames.push(frame(Scene::of_step(&so_far), turn.start().move_number(), pause));
        }
    }
    // A step's frame still shows its victims.
    frames.push(frame(Scene::of_game(game), game.turns().last()?.start().move_number(), AT_THE_END));
    frames.truncate(MOST_FRAMES);
    replay_gif(&frames)
}
