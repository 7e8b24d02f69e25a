//! `/leaderboard`.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::protocol::{Effect, Failure, Handled, Message};
use crate::app::standings::ranking::Ranking;
use crate::app::view::leaderboard::{self, LeaderboardPage};
use crate::model::{Leaderboard, Member, Season};
use crate::store;
use crate::text::say;

const ROWS_ON_A_PAGE: usize = 10;

pub fn run(cx: &Context, caller: &Caller, kind: Leaderboard, season: Option<Season>) -> Handled {
    Ok(vec![caller.post(page(cx, caller, kind, season, 0)?)])
}

/// Paging is private, so that one reader does not turn the page under another.
pub fn turn_to(cx: &Context, caller: &Caller, kind: Leaderboard, season: Season, number: u32) -> Handled {
    Ok(vec![Effect::Rewrite(page(cx, caller, kind, Some(season), number)?)])
}

fn page(
    cx: &Context,
    caller: &Caller,
    kind: Leaderboard,
    season: Option<Season>,
    number: u32,
) -> Result<Message, Failure> {
    let scope = caller.place.scope;
    if !scope.is_server() {
        return Err(say!("only-your-own").into());
    }
    let current = store::servers::season(cx.db, scope)?;
    let season = season.unwrap_or(current);
    if season > current {
        return Err(say!("no-such-season", current = current.0).into());
    }

    let ranking = Ranking::load(cx, scope, kind, season)?;
    let page_count = ranking.members.len().div_ceil(ROWS_ON_A_PAGE).max(1) as u32;
    let number = number.min(page_count - 1);
    let on_page = ranking.members.chunks(ROWS_ON_A_PAGE).nth(number as usize).unwrap_or_default();
    // The caller's name may be newer than the stored one.
    let own = caller.member.clone().map(|member| Member { user: caller.user.clone(), ..member });

    let mut rows = Vec::new();
    for &id in on_page {
        let member = match &own {
            Some(own) if own.id == id => Some(own.clone()),
            _ => store::people::member(cx.db, id)?,
        };
        if let Some(member) = member {
            rows.extend(ranking.row(cx.db, member)?);
        }
    }
    let viewer_row = match own {
        Some(own) if !on_page.contains(&own.id) => ranking.row(cx.db, own)?,
        _ => None,
    };
    let has_seasons = current > Season(1);
    let viewer = caller.user.id;
    Ok(leaderboard::page(&LeaderboardPage { kind, season, has_seasons, number, page_count, rows, viewer, viewer_row }))
}
