//! A game's board message, and the line that it shrinks to.

use super::controls;
use super::picture::{captioned, in_play};
use crate::app::{Action, Button, Message, Picture, Tone};
use crate::model::{Match, Player, Revision, Terms, UserId};
use crate::render::Scene;
use crate::rules::{Chain, Outcome, QUIET_TURN_LIMIT, Side};
use crate::text::{Phrase, Value, say};

/// From this many turns without a capture, the count towards the draw is shown.
const QUIET_TURNS_SHOWN_FROM: u32 = 20;

pub fn player(player: &Player) -> Value {
    match player {
        Player::Member(member) => (&member.person).into(),
        Player::Razana(_) => say!("razana").into(),
        Player::Anonymous => say!("anonymous").into(),
    }
}

pub fn name(game: &Match, side: Side) -> Value {
    player(&game.seats[side].player)
}

/// The game's number, leading to its board.
pub fn link(game: &Match) -> Value {
    Value::Link { text: format!("#{}", game.id), place: game.place, message: game.shown.message }
}

/// Fluent's variant keys cannot begin with a digit, as the names of paces do.
pub fn pace(name: &str) -> Phrase {
    say!("pace", pace = format!("t{name}"))
}

pub fn terms(terms: Terms) -> Phrase {
    say!("terms", rules = terms.rules, rated = terms.rated, pace = pace(terms.pace.into()))
}

pub fn picture(game: &Match, view: Side) -> Picture {
    let waits_for_person = game.outcome.is_none() && game.awaits_razana().is_none();
    let scene = if waits_for_person { controls::scene(&game.play) } else { Scene::of_game(game.game()) };
    let scene = Scene { colours: game.colours(), view, ..scene };
    let Some(outcome) = game.outcome else { return in_play(scene) };
    let caption = match outcome.winner {
        Some(winner) => say!("caption-won", colour = scene.colours[winner]),
        None => say!("caption-undecided", counts = outcome.counts()),
    };
    captioned(Scene { to_move: None, ..scene }, caption)
}

/// `score` is how the two have fared against each other.
pub fn board(game: &Match, ping: Option<UserId>, score: Option<Phrase>) -> Message {
    let address = |side| match game.member(side) {
        Some(member) if Some(member.person.user) == ping => Value::Mention(member.person.clone()),
        _ => name(game, side),
    };
    let mut message = Message { ping, ..heading(game).into() }.picture(picture(game, game.view()));
    if !game.both_have_moved() && game.has_clock() {
        message.lines.push(say!("small", text = terms(game.terms)));
    }
    message.lines.extend(score);
    message.lines.extend(recent_turns(game, 0));
    match game.outcome {
        Some(outcome) => ended(game, outcome, message, address),
        None => live(game, message, address),
    }
}

fn live(game: &Match, mut message: Message, address: impl Fn(Side) -> Value) -> Message {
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
    if let Some(offer) = game.offer {
        let (favour, by) = (<&str>::from(offer.favour), name(game, offer.by));
        let answer = |tone, label, agrees| {
            Button::new(tone, label, Action::Answer { game: game.id, favour: offer.favour, agrees })
        };
        if offer.open {
            message.lines.push(say!("offer", favour = favour, by = by, to = address(!offer.by)));
            others.extend([
                answer(Tone::Main, say!("offer-agree", favour = favour), true),
                answer(Tone::Quiet, say!("decline"), false),
            ]);
        } else {
            message.lines.push(say!("offer-declined", favour = favour));
        }
    }
    if game.has_clock() {
        message.lines.push(say!("deadline", deadline = game.clock.deadline));
        others.push(Button::new(Tone::Quiet, say!("button-flip"), Action::Flip { game: game.id }));
    }
    message.play_buttons(steps, others)
}

fn ended(game: &Match, outcome: Outcome, mut message: Message, address: impl Fn(Side) -> Value) -> Message {
    let ending = outcome.ending;
    message.lines.push(match outcome.winner {
        Some(winner) => {
            say!("result-won", winner = address(winner), loser = address(!winner), ending = ending)
        }
        None => say!("result-undecided", light = address(Side::Light), dark = address(Side::Dark), ending = ending),
    });
    message.lines.extend(Side::BOTH.into_iter().filter_map(|side| {
        let change = game.seats[side].rating?;
        let gain = format!("{:+}", change.after.value.round() - change.before.value.round());
        Some(say!("rating-change", name = name(game, side), before = change.before, after = change.after, gain = gain))
    }));
    let review =
        game.both_have_moved().then(|| Button::new(Tone::Main, say!("review"), Action::Review { game: game.id }));
    message
        .buttons([Button::new(Tone::Go, say!("rematch"), Action::Rematch { game: game.id })].into_iter().chain(review))
}

fn heading(game: &Match) -> Phrase {
    let seat = |side: Side| match game.seats[side].player.level() {
        Some(level) => say!("seat-razana", colour = game.seats[side].colour, level = level),
        None => say!("seat", colour = game.seats[side].colour, name = name(game, side)),
    };
    say!("heading-game", light = seat(Side::Light), dark = seat(Side::Dark), game = game.id)
}

/// The turns from number `first` on, but only the last; against Razana the last two.
fn recent_turns(game: &Match, first: usize) -> impl Iterator<Item = Phrase> {
    let (turns, most) = (game.game().turns(), if game.razana().is_some() { 2 } else { 1 });
    let describe = |chain: &Chain| {
        let (number, name) = (chain.start().move_number(), name(game, chain.start().side_to_move()));
        say!("turn-line", number = number, name = name, turn = chain.turn(), count = chain.captured().len())
    };
    turns.iter().skip(first.max(turns.len().saturating_sub(most))).map(describe)
}

/// What the earlier message becomes when the board moves to a new one.
pub fn record(game: &Match) -> Message {
    let played = Message::of(recent_turns(game, game.shown.turns));
    if !played.lines.is_empty() {
        played
    } else if game.shown.revision == Revision::default() {
        heading(game).into()
    } else {
        say!("board-moved", taken_back = game.shown.turns > game.game().turns().len()).into()
    }
}
