//! The two hints: the stone, and the turn with its reason.

use super::{line, picture};
use crate::app::protocol::{Action, Button, Message, Tone};
use crate::engine::Advice;
use crate::model::{Chances, HostedGame, LineId, Stamped};
use crate::render::{Emphasis, Scene};
use crate::rules::{Exchange, Point};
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

/// `line` is where the best line is stored.
pub fn turn(game: &HostedGame, advice: &Advice, line: Stamped<LineId>) -> Message {
    let turns = advice.best.line.turns();
    let turn = &turns[0];
    let so_far = game.play.game.chain().played();
    let kept = so_far.iter().zip(turn.played()).take_while(|(played, best)| played == best).count();

    let mut lines = Vec::new();
    if kept < so_far.len() {
        lines.push(say!("hint-undo", steps = so_far.len() - kept));
    }
    lines.push(say!("hint-turn", turn = turn.turn(), stops = !turn.is_complete()));
    // Nothing is exchanged in a vela's first phase.
    if advice.best.line.position().vela_role().is_none() {
        lines.push(achievement(advice));
        lines.extend(comparison(advice));
    }
    lines.push(outlook(advice));
    lines.push(say!("hint-line", turns = line::written(turns)));

    let scene = Scene { colours: game.colours(), bottom: game.bottom(), to_move: None, ..Scene::of_turn(turn) };
    let show = Button::new(Tone::Main, say!("hint-show"), Action::Line { line, step: 0.into() });
    Message::of(lines).picture(picture::captioned(scene, say!("caption-hint"))).buttons([show])
}

/// What the turn comes to once the exchange is over.
fn achievement(advice: &Advice) -> Phrase {
    let line = &advice.best.line;
    let exchange @ Exchange { won, lost } = line.exchange();
    match exchange.net() {
        _ if line.is_won_by_starter() => say!("hint-finishes", turns = line.turns().len().div_ceil(2)),
        _ if line.is_lost_by_starter() => say!("hint-lost"),
        0 if won == 0 => say!("hint-safe"),
        0 => say!("hint-trades", each = won),
        net @ 1.. => say!("hint-gains", net = net, won = won, lost = lost),
        net => say!("hint-costs", net = -net, won = won, lost = lost),
    }
}

/// Why a turn that gains nothing is still the best.
fn comparison(advice: &Advice) -> Option<Phrase> {
    let net = advice.best.line.exchange().net();
    let other = advice.runner_up.as_ref().filter(|_| net <= 0 && !advice.best.score.is_decisive())?;
    match net - other.line.exchange().net() {
        _ if other.line.is_lost_by_starter() => Some(say!("hint-others-lose")),
        worse @ 1.. => Some(say!("hint-others-worse", count = worse)),
        _ if net < 0 => Some(say!("hint-for-position")),
        _ => None,
    }
}

/// How it compares with the other turns.
fn outlook(advice: &Advice) -> Phrase {
    let Some(runner_up) = &advice.runner_up else { return say!("hint-forced") };
    let [Chances(best), Chances(other)] = [advice.best.score, runner_up.score].map(Chances::from);
    match best {
        50.0.. if advice.best.score.is_decisive() => say!("hint-wins"),
        75.0.. if other < 60.0 => say!("hint-only-win"),
        40.0..60.0 if other < 25.0 => say!("hint-only-draw"),
        ..25.0 => say!("hint-resists"),
        _ => say!("hint-chances", best = best.round() as u32, other = other.min(best).round() as u32),
    }
}
