//! What autocomplete offers for a half-typed move, or for a game.

use super::names;
use crate::app::protocol::{Suggested, Suggestion};
use crate::model::{HostedGame, Play};
use crate::rules::{Chain, MAX_TYPED_CHARS, RecordedResult, Side, Slide, TypedTurn};
use crate::text::{Value, say};

/// What has been typed, if it is legal, and each way to go one step further.
pub fn for_text(play: &Play, text: &str) -> Vec<Suggestion> {
    let typed = longest_readable_start(text);
    let mut chain = play.game.chain().clone();
    let mut refused = None;
    for step in typed.steps_after(play.game.chain()) {
        if chain.play(step).is_err() {
            refused = Some(step);
            break;
        }
    }

    let is_named = |slide: &Slide| match (refused, typed.lone_point()) {
        (Some(step), _) => step.from == slide.from && step.to == slide.to,
        (None, Some(point)) => point == slide.from || point == slide.to,
        (None, None) => false,
    };
    let mut slides = chain.slides();
    if slides.iter().any(is_named) {
        slides.retain(is_named);
    }

    let mut suggestions = Vec::new();
    if refused.is_none() && chain != *play.game.chain() {
        suggestions.push(suggestion(&chain, ""));
    }
    for played in slides.iter().flat_map(Slide::steps) {
        suggestions.push(suggestion(&chain.with(played), ""));
    }
    if chain.head().is_some() && !chain.is_complete() {
        suggestions.push(suggestion(&chain, " stop"));
    }
    suggestions
}

/// The end of the text may be half of a point's name.
fn longest_readable_start(text: &str) -> TypedTurn {
    let mut start: String = text.chars().take(MAX_TYPED_CHARS).collect();
    while !start.is_empty() {
        if let Ok(typed) = start.parse() {
            return typed;
        }
        start.pop();
    }
    TypedTurn::default()
}

fn suggestion(chain: &Chain, ending: &str) -> Suggestion {
    let text = format!("{}{ending}", chain.turn());
    Suggestion {
        label: say!("suggestion", turn = text.clone(), count = chain.captured().len()),
        value: Suggested::Turn(text),
    }
}

/// The label begins with the bare number, since clients sometimes put a label in place of its value.
pub fn for_game(game: &HostedGame) -> Suggestion {
    let [light, dark] = Side::BOTH.map(|side| names::of_side(game, side));
    let state = match game.end {
        Some(end) => format!("{} · {}", RecordedResult::from(game.outcome()), end.at.day().dotted()).into(),
        None => Value::from(say!("suggestion-live")),
    };
    let label = say!("suggestion-game", number = game.id.to_string(), light = light, dark = dark, state = state);
    Suggestion { label, value: Suggested::Game(game.id) }
}
