//! Whether a game gets a thread of its own, and what follows once that is opened, refused or lost.
//!
//! The game is stored at once, but has no board until then, and so no running clock.

use super::{finish, save};
use crate::app::context::Context;
use crate::app::outbox;
use crate::app::protocol::{Failure, Handled};
use crate::model::{
    ChannelId, GameId, GameThread, HostedGame, Place, Surroundings, ThreadAccess, ThreadFault, ThreadId, ThreadWish,
    Venue, ViewSubject,
};
use crate::store::{self, Db, StoreError};
use crate::text::say;

/// For whoever asks for a thread. If that is no longer possible when their challenge is accepted, it does without.
pub fn ensure_possible(surroundings: Surroundings, wish: ThreadWish) -> Result<(), Failure> {
    match surroundings.threads {
        _ if wish != ThreadWish::Always => Ok(()),
        ThreadAccess::Granted | ThreadAccess::Uncertain => Ok(()),
        ThreadAccess::Denied => Err(say!("thread-denied").into()),
        ThreadAccess::PrivateThread | ThreadAccess::Impossible => Err(say!("thread-impossible").into()),
    }
}

pub fn venue(db: &Db, place: Place, surroundings: Surroundings, wish: ThreadWish) -> Result<Venue, StoreError> {
    let gets_one = match (wish, surroundings.threads) {
        (ThreadWish::Always, ThreadAccess::Granted | ThreadAccess::Uncertain) => true,
        (ThreadWish::IfCrowded, ThreadAccess::Granted) => !store::games::live_in_channel(db, place.channel)?.is_empty(),
        _ => false,
    };
    Ok(if gets_one { Venue::NewThread { parent: surroundings.parent } } else { Venue::Here })
}

pub fn on_answer(cx: &Context, id: ThreadId, opened: Result<ChannelId, ThreadFault>) -> Handled {
    let unanswered = store::threads::load(cx.db, id)?.filter(|thread| thread.opened.is_none());
    match (unanswered, latest_game(cx.db, id)?) {
        (Some(thread), Some(game)) => relocate(cx, thread, game, opened),
        _ => Ok(Vec::new()),
    }
}

/// For a game whose channel takes no message. If that is its own thread and there is more to play, it leaves it.
pub fn on_channel_refused(cx: &Context, id: GameId, channel: ChannelId) -> Handled {
    if let Some(thread) = store::games::load(cx.db, id)?.and_then(|game| game.thread)
        && let Some(thread) = store::threads::load(cx.db, thread)?.filter(|thread| thread.opened == Some(Ok(channel)))
        && let Some(latest) = latest_game(cx.db, thread.id)?.filter(|latest| latest.is_live() || latest.slot.is_some())
    {
        return relocate(cx, thread, latest, Err(ThreadFault::Lost));
    }
    Ok(Vec::new())
}

/// Without its thread, the game is played where its card is or, if a player is busy there, not at all.
fn relocate(cx: &Context, thread: GameThread, mut game: HostedGame, opened: Result<ChannelId, ThreadFault>) -> Handled {
    store::threads::set_opened(cx.db, thread.id, opened)?;
    let channel = opened.unwrap_or(thread.place.channel);
    if game.is_live() && is_a_player_busy(cx.db, &game, channel)? {
        return finish::void(cx, game);
    }
    store::threads::move_game(cx.db, game.id, channel)?;
    let was_shown = !std::mem::take(&mut game.awaits_thread);
    let mover = game.to_move();
    let mut effects = if was_shown {
        save::as_news(cx, &mut game, mover)?
    } else {
        // Razana may be thinking, and a new revision would waste her search.
        vec![outbox::owe_view(cx, ViewSubject::Game(game.id), game.revision)?]
    };
    effects.push(save::card(cx, thread.id)?);
    Ok(effects)
}

pub fn latest_game(db: &Db, id: ThreadId) -> Result<Option<HostedGame>, StoreError> {
    match store::threads::latest_game(db, id)? {
        Some(game) => store::games::load(db, game),
        None => Ok(None),
    }
}

pub(super) fn is_a_player_busy(db: &Db, game: &HostedGame, channel: ChannelId) -> Result<bool, StoreError> {
    for (_, member) in game.members() {
        if store::games::live_game_of(db, member.id, channel)?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}
