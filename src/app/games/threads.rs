//! Whether a game gets a thread of its own, and what follows once Discord has opened it, or refused to.
//!
//! The game is stored at once, but has no board until then, and so no running clock.

use super::{finish, save};
use crate::app::context::Context;
use crate::app::outbox;
use crate::app::protocol::{Failure, Handled};
use crate::model::{
    ChannelId, HostedGame, Place, Surroundings, ThreadAccess, ThreadFault, ThreadId, ThreadWish, Venue, ViewSubject,
};
use crate::store::{self, Db, StoreError};
use crate::text::say;

pub fn venue(db: &Db, place: Place, surroundings: Surroundings, wish: ThreadWish) -> Result<Venue, Failure> {
    let Surroundings { parent, threads } = surroundings;
    match (wish, threads) {
        (ThreadWish::Always, ThreadAccess::Granted) => Ok(Venue::NewThread { parent }),
        (ThreadWish::Always, ThreadAccess::Denied) => Err(say!("thread-denied").into()),
        (ThreadWish::Always, ThreadAccess::Impossible) => Err(say!("thread-impossible").into()),
        (ThreadWish::IfCrowded, ThreadAccess::Granted)
            if !store::games::live_in_channel(db, place.channel)?.is_empty() =>
        {
            Ok(Venue::NewThread { parent })
        }
        (ThreadWish::IfCrowded | ThreadWish::Never, _) => Ok(Venue::Here),
    }
}

/// Without its thread, the game is played where its card is or, if a player is busy there, not at all.
pub fn on_answer(cx: &Context, id: ThreadId, opened: Result<ChannelId, ThreadFault>) -> Handled {
    let is_unanswered = store::threads::load(cx.db, id)?.is_some_and(|thread| thread.opened.is_none());
    let Some(game) = latest_game(cx.db, id)?.filter(|_| is_unanswered) else { return Ok(Vec::new()) };
    store::threads::set_opened(cx.db, id, opened)?;
    if opened.is_err() && game.is_live() && is_a_player_busy(cx.db, &game)? {
        return finish::void(cx, game);
    }
    store::threads::move_game(cx.db, game.id, opened.unwrap_or(game.place.channel))?;
    Ok(vec![outbox::owe_view(cx, ViewSubject::Game(game.id), game.revision)?, save::card(cx, id)?])
}

pub fn latest_game(db: &Db, id: ThreadId) -> Result<Option<HostedGame>, StoreError> {
    match store::threads::latest_game(db, id)? {
        Some(game) => store::games::load(db, game),
        None => Ok(None),
    }
}

fn is_a_player_busy(db: &Db, game: &HostedGame) -> Result<bool, StoreError> {
    for (_, member) in game.members() {
        if store::games::live_game_of(db, member.id, game.place.channel)?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}
