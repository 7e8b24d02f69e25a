//! The buttons of a match.

use super::caller::Caller;
use super::rematch;
use crate::app::context::Context;
use crate::app::games::access;
use crate::app::protocol::{Effect, Failure, Handled};
use crate::app::{matches, view};
use crate::model::{Contest, GameId, HostedGame, Match, NewGame, Stakes, Stamped, ThreadWish};
use crate::rules::Side;
use crate::text::say;

/// A person must accept it, so that no clock starts on somebody who has gone.
pub fn next_game(cx: &Context, caller: &Caller, last: Stamped<GameId>) -> Handled {
    let last = caller.game(last)?;
    last.side_of(caller.user.id).ok_or(say!("not-your-game"))?;
    let game = NewGame { place: caller.place, ..matches::start::game_after(cx.db, last.id)? };
    let (member, _) = caller.enrol_to_play(ThreadWish::Never)?;
    let is_callers = |&side: &Side| game.seats[side].player.member().is_some_and(|seated| seated.id == member.id);
    let side = Side::BOTH.into_iter().find(is_callers).ok_or(say!("no-such-game"))?;
    if let Some(slot) = game.slot {
        matches::start::note_ready(cx, slot, slot.contestant(side))?;
    }
    rematch::propose(cx, caller, game, side, Contest::GameAfter(last.id))
}

/// The match that `game` belongs to, its latest game, and the caller's side in that.
fn latest_of(cx: &Context, caller: &Caller, game: Stamped<GameId>) -> Result<(Match, HostedGame, Side), Failure> {
    let game = caller.game(game)?;
    game.side_of(caller.user.id).ok_or(say!("not-your-game"))?;
    let going = matches::of(cx.db, &game)?.filter(|found| found.end.is_none()).ok_or(say!("match-is-over"))?;
    let latest = access::by_number(cx.db, caller.viewer(), going.latest().id)?;
    let side = latest.side_of(caller.user.id).ok_or(say!("not-your-game"))?;
    Ok((going, latest, side))
}

pub fn ask_to_leave(cx: &Context, caller: &Caller, game: Stamped<GameId>) -> Handled {
    let (going, latest, side) = latest_of(cx, caller, game)?;
    Ok(vec![Effect::Whisper(view::matches::leave_question(&going, &latest, side))])
}

/// If another game has begun, or the stakes are no longer those that were `shown`, it asks again.
pub fn leave(cx: &Context, caller: &Caller, game: Stamped<GameId>, shown: Stakes) -> Handled {
    let (going, latest, side) = latest_of(cx, caller, game)?;
    if latest.id != game.id || latest.stakes() != shown {
        let mut again = view::matches::leave_question(&going, &latest, side);
        again.lines.insert(0, say!("resign-ask-again"));
        return Err(again.into());
    }
    let mut effects = vec![Effect::Rewrite(say!("match-left").into())];
    effects.extend(matches::finish::leave(cx, latest, side)?);
    Ok(effects)
}

pub fn record(cx: &Context, caller: &Caller, game: Stamped<GameId>) -> Handled {
    let played = matches::of(cx.db, &caller.game(game)?)?.ok_or(say!("stale-button"))?;
    let mut games = Vec::new();
    for game in played.games {
        games.push(access::by_number(cx.db, caller.viewer(), game.id)?);
    }
    Ok(vec![Effect::Whisper(view::record::of_match(&games))])
}
