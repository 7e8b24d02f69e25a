//! Storing a change to a game, and owing its channel a new board.

use crate::app::context::Context;
use crate::app::outbox;
use crate::app::protocol::{Effect, Handled};
use crate::model::{HostedGame, ThreadId, ViewSubject};
use crate::rules::Side;
use crate::store::{self, StoreError};

/// Stores a change that nobody need be notified of.
pub fn quietly(cx: &Context, game: &mut HostedGame) -> Handled {
    game.changes_in_turn += 1;
    game.revision = game.revision.next(&mut cx.rng());
    write(cx, game)
}

/// Stores a change of which `side` must be notified. Nobody is notified in a game with Razana.
pub fn as_news(cx: &Context, game: &mut HostedGame, side: Side) -> Handled {
    game.revision = game.revision.next(&mut cx.rng());
    if game.razana().is_none() {
        game.news = game.revision;
        game.news_for = Some(side);
    }
    write(cx, game)
}

fn write(cx: &Context, game: &HostedGame) -> Handled {
    store::games::save(cx.db, game, cx.now)?;
    let mut effects = Vec::new();
    if !game.awaits_thread {
        effects.push(outbox::owe_view(cx, ViewSubject::Game(game.id), game.revision)?);
    }
    if let Some(thread) = game.thread.filter(|_| !game.is_live()) {
        effects.push(card(cx, thread)?);
    }
    Ok(effects)
}

/// For when a thread's card has something new to say.
pub(super) fn card(cx: &Context, thread: ThreadId) -> Result<Effect, StoreError> {
    outbox::owe_view(cx, ViewSubject::Card(thread), store::threads::revise(cx.db, thread)?)
}
