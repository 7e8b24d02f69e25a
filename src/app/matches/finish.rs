//! The ways in which a match ends. The board of its latest game says so.

use crate::app::context::{Context, Event};
use crate::app::games::{self, save};
use crate::app::protocol::Handled;
use crate::model::{HostedGame, Match, MatchEnd, MatchEnding, MatchId, Seconds, Stakes, Timer};
use crate::rules::Side;
use crate::store::{self, StoreError};

const LAPSES_AFTER: Seconds = Seconds::days(14);
const VOID: MatchEnd = MatchEnd { ending: MatchEnding::Void, winner: None };

fn finish(cx: &Context, ended: &Match, end: MatchEnd) -> Result<(), StoreError> {
    store::matches::set_end(cx.db, ended.id, end)?;
    store::timers::cancel(cx.db, Timer::MatchLapse(ended.id))?;
    if let Some(latest) = store::games::load(cx.db, ended.latest().id)? {
        cx.raise(Event::MatchEnded(latest));
    }
    Ok(())
}

pub fn on_game_ended(cx: &Context, game: &HostedGame) -> Result<(), StoreError> {
    let Some(going) = super::of(cx.db, game)?.filter(|found| found.end.is_none()) else { return Ok(()) };
    let has_result = game.outcome().is_some_and(|outcome| outcome.counts());
    match if has_result { going.decision() } else { Some(VOID) } {
        Some(end) => finish(cx, &going, end),
        None => store::timers::set(cx.db, Timer::MatchLapse(going.id), cx.now + LAPSES_AFTER),
    }
}

/// Who played which side afterwards, and whether it was a vela, followed from the result that is now undone.
pub fn on_result_voided(cx: &Context, game: &HostedGame) -> Handled {
    let Some(voided) = super::of(cx.db, game)? else { return Ok(Vec::new()) };
    finish(cx, &voided, VOID)?;
    if voided.latest().id == game.id { Ok(Vec::new()) } else { redraw_latest(cx, &voided) }
}

pub fn on_lapse(cx: &Context, id: MatchId) -> Handled {
    let waiting = store::matches::load(cx.db, id)?.filter(|found| found.waits_after(found.latest().id));
    let Some(waiting) = waiting else { return Ok(Vec::new()) };
    finish(cx, &waiting, MatchEnd { ending: MatchEnding::Lapsed, winner: None })?;
    redraw_latest(cx, &waiting)
}

fn redraw_latest(cx: &Context, changed: &Match) -> Handled {
    match store::games::load(cx.db, changed.latest().id)? {
        Some(mut latest) => save::quietly(cx, &mut latest),
        None => Ok(Vec::new()),
    }
}

/// Gives the match up, and resigns its `latest` game if that is still going.
pub fn leave(cx: &Context, mut latest: HostedGame, side: Side) -> Handled {
    if let Some(going) = super::of(cx.db, &latest)?
        && stakes(&latest) == Stakes::Loss
    {
        let winner = Some(going.latest().slot.contestant(!side));
        finish(cx, &going, MatchEnd { ending: MatchEnding::Left, winner })?;
    }
    if latest.is_live() { games::finish::resign(cx, latest, side) } else { save::as_news(cx, &mut latest, !side) }
}

/// What leaving the match would cost.
pub fn stakes(latest: &HostedGame) -> Stakes {
    if latest.is_live() { latest.stakes() } else { Stakes::Loss }
}
