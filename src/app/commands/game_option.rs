//! Autocomplete for the options that name a game.

use std::collections::HashSet;

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::games::access;
use crate::app::protocol::{Effect, Field, Handled};
use crate::app::view;
use crate::model::{GameId, HostedGame};
use crate::store::{self, StoreError};

/// How many of the caller's latest games are looked through, and how many of their server's.
const GAMES_SEARCHED: usize = 25;

/// The caller's own games first. What they have typed may be the start of a number, or part of a player's name.
pub fn suggest(cx: &Context, caller: &Caller, field: Field, typed: &str) -> Handled {
    let typed = typed.trim().trim_start_matches('#').to_lowercase();
    let matches = |game: &HostedGame| {
        let is_named = game.members().any(|(_, member)| member.user.name.to_lowercase().contains(&typed));
        game.id.to_string().starts_with(&typed) || is_named
    };
    let mut suggestions = Vec::new();
    for id in candidates(cx, caller, field, typed.parse().ok())? {
        if let Some(game) = access::find(cx.db, caller.viewer(), id)?
            && suits(cx, caller, field, &game)?
            && matches(&game)
        {
            suggestions.push(view::suggestions::for_game(&game));
        }
    }
    Ok(vec![Effect::Suggest(suggestions)])
}

fn candidates(cx: &Context, caller: &Caller, field: Field, typed: Option<GameId>) -> Result<Vec<GameId>, StoreError> {
    let mut ids = Vec::from_iter(typed);
    if let Some(member) = caller.member.as_ref().filter(|_| matches!(field, Field::GameToReview | Field::GameToAnalyse))
    {
        ids.extend(store::games::finished_of_member(cx.db, member.id, 0, GAMES_SEARCHED)?);
    }
    if caller.place.scope.is_server() {
        ids.extend(store::games::latest_in(cx.db, caller.place.scope, None, GAMES_SEARCHED)?);
    } else if let Some(member) = &caller.member {
        ids.extend(store::games::live_of_member(cx.db, member.id)?);
    }
    let mut seen = HashSet::new();
    ids.retain(|&id| seen.insert(id));
    Ok(ids)
}

fn suits(cx: &Context, caller: &Caller, field: Field, game: &HostedGame) -> Result<bool, StoreError> {
    let is_here = game.place.scope == caller.place.scope;
    Ok(match field {
        Field::Move | Field::Tournament => false,
        Field::GameToReview => !game.is_live() && !game.turns().is_empty(),
        Field::GameToAnalyse => {
            !(game.is_live() && game.is_competitive())
                && access::ensure_showable(game, caller.viewer(), caller.place).is_ok()
        }
        Field::GameToVoid => caller.manages_server && is_here && game.can_be_voided(),
        Field::GameToUnvoid => is_here && store::voids::find(cx.db, game.id)?.is_some(),
        Field::GameWithClock => is_here && game.is_live() && game.has_clock(),
    })
}
