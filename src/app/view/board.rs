//! A game's board message.

use super::choices::{Choices, Guidance};
use super::controls::Keypad;
use super::{line, matches, names, picture, recap, result, vela};
use crate::app::protocol::{Action, Button, Message, Picture, Tone};
use crate::model::{
    HostedGame, Match, Offer, OfferKind, OfferState, Revision, Seconds, TimeControl, Timestamp, UserId,
};
use crate::render::Scene;
use crate::rules::{Chain, QUIET_TURN_LIMIT, Side};
use crate::text::{Phrase, say};

/// From this many turns without a capture, the count towards the draw is shown.
const QUIET_TURNS_SHOWN_FROM: u32 = 20;
/// Earlier boards are deleted, so these lines are all that a channel shows of how the game has gone.
const TURNS_LISTED: usize = 4;

/// What a board shows that the game itself does not hold.
pub struct BoardExtras {
    pub ping: Option<UserId>,
    pub clock: Option<ClockReading>,
    /// Lines about the two players.
    pub notes: Vec<Phrase>,
    pub in_match: Option<Match>,
}

/// The mover's clock, as it will stand when the board arrives.
#[derive(Clone, Copy)]
pub struct ClockReading {
    pub deadline: Timestamp,
    pub time_left: Seconds,
}

pub fn board(game: &HostedGame, extras: BoardExtras) -> Message {
    let mut message = Message::from(heading(game)).picture(picture(game, game.bottom()));
    message.pings.extend(extras.ping);
    let in_match = extras.in_match.as_ref();
    message.lines.extend(in_match.map(|played| matches::score(played, game)));
    if !game.both_have_moved() && game.has_clock() {
        message.lines.push(say!("small", text = names::of_terms(game.terms)));
    }
    message.lines.extend(extras.notes);
    if let Some((_, level)) = game.razana().filter(|_| game.is_live() && !game.both_have_moved()) {
        message.lines.push(say!("razana-says", words = say!("razana-greeting", level = level.number())));
    }
    message.lines.extend(recent_turns(game, game.turns()));
    if game.last_turn_was_queued {
        message.lines.push(say!("reply-was-queued", name = names::of_side(game, !game.to_move())));
    }
    match game.outcome() {
        Some(outcome) => result::with_result(message, game, outcome, in_match),
        None => {
            message.lines.extend(in_match.and_then(|played| matches::sequel(played, game)));
            with_turn(message, game, extras.clock)
        }
    }
}

/// One for each step that takes something. A paika is plain enough on the board that follows.
pub fn steps_of_last_turn(game: &HostedGame, in_match: Option<&Match>) -> Vec<Message> {
    let Some((last, earlier)) = game.turns().split_last() else { return Vec::new() };
    let message = |so_far: Chain| {
        let mut message =
            Message::from(heading(game)).picture(line::step_picture(last, &so_far, game.colours(), game.bottom()));
        message.lines.extend(in_match.map(|played| matches::score(played, game)));
        message.lines.extend(recent_turns(game, earlier));
        message.lines.push(say!("razana-plays", turn = so_far.turn()));
        // It is no revision's board, so a press on it counts as out of date.
        message.buttons([menu_button(game, Revision::default())])
    };
    last.prefixes().filter(|so_far| !so_far.captured().is_empty()).map(message).collect()
}

fn menu_button(game: &HostedGame, revision: Revision) -> Button {
    Button::new(Tone::Quiet, say!("button-menu"), Action::Menu { game: game.stamped(), revision })
}

pub fn picture(game: &HostedGame, bottom: Side) -> Picture {
    let plain = Scene::of_game(&game.play.game);
    let scene = match game.turns().last() {
        _ if game.is_live() && game.awaits_razana().is_none() => {
            Choices::of(&game.play, Guidance::Full).scene(&game.play)
        }
        Some(last) if game.is_live() || game.play.game.outcome().is_some() => {
            Scene { to_move: plain.to_move, ..Scene::of_step(last) }
        }
        _ => plain,
    };
    let scene = Scene { colours: game.colours(), bottom, ..scene };
    match game.outcome() {
        Some(outcome) => picture::at_the_end(scene, outcome),
        None => picture::in_play(scene),
    }
}

fn heading(game: &HostedGame) -> Phrase {
    let seat = |side: Side| {
        let colour = game.seats[side].colour;
        match game.seats[side].player.level() {
            Some(level) => say!("seat-razana", colour = colour, level = level),
            None => say!("seat", colour = colour, name = names::of_side(game, side)),
        }
    };
    say!("heading-game", light = seat(Side::Light), dark = seat(Side::Dark), game = game.id)
}

fn recent_turns(game: &HostedGame, turns: &[Chain]) -> Vec<Phrase> {
    let first = turns.len().saturating_sub(TURNS_LISTED);
    let mut lines = Vec::new();
    for chain in &turns[first..] {
        let number = chain.start().move_number();
        let name = names::of_side(game, chain.start().side_to_move());
        lines.push(say!(
            "turn-line",
            number = number,
            name = name,
            turn = chain.turn(),
            count = chain.captured().len()
        ));
    }
    lines
}

fn with_turn(mut message: Message, game: &HostedGame, clock: Option<ClockReading>) -> Message {
    message.lines.extend(vela::progress(&game.play.game, names::of_side(game, Side::Dark)));
    let quiet_turns = game.play.game.position().quiet_turns();
    if quiet_turns >= QUIET_TURNS_SHOWN_FROM {
        message.lines.push(say!("quiet-turns", count = quiet_turns, limit = QUIET_TURN_LIMIT));
    }
    if game.awaits_razana().is_some() {
        message.lines.push(say!("razana-thinking"));
        return message.buttons([menu_button(game, game.revision)]);
    }
    let name = names::to_address(game, game.to_move(), &message.pings);
    let colour = game.seats[game.to_move()].colour;
    let choices = Choices::of(&game.play, Guidance::Full);
    message.lines.push(say!("to-move", name = name, colour = colour, prompt = choices.prompt(&game.play)));
    if !game.both_have_moved() && matches!(choices, Choices::Rows(_)) {
        message.lines.push(say!("key-buttons"));
    }
    if choices.offers_both_ways() {
        message.lines.push(say!("key-both-ways"));
    }

    let mut answers = Vec::new();
    for offer in game.offers.iter() {
        message.lines.extend(offer_line(game, offer, &message.pings));
        if offer.state == OfferState::Open {
            answers.extend(offer_buttons(game, offer));
        }
    }

    // Both sides' offers may have met the same end.
    message.lines.dedup();

    let action = |gesture| Action::Move { game: game.stamped(), revision: game.revision, gesture };
    let rows = Keypad { bottom: game.bottom(), guidance: Guidance::Full, action }.rows(&game.play, &choices);
    message.lines.extend(clock.map(|clock| clock_line(game, clock)));
    let others = recap::button(game).into_iter().chain([menu_button(game, game.revision)]);
    message.rows(rows).buttons(answers).buttons(others)
}

fn clock_line(game: &HostedGame, ClockReading { deadline, time_left }: ClockReading) -> Phrase {
    if let TimeControl::PerTurn(_) = game.terms.pace.control() {
        return say!("deadline", deadline = deadline);
    }
    let [light, dark] = Side::BOTH.map(|side| {
        let Seconds(left) = if side == game.to_move() { time_left } else { game.time_for_turn(side) }.max(Seconds(0));
        say!("bank", name = names::of_side(game, side), time = format!("{}:{:02}", left / 60, left % 60))
    });
    say!("deadline-banks", deadline = deadline, light = light, dark = dark)
}

fn offer_line(game: &HostedGame, offer: &Offer, pings: &[UserId]) -> Option<Phrase> {
    let by = names::of_side(game, offer.by);
    let to = names::to_address(game, !offer.by, pings);
    match (offer.state, offer.kind) {
        (OfferState::Open, OfferKind::Draw) => Some(say!("offer-draw", by = by, to = to)),
        (OfferState::Open, OfferKind::Takeback) => {
            Some(say!("offer-takeback", by = by, to = to, with_reply = offer.by == game.to_move()))
        }
        (OfferState::Open, OfferKind::Resignation) => Some(say!("offer-resignation")),
        (_, OfferKind::Resignation) => None,
        // The fate of one side's offer would seem to be that of the other's, which is open.
        (_, kind) if game.offers.open(kind).is_some() => None,
        (OfferState::Declined, kind) => Some(say!("offer-declined", kind = kind)),
        (OfferState::Withdrawn, kind) => Some(say!("offer-withdrawn", kind = kind)),
        (OfferState::Lapsed, _) => None,
    }
}

fn offer_buttons(game: &HostedGame, offer: &Offer) -> Vec<Button> {
    let answer = |agrees| Action::AnswerOffer { game: game.stamped(), kind: offer.kind, offer: offer.stamp, agrees };
    let mut buttons = vec![Button::new(Tone::Main, say!("offer-agree", kind = offer.kind), answer(true))];
    // Playing on declines a resignation.
    if offer.kind != OfferKind::Resignation {
        buttons.push(Button::new(Tone::Quiet, say!("offer-decline", kind = offer.kind), answer(false)));
    }
    buttons
}
