//! What a game's final board says, and what it offers next.

use super::{matches, names, ratings, recap};
use crate::app::protocol::{Action, Button, Message, Tone};
use crate::model::{GameResult, HostedGame, Level, Match, UserId};
use crate::rules::{Ending, Outcome, Side, VelaRole};
use crate::text::{Phrase, say};

pub fn line(game: &HostedGame, outcome: Outcome, pings: &[UserId]) -> Phrase {
    let name = |side| names::to_address(game, side, pings);
    let ending = outcome.ending;
    match outcome.winner {
        Some(winner) if ending == Ending::Blocked && game.play.game.position().vela_role() == Some(VelaRole::Giver) => {
            say!("result-nothing-to-give", winner = name(winner), loser = name(!winner))
        }
        Some(winner) => say!("result-won", winner = name(winner), loser = name(!winner), ending = ending),
        None => say!("result-undecided", light = name(Side::Light), dark = name(Side::Dark), ending = ending),
    }
}

pub fn with_result(mut message: Message, game: &HostedGame, outcome: Outcome, in_match: Option<&Match>) -> Message {
    message.lines.push(line(game, outcome, &message.pings));
    message.lines.extend(ratings::changes(game));
    if let Some((hers, level)) = game.razana()
        && let Some(result) = GameResult::of(outcome, !hers)
    {
        message.lines.push(say!("razana-says", words = farewell(level, result)));
    }
    message.lines.extend(in_match.and_then(|played| matches::sequel(played, game)));
    let mut looks_back = Vec::new();
    // A game with nobody left in it is about to be deleted.
    if game.both_have_moved() && game.members().next().is_some() {
        looks_back.push(Button::new(Tone::Main, say!("review"), Action::Review { game: game.stamped() }));
        looks_back.extend(recap::button(game));
    }
    match in_match {
        None => message.buttons(another_game(game, outcome.winner).into_iter().chain(looks_back)),
        Some(played) if played.waits_after(game.id) => {
            message.buttons(matches::buttons(played, game)).buttons(looks_back)
        }
        Some(played) if played.latest().id == game.id => {
            let winner = played.end.and_then(|end| end.winner).map(|winner| played.latest().slot.side(winner));
            let record = Button::new(Tone::Quiet, say!("match-record"), Action::MatchRecord { game: game.stamped() });
            let record = (played.has_a_result() && game.members().next().is_some()).then_some(record);
            message.buttons(another_game(game, winner).into_iter().chain(looks_back).chain(record))
        }
        Some(_) => message.buttons(looks_back),
    }
}

fn another_game(game: &HostedGame, winner: Option<Side>) -> Vec<Button> {
    if game.has_a_former_player() {
        return Vec::new();
    }
    let mut buttons = Vec::new();
    if let Some((hers, level)) = game.razana()
        && let Some(next) = level.next().filter(|_| winner == Some(!hers))
    {
        buttons.push(Button::new(
            Tone::Go,
            say!("next-level", level = next),
            Action::NextLevel { game: game.stamped() },
        ));
    }
    buttons.push(Button::new(Tone::Go, say!("rematch"), Action::Rematch { game: game.stamped() }));
    buttons
}

/// `result` is the player's.
fn farewell(level: Level, result: GameResult) -> Phrase {
    let level = level.number();
    match result {
        GameResult::Won => say!("razana-beaten", level = level),
        GameResult::Drawn => say!("razana-held", level = level),
        GameResult::Lost => say!("razana-victorious", level = level),
    }
}
