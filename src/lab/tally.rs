//! The score of a match, and what it says about strength.

use std::fmt;

/// The first engine's points, 0, ½ or 1, in each pair of games from one opening.
#[derive(Default)]
pub struct Tally(pub Vec<[f64; 2]>);

impl Tally {
    fn count(&self, points: f64) -> usize {
        self.0.as_flattened().iter().filter(|&&game| game == points).count()
    }

    /// The share of the points, and its 95% margin. Pairs are the unit, since an opening links its games.
    fn score(&self) -> (f64, f64) {
        let pairs = self.0.len() as f64;
        let shares = || self.0.iter().map(|[one, other]| (one + other) / 2.0);
        let mean = shares().sum::<f64>() / pairs;
        let variance = shares().map(|share| (share - mean).powi(2)).sum::<f64>() / (pairs - 1.0).max(1.0);
        (mean, 1.96 * (variance / pairs).sqrt())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (score, margin) = self.score();
        let elo = |share: f64| 400.0 * (share.clamp(0.0, 1.0) / (1.0 - share.clamp(0.0, 1.0))).log10();
        write!(f, "+{} ={} -{}: ", self.count(1.0), self.count(0.5), self.count(0.0))?;
        write!(f, "{:.1}% ± {:.1}, ", 100.0 * score, 100.0 * margin)?;
        write!(f, "Elo {:+.0} ({:+.0} to {:+.0})", elo(score), elo(score - margin), elo(score + margin))
    }
}

#[test]
fn three_quarters_of_the_points_is_191_elo() {
    let tally = Tally([[1.0, 1.0], [1.0, 0.0], [1.0, 0.5], [0.5, 1.0]].repeat(25));
    assert_eq!(tally.to_string(), "+125 =50 -25: 75.0% ± 3.5, Elo +191 (+160 to +225)");
}
