//! Steps in a game, typed or pressed.

use super::{Call, Effect, Failure, Handled, lifecycle, view};
use crate::model::{GameId, Gesture, Match, MessageId, Revision};
use crate::text::say;

pub fn typed(call: &Call, text: &str) -> Handled {
    let game = call.own_game()?;
    ensure_turn(call, &game)?;
    let gesture = game.play.read(text).map_err(|misplay| view::refusal(&game.play, &misplay))?;
    make(call, game, &gesture)
}

pub fn pressed(
    call: &Call,
    id: GameId,
    revision: Revision,
    gesture: &Gesture,
    on: Option<MessageId>,
) -> Handled {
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

fn ensure_turn(call: &Call, game: &Match) -> Result<(), Failure> {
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
