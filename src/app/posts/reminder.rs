//! The message that tells a player that their time is running out. It goes when the turn passes.

use super::board;
use super::update::{ViewUpdate, Wanted};
use crate::app::context::Context;
use crate::app::games::clock::{self, ClockState};
use crate::app::protocol::{Handled, Message};
use crate::app::{outbox, view};
use crate::model::{GameId, HostedGame, Revision, Timer, View, ViewSubject};
use crate::store::{self, StoreError};
use crate::text::{Value, say};

/// Owes the reminder, where the bot can speak first.
pub fn remind(cx: &Context, id: GameId) -> Handled {
    if let Some(game) = store::games::load(cx.db, id)?
        && game.place.has_bot
        && let Some(deadline) = store::timers::due_at(cx.db, Timer::Deadline(id))?
        && deadline > cx.now
        && clock::stop_if_kept_waiting(cx, &game, deadline)? == ClockState::Running
    {
        return Ok(vec![outbox::owe_view(cx, ViewSubject::Reminder(id), game.revision)?]);
    }
    Ok(Vec::new())
}

pub fn update(cx: &Context, id: GameId, view: View) -> Result<Option<ViewUpdate>, StoreError> {
    let Some(game) = store::games::load(cx.db, id)? else { return Ok(None) };
    let wanted = message(cx, &game)?.map(|message| Wanted::once(message, &view, game.news));
    let revision = if wanted.is_some() { game.revision } else { Revision::NEVER };
    Ok(Some(ViewUpdate { place: game.place, view, wanted, revision }))
}

/// There is one while the clock runs and the reminder's timer is spent.
fn message(cx: &Context, game: &HostedGame) -> Result<Option<Message>, StoreError> {
    let is_spent = store::timers::due_at(cx.db, Timer::Reminder(game.id))?.is_none();
    if is_spent
        && let Some(deadline) = store::timers::due_at(cx.db, Timer::Deadline(game.id))?
        && let Some(member) = game.member(game.to_move())
    {
        // To the channel, since the board may be replaced while the reminder stays.
        let link = view::names::link(game, &View::default());
        let line = say!("reminder", name = Value::Mention(member.user.clone()), game = link, deadline = deadline);
        let message = Message { pings: Vec::from_iter(board::ping_for(cx.db, member)?), ..line.into() };
        return Ok(Some(message.written_for(board::addressee(cx.db, game)?)));
    }
    Ok(None)
}
