//! Play from here: a casual game from an analysis board's position.

use super::caller::Caller;
use super::play;
use crate::app::challenges::issue;
use crate::app::context::Context;
use crate::app::protocol::{Effect, Handled, Setup};
use crate::app::standings::personal;
use crate::app::study::analysis;
use crate::app::view;
use crate::model::{ChallengeDetails, Colour, Contest, Level, Terms, ThreadWish};
use crate::rules::Side;

/// The board may itself be private, and must stay. So must an earlier offer, which is still good.
pub fn offer(cx: &Context, caller: &Caller, setup: Setup, side: Side) -> Handled {
    let level = match caller.person {
        Some(person) => personal::next_level(cx.db, person, setup.0.rules())?,
        None => Level::FIRST,
    };
    Ok(vec![Effect::Whisper(view::analysis::opponents(setup, side, level, caller.place))])
}

pub fn with_razana(cx: &Context, caller: &Caller, Setup(start): Setup, side: Side, level: Level) -> Handled {
    analysis::ensure_playable(cx.db, caller.register()?, caller.place, &start)?;
    play::from_position(cx, caller, start, side, level, Colour::CLASSIC)
}

/// Anybody in the channel may accept.
pub fn with_a_friend(cx: &Context, caller: &Caller, Setup(start): Setup, side: Side) -> Handled {
    let thread = ThreadWish::IfCrowded;
    let (challenger, _) = caller.enrol_to_play(thread)?;
    analysis::ensure_playable(cx.db, challenger.person, caller.place, &start)?;
    let details = ChallengeDetails {
        place: caller.place,
        challenger: challenger.id,
        opponent: None,
        terms: Terms::casual(start.rules()),
        colour: Some(Colour::CLASSIC[side]),
        opponent_colour: Some(Colour::CLASSIC[!side]),
        start,
        contest: Contest::Game,
        thread,
    };
    issue::issue(cx, details, challenger, None, caller.public_language, caller.surroundings)
}
