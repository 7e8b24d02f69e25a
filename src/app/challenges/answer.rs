//! Accepting, declining and withdrawing an open challenge.

use super::close::close;
use crate::app::context::Context;
use crate::app::protocol::{Failure, Handled};
use crate::app::{games, matches};
use crate::model::{
    Challenge, ChallengeState, Colour, Contest, Language, Member, MemberId, NewGame, Player, Seat, Surroundings,
};
use crate::store;
use crate::text::say;

/// Somebody who takes a challenge up.
pub struct Acceptance {
    pub member: Member,
    /// The colour that they would like.
    pub colour: Option<Colour>,
    /// For the board, if the challenge has no language of its own.
    pub language: Language,
    pub surroundings: Surroundings,
}

/// Checks that the challenge is theirs to accept. `member` is missing for a user who is not on record.
pub fn ensure_invited(cx: &Context, challenge: &Challenge, member: Option<MemberId>) -> Result<(), Failure> {
    match challenge.details.opponent {
        _ if member == Some(challenge.details.challenger) => Err(say!("challenge-own").into()),
        Some(invited) if member != Some(invited) => Err(meant_for(cx, invited)),
        _ => Ok(()),
    }
}

/// Starts the game, and then closes the challenge. The effects are in that order too.
pub fn accept(cx: &Context, challenge: &Challenge, acceptance: Acceptance) -> Handled {
    let game = match challenge.details.contest {
        Contest::Game => seat(cx, challenge, acceptance)?,
        Contest::Match(format) => matches::start::first_game(cx, seat(cx, challenge, acceptance)?, Some(format))?,
        Contest::GameAfter(last) => {
            NewGame { place: challenge.details.place, ..matches::start::game_after(cx.db, last)? }
        }
    };
    let mut effects = games::start::start_from(cx, game, challenge.id)?;
    effects.push(close(cx, challenge, ChallengeState::Accepted)?);
    Ok(effects)
}

/// Gives each their colour, and so their side.
fn seat(cx: &Context, challenge: &Challenge, acceptance: Acceptance) -> Result<NewGame, Failure> {
    let details = challenge.details;
    let challenger = store::people::member(cx.db, details.challenger)?.ok_or(say!("challenge-closed"))?;

    let wish = details.opponent_colour.or(acceptance.colour);
    let challenger_colour = match (details.colour, wish) {
        (Some(colour), _) => colour,
        (None, Some(wish)) => wish.contrast(),
        (None, None) if cx.rng().bool() => Colour::Ivory,
        (None, None) => Colour::Onyx,
    };
    let opponent_colour = match wish {
        Some(wish) if wish != challenger_colour => wish,
        _ => challenger_colour.contrast(),
    };
    let challenger_seat = Seat::new(Player::Member(challenger), challenger_colour);
    let opponent_seat = Seat::new(Player::Member(acceptance.member), opponent_colour);

    let language = challenge.language.unwrap_or(acceptance.language);
    let seats = challenger_seat.against(opponent_seat);
    let venue = games::threads::venue(cx.db, details.place, acceptance.surroundings, details.thread)?;
    Ok(NewGame { venue, ..NewGame::new(details.place, details.terms, language, seats).starting_in(details.start) })
}

/// The opponent declines, or the challenger withdraws.
pub fn decline(cx: &Context, challenge: &Challenge, by: Option<MemberId>) -> Handled {
    let details = challenge.details;
    let state = match details.opponent {
        _ if by == Some(details.challenger) => ChallengeState::Withdrawn,
        Some(invited) if by == Some(invited) => ChallengeState::Declined,
        Some(invited) => return Err(meant_for(cx, invited)),
        None => return Err(say!("challenge-ignore").into()),
    };
    Ok(vec![close(cx, challenge, state)?])
}

fn meant_for(cx: &Context, invited: MemberId) -> Failure {
    match store::people::member(cx.db, invited) {
        Ok(Some(invited)) => say!("challenge-for-other", name = &invited.user).into(),
        Ok(None) => say!("challenge-closed").into(),
        Err(error) => error.into(),
    }
}
