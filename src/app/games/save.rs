//! Storing a change to a game, and owing its channel a new board.

use crate::app::context::Context;
use crate::app::outbox;
use crate::app::protocol::Handled;
use crate::model::{HostedGame, ViewSubject};
use crate::rules::Side;
use crate::store;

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
    Ok(vec![outbox::owe_view(cx, ViewSubject::Game(game.id), game.revision)?])
}
