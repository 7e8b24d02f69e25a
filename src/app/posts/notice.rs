//! A notice's message.

use super::update::{ViewUpdate, Wanted};
use crate::app::context::Context;
use crate::app::standings::ranking::Ranking;
use crate::app::view::{announcement, names, news};
use crate::model::{Leaderboard, Notice, NoticeId, NoticeKind, View};
use crate::store::{self, StoreError};

pub fn update(cx: &Context, id: NoticeId, view: View) -> Result<Option<ViewUpdate>, StoreError> {
    let Some(Notice { place, language, kind }) = store::notices::load(cx.db, id)? else { return Ok(None) };
    let message = match kind {
        NoticeKind::SeasonEnded(season) => {
            let table = Ranking::load(cx, place.scope, Leaderboard::Rating, season)?;
            news::season_ended(season, &table.leaders(cx.db, names::MEDALS.len())?)
        }
        NoticeKind::Announcement(said) => {
            announcement::message(said, |id| store::people::player(cx.db, id).map(|player| names::of_player(&player)))?
        }
    };
    let wanted = Wanted::once(message.written_for(language), &view, Notice::REVISION);
    Ok(Some(ViewUpdate { place, view, wanted: Some(wanted), revision: Notice::REVISION }))
}
