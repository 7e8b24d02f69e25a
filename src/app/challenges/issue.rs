//! Making a challenge.

use super::answer::{self, Acceptance};
use super::close::{REMEMBERED_FOR, close};
use crate::app::context::Context;
use crate::app::outbox;
use crate::app::protocol::{Effect, Handled};
use crate::model::{
    BETWEEN_CALLS, Challenge, ChallengeDetails, ChallengeId, ChallengeState, Contest, Language, Member, Seconds,
    Surroundings, ThreadAccess, ThreadWish, Timer, ViewSubject,
};
use crate::store::{self, StoreError};
use crate::text::say;

/// From one person in one server.
const MOST_OPEN_CHALLENGES: usize = 20;
const BETWEEN_PINGS_IN_A_MATCH: Seconds = Seconds::hours(1);
/// By one challenge. Any others who want a ping come first for the next.
const MOST_CALLED: u32 = 30;

/// The same challenge, if it has been made already and is still open.
pub fn open_copy(cx: &Context, details: &ChallengeDetails) -> Result<Option<Challenge>, StoreError> {
    let open = store::challenges::open_by(cx.db, details.challenger, cx.now)?;
    Ok(open.into_iter().find(|earlier| earlier.details == *details))
}

/// `challenger` and `opponent` are the members that `details` names.
pub fn issue(
    cx: &Context,
    details: ChallengeDetails,
    challenger: Member,
    opponent: Option<&Member>,
    language: Language,
    surroundings: Surroundings,
) -> Handled {
    let mut pings = false;
    if let Some(opponent) = opponent {
        // Two people who challenge each other on the same terms have agreed.
        let theirs = store::challenges::open_by(cx.db, opponent.id, cx.now)?;
        if let Some(mirror) = theirs.iter().find(|theirs| details.mirrors(&theirs.details)) {
            let acceptance = Acceptance { member: challenger, colour: details.colour, language, surroundings };
            let thread = if details.thread == ThreadWish::IfCrowded { mirror.details.thread } else { details.thread };
            let agreed = Challenge { details: ChallengeDetails { thread, ..mirror.details }, ..mirror.clone() };
            return answer::accept(cx, &agreed, acceptance);
        }
        let is_agreed_already = matches!(details.contest, Contest::GameAfter(_));
        if !is_agreed_already && !store::preferences::load(cx.db, opponent.person)?.challenges {
            return Err(say!("challenge-unwelcome", name = &opponent.user).into());
        }
        let rest = if is_agreed_already { BETWEEN_PINGS_IN_A_MATCH } else { REMEMBERED_FOR };
        pings = !store::challenges::went_unaccepted_since(cx.db, challenger.id, opponent.id, cx.now - rest)?;
    }
    if let Some(earlier) = open_copy(cx, &details)? {
        return Ok(vec![Effect::Repost(ViewSubject::Challenge(earlier.id))]);
    }

    let open = store::challenges::open_by(cx.db, challenger.id, cx.now)?;
    let replaced = open.iter().find(|earlier| {
        earlier.details.opponent == details.opponent && earlier.details.place.channel == details.place.channel
    });
    if replaced.is_none() && open.len() >= MOST_OPEN_CHALLENGES {
        return Err(say!("too-many-challenges", most = MOST_OPEN_CHALLENGES).into());
    }
    let challenge = add(cx, details, language, pings)?;
    // A mention would let people into a private thread.
    if opponent.is_none() && details.place.has_bot && surroundings.threads != ThreadAccess::PrivateThread {
        call_lookouts(cx, &challenge)?;
    }
    let mut effects = vec![outbox::owe_view(cx, ViewSubject::Challenge(challenge.id), challenge.revision())?];
    if let Some(earlier) = replaced {
        effects.push(close(cx, earlier, ChallengeState::Replaced)?);
    }
    Ok(effects)
}

fn add(cx: &Context, details: ChallengeDetails, language: Language, pings: bool) -> Result<Challenge, StoreError> {
    let challenge = Challenge {
        id: ChallengeId::default(),
        stamp: cx.new_stamp(),
        details,
        language: Some(language),
        pings,
        state: ChallengeState::Open,
        expires_at: cx.now + details.lasts(),
    };
    let id = store::challenges::add(cx.db, &challenge, cx.now)?;
    store::timers::set(cx.db, Timer::ChallengeExpiry(id), challenge.expires_at)?;
    Ok(Challenge { id, ..challenge })
}

fn call_lookouts(cx: &Context, challenge: &Challenge) -> Result<(), StoreError> {
    for member in store::lookouts::rested(cx.db, &challenge.details, cx.now - BETWEEN_CALLS, MOST_CALLED)? {
        store::lookouts::call(cx.db, member, challenge.id, cx.now)?;
    }
    Ok(())
}
