//! A notice's message.

use super::update::{ViewUpdate, Wanted};
use crate::app::context::Context;
use crate::app::protocol::Message;
use crate::model::{Notice, NoticeId, NoticeKind, View};
use crate::store::{self, StoreError};
use crate::text::say;

pub fn update(cx: &Context, id: NoticeId, view: View) -> Result<Option<ViewUpdate>, StoreError> {
    let Some(Notice { place, language, kind }) = store::notices::load(cx.db, id)? else { return Ok(None) };
    let line = match kind {
        NoticeKind::SeasonEnded(season) => say!("season-ended", season = season.0),
    };
    let wanted = Wanted::once(Message::from(line).written_for(language), &view, Notice::REVISION);
    Ok(Some(ViewUpdate { place, view, wanted: Some(wanted), revision: Notice::REVISION }))
}
