//! The score of a match, and what it says about strength.

use std::fmt;

/// How many standard errors make a 95% confidence interval.
const Z_95: f64 = 1.96;
/// The log-likelihood ratio at which a sequential test errs one time in twenty, either way: ln 19.
const DECISIVE_RATIO: f64 = 2.944;
/// With fewer pairs that one engine has won, the variance is too rough a guess to stop on. Most pairs are even.
const FEWEST_UNEVEN_PAIRS: usize = 40;

/// The sequential probability ratio test between two gains, in Elo. It ends a match as soon as the games can tell.
#[derive(Clone, Copy)]
pub struct SequentialTest {
    pub fails_at: f64,
    pub passes_at: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum TestResult {
    Passed,
    Failed,
    Undecided,
}

impl SequentialTest {
    /// By the normal approximation, over pairs of games.
    pub fn log_likelihood_ratio(self, score: &MatchScore) -> f64 {
        let [low, high] = [self.fails_at, self.passes_at].map(share);
        (high - low) * (score.mean() - (low + high) / 2.0) / score.standard_error().powi(2)
    }

    pub fn result(self, score: &MatchScore) -> TestResult {
        let uneven_pairs = score.shares().filter(|&share| share != 0.5).count();
        match self.log_likelihood_ratio(score) {
            _ if uneven_pairs < FEWEST_UNEVEN_PAIRS => TestResult::Undecided,
            ratio if ratio >= DECISIVE_RATIO => TestResult::Passed,
            ratio if ratio <= -DECISIVE_RATIO => TestResult::Failed,
            _ => TestResult::Undecided,
        }
    }
}

#[derive(Default)]
pub struct MatchScore {
    /// The first engine's points, 0, ½ or 1, from each opening: as the lighter side, then as the darker.
    pairs: Vec<[f64; 2]>,
}

impl MatchScore {
    pub fn add_pair(&mut self, points: [f64; 2]) {
        self.pairs.push(points);
    }

    /// How many games the lighter side won, drew and lost, whichever engine played it.
    pub fn of_the_lighter_side(&self) -> [usize; 3] {
        let games = || self.pairs.iter().flat_map(|&[as_light, as_dark]| [as_light, 1.0 - as_dark]);
        [1.0, 0.5, 0.0].map(|points| games().filter(|&game| game == points).count())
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

/// The share of the points that this difference in rating predicts.
pub(super) fn share(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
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

#[test]
fn the_sequential_test_is_rarely_wrong_about_either_gain() {
    let test = SequentialTest { fails_at: 0.0, passes_at: 15.0 };
    let mut rng = fastrand::Rng::with_seed(1);
    let mut passes_in_1000 = |gain: f64| {
        // Nine games in ten are drawn, as between two strong engines.
        let mut game = || if rng.f64() < 0.9 { 0.5 } else { f64::from(rng.f64() < (share(gain) - 0.45) / 0.1) };
        let mut passes = || {
            let mut score = MatchScore::default();
            while test.result(&score) == TestResult::Undecided {
                score.add_pair([game(), game()]);
            }
            test.result(&score) == TestResult::Passed
        };
        (0..1000).filter(|_| passes()).count()
    };
    let [without_gain, with_gain] = [0.0, 15.0].map(&mut passes_in_1000);
    assert!((10..60).contains(&without_gain) && (940..990).contains(&with_gain), "{without_gain} and {with_gain}");
}

#[test]
fn a_clean_sweep_decides_the_sequential_test_and_a_run_of_draws_does_not() {
    let test = SequentialTest { fails_at: 0.0, passes_at: 20.0 };
    let results = [1.0, 0.5, 0.0].map(|points| test.result(&MatchScore { pairs: vec![[points; 2]; 50] }));
    assert_eq!(results, [TestResult::Passed, TestResult::Undecided, TestResult::Failed]);
}
