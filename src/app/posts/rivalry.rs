//! What two players are told of each other before a game, and after it.

use crate::app::context::Context;
use crate::app::{standings, view};
use crate::model::{GameResult, Member, Place, Player, Scope};
use crate::store::results::Versus;
use crate::store::{self, StoreError};
use crate::text::Phrase;

/// How they have fared against each other, if they have met and everybody in `place` may know.
pub fn head_to_head(
    cx: &Context,
    place: Place,
    member: &Member,
    opponent: &Player,
) -> Result<Option<Phrase>, StoreError> {
    // Outside a server the record counts games from other chats too.
    let is_group_chat = !place.scope.is_server() && !place.has_bot;
    if is_group_chat || *opponent == Player::Former {
        return Ok(None);
    }
    let results = store::results::head_to_head(cx.db, member.id, Versus::of(opponent))?;
    Ok(view::ratings::head_to_head(&member.user, opponent, results))
}

/// Why a rated game between them would count for less than usual, if it would.
pub fn rating_limits(cx: &Context, scope: Scope, one: &Member, other: &Member) -> Result<Vec<Phrase>, StoreError> {
    let season = store::servers::season(cx.db, scope)?;
    let if_one_wins = standings::ratings::forecast(cx, season, one, other, GameResult::Won)?;
    let if_other_wins = standings::ratings::forecast(cx, season, other, one, GameResult::Won)?;
    Ok(view::ratings::limits_ahead([(&one.user, if_one_wins), (&other.user, if_other_wins)]))
}
