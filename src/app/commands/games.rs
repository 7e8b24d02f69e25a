//! `/games`.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::games::access;
use crate::app::protocol::{Effect, Failure, Handled, Message};
use crate::app::view;
use crate::model::{Member, MemberId, User, ViewSubject};
use crate::store;
use crate::text::say;

const GAMES_ON_A_PAGE: usize = 8;

pub fn run(cx: &Context, caller: &Caller, player: Option<&User>) -> Handled {
    let member = caller.look_up(player.unwrap_or(caller.user))?;
    Ok(vec![Effect::Whisper(page(cx, caller, &member, 0)?)])
}

pub fn turn_to(cx: &Context, caller: &Caller, id: MemberId, number: u32) -> Handled {
    let member = store::people::member(cx.db, id)?.ok_or(say!("no-such-player"))?;
    let scope = store::people::scope_of(cx.db, id)?.ok_or(say!("no-such-player"))?;
    if !caller.viewer().can_view(scope, [member.user.id]) {
        return Err(say!("no-such-player").into());
    }
    Ok(vec![Effect::Rewrite(page(cx, caller, &member, number)?)])
}

/// Live games first, then the finished ones from the newest.
fn page(cx: &Context, caller: &Caller, member: &Member, number: u32) -> Result<Message, Failure> {
    let first = (number as usize).saturating_mul(GAMES_ON_A_PAGE);
    let live = store::games::live_of_member(cx.db, member.id)?;
    // One more than fits shows whether there is a next page.
    let finished =
        store::games::finished_of_member(cx.db, member.id, first.saturating_sub(live.len()), GAMES_ON_A_PAGE + 1)?;
    let ids: Vec<_> = live.into_iter().skip(first).chain(finished).collect();

    let mut games = Vec::new();
    for &id in ids.iter().take(GAMES_ON_A_PAGE) {
        if let Some(game) = access::find(cx.db, caller.viewer(), id)? {
            games.push((game, store::views::load(cx.db, ViewSubject::Game(id))?.unwrap_or_default()));
        }
    }
    Ok(view::game_list::page(member, &games, number, ids.len() > GAMES_ON_A_PAGE))
}
