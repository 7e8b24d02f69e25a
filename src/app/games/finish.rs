//! The ways in which a game ends. Each raises one [`Event::GameEnded`].

use super::clock::{self, ClockState};
use super::{queued_replies, save};
use crate::app::context::{Context, Event};
use crate::app::protocol::Handled;
use crate::model::{Focus, GameEnd, GameId, HostedGame, Offers, Stakes, Timestamp};
use crate::rules::{Ending, Outcome, Side};
use crate::store;

/// Ends a live game, and notifies `tell`, the player whose doing it was not.
pub(super) fn finish(cx: &Context, mut game: HostedGame, outcome: Outcome, tell: Side) -> Handled {
    debug_assert!(game.is_live());
    let season = store::servers::season(cx.db, game.place.scope)?;
    game.end = Some(GameEnd { outcome, at: cx.now, season });
    game.offers = Offers::default();
    game.play.focus = Focus::default();
    queued_replies::drop_all(cx, &game)?;
    let mut effects = save::as_news(cx, &mut game, tell)?;
    effects.extend(clock::clear(cx, game.id)?);
    cx.raise(Event::GameEnded(game));
    Ok(effects)
}

pub fn resign(cx: &Context, game: HostedGame, loser: Side) -> Handled {
    lose(cx, game, loser, Ending::Resignation)
}

pub fn on_deadline(cx: &Context, id: GameId, deadline: Timestamp) -> Handled {
    let Some(game) = store::games::load(cx.db, id)? else { return Ok(Vec::new()) };
    let late = game.to_move();
    match clock::stop_if_kept_waiting(cx, &game, deadline)? {
        ClockState::Running => lose(cx, game, late, Ending::Timeout),
        ClockState::Stopped => Ok(Vec::new()),
    }
}

pub fn on_abandonment(cx: &Context, id: GameId) -> Handled {
    let Some(game) = store::games::load(cx.db, id)? else { return Ok(Vec::new()) };
    let idle = game.to_move();
    finish(cx, game, Outcome::undecided(Ending::Abandoned), idle)
}

fn lose(cx: &Context, game: HostedGame, loser: Side, ending: Ending) -> Handled {
    let outcome = match game.stakes() {
        Stakes::Loss => Outcome::won(!loser, ending),
        Stakes::Nothing => {
            cx.raise(Event::NoShow(game.id, loser));
            Outcome::undecided(Ending::Void)
        }
    };
    finish(cx, game, outcome, !loser)
}

/// Makes a game count for nothing, whether or not it has ended.
pub fn void(cx: &Context, mut game: HostedGame) -> Handled {
    let outcome = Outcome::undecided(Ending::Void);
    let tell = game.to_move();
    let Some(end) = game.end else { return finish(cx, game, outcome, tell) };
    game.end = Some(GameEnd { outcome, ..end });
    let effects = save::as_news(cx, &mut game, tell)?;
    cx.raise(Event::ResultVoided(game));
    Ok(effects)
}
