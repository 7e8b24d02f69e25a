//! A challenge's message.

use strum::VariantArray;

use crate::app::{Action, Button, Message, Tone};
use crate::model::{Challenge, Colour};
use crate::text::{Phrase, Value, say};

/// `score` is how the two have fared against each other.
pub fn invitation(challenge: &Challenge, score: Option<Phrase>) -> Message {
    let (id, challenger, rematch) = (challenge.id, &challenge.challenger.person, challenge.opponent_colour.is_some());
    let heading = match &challenge.opponent {
        Some(member) => {
            say!(
                "challenge-named",
                challenger = challenger,
                opponent = Value::Mention(member.person.clone()),
                rematch = rematch
            )
        }
        None => say!("challenge-open", challenger = challenger),
    };
    let terms = say!("challenge-terms", terms = super::terms(challenge.terms), expiry = challenge.expires_at);
    let colour = challenge.colour.map(|colour| say!("challenge-colour", challenger = challenger, colour = colour));
    let message = Message::of([heading, terms].into_iter().chain(colour).chain(score)).buttons([
        Button::new(Tone::Go, say!("accept"), Action::Accept { challenge: id }),
        Button::new(Tone::Quiet, say!("decline"), Action::Decline { challenge: id }),
    ]);
    let free_colours = Colour::VARIANTS.iter().copied().filter(|&colour| Some(colour) != challenge.colour);
    let accept_as = |colour: Colour| (say!("accept-as", colour = colour), Action::AcceptAs { challenge: id, colour });
    if rematch { message } else { message.menu(say!("accept-as-prompt"), free_colours.map(accept_as)) }
}
