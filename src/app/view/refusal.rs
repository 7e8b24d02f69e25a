//! Why a move was not played.

use crate::app::protocol::Message;
use crate::model::{Misplay, Play};
use crate::rules::{IllegalStep, MAX_TYPED_CHARS, ParseTurnError, Slide};
use crate::text::{Phrase, say};

pub fn reason(misplay: &Misplay) -> Phrase {
    match misplay {
        Misplay::Unreadable(error) => unreadable(error),
        Misplay::Illegal(step) => illegal(*step),
        Misplay::NoChain => say!("refuse-no-chain"),
    }
}

/// The reason, and a step that could be played.
pub fn with_example(play: &Play, misplay: &Misplay) -> Message {
    let steps: Vec<_> = play.game.chain().slides().iter().flat_map(Slide::steps).map(|played| played.step).collect();
    // An example with the stone that the player had in mind is the most use.
    let meant = match *misplay {
        Misplay::Illegal(
            IllegalStep::NotNeighbours(from, _)
            | IllegalStep::NoLine(from, _)
            | IllegalStep::NoSuchCapture { from, .. },
        ) => Some(from),
        _ => play.focus.stone,
    };
    let example = steps.iter().find(|step| Some(step.from) == meant).or(steps.first());
    let mut message = Message::from(reason(misplay));
    if let Some(&step) = example {
        message.lines.push(say!("refuse-example", step = step));
    }
    message
}

pub(super) fn unreadable(error: &ParseTurnError) -> Phrase {
    match error {
        ParseTurnError::TooLong => say!("refuse-too-long", most = MAX_TYPED_CHARS),
        ParseTurnError::NoSuchPoint(name) => say!("refuse-no-point", point = name.clone()),
        ParseTurnError::NotATurn => say!("refuse-not-a-move"),
    }
}

pub(super) fn illegal(step: IllegalStep) -> Phrase {
    match step {
        IllegalStep::OffBoard(point) => say!("refuse-no-point", point = point),
        IllegalStep::NoStone(point) => say!("refuse-no-stone", point = point),
        IllegalStep::NotYours(point) => say!("refuse-not-yours", point = point),
        IllegalStep::Blocked(point) => say!("refuse-blocked", point = point),
        IllegalStep::OtherStone(point) => say!("refuse-other-stone", point = point),
        IllegalStep::NotNeighbours(from, to) => say!("refuse-not-neighbours", from = from, to = to),
        IllegalStep::NoLine(from, to) => say!("refuse-no-line", from = from, to = to),
        IllegalStep::Occupied(point) => say!("refuse-occupied", point = point),
        IllegalStep::AlreadyVisited(point) => say!("refuse-visited", point = point),
        IllegalStep::SameDirection => say!("refuse-same-direction"),
        IllegalStep::SameCapture => say!("refuse-same-capture"),
        IllegalStep::MustCapture { with } => say!("refuse-must-capture", points = with),
        IllegalStep::ChainMustCapture => say!("refuse-chain-must-capture"),
        IllegalStep::NoSuchCapture { asked, other_exists, .. } => {
            say!("refuse-no-such-capture", capture = asked, other = other_exists)
        }
        IllegalStep::ChooseCapture { from, to } => say!("refuse-choose", from = from, to = to),
        IllegalStep::AfterPaika => say!("refuse-after-paika"),
        IllegalStep::FirstTurn => say!("refuse-first-turn"),
        IllegalStep::TakerChains => say!("refuse-taker-chains"),
        IllegalStep::GiverTakes => say!("refuse-giver-takes"),
        IllegalStep::NothingGiven => say!("refuse-nothing-given"),
    }
}
