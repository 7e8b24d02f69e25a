//! A challenge's message, while it is open and afterwards.

use strum::VariantArray;

use super::{matches, names, picture};
use crate::app::protocol::{Action, Button, Message, Tone};
use crate::model::{Challenge, ChallengeState, Colour, Contest, Member, ThreadWish, User};
use crate::render::Scene;
use crate::rules::BySide;
use crate::text::{Phrase, Value, say};

pub fn open(challenge: &Challenge, challenger: &Member, opponent: Option<&Member>) -> Message {
    let details = challenge.details;
    let challenger = &challenger.user;
    let has_fixed_colours = details.opponent_colour.is_some();
    let heading = match opponent {
        Some(opponent) => {
            let opponent = Value::Mention(opponent.user.clone());
            match details.contest {
                Contest::GameAfter(_) => say!("challenge-next-game", challenger = challenger, opponent = opponent),
                _ => say!("challenge-named", challenger = challenger, opponent = opponent, rematch = has_fixed_colours),
            }
        }
        None => say!("challenge-open", challenger = challenger),
    };
    let terms = say!("challenge-terms", terms = names::of_terms(details.terms), expiry = challenge.expires_at);
    let mut message = Message::from(heading);
    if let Contest::Match(format) = details.contest {
        message.lines.push(matches::format(format));
    }
    message.lines.push(terms);
    if details.thread == ThreadWish::Always {
        message.lines.push(say!("challenge-thread"));
    }
    match details.colour {
        Some(colour) if !details.start.is_usual_start() => {
            message.lines.push(say!("challenge-position", challenger = challenger, colour = colour));
            let opponent_colour = details.opponent_colour.unwrap_or(colour.contrast());
            let colours = BySide { light: colour.min(opponent_colour), dark: colour.max(opponent_colour) };
            message = message.picture(picture::in_play(Scene { colours, ..Scene::of_position(&details.start) }));
        }
        Some(colour) => message.lines.push(say!("challenge-colour", challenger = challenger, colour = colour)),
        None => {}
    }

    let challenge = challenge.stamped();
    let message = message.buttons([
        Button::new(Tone::Go, say!("accept"), Action::Accept { challenge }),
        Button::new(Tone::Quiet, say!("decline"), Action::Decline { challenge }),
    ]);
    if has_fixed_colours {
        return message;
    }
    let free_colours = Colour::VARIANTS.iter().copied().filter(|&colour| Some(colour) != details.colour);
    let accept_as = |colour: Colour| (say!("accept-as", colour = colour), Action::AcceptAs { challenge, colour });
    message.menu(say!("accept-as-prompt"), free_colours.map(accept_as))
}

/// Names those who have asked to be told of a game.
pub fn calls(called: Vec<User>) -> Option<Phrase> {
    (!called.is_empty()).then(|| say!("challenge-calls", users = Value::Mentions(called)))
}

/// Nothing if a board or another challenge takes the message's place.
/// A member is missing if they have deleted their data, or if the challenge was open to anyone.
pub fn closed(challenge: &Challenge, challenger: Option<&Member>, opponent: Option<&Member>) -> Option<Phrase> {
    let continues_a_match = matches!(challenge.details.contest, Contest::GameAfter(_));
    let challenger = challenger.map(|challenger| &challenger.user);
    Some(match (challenge.state, challenger, opponent) {
        (ChallengeState::Accepted | ChallengeState::Replaced, ..) => return None,
        (ChallengeState::Declined | ChallengeState::Withdrawn | ChallengeState::Expired, ..) if continues_a_match => {
            say!("challenge-match-waits")
        }
        (ChallengeState::Declined, Some(challenger), Some(opponent)) => {
            say!("challenge-declined", challenger = challenger, opponent = &opponent.user)
        }
        (ChallengeState::Withdrawn, Some(challenger), _) => say!("challenge-withdrawn", challenger = challenger),
        (ChallengeState::Expired, Some(challenger), _) => say!("challenge-expired", challenger = challenger),
        _ => say!("challenge-over"),
    })
}
