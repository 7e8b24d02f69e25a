//! Playing steps, and passing the turn.

use super::{clock, finish, queued_replies, save};
use crate::app::context::{Context, Event};
use crate::app::protocol::{Failure, Handled};
use crate::app::view;
use crate::model::{Gesture, HostedGame, TurnState};
use crate::rules::Side;
use crate::text::say;

pub fn ensure_to_move(game: &HostedGame, side: Side) -> Result<(), Failure> {
    if side != game.to_move() {
        return Err(say!("not-your-turn", name = view::names::of_side(game, game.to_move())).into());
    }
    Ok(())
}

/// Makes a gesture for the player to move.
pub fn make(cx: &Context, mut game: HostedGame, gesture: &Gesture) -> Handled {
    let mover = game.to_move();
    match game.play.make(gesture) {
        Ok(TurnState::Ongoing) => save::quietly(cx, &mut game),
        Ok(TurnState::Passed) => {
            clock::bank_time(cx, &mut game, mover)?;
            game.offers.turn_played(mover);
            game.last_turn_was_queued = false;
            queued_replies::play_if_due(cx, &mut game)?;
            if game.last_turn_was_queued {
                clock::bank_time(cx, &mut game, !mover)?;
            }
            begin(cx, game)
        }
        Err(misplay) => Err(view::refusal::with_example(&game.play, &misplay).into()),
    }
}

/// Stores a game in which a new turn begins, or which the position has ended.
pub(super) fn begin(cx: &Context, mut game: HostedGame) -> Handled {
    let mover = game.to_move();
    if let Some(outcome) = game.play.game.outcome() {
        // Whoever queued the last turn is not there to see it.
        let absent = if game.last_turn_was_queued { !mover } else { mover };
        return finish::finish(cx, game, outcome, absent);
    }
    game.changes_in_turn = 0;
    queued_replies::drop_all(cx, &game)?;
    let mut effects = save::as_news(cx, &mut game, mover)?;
    effects.extend(clock::wind(cx, &game)?);
    if game.awaits_razana().is_some() {
        cx.raise(Event::RazanaToMove(game));
    }
    Ok(effects)
}

/// As [`begin`], for a game that its thread's card does not yet show as going.
pub(super) fn begin_with_card(cx: &Context, game: HostedGame) -> Handled {
    let thread = game.thread;
    let mut effects = begin(cx, game)?;
    if let Some(thread) = thread {
        effects.push(save::card(cx, thread)?);
    }
    Ok(effects)
}
