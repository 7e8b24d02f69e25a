//! The What happened button, and those that follow it.

use super::caller::Caller;
use crate::app::protocol::{Effect, Failure, Handled, JobKind};
use crate::app::view::recap::Recap;
use crate::model::{GameId, Stamped};
use crate::rules::Side;
use crate::text::say;

fn recap(caller: &Caller, game: Stamped<GameId>, turns: usize) -> Result<Recap, Failure> {
    let game = caller.game(game)?;
    let side = match game.razana() {
        Some((hers, _)) => !hers,
        None => game.side_of(caller.user.id).unwrap_or(Side::Light),
    };
    Ok(Recap::new(game, turns, side).ok_or(say!("stale-button"))?)
}

/// The board may itself be private, and must stay.
pub fn open(caller: &Caller, game: Stamped<GameId>, turns: usize) -> Handled {
    Ok(vec![Effect::Whisper(recap(caller, game, turns)?.step(0))])
}

pub fn step(caller: &Caller, game: Stamped<GameId>, turns: usize, index: usize) -> Handled {
    Ok(vec![Effect::Rewrite(recap(caller, game, turns)?.step(index))])
}

/// It comes in a new message, so that the steps stay if it is refused.
pub fn film(caller: &Caller, game: Stamped<GameId>, turns: usize) -> Handled {
    let recap = recap(caller, game, turns)?;
    let language = caller.addressee().language;
    let job = Effect::job(
        JobKind::Study(caller.user.id),
        move |_| recap.film(language),
        |_, film| Ok(vec![Effect::Rewrite(film)]),
    );
    Ok(vec![Effect::Whisper(say!("one-moment").into()), job])
}
