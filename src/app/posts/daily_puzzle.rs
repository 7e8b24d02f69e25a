//! The daily puzzle's post.

use super::update::{Urgency, ViewUpdate, Wanted};
use crate::app::context::Context;
use crate::app::study::puzzle_choice;
use crate::app::view;
use crate::model::{DailyPostId, NewsChannel, Revision, View};
use crate::store::{self, StoreError};

pub fn update(cx: &Context, id: DailyPostId, view: View) -> Result<Option<ViewUpdate>, StoreError> {
    let Some(post) = store::news::post(cx.db, id)? else { return Ok(None) };
    let NewsChannel { place, language } = post.channel;
    let language = store::servers::language_or(cx.db, place.scope, language)?;
    let message = view::news::daily_puzzle(post, puzzle_choice::daily(post.day)).written_for(language);
    let wanted = Wanted::once(message, &view, Revision::FIRST).kept_up(&view, post.revision(), Urgency::Text);
    Ok(Some(ViewUpdate { place, view, wanted: Some(wanted), revision: post.revision() }))
}
