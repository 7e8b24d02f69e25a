//! Autocomplete for `/move`.

use super::study::exercises;
use super::{Call, Effect, Handled, Suggestion};
use crate::model::Play;
use crate::rules::{Chain, MAX_TYPED_CHARS, Slide, TypedTurn};
use crate::text::say;

pub fn suggest(call: &Call, typed: &str) -> Handled {
    let game = call.db.live_game_of(call.caller.user, call.place)?;
    let own_turn = game.filter(|game| game.side_of(call.caller.user) == Some(game.to_move()));
    let mut all = own_turn.map_or_else(Vec::new, |game| suggestions(&game.play, typed));
    if let Some(exercise) = exercises::open_here(call)? {
        let board = say!("board-of", kind = <&str>::from(exercise.course));
        let named = |one: Suggestion| Suggestion {
            label: say!("suggestion-for", suggestion = one.label, board = board.clone()),
            ..one
        };
        all.extend(suggestions(&exercise.play, typed).into_iter().map(named));
    }
    Ok(vec![Effect::Suggest(all)])
}

/// What has been typed, if it is legal, and each way to go one step further.
fn suggestions(play: &Play, text: &str) -> Vec<Suggestion> {
    // The end of the text may be half of a point's name.
    let ends = text.char_indices().take(MAX_TYPED_CHARS).map(|(at, symbol)| at + symbol.len_utf8());
    let typed: TypedTurn =
        ends.collect::<Vec<_>>().iter().rev().find_map(|&end| text[..end].parse().ok()).unwrap_or_default();
    let (before, mut chain) = (play.game.chain(), play.game.chain().clone());
    let refused = typed.steps_after(before).into_iter().find(|&step| chain.play(step).is_err());

    let mut slides = chain.slides();
    let named = |slide: &Slide| match (refused, typed.lone_point()) {
        (Some(step), _) => (step.from, step.to) == (slide.from, slide.to),
        (None, Some(point)) => point == slide.from || point == slide.to,
        (None, None) => false,
    };
    if slides.iter().any(named) {
        slides.retain(named);
    }
    let describe = |chain: &Chain, stop: bool| {
        let (turn, count) = (chain.turn(), chain.captured().len());
        let text = if stop { format!("{turn} stop") } else { turn.to_string() };
        Suggestion { label: say!("suggestion", turn = text.clone(), count = count), text }
    };
    let onward = slides.iter().flat_map(Slide::steps).map(|played| describe(&chain.with(played), false));
    let as_typed = (chain != *before && refused.is_none()).then(|| describe(&chain, false));
    let stop = (chain.head().is_some() && !chain.is_complete()).then(|| describe(&chain, true));
    as_typed.into_iter().chain(onward).chain(stop).collect()
}
