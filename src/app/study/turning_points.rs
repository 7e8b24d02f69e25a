//! Grading a game's turns, and picking those that a review dwells on.

use crate::engine::{Engine, Judgement, Limits};
use crate::model::{Review, Slip, TurningPoint};

const MOST_TURNING_POINTS: usize = 3;

/// Fills in the review's grades and turning points. `progress` hears the share that is done.
pub fn examine(engine: &mut Engine, review: &mut Review, limits: Limits, progress: impl Fn(f64)) {
    let judgements = engine.review(&review.record.game, limits, progress);
    review.grades = judgements.iter().map(|judgement| judgement.grade).collect();
    for turn in costliest_turns(review) {
        let Judgement { grade, best, played } = &judgements[turn];
        let before = review.record.game.up_to(turn);
        let [better, played] = engine.contrast(&before, best, played, limits);
        review.turning_points.push(TurningPoint {
            turn,
            // The engine knows a turn by its effect, and the player may have taken another route to it.
            played: played.with_first(&review.record.game.turns()[turn]),
            better,
            with_best: grade.with_best.percent(),
            as_played: grade.as_played.percent(),
            proved: grade.proved,
        });
    }
}

/// The reviewer's own, and then the opponent's if there is room. Each player's are in the order of play.
fn costliest_turns(review: &Review) -> Vec<usize> {
    let loss = |turn: usize| review.grades[turn].loss();
    let is_others = |turn: usize| review.side.is_some() && review.mover_at(turn) != review.side;
    let mut slips: Vec<_> = (0..review.grades.len()).filter(|&turn| Slip::of(loss(turn)).is_some()).collect();
    slips.sort_by(|&one, &other| is_others(one).cmp(&is_others(other)).then(loss(other).total_cmp(&loss(one))));
    slips.truncate(MOST_TURNING_POINTS);
    slips.sort_by_key(|&turn| (is_others(turn), turn));
    slips
}
