//! A game's board, and the reminder that leads to it.

use super::rivalry;
use super::update::{Urgency, ViewUpdate};
use crate::app::context::Context;
use crate::app::protocol::{Effect, Handled, Message, Reader};
use crate::app::view;
use crate::app::view::board::BoardExtras;
use crate::model::{GameId, HostedGame, Member, Timer, Timestamp, UserId, View, ViewSubject};
use crate::rules::Ending;
use crate::store::{self, Db, StoreError};
use crate::text::{Phrase, Value, say};

pub fn update(cx: &Context, id: GameId, shown: View) -> Result<Option<ViewUpdate>, StoreError> {
    let Some(game) = store::games::load(cx.db, id)? else { return Ok(None) };
    let deadline = if game.has_clock() { store::timers::due_at(cx.db, Timer::Deadline(id))? } else { None };
    let urgency = urgency(&game, shown, deadline);
    let ping = match game.member(game.news_for.unwrap_or(game.to_move())) {
        Some(member) if urgency == Urgency::News => ping_for(cx.db, member)?,
        _ => None,
    };
    let reader = reader(cx.db, &game)?;
    let extras = BoardExtras { ping, deadline, notes: notes(cx, &game)? };
    Ok(Some(ViewUpdate {
        place: game.place,
        message: view::board::board(&game, extras).written_for(reader),
        urgency,
        superseded: view::board::superseded(&game, shown).written_for(reader),
        view: View { message: shown.message, revision: game.revision, turns: game.turns().len(), deadline },
    }))
}

fn urgency(game: &HostedGame, shown: View, deadline: Option<Timestamp>) -> Urgency {
    let is_abandoned = game.outcome().is_some_and(|outcome| outcome.ending == Ending::Abandoned);
    if shown.revision < game.news {
        Urgency::News
    } else if shown.revision < game.revision {
        if is_abandoned { Urgency::Quiet } else { Urgency::Edit }
    } else if deadline.is_some() && deadline != shown.deadline {
        Urgency::Quiet
    } else {
        Urgency::Seen
    }
}

/// The first boards and the last say how the two stand with each other.
fn notes(cx: &Context, game: &HostedGame) -> Result<Vec<Phrase>, StoreError> {
    let mut notes = Vec::new();
    let Some((side, member)) = game.members().next() else { return Ok(notes) };
    let is_starting = game.is_live() && !game.both_have_moved();
    if is_starting || !game.is_live() {
        notes.extend(rivalry::head_to_head(cx, game.place, member, &game.seats[!side].player)?);
    }
    if is_starting
        && game.terms.rated
        && let Some(opponent) = game.member(!side)
    {
        notes.extend(rivalry::rating_limits(cx, game.place.scope, member, opponent)?);
    }
    Ok(notes)
}

/// A board is in the server's language, else the game's own. It is text if whoever must read it next prefers that.
fn reader(db: &Db, game: &HostedGame) -> Result<Reader, StoreError> {
    let language = store::servers::language(db, game.place.scope)?.unwrap_or(game.language);
    let text_board = match game.member(game.to_move()).or(game.member(!game.to_move())) {
        Some(member) => store::preferences::load(db, member.person)?.text_board,
        None => false,
    };
    Ok(Reader { language, text_board })
}

/// The member's id, unless they have turned pings off.
pub fn ping_for(db: &Db, member: &Member) -> Result<Option<UserId>, StoreError> {
    Ok(store::preferences::load(db, member.person)?.pings.then_some(member.user.id))
}

/// Tells the player to move that their time is running out, unless it has already.
pub fn reminder(cx: &Context, id: GameId) -> Handled {
    if let Some(game) = store::games::load(cx.db, id)?
        && let Some(member) = game.member(game.to_move())
        && let Some(deadline) = store::timers::due_at(cx.db, Timer::Deadline(id))?
        && deadline > cx.now
    {
        let board = view::names::link(&game, store::views::load(cx.db, ViewSubject::Game(id))?);
        let line = say!("reminder", name = Value::Mention(member.user.clone()), game = board, deadline = deadline);
        let message = Message { ping: ping_for(cx.db, member)?, ..line.into() };
        return Ok(vec![Effect::Post(game.place, message.written_for(reader(cx.db, &game)?))]);
    }
    Ok(Vec::new())
}
