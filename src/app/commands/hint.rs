//! `/hint`.

use super::caller::Caller;
use super::{analyse, confirm};
use crate::app::context::Context;
use crate::app::protocol::{Action, Button, Effect, Handled, MenuItem, Message, Tone};
use crate::app::study::exercise::STILL_STUDYING;
use crate::app::study::hint::{self, HintDetail};
use crate::app::study::{courses, exercise};
use crate::model::{ExerciseId, GameId, HostedGame, Revision, Stamped};
use crate::text::say;

/// For the caller's game or their exercise here. If both could take one, asks.
pub fn run(cx: &Context, caller: &Caller) -> Handled {
    let Some(exercise) = caller.find_exercise()? else {
        if analyse::in_reach(cx, caller)?.is_some() {
            return Err(say!("analysis-has-advice").into());
        }
        return in_game(cx, caller, &caller.own_game()?);
    };
    let Some(game) = caller.find_own_game()? else { return courses::hint(cx.db, &exercise) };
    if cx.now - exercise.touched_at >= STILL_STUDYING {
        return in_game(cx, caller, &game);
    }
    if game.is_competitive() || caller.side_in(&game)? != game.to_move() {
        return courses::hint(cx.db, &exercise);
    }
    let for_game = Action::MenuItem { game: game.stamped(), revision: game.revision, item: MenuItem::Hint };
    let question = Message::from(say!("hint-for-which")).buttons([
        Button::new(Tone::Main, say!("board-of", kind = "game"), for_game),
        Button::new(Tone::Main, exercise::name(&exercise), Action::ExerciseHint { exercise: exercise.stamped() }),
    ]);
    Ok(vec![Effect::Whisper(question)])
}

pub fn in_exercise(cx: &Context, caller: &Caller, exercise: Stamped<ExerciseId>) -> Handled {
    let person = caller.person.ok_or(say!("exercise-over"))?;
    courses::hint(cx.db, &exercise::by_button(cx.db, person, exercise)?)
}

/// Asks first if the hint would cost the caller a level.
pub fn in_game(cx: &Context, caller: &Caller, game: &HostedGame) -> Handled {
    hint::ensure_allowed(cx.db, game, caller.side_in(game)?)?;
    if let Some(level) = game.level_at_stake() {
        let action = Action::HintStone { game: game.stamped(), revision: game.revision };
        return confirm::ask(say!("hint-ask", level = level.number()), action);
    }
    Ok(vec![Effect::Whisper(say!("razana-thinking").into()), hint::job(game, caller.user.id, HintDetail::Stone)])
}

pub fn press(cx: &Context, caller: &Caller, game: Stamped<GameId>, revision: Revision, detail: HintDetail) -> Handled {
    let game = caller.game(game)?;
    let side = caller.side_in(&game)?;
    if game.revision != revision {
        return Err(say!("hint-stale").into());
    }
    hint::ensure_allowed(cx.db, &game, side)?;
    Ok(vec![Effect::Rewrite(say!("razana-thinking").into()), hint::job(&game, caller.user.id, detail)])
}
