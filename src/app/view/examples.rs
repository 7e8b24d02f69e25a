//! The diagrams of `/rules`. Each is played out by the rules, so that it cannot show what they forbid.

use super::choices::{Choices, Guidance};
use crate::app::protocol::Topic;
use crate::model::Play;
use crate::render::{Emphasis, Scene};
use crate::rules::{Game, Position, Rules, Slide};

/// The examples are this many files wide, so that they fit every board.
const EXAMPLE_FILES: u8 = 5;

const DOUBLE_THREAT: &str = "3BB/3W1/5/5/5 w";
const BAIT: (&str, &str) = ("3B1/2BB1/3B1/3B1/3WW w", "e1-e2 d2-c2W");

pub fn scene(topic: Topic, rules: Rules) -> Option<Scene> {
    // The tips count on compulsory captures and ordinary chains.
    let usual = if rules == Rules::Bead { Rules::Standard } else { rules };
    match topic {
        Topic::Differences if rules == Rules::Bead => whole_turn(played(rules, "5/5/W1B2/1B3/4B w", "a3-b3A-b4W")?),
        Topic::Differences | Topic::Board => Some(Scene::of_position(&Position::start(rules))),
        Topic::Steps => in_hand(played(rules, "1B3/5/2W2/5/3W1 w", "")?, "c3"),
        Topic::Approach => last_step(played(rules, "4B/5/W1BB1/5/1W3 w", "a3-b3A")?),
        Topic::Withdrawal => last_step(played(rules, "4B/5/BBW2/5/4W w", "c3-d3W")?),
        Topic::Choice => in_hand(played(rules, "5/5/BW1BB/5/W4 w", "")?, "b3-c3"),
        Topic::Chains => whole_turn(played(rules, "B3B/2B2/1W1B1/4B/W4 w", "b3-c3A-c2W")?),
        Topic::Strategy => in_hand(played(usual, DOUBLE_THREAT, "")?, "d4"),
        Topic::Bait => {
            let game = played(usual, BAIT.0, BAIT.1)?;
            Some(Choices::of(&Play::new(game.clone()), Guidance::Full).scene(&Play::new(game)))
        }
        Topic::WholeChain => last_step(played(usual, "3B1/5/5/2W1B/3B1 w", "c2-d2A-d3W d5-d4A")?),
        Topic::StrongPoints => every_step(&played(usual, "B4/5/3W1/1W3/5 w", "")?),
        Topic::BackRank => whole_turn(played(usual, "5/5/1W3/1B3/W2WW b", "b2-b1W-c1A")?),
        Topic::Rows => in_hand(played(usual, "5/5/B1WWW/5/4W b", "")?, "a3"),
        Topic::Vela => last_step(played(Rules::Vela, "BBBBB/5/W1BBB/5/WWW2 w", "a3-b3A")?),
        Topic::Endings | Topic::Questions | Topic::History => None,
    }
}

fn played(rules: Rules, position: &str, turns: &str) -> Option<Game> {
    let (board, side) = position.split_once(' ')?;
    let padding = "1".repeat(usize::from(rules.files() - EXAMPLE_FILES));
    let ranks: Vec<_> = board.split('/').map(|rank| format!("{rank}{padding}")).collect();
    // Not the first move, which some rules hold to one step.
    let start = Position::parse(rules, &format!("{} {side} 0 9", ranks.join("/"))).ok()?;
    Game::restore(start, turns, "").ok()
}

fn last_step(game: Game) -> Option<Scene> {
    game.turns().last().map(Scene::of_step)
}

fn whole_turn(game: Game) -> Option<Scene> {
    game.turns().last().map(Scene::of_turn)
}

/// As a player would see it who had typed `gesture`.
fn in_hand(game: Game, gesture: &str) -> Option<Scene> {
    let mut play = Play::new(game);
    play.make(&gesture.parse().ok()?).ok()?;
    Some(Choices::of(&play, Guidance::Full).scene(&play))
}

fn every_step(game: &Game) -> Option<Scene> {
    let steps = game.chain().slides().iter().flat_map(Slide::steps).collect();
    Some(Scene { emphasis: Emphasis::Movers { stones: game.position().stones().mover, steps }, ..Scene::of_game(game) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn most_taken(position: &Position) -> u32 {
        position.effects().iter().map(|after| position.stones().opponent.len() - after.mover.len()).max().unwrap()
    }

    #[test]
    fn no_reply_meets_the_double_threat() {
        for rules in [Rules::Standard, Rules::Dimy] {
            let threatened = *played(rules, &DOUBLE_THREAT.replace('w', "b"), "").unwrap().position();
            assert_eq!(most_taken(&threatened), 0);
            assert!(threatened.effects().into_iter().all(|reply| most_taken(&threatened.after(reply)) > 0));
        }
    }

    #[test]
    fn the_bait_must_be_taken_and_wins_three_stones_for_one() {
        for rules in [Rules::Standard, Rules::Dimy] {
            let game = played(rules, BAIT.0, BAIT.1).unwrap();
            let [offer, forced] = game.turns() else { panic!("two turns") };
            assert_eq!((offer.captured().len(), forced.start().effects().len(), forced.captured().len()), (0, 1, 1));
            assert_eq!(played(rules, BAIT.0, &format!("{} d1-d2A", BAIT.1)).unwrap().turns()[2].captured().len(), 3);
        }
    }
}
