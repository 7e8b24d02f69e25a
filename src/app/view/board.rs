//! A game's board message, and the line that it shrinks to.

use super::controls;
use super::picture::{captioned, in_play};
use crate::app::{Action, Button, Message, Picture, Tone};
use crate::model::{Match, Player, Terms};
use crate::render::Scene;
use crate::rules::{Chain, Ending, Outcome, QUIET_TURN_LIMIT, Side};
use crate::text::{Phrase, Value, say};

/// From this many turns without a capture, the count towards the draw is shown.
const QUIET_TURNS_SHOWN_FROM: u32 = 20;

pub fn name(game: &Match, side: Side) -> Value {
    match &game.seats[side].player {
        Player::Member(member) => (&member.person).into(),
        Player::Razana(_) => say!("razana").into(),
    }
}

pub fn terms(terms: Terms) -> Phrase {
    say!("terms", rules = terms.rules, rated = terms.rated)
}

pub fn picture(game: &Match, view: Side) -> Picture {
    let waits_for_person = game.outcome.is_none() && game.awaits_razana().is_none();
    let scene =
        if waits_for_person { controls::scene(&game.play) } else { Scene::of_game(game.game()) };
    let scene = Scene { colours: game.colours(), view, ..scene };
    let Some(outcome) = game.outcome else { return in_play(scene) };
    let caption = match outcome.winner {
        Some(winner) => say!("caption-won", colour = scene.colours[winner]),
        None => say!("caption-undecided", ending = outcome.ending),
    };
    captioned(Scene { to_move: None, ..scene }, caption)
}

/// With `is_news`, the message pings the person whom it concerns.
pub fn board(game: &Match, is_news: bool) -> Message {
    let concerned = concerned(game);
    let pinged = game.member(concerned).filter(|_| is_news).map(|member| &member.person);
    let address = |side| match pinged {
        Some(person) if side == concerned => Value::Mention(person.clone()),
        _ => name(game, side),
    };
    let mut message = Message { ping: pinged.map(|person| person.user), ..heading(game).into() }
        .picture(picture(game, game.view()));
    message.lines.extend(recent_turns(game, 0));
    if let Some(outcome) = game.outcome {
        message.lines.push(result(outcome, address));
        message.lines.extend(rating_changes(game));
        return message;
    }
    if !game.both_have_moved() {
        message.lines.insert(1, terms(game.terms));
    }
    let quiet_turns = game.game().position().quiet_turns();
    if quiet_turns >= QUIET_TURNS_SHOWN_FROM {
        message.lines.push(say!("quiet-turns", count = quiet_turns, limit = QUIET_TURN_LIMIT));
    }
    if game.awaits_razana().is_some() {
        message.lines.push(say!("razana-thinking"));
        return message;
    }
    let colour = game.seats[game.to_move()].colour;
    message.lines.push(say!(
        "to-move",
        name = address(game.to_move()),
        colour = colour,
        prompt = controls::prompt(&game.play)
    ));
    let action = |gesture| Action::Move { game: game.id, revision: game.revision, gesture };
    let (steps, mut others) = controls::buttons(&game.play, game.view(), action);
    if game.razana().is_none() {
        others.push(Button::new(Tone::Quiet, say!("button-flip"), Action::Flip { game: game.id }));
    }
    message.play_buttons(steps, others)
}

/// The player who did not cause the latest change.
fn concerned(game: &Match) -> Side {
    match game.outcome {
        Some(Outcome { winner: Some(winner), ending: Ending::Resignation }) => winner,
        _ => game.to_move(),
    }
}

fn heading(game: &Match) -> Phrase {
    let seat = |side: Side| match game.seats[side].player.level() {
        Some(level) => say!("seat-razana", colour = game.seats[side].colour, level = level),
        None => say!("seat", colour = game.seats[side].colour, name = name(game, side)),
    };
    say!("heading-game", light = seat(Side::Light), dark = seat(Side::Dark))
}

fn result(outcome: Outcome, address: impl Fn(Side) -> Value) -> Phrase {
    match outcome.winner {
        Some(winner) => say!(
            "result-won",
            winner = address(winner),
            loser = address(!winner),
            ending = outcome.ending
        ),
        None => say!(
            "result-undecided",
            light = address(Side::Light),
            dark = address(Side::Dark),
            ending = outcome.ending
        ),
    }
}

fn rating_changes(game: &Match) -> impl Iterator<Item = Phrase> {
    Side::BOTH.into_iter().filter_map(|side| {
        let change = game.seats[side].rating?;
        let gain = format!("{:+}", change.after.value.round() - change.before.value.round());
        Some(say!(
            "rating-change",
            name = name(game, side),
            before = change.before,
            after = change.after,
            gain = gain
        ))
    })
}

/// The turns from number `first` on, but only the last; against Razana the last two.
fn recent_turns(game: &Match, first: usize) -> impl Iterator<Item = Phrase> {
    let (turns, most) = (game.game().turns(), if game.razana().is_some() { 2 } else { 1 });
    let describe = |chain: &Chain| {
        let (number, name) =
            (chain.start().move_number(), name(game, chain.start().side_to_move()));
        say!(
            "turn-line",
            number = number,
            name = name,
            turn = chain.turn(),
            count = chain.captured().len()
        )
    };
    turns.iter().skip(first.max(turns.len().saturating_sub(most))).map(describe)
}

/// What the earlier message becomes when the board moves to a new one.
pub fn record(game: &Match) -> Message {
    let played = Message::of(recent_turns(game, game.shown.turns));
    if !played.lines.is_empty() {
        return played;
    }
    if game.shown.revision == Default::default() { heading(game) } else { say!("board-moved") }
        .into()
}
