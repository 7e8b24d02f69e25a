//! A reviewed game as an animation, step by step.

use crate::model::Review;
use crate::render::{Frame, Scene, replay_gif};
use crate::text::{Voice, say};

/// In hundredths of a second.
const BETWEEN_STEPS: u16 = 60;
const BETWEEN_TURNS: u16 = 110;
const AT_THE_END: u16 = 400;
/// A longer game is cut short here, well below Discord's 10 MiB.
const MOST_FRAMES: usize = 500;

impl Review {
    pub fn replay(&self, voice: Voice) -> Option<Vec<u8>> {
        let game = &self.record.game;
        let frame = |scene: Scene, number: u32, centiseconds| Frame {
            scene: Scene { colours: self.colours, view: self.view(), to_move: None, ..scene },
            caption: voice.say(&say!("caption-move", number = number)),
            centiseconds,
        };
        let steps = game.turns().iter().flat_map(|turn| {
            turn.stages().map(move |stage| {
                let pause = if stage == *turn { BETWEEN_TURNS } else { BETWEEN_STEPS };
                frame(Scene::of_turn(&stage), turn.start().move_number(), pause)
            })
        });
        let first = frame(Scene::of_position(game.start()), game.start().move_number(), BETWEEN_TURNS);
        let mut frames: Vec<_> = [first].into_iter().chain(steps).take(MOST_FRAMES).collect();
        frames.last_mut()?.centiseconds = AT_THE_END;
        replay_gif(&frames)
    }
}
