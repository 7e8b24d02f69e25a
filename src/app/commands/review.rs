//! `/review`, and the buttons under one.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::games::{access, start};
use crate::app::protocol::{Action, Button, Effect, Failure, File, Handled, JobKind, Message, ReviewSubject, Tone};
use crate::app::study::review::{self, Reviewer};
use crate::app::view;
use crate::app::view::review::Variation;
use crate::model::{GameId, HostedGame, Level, NewGame, Player, Review, ReviewId, Seat, Stamped, Terms};
use crate::rules::{BySide, Record, RecordError, Rules};
use crate::store::{self, StoreError};
use crate::text::say;

/// How far back `/review` looks for the caller's latest game with any turns.
const RECENT_GAMES: usize = 10;

pub fn run(cx: &Context, caller: &Caller, subject: &ReviewSubject) -> Handled {
    let reviewer = as_reviewer(caller)?;
    match subject {
        ReviewSubject::Latest => review::of_game(reviewer, &latest(cx, caller)?),
        ReviewSubject::Game(id) => review::of_game(reviewer, &access::by_number(cx.db, caller.viewer(), *id)?),
        ReviewSubject::File(bytes) => {
            let record = Record::read(bytes, Rules::Standard).map_err(|error| view::refusal::bad_record(&error))?;
            review::of_record(cx.db, reviewer, record)
        }
        ReviewSubject::OversizedFile => Err(view::refusal::bad_record(&RecordError::TooLarge).into()),
        ReviewSubject::UnreachableFile => Err(say!("record-unreachable").into()),
    }
}

/// The Review button under a finished game.
pub fn of_board(caller: &Caller, game: Stamped<GameId>) -> Handled {
    review::of_game(as_reviewer(caller)?, &caller.game(game)?)
}

fn as_reviewer(caller: &Caller) -> Result<Reviewer, StoreError> {
    Ok(Reviewer { person: caller.register()?, viewer: caller.viewer() })
}

fn latest(cx: &Context, caller: &Caller) -> Result<HostedGame, Failure> {
    let member = caller.member.as_ref().ok_or(say!("review-nothing"))?;
    for id in store::games::finished_of_member(cx.db, member.id, 0, RECENT_GAMES)? {
        let game = access::by_number(cx.db, caller.viewer(), id)?;
        if !game.turns().is_empty() {
            return Ok(game);
        }
    }
    Err(say!("review-nothing").into())
}

fn load(cx: &Context, caller: &Caller, id: Stamped<ReviewId>) -> Result<Review, Failure> {
    let person = caller.person.ok_or(say!("review-gone"))?;
    review::load(cx.db, Reviewer { person, viewer: caller.viewer() }, id)
}

pub fn show_turning_point(cx: &Context, caller: &Caller, id: Stamped<ReviewId>, index: u8) -> Handled {
    Ok(vec![Effect::Whisper(turning_point(cx, caller, id, index, Variation::Played)?)])
}

pub fn compare(cx: &Context, caller: &Caller, id: Stamped<ReviewId>, index: u8, better: bool) -> Handled {
    let variation = if better { Variation::Better } else { Variation::Played };
    Ok(vec![Effect::Rewrite(turning_point(cx, caller, id, index, variation)?)])
}

/// With a button that switches to the other variation.
fn turning_point(
    cx: &Context,
    caller: &Caller,
    id: Stamped<ReviewId>,
    index: u8,
    variation: Variation,
) -> Result<Message, Failure> {
    let review = load(cx, caller, id)?;
    let message = view::review::turning_point(&review, index.into(), variation).ok_or(say!("review-gone"))?;
    let better = variation == Variation::Played;
    let switch = Action::Compare { review: id, index, better };
    Ok(message.buttons([Button::new(Tone::Main, say!("review-compare", better = better), switch)]))
}

pub fn record(cx: &Context, caller: &Caller, id: Stamped<ReviewId>) -> Handled {
    let text = load(cx, caller, id)?.record.to_string();
    let file = File::Bytes { name: "fanorona-game.txt", bytes: text.into() };
    Ok(vec![Effect::Whisper(Message::from(say!("record-attached")).file(file))])
}

pub fn replay(cx: &Context, caller: &Caller, id: Stamped<ReviewId>) -> Handled {
    let review = load(cx, caller, id)?;
    let language = caller.addressee().language;
    let job = Effect::job(
        JobKind::Study(caller.user.id),
        move |_| view::replay::gif(&review, language),
        |_, gif| {
            let file = File::Bytes { name: "replay.gif", bytes: gif.ok_or(say!("apology"))?.into() };
            Ok(vec![Effect::Rewrite(Message::from(say!("replay-attached")).file(file))])
        },
    );
    Ok(vec![Effect::Whisper(say!("one-moment").into()), job])
}

/// A game with Razana from just before the worst mistake.
pub fn retry(cx: &Context, caller: &Caller, id: Stamped<ReviewId>) -> Handled {
    let review = load(cx, caller, id)?;
    let worst = review.worst().ok_or(say!("review-gone"))?;
    let start = *review.record.game.turns().get(worst.turn).ok_or(say!("review-gone"))?.start();
    let razana = Player::Razana(review.level.unwrap_or(Level::FULL));
    let players = BySide::facing(start.side_to_move(), Player::Member(caller.enrol_to_play()?), razana);
    let game = NewGame {
        place: caller.place,
        terms: Terms::casual(start.rules()),
        language: caller.public_language,
        seats: BySide::from_fn(|side| Seat::new(players[side].clone(), review.colours[side])),
        start,
        assisted: true,
    };
    start::start(cx, game)
}
