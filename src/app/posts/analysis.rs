//! An analysis board's message.

use super::update::{Urgency, ViewUpdate, Wanted};
use crate::app::context::Context;
use crate::app::study::analysis;
use crate::app::view;
use crate::model::{AnalysisId, Revision, View};
use crate::store::{self, StoreError};

pub fn update(cx: &Context, id: AnalysisId, view: View) -> Result<Option<ViewUpdate>, StoreError> {
    let Some(board) = store::analyses::load(cx.db, id)? else { return Ok(None) };
    let urgency = match view.revision {
        shown if shown == board.revision => Urgency::Seen,
        _ if view.announced < Revision::FIRST => Urgency::News,
        _ => Urgency::Edit,
    };
    let language = store::servers::language_or(cx.db, board.place.scope, board.language)?;
    let message = view::analysis::board(&board, &analysis::counsel(cx.db, &board)?).written_for(language);
    let owner = store::people::user_of(cx.db, board.opened_by)?;
    let wanted = Wanted { message, urgency, news: Revision::FIRST, deadline: None, owner, opens: None };
    Ok(Some(ViewUpdate { place: board.place, view, wanted: Some(wanted), revision: board.revision }))
}
