//! `/challenge`, and the buttons under one.

use super::caller::Caller;
use super::{learn, play};
use crate::app::challenges::answer::{self, Acceptance};
use crate::app::challenges::{close, issue};
use crate::app::context::Context;
use crate::app::protocol::{ChallengeOptions, Effect, Handled, Message, Opponent, Pressed};
use crate::model::{
    Challenge, ChallengeDetails, ChallengeId, ChallengeState, Colour, Stamped, Terms, View, ViewSubject,
};
use crate::rules::Rules;
use crate::store::{self, StoreError};
use crate::text::say;

pub fn run(cx: &Context, caller: &Caller, options: &ChallengeOptions) -> Handled {
    let ChallengeOptions { ref opponent, rules, colour, pace, rated } = *options;
    let place = caller.place;
    let is_alone_with_the_bot = place.has_bot && !place.scope.is_server();
    let opponent = match opponent {
        Opponent::Razana => return play::run(cx, caller, None, rules, colour),
        _ if is_alone_with_the_bot => return Err(say!("challenge-alone").into()),
        Opponent::OtherBot => return Err(say!("challenge-bot").into()),
        Opponent::User(user) if user.id == caller.user.id => return Err(say!("challenge-self").into()),
        Opponent::User(user) => Some(store::people::enrol(cx.db, place.scope, user)?),
        Opponent::Anyone => None,
    };
    let can_be_rated = place.has_bot && rules != Rules::Dimy;
    if rated == Some(true) && !can_be_rated {
        return Err(say!("cannot-be-rated").into());
    }
    let challenger = caller.enrol_to_play()?;
    let details = ChallengeDetails {
        place,
        challenger: challenger.id,
        opponent: opponent.as_ref().map(|opponent| opponent.id),
        terms: Terms { rules, pace, rated: rated.unwrap_or(can_be_rated) },
        colour: colour.or(caller.preferences.colour),
        opponent_colour: None,
    };
    issue::issue(cx, details, challenger, opponent.as_ref(), caller.public_language)
}

pub fn accept(
    cx: &Context,
    caller: &Caller,
    challenge: Stamped<ChallengeId>,
    colour: Option<Colour>,
    pressed: Pressed,
) -> Handled {
    on_invitation(cx, caller, challenge, pressed, |challenge| {
        answer::ensure_invited(cx, challenge, caller.member.as_ref().map(|member| member.id))?;
        let acceptance = Acceptance {
            member: caller.enrol_to_play()?,
            colour: colour.or(caller.preferences.colour),
            language: caller.public_language,
        };
        let mut effects = answer::accept(cx, challenge, acceptance)?;
        // The invitation is changed first, as the answer to the press.
        effects.rotate_right(1);
        learn::offer_once(cx, caller, effects)
    })
}

pub fn decline(cx: &Context, caller: &Caller, challenge: Stamped<ChallengeId>, pressed: Pressed) -> Handled {
    let member = caller.member.as_ref().map(|member| member.id);
    on_invitation(cx, caller, challenge, pressed, |challenge| answer::decline(cx, challenge, member))
}

/// Lets `answer` end the challenge if it is open. Either way, the pressed message loses its buttons.
fn on_invitation(
    cx: &Context,
    caller: &Caller,
    wanted: Stamped<ChallengeId>,
    pressed: Pressed,
    answer: impl FnOnce(&Challenge) -> Handled,
) -> Handled {
    let is_wanted =
        |found: &Challenge| found.stamp == wanted.stamp && found.details.place.channel == caller.place.channel;
    let found = store::challenges::load(cx.db, wanted.id)?.filter(is_wanted);
    let stray = tidy_stray_copy(cx, caller, found.as_ref(), pressed)?;
    let mut effects = match found {
        Some(open) if open.state == ChallengeState::Open && open.expires_at > cx.now => {
            let mut effects = answer(&open)?;
            effects.extend(stray);
            return Ok(effects);
        }
        Some(late) if late.state == ChallengeState::Open => vec![close::close(cx, &late, ChallengeState::Expired)?],
        Some(closed) => vec![Effect::Show(ViewSubject::Challenge(closed.id))],
        None => Vec::new(),
    };
    effects.extend(stray);
    // Where the bot is not installed, the first answer to a press is the only way to change its message.
    let index = if caller.place.has_bot { 0 } else { effects.len() };
    effects.insert(index, Effect::Whisper(say!("challenge-closed").into()));
    Ok(effects)
}

/// Deals with a pressed invitation that no view follows: it becomes the view if that has no message, and
/// is otherwise closed by the effect that is returned.
fn tidy_stray_copy(
    cx: &Context,
    caller: &Caller,
    challenge: Option<&Challenge>,
    pressed: Pressed,
) -> Result<Option<Effect>, StoreError> {
    let Pressed::Public(message) = pressed else { return Ok(None) };
    if let Some(challenge) = challenge {
        let subject = ViewSubject::Challenge(challenge.id);
        match store::views::load(cx.db, subject)?.message {
            Some(followed) if followed == message => return Ok(None),
            Some(_) => {}
            None => {
                store::views::mark_shown(cx.db, subject, View { message: Some(message), ..View::default() })?;
                return Ok(None);
            }
        }
    }
    let closed = Message::from(say!("challenge-over")).written_for(caller.public_language);
    Ok(Some(Effect::Edit(caller.place, message, closed)))
}
