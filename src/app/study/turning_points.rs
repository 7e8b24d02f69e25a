//! Picking the turns that a review dwells on.

use crate::engine::Judgement;
use crate::model::{Review, Slip, TurningPoint};

const MOST_TURNING_POINTS: usize = 3;

/// The costliest turns, in the order of play. The reviewer's own worst is always among them, so that
/// they can try it again.
pub fn find_turning_points(review: &Review, judgements: &[Judgement]) -> Vec<TurningPoint> {
    let mut slips: Vec<_> = (0..judgements.len()).filter(|&turn| Slip::of(judgements[turn].loss()).is_some()).collect();
    slips.sort_by(|&one, &other| judgements[other].loss().total_cmp(&judgements[one].loss()));
    if let Some(place) = slips.iter().position(|&turn| review.mover_at(turn) == review.side) {
        let own_worst = slips.remove(place);
        slips.insert(0, own_worst);
    }
    slips.truncate(MOST_TURNING_POINTS);
    slips.sort_unstable();
    slips.into_iter().filter_map(|turn| turning_point(review, turn, &judgements[turn])).collect()
}

fn turning_point(review: &Review, turn: usize, judgement: &Judgement) -> Option<TurningPoint> {
    let better = review.record.game.turns()[turn].start().route_to(judgement.best)?;
    Some(TurningPoint {
        turn,
        better: better.to_string(),
        with_best: judgement.with_best.0.round() as u8,
        as_played: judgement.as_played.0.round() as u8,
        proved: judgement.proved,
    })
}
