//! A thread's card. The thread is opened once its card has arrived, and the card is owed until then.

use super::board;
use super::update::{ThreadRequest, Urgency, ViewUpdate, Wanted};
use crate::app::context::Context;
use crate::app::games::threads;
use crate::app::{matches, view};
use crate::model::{Revision, ThreadId, View};
use crate::store::{self, StoreError};

pub fn update(cx: &Context, id: ThreadId, view: View) -> Result<Option<ViewUpdate>, StoreError> {
    let (Some(thread), Some(latest)) = (store::threads::load(cx.db, id)?, threads::latest_game(cx.db, id)?) else {
        return Ok(None);
    };
    // A tournament's game may end while it waits for its turn to open, and there may be dozens such.
    if latest.is_in_tournament && !latest.is_live() && view.announced < Revision::FIRST {
        return Ok(Some(ViewUpdate { place: thread.place, view, wanted: None, revision: thread.revision }));
    }
    let language = board::addressee(cx.db, &latest)?.language;
    let mut message = view::card::card(&thread, &latest, matches::of(cx.db, &latest)?.as_ref()).written_for(language);
    message.lines.extend(board::tournament_notes(cx.db, &latest)?);
    let opens = (thread.opened.is_none() && latest.is_live()).then(|| ThreadRequest {
        id,
        parent: thread.parent,
        game: latest.id,
        name: view::card::thread_name(&latest),
        language,
        longest_silence: latest.terms.pace.for_first_turn(),
    });
    let wanted = Wanted {
        opens,
        ..Wanted::once(message, &view, Revision::FIRST).kept_up(&view, thread.revision, Urgency::Edit)
    };
    Ok(Some(ViewUpdate { place: thread.place, view, wanted: Some(wanted), revision: thread.revision }))
}
