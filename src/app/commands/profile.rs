//! `/profile`.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::protocol::{Effect, Handled};
use crate::app::view::profile::Profile;
use crate::app::view::{profile, ratings};
use crate::model::{Member, Player, User};
use crate::store::results::Versus;
use crate::store::{self, StoreError};
use crate::text::Phrase;

/// The graph shows this many of the latest rated games.
const GRAPHED_GAMES: usize = 100;
/// Earlier ones are still in `/leaderboard`.
const PAST_SEASONS_SHOWN: u32 = 12;

pub fn run(cx: &Context, caller: &Caller, player: Option<&User>) -> Handled {
    let member = caller.look_up(player.unwrap_or(caller.user))?;
    let season = store::servers::season(cx.db, caller.place.scope)?;
    let standing = store::ratings::standing(cx.db, member.id, season)?;
    // Being challenged puts somebody on record, but must not publish what they have done elsewhere.
    let may_show_personal = !caller.place.scope.is_server() || store::people::has_played(cx.db, member.id)?;
    let highest_level = store::levels::highest(cx.db, member.person)?.filter(|_| may_show_personal);
    let puzzles = match store::puzzles::record(cx.db, member.person)?.filter(|_| may_show_personal) {
        Some(record) => Some((record.rating, store::puzzles::results(cx.db, member.person)?)),
        None => None,
    };
    let message = profile::message(Profile {
        rating: standing.rating_at(cx.now),
        rated_games: standing.games,
        against_people: store::results::against_people(cx.db, member.id)?,
        against_razana: store::results::against_razana(cx.db, member.id)?,
        highest_level,
        matches: store::matches::results(cx.db, member.id)?,
        puzzles,
        podiums: store::tournaments::podiums_of(cx.db, member.id)?,
        past_seasons: store::ratings::past_seasons(cx.db, member.id, season, PAST_SEASONS_SHOWN)?,
        head_to_head: head_to_head(cx, caller, &member)?,
        rating_curve: store::history::rating_curve(cx.db, member.id, season, GRAPHED_GAMES)?,
        user: member.user,
    });
    // Outside a server it tells of private games, which others in a group chat may not see.
    Ok(vec![if caller.place.scope.is_server() { caller.post(message) } else { Effect::Whisper(message) }])
}

/// Another's profile shows them against the caller, and one's own against the opponent met most often.
fn head_to_head(cx: &Context, caller: &Caller, member: &Member) -> Result<Option<Phrase>, StoreError> {
    let opponent = match &caller.member {
        Some(own) if own.id != member.id => Some(own.clone()),
        _ => match store::results::most_met(cx.db, member.id)? {
            Some(opponent) => store::people::member(cx.db, opponent)?,
            None => None,
        },
    };
    let Some(opponent) = opponent else { return Ok(None) };
    let results = store::results::head_to_head(cx.db, member.id, Versus::Member(opponent.id))?;
    Ok(ratings::head_to_head(&member.user, &Player::Member(opponent), results))
}
