//! Deleting a person's data.
//!
//! It goes in short transactions, so that nobody else's move waits for it. A timer stands by until the
//! last, and takes it up again after a restart.

use super::context::Context;
use super::protocol::{Continuation, Effect, Handled};
use super::{challenges, games, matches, outbox, standings, tournaments};
use crate::model::{
    ChallengeState, GameId, HostedGame, Leftover, MemberId, Owed, PersonId, Seconds, Timer, View, ViewSubject,
};
use crate::rules::Side;
use crate::store::{self, WalState};
use crate::text::say;

const RETRY_AFTER: Seconds = Seconds(30);
const RESIGNED_AT_ONCE: usize = 4;
const GAMES_SWEPT_AT_ONCE: usize = 20;

/// Starts the deletion, or takes it up where it was left. It ends by rewriting the latest private message.
pub fn erase(cx: &Context, person: PersonId) -> Handled {
    resign_live_games(cx, person, Vec::new())
}

fn stand_by(cx: &Context, person: PersonId) -> Result<(), store::StoreError> {
    store::timers::set(cx.db, Timer::Erasure(person), cx.now + RETRY_AFTER)
}

/// `boards` are the final boards so far. They wait until they can be shown without the person's name.
fn resign_live_games(cx: &Context, person: PersonId, mut boards: Vec<Effect>) -> Handled {
    stand_by(cx, person)?;
    // Each time, since they can still join one until they are forgotten.
    for membership in store::people::memberships(cx.db, person)? {
        tournaments::entries::withdraw_from_all(cx, membership.member)?;
    }
    let live = store::games::live_of_person(cx.db, person)?;
    if live.is_empty() {
        boards.extend(forget_identity(cx, person)?);
        boards.push(Effect::Continue(Continuation::new(move |cx| sweep_next_membership(cx, person))));
        return Ok(boards);
    }
    for &id in live.iter().take(RESIGNED_AT_ONCE) {
        if let Some((game, side)) = with_side_of(cx, id, person)? {
            boards.extend(games::finish::resign(cx, game, side)?);
        }
    }
    Ok(vec![Effect::Continue(Continuation::new(move |cx| resign_live_games(cx, person, boards)))])
}

fn with_side_of(cx: &Context, id: GameId, person: PersonId) -> Result<Option<(HostedGame, Side)>, store::StoreError> {
    let Some(game) = store::games::load(cx.db, id)? else { return Ok(None) };
    let side = game.members().find(|(_, member)| member.person == person).map(|(side, _)| side);
    Ok(side.map(|side| (game, side)))
}

fn forget_identity(cx: &Context, person: PersonId) -> Handled {
    let mut effects = Vec::new();
    for membership in store::people::memberships(cx.db, person)? {
        for latest in store::matches::waiting_for(cx.db, membership.member)? {
            if let Some((game, side)) = with_side_of(cx, latest, person)? {
                effects.extend(matches::finish::leave(cx, game, side)?);
            }
        }
        for challenge in store::challenges::open_with(cx.db, membership.member)? {
            effects.push(challenges::close::close(cx, &challenge, ChallengeState::Cancelled)?);
        }
        if let Some(member) = store::people::member(cx.db, membership.member)? {
            standings::seasons::keep_fingerprint(cx, membership.scope, &member)?;
        }
    }
    store::erasure::forget_identity(cx.db, person)?;
    Ok(effects)
}

fn sweep_next_membership(cx: &Context, person: PersonId) -> Handled {
    match store::people::memberships(cx.db, person)?.first() {
        Some(membership) => sweep_games(cx, person, membership.member, GameId::default()),
        None => Ok(vec![Effect::EmptyWal(Box::new(move |log| Continuation::new(move |cx| conclude(cx, person, log))))]),
    }
}

/// Deletes those of the member's games after `after` that have no player left.
fn sweep_games(cx: &Context, person: PersonId, member: MemberId, after: GameId) -> Handled {
    stand_by(cx, person)?;
    let games = store::erasure::games_after(cx.db, member, after, GAMES_SWEPT_AT_ONCE)?;
    let mut removals = Vec::new();
    for &(game, has_a_player) in &games {
        if !has_a_player {
            removals.extend(remove_outdated_messages(cx, game)?);
            store::erasure::delete_game(cx.db, game)?;
        }
    }
    let next = match games.last() {
        Some(&(last, _)) => Continuation::new(move |cx| sweep_games(cx, person, member, last)),
        None => {
            store::erasure::release_membership(cx.db, member)?;
            Continuation::new(move |cx| sweep_next_membership(cx, person))
        }
    };
    removals.push(Effect::Continue(next));
    Ok(removals)
}

/// A game's last board or card may not have got through, and once the game is deleted it never can.
fn remove_outdated_messages(cx: &Context, id: GameId) -> Handled {
    let mut removals = Vec::new();
    let Some(game) = store::games::load(cx.db, id)? else { return Ok(removals) };
    let mut views = vec![(ViewSubject::Game(id), game.place), (ViewSubject::Reminder(id), game.place)];
    if let Some(thread) = game.thread
        && let Some(thread) = store::threads::load(cx.db, thread)?
    {
        views.push((ViewSubject::Card(thread.id), thread.place));
    }
    for (subject, place) in views {
        if store::outbox::arrears(cx.db, Owed::View(subject))?.is_some()
            && let Some(View { message, unsure, .. }) = store::views::load(cx.db, subject)?
        {
            for leftover in message.map(Leftover::from).into_iter().chain(unsure.map(Leftover::from)) {
                removals.push(outbox::owe_removal(cx, place, &leftover)?);
            }
        }
    }
    Ok(removals)
}

/// While the log is in use, the timer stays, and tries again.
fn conclude(cx: &Context, person: PersonId, log: WalState) -> Handled {
    if log == WalState::Empty {
        store::timers::cancel(cx.db, Timer::Erasure(person))?;
    }
    Ok(vec![Effect::Rewrite(say!("privacy-deleted", wiped = log == WalState::Empty).into())])
}
