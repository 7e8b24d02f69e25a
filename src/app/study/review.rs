//! `/review`, and the buttons under one.

use super::report::record_fault;
use crate::app::{Action, Button, Call, Effect, Failure, File, Handled, Job, JobKind, Message, Tone, lifecycle};
use crate::engine::Limits;
use crate::model::{GameId, Level, Match, Player, Review, ReviewId, Seat, Terms};
use crate::rules::{BySide, Game, Record, RecordError, Rules};
use crate::store::StoredReview;
use crate::text::{Voice, say};

/// How far back `/review` looks for the caller's latest game with any turns.
const RECENT_GAMES: u32 = 10;

/// What is to be reviewed.
#[derive(Clone, Debug)]
pub enum Subject {
    Latest,
    Game(GameId),
    File(Vec<u8>),
    /// An attachment that was not fetched for its size.
    OversizedFile,
    UnreachableFile,
}

fn of_match(call: &Call, game: &Match) -> Review {
    let name = |side| match &game.seats[side].player {
        Player::Member(member) => Some(member.person.name.clone()),
        Player::Razana(_) => Some(Voice::plain(call.public_language).say(&say!("razana"))),
        Player::Anonymous => None,
    };
    let record = Record { game: game.game().clone(), names: BySide::from_fn(name), outcome: game.outcome };
    let (side, level) = (game.side_of(call.caller.user), game.razana().map(|(_, level)| level));
    Review { colours: game.colours(), side, level, ..Review::of(record) }
}

fn latest(call: &Call) -> Result<Match, Failure> {
    for id in call.db.finished_games_of(call.enrol()?.id, 0, RECENT_GAMES)? {
        let game = call.game(id)?;
        if !game.game().turns().is_empty() {
            return Ok(game);
        }
    }
    Err(say!("review-nothing").into())
}

fn resolve(call: &Call, subject: &Subject) -> Result<(Option<GameId>, Review), Failure> {
    let game = match subject {
        Subject::Latest => latest(call)?,
        Subject::Game(id) => call.game(*id)?,
        Subject::OversizedFile => return Err(record_fault(&RecordError::TooLarge).into()),
        Subject::UnreachableFile => return Err(say!("record-unreachable").into()),
        Subject::File(bytes) => {
            let record = Record::read(bytes, Rules::Standard).map_err(|error| record_fault(&error))?;
            ensure_not_live(call, &record.game)?;
            return Ok((None, Review::of(record)));
        }
    };
    match (game.outcome, game.game().turns()) {
        (None, _) => Err(say!("review-live").into()),
        (_, []) => Err(say!("review-nothing").into()),
        _ => Ok((Some(game.id), of_match(call, &game))),
    }
}

/// Refuses a record that passes through the position of one of the caller's own live games.
fn ensure_not_live(call: &Call, record: &Game) -> Result<(), Failure> {
    let positions: Vec<_> =
        record.turns().iter().map(|chain| chain.end().stones()).chain([record.start().stones()]).collect();
    for member in call.db.memberships(call.caller.user)? {
        for id in call.db.live_games_of(member)? {
            if call
                .db
                .game(id)?
                .is_some_and(|live| live.both_have_moved() && positions.contains(&live.game().position().stones()))
            {
                return Err(say!("review-live").into());
            }
        }
    }
    Ok(())
}

pub fn begin(call: &Call, subject: &Subject) -> Handled {
    let ((source, mut review), member) = (resolve(call, subject)?, call.enrol()?.id);
    let job = Job::new(
        JobKind::Study(call.caller.user),
        move |thinker| {
            let progress = |done: f64| (thinker.progress)(say!("review-progress", percent = (100.0 * done) as u32));
            let judgements = thinker.engine.review(
                &review.record.game,
                Limits { stop: Some(thinker.stop), ..Limits::default() },
                progress,
            );
            review.find_turning_points(&judgements);
            (review.summary(&judgements), review)
        },
        move |cx, (summary, review)| {
            cx.db.member(Some(member))?.ok_or(say!("review-gone"))?;
            let stored = StoredReview {
                source,
                game: review.record.game.clone(),
                turning_points: review.turning_points.clone(),
            };
            Ok(vec![Effect::Rewrite(with_buttons(summary, cx.db.add_review(member, &stored, cx.now)?, &review))])
        },
    );
    Ok(vec![Effect::Whisper(say!("review-progress", percent = 0).into()), Effect::Think(job)])
}

fn with_buttons(summary: Message, id: ReviewId, review: &Review) -> Message {
    let moment = |index: usize| {
        Button::new(
            Tone::Main,
            say!("review-show", number = index + 1),
            Action::Moment { review: id, index: index as u8 },
        )
    };
    let retry = review.worst().map(|_| Button::new(Tone::Go, say!("review-retry"), Action::Retry { review: id }));
    summary.buttons((0..review.turning_points.len()).map(moment)).buttons(retry.into_iter().chain([
        Button::new(Tone::Quiet, say!("review-replay"), Action::Replay { review: id }),
        Button::new(Tone::Quiet, say!("review-record"), Action::Record { review: id }),
    ]))
}

fn load(call: &Call, id: ReviewId) -> Result<Review, Failure> {
    let StoredReview { source, game, turning_points } =
        call.db.review(id, call.enrol()?.id)?.ok_or(say!("review-gone"))?;
    let review = match source {
        Some(source) => of_match(call, &call.game(source)?),
        None => Review::of(Record { outcome: game.outcome(), game, names: BySide::default() }),
    };
    Ok(Review { turning_points, ..review })
}

/// One turning point, with a button that switches between the two turns.
pub fn moment(call: &Call, id: ReviewId, index: u8, better: bool) -> Result<Message, Failure> {
    let switch = Action::Compare { review: id, index, better: !better };
    let message = load(call, id)?.moment(index.into(), better).ok_or(say!("review-gone"))?;
    Ok(message.buttons([Button::new(Tone::Main, say!("review-compare", better = !better), switch)]))
}

pub fn record(call: &Call, id: ReviewId) -> Handled {
    let file = File::Bytes { name: "fanorona-game.txt", bytes: load(call, id)?.record.to_string().into() };
    Ok(vec![Effect::Whisper(Message { file: Some(file), ..say!("record-attached").into() })])
}

pub fn replay(call: &Call, id: ReviewId) -> Handled {
    let (review, voice) = (load(call, id)?, Voice::plain(call.reader_with(call.preferences).language));
    let job = Job::new(
        JobKind::Study(call.caller.user),
        move |_| review.replay(voice).map(|bytes| File::Bytes { name: "replay.gif", bytes }),
        |_, file| Ok(vec![Effect::Rewrite(Message { file, ..say!("replay-attached").into() })]),
    );
    Ok(vec![Effect::Whisper(say!("one-moment").into()), Effect::Think(job)])
}

/// A game with Razana from just before the worst mistake. It stays off her table.
pub fn retry(call: &Call, id: ReviewId) -> Handled {
    let review = load(call, id)?;
    let start = *review
        .worst()
        .and_then(|point| review.record.game.turns().get(point.turn))
        .ok_or(say!("review-gone"))?
        .start();
    let players = BySide::facing(
        start.side_to_move(),
        Player::Member(call.enrol()?),
        Player::Razana(review.level.unwrap_or(Level::FULL)),
    );
    let seats = BySide::from_fn(|side| Seat::new(players[side].clone(), review.colours[side]));
    let game = Match::new(call.place, Terms::casual(start.rules()), call.public_language, seats, Game::new(start));
    lifecycle::open(call, Match { assisted: true, ..game })
}
