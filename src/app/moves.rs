//! Steps in a game, typed or pressed.

use super::study::exercises;
use super::{Action, Button, Call, Effect, Failure, Handled, Message, Tone, lifecycle, view};
use crate::model::{Exercise, GameId, Gesture, Match, MessageId, Play, Revision, Seconds};
use crate::text::say;

/// A move that fits no board is taken as meant for an exercise touched within this span.
const STILL_STUDYING: Seconds = Seconds::minutes(10);

pub fn typed(call: &Call, text: &str) -> Handled {
    let Some(exercise) = exercises::open_here(call)? else {
        return typed_in_game(call, call.own_game()?, text);
    };
    let Some(game) = call.db.live_game_of(call.caller.user, call.place)? else {
        return exercises::typed(call, exercise, text);
    };
    let fits = |play: &Play| play.read(text).ok().filter(|gesture| play.clone().make(gesture).is_ok());
    match (fits(&game.play).filter(|_| ensure_turn(call, &game).is_ok()), fits(&exercise.play)) {
        (Some(in_game), Some(in_exercise)) => Err(which_board(&game, in_game, &exercise, in_exercise).into()),
        (None, Some(_)) => exercises::typed(call, exercise, text),
        (None, None) if call.now - exercise.touched_at < STILL_STUDYING => exercises::typed(call, exercise, text),
        _ => typed_in_game(call, game, text),
    }
}

fn which_board(game: &Match, in_game: Gesture, exercise: &Exercise, in_exercise: Gesture) -> Message {
    Message::from(say!("which-board")).buttons([
        Button::new(
            Tone::Main,
            say!("board-of", kind = "game"),
            Action::Move { game: game.id, revision: game.revision, gesture: in_game },
        ),
        Button::new(
            Tone::Main,
            say!("board-of", kind = <&str>::from(exercise.course)),
            exercises::action(exercise, in_exercise),
        ),
    ])
}

fn typed_in_game(call: &Call, game: Match, text: &str) -> Handled {
    ensure_turn(call, &game)?;
    let gesture = game.play.read(text).map_err(|misplay| view::refusal(&game.play, &misplay))?;
    make(call, game, &gesture)
}

pub fn pressed(call: &Call, id: GameId, revision: Revision, gesture: &Gesture, on: Option<MessageId>) -> Handled {
    let game = call.game(id)?;
    if game.revision != revision && game.shown.revision < game.revision {
        // The board itself is behind, as after a failed edit, so the press brings it up to date.
        return Ok([Effect::Whisper(say!("stale-button").into())]
            .into_iter()
            .chain(lifecycle::show(call, &game))
            .collect());
    }
    call.side_in(&game)?;
    if game.revision != revision {
        return Err(say!("stale-button").into());
    }
    ensure_turn(call, &game)?;
    if on.is_some() && on != game.shown.message {
        call.db.mark_shown(id, game.as_shown_in(on))?;
    }
    make(call, game, gesture)
}

pub fn ensure_turn(call: &Call, game: &Match) -> Result<(), Failure> {
    if call.side_in(game)? == game.to_move() {
        return Ok(());
    }
    Err(say!("not-your-turn", name = view::name(game, game.to_move())).into())
}

fn make(call: &Call, mut game: Match, gesture: &Gesture) -> Handled {
    match game.play.make(gesture) {
        Ok(true) => lifecycle::pass_turn(call, game),
        Ok(false) => lifecycle::save(call, game),
        Err(misplay) => Err(view::refusal(&game.play, &misplay).into()),
    }
}
