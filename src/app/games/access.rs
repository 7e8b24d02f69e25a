//! Loading a game for somebody. Every game that a user asks for passes [`Viewer::can_view`] here.
//!
//! A game that they may not see is treated as one that does not exist.

use crate::app::protocol::Failure;
use crate::model::{ChannelId, GameId, HostedGame, MemberId, Place, Stamped, UserId, Viewer};
use crate::store::{self, Db, StoreError};
use crate::text::say;

pub fn find(db: &Db, viewer: Viewer, id: GameId) -> Result<Option<HostedGame>, StoreError> {
    let Some(game) = store::games::load(db, id)? else { return Ok(None) };
    let players = game.members().map(|(_, member)| member.user.id);
    Ok(viewer.can_view(game.place.scope, players).then_some(game))
}

/// The game whose number a user has typed.
pub fn by_number(db: &Db, viewer: Viewer, id: GameId) -> Result<HostedGame, Failure> {
    tracing::Span::current().record("game", id.0);
    Ok(find(db, viewer, id)?.ok_or(say!("no-such-game"))?)
}

/// The game that a button was made for.
pub fn by_button(db: &Db, viewer: Viewer, wanted: Stamped<GameId>) -> Result<HostedGame, Failure> {
    let game = by_number(db, viewer, wanted.id)?;
    if game.stamp == wanted.stamp { Ok(game) } else { Err(say!("no-such-game").into()) }
}

/// The game that `player` has going in a channel of the viewer's scope.
pub fn live_game_of(
    db: &Db,
    viewer: Viewer,
    player: UserId,
    channel: ChannelId,
) -> Result<Option<HostedGame>, StoreError> {
    let Some(member) = store::people::find_member(db, viewer.scope, player)? else { return Ok(None) };
    let Some(id) = store::games::live_game_of(db, member.id, channel)? else { return Ok(None) };
    tracing::Span::current().record("game", id.0);
    find(db, viewer, id)
}

/// The member's live games, and the latest of each waiting match, that have left `channel` for a thread.
pub fn gone_to_threads(
    db: &Db,
    viewer: Viewer,
    member: MemberId,
    channel: ChannelId,
) -> Result<Vec<HostedGame>, StoreError> {
    let mut games = Vec::new();
    for id in store::games::live_of_member(db, member)?.into_iter().chain(store::matches::waiting_for(db, member)?) {
        if let Some(game) = find(db, viewer, id)?.filter(|game| game.awaits_thread || game.place.channel != channel)
            && let Some(thread) = game.thread
            && store::threads::load(db, thread)?.is_some_and(|thread| thread.place.channel == channel)
        {
            games.push(game);
        }
    }
    Ok(games)
}

/// Checks that a game which `viewer` can see may be shown to all of `place` too.
pub fn ensure_showable(game: &HostedGame, viewer: Viewer, place: Place) -> Result<(), Failure> {
    let is_where_it_was_played =
        game.place.channel == place.channel || (place.scope.is_server() && place.scope == game.place.scope);
    let is_theirs_alone = game.members().all(|(_, member)| member.user.id == viewer.user);
    if is_where_it_was_played || is_theirs_alone || place.is_solitary() {
        Ok(())
    } else {
        Err(say!("played-elsewhere").into())
    }
}

/// For an export: a record of a game in which nobody moved would not read back.
pub fn find_played(db: &Db, viewer: Viewer, id: GameId) -> Result<Option<HostedGame>, StoreError> {
    Ok(find(db, viewer, id)?.filter(|game| !game.turns().is_empty()))
}
