//! The score of a match, and what it says about strength.

use std::fmt;

/// How many standard errors make a 95% confidence interval.
const Z_95: f64 = 1.96;

#[derive(Default)]
pub struct MatchScore {
    /// The first engine's points, 0, ½ or 1, in the two games from each opening.
    pairs: Vec<[f64; 2]>,
}

impl MatchScore {
    pub fn add_pair(&mut self, points: [f64; 2]) {
        self.pairs.push(points);
    }

    fn games_worth(&self, points: f64) -> usize {
        self.pairs.as_flattened().iter().filter(|&&game| game == points).count()
    }

    /// The share of the points in each pair. Pairs are the unit, since an opening links its games.
    fn shares(&self) -> impl Iterator<Item = f64> {
        self.pairs.iter().map(|[one, other]| (one + other) / 2.0)
    }

    fn mean(&self) -> f64 {
        self.shares().sum::<f64>() / self.pairs.len() as f64
    }

    fn standard_error(&self) -> f64 {
        let pairs = self.pairs.len() as f64;
        let mean = self.mean();
        let variance = self.shares().map(|share| (share - mean).powi(2)).sum::<f64>() / (pairs - 1.0).max(1.0);
        (variance / pairs).sqrt()
    }
}

/// The difference in rating that predicts this share of the points.
fn elo(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    400.0 * (share / (1.0 - share)).log10()
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mean = self.mean();
        let margin = Z_95 * self.standard_error();
        write!(f, "+{} ={} -{}: ", self.games_worth(1.0), self.games_worth(0.5), self.games_worth(0.0))?;
        write!(f, "{:.1}% ± {:.1}, ", 100.0 * mean, 100.0 * margin)?;
        write!(f, "Elo {:+.0} ({:+.0} to {:+.0})", elo(mean), elo(mean - margin), elo(mean + margin))
    }
}

#[test]
fn three_quarters_of_the_points_is_191_elo() {
    let score = MatchScore { pairs: [[1.0, 1.0], [1.0, 0.0], [1.0, 0.5], [0.5, 1.0]].repeat(25) };
    assert_eq!(score.to_string(), "+125 =50 -25: 75.0% ± 3.5, Elo +191 (+160 to +225)");
}
