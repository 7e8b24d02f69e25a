//! Making a review, and loading one for its buttons.

use super::turning_points::find_turning_points;
use crate::app::context::Context;
use crate::app::games::access;
use crate::app::protocol::{Effect, Failure, Handled, JobKind, Worker};
use crate::app::view;
use crate::engine::Judgement;
use crate::model::{GameId, HostedGame, Language, PersonId, Player, Review, ReviewId, Stamped, Viewer};
use crate::rules::{BySide, Game, Record};
use crate::store::reviews::StoredReview;
use crate::store::{self, Db};
use crate::text::{Localizer, say};

/// Who a review is for.
#[derive(Clone, Copy)]
pub struct Reviewer {
    pub person: PersonId,
    pub viewer: Viewer,
}

pub fn of_game(reviewer: Reviewer, game: &HostedGame) -> Handled {
    if game.is_live() {
        return Err(say!("review-live").into());
    }
    if game.turns().is_empty() {
        return Err(say!("review-nothing").into());
    }
    Ok(start(reviewer, Some(game.id), blank_review(game, reviewer)))
}

pub fn of_record(db: &Db, reviewer: Reviewer, record: Record) -> Handled {
    ensure_not_live(db, reviewer, &record.game)?;
    Ok(start(reviewer, None, Review::of(record)))
}

/// Refuses a record that passes through the position of one of the reviewer's own live games.
fn ensure_not_live(db: &Db, reviewer: Reviewer, record: &Game) -> Result<(), Failure> {
    let mut positions = vec![record.start().stones()];
    positions.extend(record.turns().iter().map(|chain| chain.end().stones()));
    for id in store::games::live_of_person(db, reviewer.person)? {
        let Some(live) = access::find(db, reviewer.viewer, id)? else { continue };
        if live.both_have_moved() && positions.contains(&live.play.game.position().stones()) {
            return Err(say!("review-live").into());
        }
    }
    Ok(())
}

/// A review of a hosted game, with no turning points yet.
fn blank_review(game: &HostedGame, reviewer: Reviewer) -> Review {
    let names = BySide::from_fn(|side| match &game.seats[side].player {
        Player::Member(member) => Some(member.user.name.clone()),
        Player::Razana(_) => Some(Localizer::plain(Language::English).say(&say!("razana"))),
        Player::Former => None,
    });
    Review {
        record: Record { game: game.play.game.clone(), names, outcome: game.outcome() },
        colours: game.colours(),
        side: game.side_of(reviewer.viewer.user),
        level: game.razana().map(|(_, level)| level),
        turning_points: Vec::new(),
    }
}

fn start(reviewer: Reviewer, source: Option<GameId>, review: Review) -> Vec<Effect> {
    let job = Effect::job(
        JobKind::Study(reviewer.viewer.user),
        move |worker| (judge(worker, &review.record.game), review),
        move |cx, (judgements, review)| conclude(cx, reviewer, source, review, &judgements),
    );
    vec![Effect::Whisper(say!("review-progress", percent = 0).into()), job]
}

fn judge(worker: &mut Worker, game: &Game) -> Vec<Judgement> {
    let report = worker.progress;
    let limits = worker.untimed_limits();
    worker.engine.review(game, limits, |done| report(say!("review-progress", percent = (100.0 * done) as u32)))
}

fn conclude(
    cx: &Context,
    reviewer: Reviewer,
    source: Option<GameId>,
    mut review: Review,
    judgements: &[Judgement],
) -> Handled {
    // The reviewer or a player may have deleted their data meanwhile.
    store::people::user_of(cx.db, reviewer.person)?.ok_or(say!("review-gone"))?;
    if let Some(id) = source {
        review = blank_review(&access::by_number(cx.db, reviewer.viewer, id)?, reviewer);
    }
    review.turning_points = find_turning_points(&review, judgements);
    let game = review.record.game.clone();
    let stored = StoredReview { source, game, turning_points: review.turning_points.clone() };
    let stored = store::reviews::add(cx.db, reviewer.person, &stored, cx.new_stamp(), cx.now)?;
    let summary = view::review::summary(&review, judgements);
    Ok(vec![Effect::Rewrite(view::review::with_buttons(summary, &review, stored))])
}

pub fn load(db: &Db, reviewer: Reviewer, id: Stamped<ReviewId>) -> Result<Review, Failure> {
    let stored = store::reviews::load(db, id, reviewer.person)?.ok_or(say!("review-gone"))?;
    let review = match stored.source {
        Some(source) => blank_review(&access::by_number(db, reviewer.viewer, source)?, reviewer),
        None => Review::of(Record { outcome: stored.game.outcome(), game: stored.game, names: BySide::default() }),
    };
    Ok(Review { turning_points: stored.turning_points, ..review })
}
