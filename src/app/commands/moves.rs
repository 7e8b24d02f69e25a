//! `/move` with its autocomplete, and the buttons that play a step.

use super::caller::Caller;
use super::{analyse, pressed};
use crate::app::context::Context;
use crate::app::games::turn;
use crate::app::pasted;
use crate::app::protocol::{Action, Button, Effect, Handled, Message, Pressed, Suggestion, Tone};
use crate::app::study::exercise::STILL_STUDYING;
use crate::app::study::{courses, exercise};
use crate::app::view;
use crate::model::{Analysis, Exercise, ExerciseId, GameId, Gesture, HostedGame, Play, Revision, Stamped, ViewSubject};
use crate::rules::Side;
use crate::text::say;

/// Plays on the caller's game or their exercise here, whichever the move fits. If it fits both, asks. With no game, it
/// may be meant for the channel's analysis board.
pub fn run(cx: &Context, caller: &Caller, text: &str) -> Handled {
    let exercise = caller.find_exercise()?;
    if let Some(board) = analyse::in_reach(cx, caller)?
        && exercise.as_ref().is_none_or(|exercise| is_meant_for_board(cx, caller, &board, exercise, text))
    {
        return analyse::typed(cx, board, text);
    }
    let Some(exercise) = exercise else {
        return typed_in_game(cx, caller, caller.own_game()?, text);
    };
    let Some(game) = caller.find_own_game()? else {
        return typed_in_exercise(cx, caller, exercise, text);
    };
    let for_game = if is_callers_turn(caller, &game) { legal_gesture(&game.play, game.bottom(), text) } else { None };
    let for_exercise = legal_gesture(&exercise.play, exercise.bottom(), text);
    let is_still_studying = cx.now - exercise.touched_at < STILL_STUDYING;
    match (for_game, for_exercise) {
        (Some(for_game), Some(for_exercise)) => Err(which_board(&game, for_game, &exercise, for_exercise).into()),
        (None, Some(_)) => typed_in_exercise(cx, caller, exercise, text),
        (None, None) if is_still_studying => typed_in_exercise(cx, caller, exercise, text),
        (_, None) => typed_in_game(cx, caller, game, text),
    }
}

/// The board is public, so any doubt keeps the move private.
fn is_meant_for_board(cx: &Context, caller: &Caller, board: &Analysis, exercise: &Exercise, text: &str) -> bool {
    let fits_only_the_board = legal_gesture(&board.play, board.bottom, text).is_some()
        && legal_gesture(&exercise.play, exercise.bottom(), text).is_none();
    fits_only_the_board && (caller.person == Some(board.opened_by) || cx.now - exercise.touched_at >= STILL_STUDYING)
}

fn is_callers_turn(caller: &Caller, game: &HostedGame) -> bool {
    game.side_of(caller.user.id) == Some(game.to_move())
}

fn legal_gesture(play: &Play, bottom: Side, text: &str) -> Option<Gesture> {
    pasted::read(play, bottom, text).ok().filter(|gesture| play.allows(gesture))
}

fn which_board(game: &HostedGame, for_game: Gesture, exercise: &Exercise, for_exercise: Gesture) -> Message {
    let in_game = Action::MoveInGame { game: game.stamped(), revision: game.revision, gesture: for_game };
    Message::from(say!("which-board")).buttons([
        Button::new(Tone::Main, say!("board-of", kind = "game"), in_game),
        Button::new(Tone::Main, exercise::name(exercise), exercise::action(exercise, for_exercise)),
    ])
}

fn typed_in_game(cx: &Context, caller: &Caller, game: HostedGame, text: &str) -> Handled {
    turn::ensure_to_move(&game, caller.side_in(&game)?)?;
    let gesture = pasted::read(&game.play, game.bottom(), text)
        .map_err(|misplay| view::refusal::with_example(&game.play, &misplay))?;
    turn::make(cx, game, &gesture)
}

fn typed_in_exercise(cx: &Context, caller: &Caller, exercise: Exercise, text: &str) -> Handled {
    match pasted::read(&exercise.play, exercise.bottom(), text) {
        Ok(gesture) => courses::make(cx, caller.as_learner()?, exercise, &gesture),
        Err(misplay) => courses::explain(cx.db, &exercise, &misplay),
    }
}

/// A step's button under a game's board.
pub fn on_board(
    cx: &Context,
    caller: &Caller,
    game: Stamped<GameId>,
    revision: Revision,
    gesture: &Gesture,
    pressed: Pressed,
) -> Handled {
    let game = caller.game(game)?;
    let subject = ViewSubject::Game(game.id);
    if revision != game.revision {
        return pressed::on_outdated_view(caller, subject, pressed, make(cx, caller, game, revision, gesture));
    }
    pressed::on_view(cx, caller, subject, pressed, || make(cx, caller, game, revision, gesture))
}

/// The answer that a typed move was meant for the game.
pub fn in_game(cx: &Context, caller: &Caller, game: Stamped<GameId>, revision: Revision, gesture: &Gesture) -> Handled {
    let mut effects = vec![Effect::Rewrite(say!("played-in-game").into())];
    effects.extend(make(cx, caller, caller.game(game)?, revision, gesture)?);
    Ok(effects)
}

pub fn make(cx: &Context, caller: &Caller, game: HostedGame, revision: Revision, gesture: &Gesture) -> Handled {
    let side = caller.side_in(&game)?;
    if revision != game.revision {
        return Err(say!("stale-button").into());
    }
    turn::ensure_to_move(&game, side)?;
    turn::make(cx, game, gesture)
}

/// A step's button under an exercise. An old one only brings its board up to date.
pub fn in_exercise(
    cx: &Context,
    caller: &Caller,
    exercise: Stamped<ExerciseId>,
    revision: Revision,
    gesture: &Gesture,
) -> Handled {
    let learner = caller.as_learner()?;
    let exercise = exercise::by_button(cx.db, learner.person, exercise)?;
    if exercise.revision == revision && exercise.awaits_turn() {
        courses::make(cx, learner, exercise, gesture)
    } else {
        courses::show(cx.db, &exercise, None)
    }
}

pub fn suggest(cx: &Context, caller: &Caller, typed: &str) -> Handled {
    let mut suggestions = Vec::new();
    if let Some(game) = caller.find_own_game()?
        && is_callers_turn(caller, &game)
    {
        suggestions = view::suggestions::for_text(&game.play, typed);
    }
    if let Some(exercise) = caller.find_exercise()? {
        for Suggestion { label, value } in view::suggestions::for_text(&exercise.play, typed) {
            let label = say!("suggestion-for", suggestion = label, board = exercise::name(&exercise));
            suggestions.push(Suggestion { label, value });
        }
    }
    if let Some(board) = analyse::in_reach(cx, caller)? {
        suggestions.extend(view::suggestions::for_text(&board.play, typed));
    }
    Ok(vec![Effect::Suggest(suggestions)])
}
