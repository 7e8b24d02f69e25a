//! The ways in which a match ends. The board of its latest game says so.

use super::LAPSES_AFTER;
use crate::app::context::{Context, Event};
use crate::app::games::{self, save};
use crate::app::protocol::Handled;
use crate::model::{HostedGame, Match, MatchEnd, MatchEnding, MatchId, Stakes, Timer};
use crate::rules::{Ending, Side};
use crate::store::{self, StoreError};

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
    let end = match game.outcome().map(|outcome| outcome.ending) {
        _ if !going.has_a_result() => Some(VOID),
        Some(Ending::Abandoned) => Some(going.lapse()),
        _ => going.end_if_decided(),
    };
    match end {
        Some(end) => finish(cx, &going, end),
        None => store::timers::set(cx.db, Timer::MatchLapse(going.id), cx.now + LAPSES_AFTER),
    }
}

/// Who played which side afterwards, and whether it was a vela, followed from the result that is now undone.
pub fn on_result_voided(cx: &Context, game: &HostedGame) -> Handled {
    let Some(voided) = super::of(cx.db, game)? else { return Ok(Vec::new()) };
    finish(cx, &voided, VOID)?;
    if voided.latest().id == game.id { Ok(Vec::new()) } else { super::redraw(cx, voided.latest().id) }
}

pub fn on_lapse(cx: &Context, id: MatchId) -> Handled {
    let waiting = store::matches::load(cx.db, id)?.filter(|found| found.waits_after(found.latest().id));
    let Some(waiting) = waiting else { return Ok(Vec::new()) };
    finish(cx, &waiting, waiting.lapse())?;
    super::redraw(cx, waiting.latest().id)
}

/// Gives the match up, and resigns its `latest` game if that is still going.
pub fn leave(cx: &Context, mut latest: HostedGame, side: Side) -> Handled {
    if let Some(going) = super::of(cx.db, &latest)?
        && (going.has_a_result() || latest.stakes() == Stakes::Loss)
    {
        let winner = Some(going.latest().slot.contestant(!side));
        finish(cx, &going, MatchEnd { ending: MatchEnding::Left, winner })?;
    }
    if latest.is_live() { games::finish::resign(cx, latest, side) } else { save::as_news(cx, &mut latest, !side) }
}
