//! Making a review, and loading one for its buttons.

use super::live::LivePositions;
use super::records::ChosenRecord;
use super::turning_points;
use crate::app::context::Context;
use crate::app::games::access;
use crate::app::protocol::{Action, Button, Effect, Failure, Handled, JobKind, Tone, Worker};
use crate::app::view;
use crate::model::{ChannelId, GameId, HostedGame, PersonId, Review, ReviewId, Stamped, User, Viewer};
use crate::rules::{Game, Side};
use crate::store::reviews::StoredReview;
use crate::store::{self, Db};
use crate::text::{Phrase, say};

/// Who a review is for.
#[derive(Clone, Copy)]
pub struct Reviewer {
    pub person: PersonId,
    pub viewer: Viewer,
}

pub struct LoadedReview {
    pub review: Review,
    /// Missing if the game came as a file.
    pub source: Option<HostedGame>,
}

pub fn of_game(db: &Db, reviewer: Reviewer, game: &HostedGame) -> Handled {
    if game.is_live() {
        return Err(say!("review-live").into());
    }
    if game.turns().is_empty() {
        return Err(say!("review-nothing").into());
    }
    ensure_not_live(db, reviewer, Some(game.id), [&game.play.game])?;
    let review = with_players(Review::of(game.play.game.clone().into()), game, reviewer.viewer);
    Ok(start(reviewer, Some(game.id), review, None))
}

/// The side that bears the user's name is taken to be theirs.
pub fn of_record(db: &Db, reviewer: Reviewer, user: &User, ChosenRecord { record, remark }: ChosenRecord) -> Handled {
    if record.game.turns().is_empty() {
        return Err(say!("record-no-turns").into());
    }
    ensure_not_live(db, reviewer, None, [&record.game])?;
    let is_theirs = |name: &String| name.to_lowercase() == user.name.to_lowercase();
    let side = Side::BOTH.into_iter().find(|&side| record.names[side].as_ref().is_some_and(is_theirs));
    Ok(start(reviewer, None, Review { side, ..Review::of(record) }, remark))
}

fn ensure_not_live<'a>(
    db: &Db,
    reviewer: Reviewer,
    source: Option<GameId>,
    lines: impl IntoIterator<Item = &'a Game>,
) -> Result<(), Failure> {
    let mut live = LivePositions::for_person(db, reviewer.person)?;
    if source.is_some() {
        live = live.past_the_opening();
    }
    // The grade of a line's last turn is advice on the position that it leads to.
    if lines.into_iter().all(|line| live.allows_all_of(line) && !live.withholds(line)) {
        Ok(())
    } else {
        Err(say!("review-live-position").into())
    }
}

/// With what the hosted game says now of its players and result.
fn with_players(review: Review, game: &HostedGame, reviewer: Viewer) -> Review {
    Review {
        record: view::record::of_game(game),
        colours: game.colours(),
        side: game.side_of(reviewer.user),
        level: game.razana().map(|(_, level)| level),
        ..review
    }
}

fn start(reviewer: Reviewer, source: Option<GameId>, review: Review, remark: Option<Phrase>) -> Vec<Effect> {
    let job = Effect::job(
        JobKind::Study(reviewer.viewer.user),
        move |worker| examine(worker, review),
        move |cx, review| conclude(cx, reviewer, source, review, remark),
    );
    vec![Effect::Whisper(say!("review-progress", percent = 0).into()), job]
}

fn examine(worker: &mut Worker, mut review: Review) -> Review {
    let report = worker.progress;
    let limits = worker.untimed_limits();
    let progress = |done| report(say!("review-progress", percent = (100.0 * done) as u32));
    turning_points::examine(worker.engine, &mut review, limits, progress);
    review
}

fn conclude(
    cx: &Context,
    reviewer: Reviewer,
    source: Option<GameId>,
    mut review: Review,
    remark: Option<Phrase>,
) -> Handled {
    // The reviewer or a player may have deleted their data meanwhile.
    store::people::user_of(cx.db, reviewer.person)?.ok_or(say!("review-gone"))?;
    if let Some(id) = source {
        review = with_players(review, &access::by_number(cx.db, reviewer.viewer, id)?, reviewer.viewer);
    }
    let lines = review.turning_points.iter().flat_map(|point| [&point.played, &point.better]);
    ensure_not_live(cx.db, reviewer, source, lines)?;
    let stored = StoredReview { reviewer: reviewer.person, source, shared_in: None, review };
    let id = store::reviews::add(cx.db, &stored, cx.new_stamp(), cx.now)?;
    let mut summary = view::review::with_buttons(&stored.review, id);
    summary.lines.extend(remark);
    let share = Button::new(Tone::Quiet, say!("share"), Action::Share { review: id });
    let analyse = Button::new(Tone::Quiet, say!("review-analyse"), Action::AnalyseReview { review: id });
    Ok(vec![Effect::Rewrite(summary.buttons([share, analyse]))])
}

/// A review is its reviewer's and, once they have shared it, also that channel's. The game is loaded as they see it.
pub fn load(db: &Db, viewer: Viewer, channel: ChannelId, id: Stamped<ReviewId>) -> Result<LoadedReview, Failure> {
    let stored = store::reviews::load(db, id)?.ok_or(say!("review-gone"))?;
    let user = store::people::user_of(db, stored.reviewer)?.ok_or(say!("review-gone"))?;
    if user != viewer.user && stored.shared_in != Some(channel) {
        return Err(say!("review-gone").into());
    }
    let Some(source) = stored.source else { return Ok(LoadedReview { review: stored.review, source: None }) };
    let reviewer = Viewer { user, ..viewer };
    let game = access::by_number(db, reviewer, source)?;
    Ok(LoadedReview { review: with_players(stored.review, &game, reviewer), source: Some(game) })
}
