//! `/challenge`, and the buttons under one.

use super::caller::Caller;
use super::{learn, play, pressed};
use crate::app::challenges::answer::{self, Acceptance};
use crate::app::challenges::{close, issue};
use crate::app::context::Context;
use crate::app::games::threads;
use crate::app::protocol::{ChallengeOptions, Effect, Failure, GameOptions, Handled, Opponent, Pressed};
use crate::app::{matches, outbox};
use crate::model::{
    Challenge, ChallengeDetails, ChallengeId, ChallengeState, Colour, Contest, Pace, Place, Stamped, Terms, ViewSubject,
};
use crate::rules::{Position, Rules};
use crate::store;
use crate::text::say;

pub fn run(cx: &Context, caller: &Caller, options: &ChallengeOptions) -> Handled {
    let ChallengeOptions { ref opponent, game, pace, rated } = *options;
    let GameOptions { rules, colour, games, vela, thread } = game;
    let place = caller.place;
    let opponent = match opponent {
        Opponent::Razana => return play::run(cx, caller, None, game),
        _ if place.is_solitary() => return Err(say!("challenge-alone").into()),
        Opponent::OtherBot => return Err(say!("challenge-bot").into()),
        Opponent::User(user) if user.id == caller.user.id => return Err(say!("challenge-self").into()),
        Opponent::User(user) => Some(store::people::enrol(cx.db, place.scope, user)?),
        Opponent::Anyone => None,
    };
    let terms = terms(place, rules, pace, rated)?;
    threads::ensure_possible(caller.surroundings, thread)?;
    let (challenger, _) = caller.enrol_to_play(thread)?;
    let details = ChallengeDetails {
        place,
        challenger: challenger.id,
        opponent: opponent.as_ref().map(|opponent| opponent.id),
        terms,
        colour: colour.or(caller.preferences.colour),
        opponent_colour: None,
        start: Position::start(rules),
        contest: matches::start::format(games, vela, rules)?.into(),
        thread,
    };
    issue::issue(cx, details, challenger, opponent.as_ref(), caller.public_language, caller.surroundings)
}

/// Games are rated where they can be, unless `rated` says otherwise.
pub fn terms(place: Place, rules: Rules, pace: Pace, rated: Option<bool>) -> Result<Terms, Failure> {
    let can_be_rated = place.has_bot && matches!(rules, Rules::Standard | Rules::Bead);
    if rated == Some(true) && !can_be_rated {
        return Err(if rules == Rules::Vela { say!("vela-not-rated") } else { say!("cannot-be-rated") }.into());
    }
    Ok(Terms { rules, pace, rated: rated.unwrap_or(can_be_rated) })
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
        let (member, _) = caller.enrol_to_play(challenge.details.thread)?;
        let acceptance = Acceptance {
            member,
            colour: colour.or(caller.preferences.colour),
            language: caller.public_language,
            surroundings: caller.surroundings,
        };
        learn::offer_once(cx, caller, answer::accept(cx, challenge, acceptance)?)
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
    let refusal = || Effect::Whisper(say!("challenge-closed").into());
    let Some(challenge) = store::challenges::load(cx.db, wanted.id)?.filter(is_wanted) else {
        let Pressed::Public(message) = pressed else { return Ok(vec![refusal()]) };
        return Ok(pressed::in_order(caller, refusal(), outbox::owe_removal(cx, caller.place, &message.into())?));
    };
    let closed = || match challenge.details.contest {
        Contest::GameAfter(_) => say!("challenge-next-game-closed"),
        Contest::Game | Contest::Match(_) => say!("challenge-closed"),
    };
    pressed::on_view(cx, caller, ViewSubject::Challenge(challenge.id), pressed, || match challenge.state {
        ChallengeState::Open if challenge.expires_at > cx.now => answer(&challenge),
        ChallengeState::Open => Ok(pressed::in_order(
            caller,
            Effect::Whisper(closed().into()),
            close::close(cx, &challenge, ChallengeState::Expired)?,
        )),
        _ => Err(closed().into()),
    })
}
