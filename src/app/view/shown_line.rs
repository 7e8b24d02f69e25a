//! A line that is kept for one person: that of a hint, of an answer to a puzzle, or of an analysis board.

use super::line::{self, LineViewer};
use crate::app::protocol::{Action, Button, Message, Tone};
use crate::model::{LineId, LinePurpose, ShownLine, Stamped};
use crate::text::{Phrase, say};

/// `words` are those that come with the line when it is first shown.
pub fn step(shown: &ShownLine, id: Stamped<LineId>, index: usize, mut words: Vec<Phrase>) -> Message {
    let title = say!("line-title", purpose = <&str>::from(shown.purpose));
    let viewer = LineViewer { bottom: shown.bottom, ..LineViewer::new(title, &shown.turns, shown.colours) };
    if shown.purpose != LinePurpose::Recap {
        let balance = line::balance(&shown.turns, shown.colours[viewer.side].into());
        words.push(say!("line-summary", turns = line::written(shown.turns.turns()), balance = balance));
    }
    let onward = match shown.purpose {
        LinePurpose::Hint | LinePurpose::Recap => None,
        LinePurpose::Refutation | LinePurpose::NearMiss => Some(say!("lesson-again")),
        LinePurpose::Solution => Some(say!("puzzle-next")),
    };
    let message = viewer.show(index, words, |step| Action::Line { line: id, step });
    message.buttons(onward.map(|label| Button::new(Tone::Go, label, Action::Puzzle {})))
}
