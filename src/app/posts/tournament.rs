//! A tournament's card.

use super::update::{Urgency, ViewUpdate, Wanted};
use crate::app::context::Context;
use crate::app::{tournaments, view};
use crate::model::{TournamentId, View};
use crate::store::{self, StoreError};

pub fn update(cx: &Context, id: TournamentId, view: View) -> Result<Option<ViewUpdate>, StoreError> {
    let Some(tournament) = store::tournaments::load(cx.db, id)? else { return Ok(None) };
    let (place, revision) = (tournament.place, tournament.revision);
    let language = store::servers::language_or(cx.db, place.scope, tournament.language)?;
    let message = view::tournament::card(&tournament, &tournaments::names(cx.db, &tournament)?).written_for(language);
    let wanted = Wanted::once(message, &view, tournament.news).kept_up(&view, revision, Urgency::Edit);
    Ok(Some(ViewUpdate { place, view, wanted: Some(wanted), revision }))
}
