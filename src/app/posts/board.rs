//! A game's board.

use super::rivalry;
use super::update::{Urgency, ViewUpdate, Wanted};
use crate::app::context::Context;
use crate::app::games::clock;
use crate::app::protocol::{Addressee, Message};
use crate::app::view::board::{BoardExtras, ClockReading};
use crate::app::{matches, view};
use crate::model::{GameId, HostedGame, Match, Member, Revision, Timestamp, UserId, View};
use crate::rules::Ending;
use crate::store::tournaments::Fixture;
use crate::store::{self, Db, StoreError};
use crate::text::{Phrase, Value, say};

pub fn update(cx: &Context, id: GameId, view: View) -> Result<Option<ViewUpdate>, StoreError> {
    let Some(game) = store::games::load(cx.db, id)? else { return Ok(None) };
    let deadline = clock::deadline_on_delivery(cx, &game)?;
    let in_match = matches::of(cx.db, &game)?;
    let urgency = urgency(&game, in_match.as_ref(), &view, deadline, cx.now);
    let ping = match game.member(game.news_for.unwrap_or(game.to_move())) {
        Some(member) if urgency == Urgency::News => ping_for(cx.db, member)?,
        _ => None,
    };
    let clock = deadline.map(|deadline| ClockReading { deadline, time_left: deadline - cx.now });
    let extras = BoardExtras { ping, clock, notes: notes(cx, &game)?, in_match };
    let mut message = view::board::board(&game, extras).written_for(addressee(cx.db, &game)?);
    if urgency == Urgency::News && view.announced == Revision::default() {
        summon_second_player(cx.db, &game, &mut message)?;
    }
    let owner =
        game.members().next().filter(|&(side, _)| game.member(!side).is_none()).map(|(_, member)| member.user.id);
    let wanted = Wanted { message, urgency, news: game.news, deadline, owner, opens: None };
    Ok(Some(ViewUpdate { place: game.place, view, wanted: Some(wanted), revision: game.revision }))
}

/// Neither player of a tournament's game has asked for it just now, so its first board calls both to its thread. Once a
/// turn is played, they have had a board, even if a kill has left no record of it.
fn summon_second_player(db: &Db, game: &HostedGame, board: &mut Message) -> Result<(), StoreError> {
    let is_starting = game.is_in_tournament && game.is_live() && game.turns().is_empty();
    if let Some(waiter) = game.member(!game.to_move()).filter(|_| is_starting)
        && let Some(user) = ping_for(db, waiter)?
    {
        board.pings.push(user);
        board.lines.push(say!("tournament-summons", name = Value::Mention(waiter.user.clone())));
    }
    Ok(())
}

pub fn tournament_notes(db: &Db, game: &HostedGame) -> Result<Vec<Phrase>, StoreError> {
    let Some(Fixture { name, pairing, .. }) = store::tournaments::fixture_of(db, game.id)? else {
        return Ok(Vec::new());
    };
    Ok(view::tournament::board_notes(game, name, pairing.round, pairing.decision))
}

/// A message for each step of the turn that Razana has just played. There are none if the game has moved on.
pub fn razanas_steps(cx: &Context, id: GameId, revision: Revision) -> Result<Vec<Message>, StoreError> {
    let Some(game) = store::games::load(cx.db, id)?.filter(|game| game.revision == revision) else {
        return Ok(Vec::new());
    };
    let addressee = addressee(cx.db, &game)?;
    let steps = view::board::steps_of_last_turn(&game, matches::of(cx.db, &game)?.as_ref());
    Ok(steps.into_iter().map(|step| step.written_for(addressee)).collect())
}

fn urgency(
    game: &HostedGame,
    in_match: Option<&Match>,
    view: &View,
    deadline: Option<Timestamp>,
    now: Timestamp,
) -> Urgency {
    let is_abandoned = game.outcome().is_some_and(|outcome| outcome.ending == Ending::Abandoned);
    let has_match_gone_on = in_match.is_some_and(|played| played.latest().id != game.id);
    if view.announced < game.news {
        Urgency::News
    } else if view.revision != game.revision {
        if is_abandoned || has_match_gone_on { Urgency::Quiet } else { Urgency::Edit }
    } else if deadline.is_some_and(|deadline| clock::misleads(view.deadline, deadline, now)) {
        Urgency::Text
    } else {
        Urgency::Seen
    }
}

/// The first boards and the last say how the two stand with each other.
fn notes(cx: &Context, game: &HostedGame) -> Result<Vec<Phrase>, StoreError> {
    let mut notes = tournament_notes(cx.db, game)?;
    let Some((side, member)) = game.members().next() else { return Ok(notes) };
    let is_starting = game.is_live() && !game.both_have_moved();
    // A match has a score of its own.
    if (is_starting || !game.is_live()) && game.slot.is_none() {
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
pub fn addressee(db: &Db, game: &HostedGame) -> Result<Addressee, StoreError> {
    let language = store::servers::language_or(db, game.place.scope, game.language)?;
    let text_board = match game.member(game.to_move()).or(game.member(!game.to_move())) {
        Some(member) => store::preferences::load(db, member.person)?.text_board,
        None => false,
    };
    Ok(Addressee { language, text_board })
}

/// The member's id, unless they have turned pings off.
pub fn ping_for(db: &Db, member: &Member) -> Result<Option<UserId>, StoreError> {
    Ok(store::preferences::load(db, member.person)?.pings.then_some(member.user.id))
}
