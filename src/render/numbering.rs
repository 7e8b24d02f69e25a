//! Where the numbers of a whole turn go: each step's on its arrow, and again on the stones that it took.

use super::layout::BoardLayout;
use super::scene::Scene;
use super::sprite::Spot;
use crate::rules::PlayedStep;

/// How far along its arrow a step's number sits, in pixels on each axis.
const BADGE_ALONG_ARROW: i32 = 31;
/// Where a victim's number may go when something else is drawn on its point, the best place first.
const BADGE_OFFSETS: [Spot; 4] = [(14, -30), (-14, -30), (14, 30), (-14, 30)];
/// Two badges whose centres are no further apart than this would touch.
const BADGE_CLEARANCE: i32 = 36;

/// The places of one step's number.
pub struct Numbered {
    pub arrow: Spot,
    pub victims: Vec<Spot>,
}

pub fn number_places(scene: &Scene) -> Vec<Numbered> {
    let layout = BoardLayout::of(scene);
    let on_arrows: Vec<Spot> = scene.trail.iter().map(|played| on_arrow(layout, played)).collect();
    let covered = scene.stones.light | scene.stones.dark;
    let mut places = Vec::new();
    for (played, &arrow) in scene.trail.iter().zip(&on_arrows) {
        let place = |victim| {
            let centre = layout.spot(victim);
            if covered.contains(victim) { beside(centre, &on_arrows) } else { centre }
        };
        places.push(Numbered { arrow, victims: played.victims.into_iter().map(place).collect() });
    }
    places
}

fn on_arrow(layout: BoardLayout, played: &PlayedStep) -> Spot {
    let (x, y) = layout.spot(played.step.from);
    let (to_x, to_y) = layout.spot(played.step.to);
    (x + (to_x - x).signum() * BADGE_ALONG_ARROW, y + (to_y - y).signum() * BADGE_ALONG_ARROW)
}

/// A place for a badge near `centre`, clear of the `other_badges` if there is one.
fn beside(centre: Spot, other_badges: &[Spot]) -> Spot {
    let places = BADGE_OFFSETS.map(|(dx, dy)| (centre.0 + dx, centre.1 + dy));
    let is_clear = |&(x, y): &Spot| {
        other_badges
            .iter()
            .all(|&(other_x, other_y)| (other_x - x).pow(2) + (other_y - y).pow(2) > BADGE_CLEARANCE.pow(2))
    };
    places.into_iter().find(is_clear).unwrap_or(places[0])
}
