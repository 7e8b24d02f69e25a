//! A challenge's message.

use super::update::{Urgency, ViewUpdate};
use super::{board, rivalry};
use crate::app::context::Context;
use crate::app::protocol::Message;
use crate::app::view;
use crate::model::{Challenge, ChallengeId, ChallengeState, Member, Player, Revision, View};
use crate::store::{self, StoreError};
use crate::text::say;

pub fn update(cx: &Context, id: ChallengeId, shown: View) -> Result<Option<ViewUpdate>, StoreError> {
    let Some(challenge) = store::challenges::load(cx.db, id)? else { return Ok(None) };
    let place = challenge.details.place;
    let is_open = challenge.state == ChallengeState::Open;
    let urgency = if shown.revision == challenge.revision() {
        Urgency::Seen
    } else if is_open {
        Urgency::News
    } else {
        Urgency::Quiet
    };

    let challenger = store::people::member(cx.db, challenge.details.challenger)?;
    let opponent = match challenge.details.opponent {
        Some(opponent) => store::people::member(cx.db, opponent)?,
        None => None,
    };
    let message = match &challenger {
        Some(challenger) if is_open => open(cx, &challenge, challenger, opponent, shown)?,
        _ => view::invitation::closed(challenge.state, challenger.as_ref(), opponent.as_ref()).into(),
    };
    let language = store::servers::language(cx.db, place.scope)?.or(challenge.language).unwrap_or_default();
    Ok(Some(ViewUpdate {
        place,
        message: message.written_for(language),
        urgency,
        superseded: Message::from(say!("challenge-moved")).written_for(language),
        view: View { revision: challenge.revision(), ..shown },
    }))
}

fn open(
    cx: &Context,
    challenge: &Challenge,
    challenger: &Member,
    opponent: Option<Member>,
    shown: View,
) -> Result<Message, StoreError> {
    let mut message = view::invitation::open(challenge, challenger, opponent.as_ref());
    let Some(opponent) = opponent else { return Ok(message) };
    if challenge.pings && shown.revision == Revision::default() {
        message.ping = board::ping_for(cx.db, &opponent)?;
    }
    message.lines.extend(rivalry::head_to_head(
        cx,
        challenge.details.place,
        challenger,
        &Player::Member(opponent.clone()),
    )?);
    if challenge.details.terms.rated {
        message.lines.extend(rivalry::rating_limits(cx, challenge.details.place.scope, challenger, &opponent)?);
    }
    Ok(message)
}
