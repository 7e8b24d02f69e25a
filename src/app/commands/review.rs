//! `/review`, and the buttons under one.

use super::caller::Caller;
use super::play;
use crate::app::context::Context;
use crate::app::games::access;
use crate::app::protocol::{
    Action, Button, Continuation, Effect, Failure, File, Handled, JobKind, Message, RecordUpload, ReviewSubject, Tone,
};
use crate::app::study::review::{self, LoadedReview, Reviewer};
use crate::app::study::{analysis, records};
use crate::app::view;
use crate::model::{GameId, HostedGame, Language, Level, Review, ReviewId, Stamped, Variation};
use crate::rules::Rules;
use crate::store::{self, StoreError};
use crate::text::say;

/// How far back `/review` looks for the caller's latest game with any turns.
const RECENT_GAMES: usize = 10;

pub fn run(cx: &Context, caller: &Caller, subject: &ReviewSubject) -> Handled {
    let game = match subject {
        ReviewSubject::Latest => latest(cx, caller)?,
        ReviewSubject::Game(id) => access::by_number(cx.db, caller.viewer(), *id)?,
        ReviewSubject::File(upload) => return of_file(caller, upload),
    };
    review::of_game(cx.db, as_reviewer(caller)?, &game)
}

/// A large file takes a while to read, so that is done before anything is written.
fn of_file(caller: &Caller, upload: &RecordUpload) -> Handled {
    let chosen = records::choose(upload, Rules::Standard)?;
    let user = caller.user.clone();
    let viewer = caller.viewer();
    Ok(vec![Effect::Continue(Continuation::new(move |cx| {
        let person = store::people::find_or_add(cx.db, user.id)?;
        review::of_record(cx.db, Reviewer { person, viewer }, &user, chosen)
    }))])
}

/// The Review button under a finished game, or in a list of games.
pub fn of_board(cx: &Context, caller: &Caller, game: Stamped<GameId>) -> Handled {
    review::of_game(cx.db, as_reviewer(caller)?, &caller.game(game)?)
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
    Ok(review::load(cx.db, caller.viewer(), caller.place.channel, id)?.review)
}

pub fn load_to_post(cx: &Context, caller: &Caller, id: Stamped<ReviewId>) -> Result<Review, Failure> {
    let LoadedReview { review, source } = review::load(cx.db, caller.viewer(), caller.place.channel, id)?;
    if let Some(game) = source {
        access::ensure_showable(&game, caller.viewer(), caller.place)?;
    }
    Ok(review)
}

/// It comes in a new message, so that the summary stays.
pub fn show_turning_point(cx: &Context, caller: &Caller, id: Stamped<ReviewId>, index: u8) -> Handled {
    let message = view::turning_point::step(&load(cx, caller, id)?, id, index, Variation::Played, 0);
    Ok(vec![Effect::Whisper(message.ok_or(say!("review-gone"))?)])
}

pub fn compare(cx: &Context, caller: &Caller, id: Stamped<ReviewId>, index: u8, better: bool, step: usize) -> Handled {
    let variation = if better { Variation::Better } else { Variation::Played };
    let message = view::turning_point::step(&load(cx, caller, id)?, id, index, variation, step);
    Ok(vec![Effect::Rewrite(message.ok_or(say!("review-gone"))?)])
}

pub fn record(cx: &Context, caller: &Caller, id: Stamped<ReviewId>) -> Handled {
    Ok(vec![Effect::Whisper(view::record::attached(&load(cx, caller, id)?.record))])
}

pub fn record_of_game(caller: &Caller, game: Stamped<GameId>) -> Handled {
    Ok(vec![Effect::Whisper(view::record::attached(&view::record::of_game(&caller.game(game)?)))])
}

pub fn share(cx: &Context, caller: &Caller, id: Stamped<ReviewId>) -> Handled {
    let mut summary = view::review::with_buttons(&load_to_post(cx, caller, id)?, id);
    summary.lines.push(say!("shared-by", name = caller.user));
    store::reviews::share(cx.db, id.id, caller.place.channel)?;
    Ok(vec![caller.post(summary)])
}

pub fn replay(cx: &Context, caller: &Caller, id: Stamped<ReviewId>) -> Handled {
    let share = Button::new(Tone::Quiet, say!("share"), Action::ShareReplay { review: id });
    let show = |replay: Message| vec![Effect::Rewrite(replay.buttons([share]))];
    Ok(draw_replay(caller, load(cx, caller, id)?, caller.addressee().language, show))
}

pub fn share_replay(cx: &Context, caller: &Caller, id: Stamped<ReviewId>) -> Handled {
    let place = caller.place;
    let language = caller.public_language;
    let credit = say!("shared-by", name = caller.user);
    let post = move |mut replay: Message| {
        replay.lines.push(credit);
        vec![Effect::Rewrite(say!("being-posted").into()), Effect::Post(place, replay.written_for(language))]
    };
    Ok(draw_replay(caller, load_to_post(cx, caller, id)?, language, post))
}

fn draw_replay(
    caller: &Caller,
    review: Review,
    language: Language,
    then: impl FnOnce(Message) -> Vec<Effect> + Send + 'static,
) -> Vec<Effect> {
    let heading = view::review::replay_heading(&review);
    let job = Effect::job(
        JobKind::Study(caller.user.id),
        move |_| view::replay::gif(&review, language),
        |_, gif| {
            let file = File::Bytes { name: "replay.gif", bytes: gif.ok_or(say!("apology"))?.into() };
            Ok(then(Message::from(heading).file(file)))
        },
    );
    vec![Effect::Whisper(say!("one-moment").into()), job]
}

/// A game with Razana from just before a turning point: that of `index`, or else the worst.
pub fn retry(cx: &Context, caller: &Caller, id: Stamped<ReviewId>, index: Option<u8>) -> Handled {
    let review = load(cx, caller, id)?;
    let index = index.map(usize::from).or_else(|| review.worst());
    let point = index.and_then(|index| review.turning_points.get(index)).ok_or(say!("review-gone"))?;
    let position = *point.played.start();
    analysis::ensure_playable(cx.db, caller.register()?, caller.place, &position)?;
    let level = review.level.unwrap_or(Level::FULL);
    let mut effects = play::from_position(cx, caller, position, position.side_to_move(), level, review.colours)?;
    effects.push(Effect::Whisper(view::turning_point::task(&review, point)));
    Ok(effects)
}
