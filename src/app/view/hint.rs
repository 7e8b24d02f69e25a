//! The two hints: the stone, and the turn with its reason.

use super::picture;
use crate::app::protocol::{Action, Button, Message, Tone};
use crate::engine::{Advice, Chances};
use crate::model::HostedGame;
use crate::render::{Emphasis, Scene};
use crate::rules::{Chain, Point};
use crate::text::{Phrase, say};

pub fn stone(game: &HostedGame, stone: Point) -> Message {
    let position = Scene::of_position(game.play.game.position());
    let scene = Scene {
        emphasis: Emphasis::Movers { stones: stone.into(), steps: Vec::new() },
        colours: game.colours(),
        bottom: game.bottom(),
        ..position
    };
    let more = Action::HintTurn { game: game.stamped(), revision: game.revision };
    Message::from(say!("hint-stone", stone = stone)).picture(picture::in_play(scene)).buttons([Button::new(
        Tone::Main,
        say!("hint-more"),
        more,
    )])
}

pub fn turn(game: &HostedGame, turn: &Chain, advice: Advice) -> Message {
    let scene = Scene { colours: game.colours(), bottom: game.bottom(), to_move: None, ..Scene::of_turn(turn) };
    let what = say!("hint-turn", turn = turn.turn(), stops = !turn.is_complete());
    // Every turn of a vela's first phase takes or gives one stone.
    let exchange = turn.start().vela_role().is_none().then(|| exchange(turn, advice));
    Message::of([Some(what), exchange, Some(outlook(advice))].into_iter().flatten())
        .picture(picture::captioned(scene, say!("caption-hint")))
}

/// What the turn takes, and what the best reply takes back.
fn exchange(turn: &Chain, advice: Advice) -> Phrase {
    let loses = advice.reply.map_or(0, |reply| advice.best.opponent.len() - reply.mover.len());
    match (turn.captured().len(), loses) {
        (0, 0) => say!("hint-safe"),
        (0, _) => say!("hint-gives", loses = loses),
        (takes, 0) => say!("hint-takes", takes = takes),
        (takes, _) => say!("hint-trades", takes = takes, loses = loses, fewer = loses < takes),
    }
}

/// How it compares with the other turns.
fn outlook(advice: Advice) -> Phrase {
    let Some(Chances(other)) = advice.runner_up.map(Chances::from) else { return say!("hint-forced") };
    let Chances(best) = advice.score.into();
    match best {
        50.0.. if advice.score.is_decisive() => say!("hint-wins"),
        75.0.. if other < 60.0 => say!("hint-only-win"),
        40.0..60.0 if other < 25.0 => say!("hint-only-draw"),
        ..25.0 => say!("hint-resists"),
        _ => say!("hint-chances", best = best.round() as u32, other = other.min(best).round() as u32),
    }
}
