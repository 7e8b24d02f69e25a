//! A challenge's message.

use super::update::{Urgency, ViewUpdate, Wanted};
use super::{board, rivalry};
use crate::app::context::Context;
use crate::app::protocol::Message;
use crate::app::view;
use crate::model::{Challenge, ChallengeId, ChallengeState, Contest, Member, Player, View};
use crate::store::{self, StoreError};

pub fn update(cx: &Context, id: ChallengeId, view: View) -> Result<Option<ViewUpdate>, StoreError> {
    let Some(challenge) = store::challenges::load(cx.db, id)? else { return Ok(None) };
    let place = challenge.details.place;
    let revision = challenge.revision();
    let is_open = challenge.state == ChallengeState::Open;
    let urgency = if view.revision == revision {
        Urgency::Seen
    } else if !is_open {
        Urgency::Quiet
    } else if view.announced < revision {
        Urgency::News
    } else {
        Urgency::Edit
    };

    let challenger = store::people::member(cx.db, challenge.details.challenger)?;
    let opponent = match challenge.details.opponent {
        Some(opponent) => store::people::member(cx.db, opponent)?,
        None => None,
    };
    let message = match &challenger {
        Some(challenger) if is_open => Some(open(cx, &challenge, challenger, opponent, urgency)?),
        _ => view::invitation::closed(&challenge, challenger.as_ref(), opponent.as_ref()).map(Message::from),
    };
    let language = store::servers::language_or(cx.db, place.scope, challenge.language.unwrap_or_default())?;
    let wanted = message.map(|message| Wanted {
        message: message.written_for(language),
        urgency,
        news: revision,
        deadline: None,
        owner: challenger.map(|challenger| challenger.user.id),
        opens: None,
    });
    Ok(Some(ViewUpdate { place, view, wanted, revision }))
}

fn open(
    cx: &Context,
    challenge: &Challenge,
    challenger: &Member,
    opponent: Option<Member>,
    urgency: Urgency,
) -> Result<Message, StoreError> {
    let mut message = view::invitation::open(challenge, challenger, opponent.as_ref());
    let Some(opponent) = opponent else {
        let called = store::lookouts::called_for(cx.db, challenge.id)?;
        if urgency == Urgency::News {
            message.pings.extend(called.iter().map(|user| user.id));
        }
        message.lines.extend(view::invitation::calls(called));
        return Ok(message);
    };
    if challenge.pings && urgency == Urgency::News {
        message.pings.extend(board::ping_for(cx.db, &opponent)?);
    }
    if !matches!(challenge.details.contest, Contest::GameAfter(_)) {
        message.lines.extend(rivalry::head_to_head(
            cx,
            challenge.details.place,
            challenger,
            &Player::Member(opponent.clone()),
        )?);
    }
    if challenge.details.terms.rated {
        message.lines.extend(rivalry::rating_limits(cx, challenge.details.place.scope, challenger, &opponent)?);
    }
    Ok(message)
}
