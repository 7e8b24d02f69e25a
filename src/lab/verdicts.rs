//! How often a review's verdict on a turn is that of a far deeper search.

use std::fmt;

use super::verdict_set::{Label, LabelledGame};
use crate::engine::{Engine, Limits};
use crate::model::{Chances, Slip};

/// What a turn gave away, in percentage points.
#[derive(Clone, Copy)]
struct Loss {
    by_label: f64,
    by_review: f64,
}

impl Loss {
    fn slips(self) -> [Option<Slip>; 2] {
        [self.by_label, self.by_review].map(Slip::of)
    }
}

pub struct Agreement(Vec<Loss>);

impl Agreement {
    pub fn measure(games: &[LabelledGame], threads: usize, new_engine: impl Fn() -> Engine + Sync) -> Self {
        let by_thread = super::on_threads(threads, |number| {
            let mut engine = new_engine();
            let mut losses = Vec::new();
            for game in games.iter().skip(number).step_by(threads) {
                losses.extend(game.labels.iter().map(|&label| review(&mut engine, game, label)));
            }
            losses
        });
        Self(by_thread.concat())
    }

    /// The turns of which `test` holds, given the label's class and the review's.
    fn count(&self, test: impl Fn([Option<Slip>; 2]) -> bool) -> usize {
        self.0.iter().filter(|loss| test(loss.slips())).count()
    }
}

fn review(engine: &mut Engine, game: &LabelledGame, label: Label) -> Loss {
    let (so_far, played) = game.before(label);
    let judgement = engine.judge(&so_far, played, Limits::default()).expect("nothing stops the search");
    Loss {
        by_label: Chances::from(label.with_best) - Chances::from(label.as_played),
        by_review: judgement.grade.loss(),
    }
}

impl fmt::Display for Agreement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let turns = self.0.len();
        let wrong = self.count(|[label, review]| label != review);
        writeln!(f, "{wrong} of {turns} turns are put in another class than their label's")?;

        let sound = self.count(|[label, _]| label.is_none());
        let slandered = self.count(|slips| slips == [None, Some(Slip::Blunder)]);
        writeln!(f, "{slandered} of {sound} sound turns are called blunders")?;

        let blunders = self.count(|[label, _]| label == Some(Slip::Blunder));
        let missed = self.count(|slips| slips == [Some(Slip::Blunder), None]);
        writeln!(f, "{missed} of {blunders} blunders are called sound")?;

        let error: f64 = self.0.iter().map(|loss| (loss.by_label - loss.by_review).abs()).sum();
        write!(f, "a turn's loss is off by {:.2} points on average", error / turns.max(1) as f64)
    }
}

#[test]
fn the_report_counts_each_kind_of_disagreement() {
    let losses = [(0.0, 4.0), (1.0, 21.0), (6.0, 11.0), (30.0, 2.0), (40.0, 37.0)];
    let agreement = Agreement(losses.map(|(by_label, by_review)| Loss { by_label, by_review }).into());
    let expected = "3 of 5 turns are put in another class than their label's\n\
        1 of 2 sound turns are called blunders\n\
        1 of 2 blunders are called sound\n\
        a turn's loss is off by 12.00 points on average";
    assert_eq!(agreement.to_string(), expected);
}

#[test]
fn reviews_agree_with_the_first_games_of_the_labelled_set() {
    let games = LabelledGame::parse_all(include_str!("../../tests/data/verdicts.tsv")).unwrap();
    assert_eq!(games.iter().map(|game| game.labels.len()).sum::<usize>(), 500);

    let agreement = Agreement::measure(&games[..6], 2, || Engine::new(crate::endgames::tests::FIVE_STONES.clone()));
    assert!(agreement.count(|[label, _]| label.is_some()) >= 8, "the sample has slips to find");
    assert!(agreement.count(|[label, review]| label != review) <= 2, "{agreement}");
    assert_eq!(agreement.count(|slips| slips == [None, Some(Slip::Blunder)]), 0);
}
