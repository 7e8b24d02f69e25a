//! `/lobby`.

use std::ops::Range;

use strum::VariantArray;

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::games::{access, clock};
use crate::app::protocol::{Effect, Failure, Handled};
use crate::app::view::lobby::{self, Excerpt};
use crate::app::view::tournament;
use crate::model::{Contest, GameId, HostedGame, LobbySection, Timestamp, ViewSubject};
use crate::store::{self, StoreError};
use crate::text::say;

// A link is long, and a message is short.
const LINES_IN_OVERVIEW: usize = 9;
const LINES_ON_A_PAGE: usize = 8;

/// It is private, since it tells of the caller's games elsewhere too.
pub fn run(cx: &Context, caller: &Caller) -> Handled {
    let wants_pings = match &caller.member {
        Some(member) => store::lookouts::is_one(cx.db, member.id)?,
        None => false,
    };
    overview(cx, caller, wants_pings)
}

pub fn set_pings(cx: &Context, caller: &Caller, on: bool) -> Handled {
    if on && !caller.place.has_bot {
        return Err(say!("lobby-cannot-ping").into());
    }
    if on {
        store::lookouts::add(cx.db, caller.place.scope, caller.enrol()?.id)?;
    } else if let Some(member) = &caller.member {
        store::lookouts::delete(cx.db, member.id)?;
        store::erasure::forget_if_unused(cx.db, member.id)?;
    }
    overview(cx, caller, on)
}

fn overview(cx: &Context, caller: &Caller, wants_pings: bool) -> Handled {
    let mut in_use = Vec::new();
    for &section in LobbySection::VARIANTS {
        in_use.extend((excerpt(cx, caller, section, 0..0)?.total > 0).then_some(section));
    }
    let mut excerpts = Vec::new();
    for &section in &in_use {
        excerpts.push(excerpt(cx, caller, section, 0..LINES_IN_OVERVIEW / in_use.len())?);
    }
    Ok(vec![Effect::Rewrite(lobby::overview(excerpts, wants_pings))])
}

pub fn turn_to(cx: &Context, caller: &Caller, section: LobbySection, page: u32) -> Handled {
    let first = page as usize * LINES_ON_A_PAGE;
    let excerpt = excerpt(cx, caller, section, first..first + LINES_ON_A_PAGE)?;
    let has_more = excerpt.total > first + LINES_ON_A_PAGE;
    Ok(vec![Effect::Rewrite(lobby::page(excerpt, page, has_more))])
}

fn part<T>(all: &[T], range: Range<usize>) -> impl Iterator<Item = &T> {
    all.iter().take(range.end).skip(range.start)
}

fn excerpt(cx: &Context, caller: &Caller, section: LobbySection, range: Range<usize>) -> Result<Excerpt, Failure> {
    let scope = caller.place.scope;
    if !scope.is_server() {
        return Err(say!("only-your-own").into());
    }
    let view_of = |subject| store::views::load(cx.db, subject).map(Option::unwrap_or_default);
    let mut lines = Vec::new();
    let total = match section {
        LobbySection::YourTurn => {
            let games = awaiting_caller(cx, caller)?;
            for (game, deadline) in part(&games, range) {
                lines.push(lobby::own_turn(game, &view_of(ViewSubject::Game(game.id))?, caller.user.id, *deadline));
            }
            games.len()
        }
        LobbySection::Challenges => {
            let open = store::challenges::open_to(cx.db, scope, caller.member.as_ref().map(|own| own.id), cx.now)?;
            for challenge in part(&open, range) {
                let view = view_of(ViewSubject::Challenge(challenge.id))?;
                let challenger = store::people::member(cx.db, challenge.details.challenger)?;
                lines.extend(challenger.map(|challenger| lobby::challenge(challenge, &challenger.user, &view)));
            }
            open.len()
        }
        LobbySection::Tournaments => {
            let unfinished = store::tournaments::unfinished_in(cx.db, scope)?;
            for &id in part(&unfinished, range) {
                let view = view_of(ViewSubject::Tournament(id))?;
                lines.extend(store::tournaments::load(cx.db, id)?.map(|found| tournament::lobby_line(&found, &view)));
            }
            unfinished.len()
        }
        LobbySection::Games => {
            let live = store::games::live_in(cx.db, scope)?;
            for &id in part(&live, range) {
                lines.extend(access::find(cx.db, caller.viewer(), id)?.as_ref().map(lobby::live_game));
            }
            live.len()
        }
    };
    Ok(Excerpt { section, lines, total })
}

/// The caller's games and matches that wait for them, in any scope, with their deadlines. The most pressing first.
fn awaiting_caller(cx: &Context, caller: &Caller) -> Result<Vec<(HostedGame, Option<Timestamp>)>, StoreError> {
    let Some(person) = caller.person else { return Ok(Vec::new()) };
    let mut ids: Vec<GameId> = store::games::live_of_person(cx.db, person)?;
    for membership in store::people::memberships(cx.db, person)? {
        let asked = store::challenges::open_by(cx.db, membership.member, cx.now)?;
        let has_asked = |&last: &GameId| asked.iter().any(|open| open.details.contest == Contest::GameAfter(last));
        ids.extend(store::matches::waiting_for(cx.db, membership.member)?.into_iter().filter(|last| !has_asked(last)));
    }
    let mut games = Vec::new();
    for id in ids {
        let Some(game) = access::find(cx.db, caller.viewer(), id)? else { continue };
        if !game.is_live() || (game.side_of(caller.user.id) == Some(game.to_move()) && !game.awaits_thread) {
            let deadline = clock::deadline_on_delivery(cx, &game)?;
            games.push((game, deadline));
        }
    }
    games.sort_by_key(|(_, deadline)| (deadline.is_none(), *deadline));
    Ok(games)
}
