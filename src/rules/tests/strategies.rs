//! What the crate's property tests share: their configuration, and ways to make good and bad input.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};
use strum::VariantArray;

use super::rows;
use crate::rules::{Game, Position, Rules};

/// Separators, and characters that are wide, invisible, or change length with their case.
const ODD_TEXTS: &[&str] = &["é", "–", "😀", "\u{FEFF}", "\r\n", "\0", "İ", " ", ":", ",", "/", "\""];
/// The edges of the integer types, and just beyond.
const ODD_NUMBERS: &[&str] = &[
    "0",
    "-1",
    "256",
    "2147483647",
    "4294967295",
    "4294967296",
    "9223372036854775807",
    "18446744073709551615",
    "18446744073709551616",
];

/// The same `cases` on every run, and no files left behind. `PROPTEST_CASES` and `PROPTEST_RNG_SEED`
/// override it, since `proptest!` reads them after this.
pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Texts from `valid` with up to three edits each. Some have none, and a failure shrinks toward that.
pub(crate) fn damaged(valid: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    (valid, vec(damage(), 0..=3)).prop_map(|(mut text, damages)| {
        for damage in damages {
            text = damage.apply(&text);
        }
        text
    })
}

/// Guards a property against holding only because all its inputs are refused, or none.
pub(crate) fn assert_reaches_both_outcomes(texts: impl Strategy<Value = String>, accepts: impl Fn(&str) -> bool) {
    const SAMPLES: usize = 100;
    let mut runner = TestRunner::new(config(1));
    let mut accepted = 0;
    for _ in 0..SAMPLES {
        if accepts(&texts.new_tree(&mut runner).unwrap().current()) {
            accepted += 1;
        }
    }
    assert!((SAMPLES / 10..=SAMPLES * 9 / 10).contains(&accepted), "{accepted} of {SAMPLES} were accepted");
}

/// Games of at least one turn under any rules, some of them finished.
pub(crate) fn games() -> impl Strategy<Value = Game> {
    (select(Rules::VARIANTS), 1..40_usize, any::<u64>()).prop_map(|(rules, turns, seed)| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = Game::new(Position::start(rules));
        while game.turns().len() < turns && game.play_random(&mut rng).is_ok() {}
        game
    })
}

/// Well-formed positions: those of games, and the unusual ones whose perft counts are known.
pub(crate) fn position_texts() -> impl Strategy<Value = String> {
    let listed: Vec<_> = rows(include_str!("../../../tests/data/perft.tsv")).map(|row| row[1].to_owned()).collect();
    prop_oneof![select(listed), games().prop_map(|game| game.position().to_string())]
}

/// One edit of a text. Places and lengths are in characters.
#[derive(Clone, Debug)]
enum Damage {
    /// Deletes, inserts or overwrites.
    Replace { at: Index, length: usize, with: String },
    /// Inserts copies of another part of the text.
    Copy { at: Index, from: Index, length: usize, times: usize },
    /// Overwrites a run of digits, so that the number lands where one is expected.
    Renumber { which: Index, with: &'static str },
}

fn damage() -> impl Strategy<Value = Damage> {
    let patch = prop_oneof![
        Just(String::new()),
        "[0-9a-zA-Z]",
        any::<char>().prop_map(String::from),
        select(ODD_TEXTS).prop_map(String::from),
        select(ODD_NUMBERS).prop_map(String::from),
    ];
    prop_oneof![
        4 => (any::<Index>(), 0..6_usize, patch).prop_map(|(at, length, with)| Damage::Replace { at, length, with }),
        1 => (any::<Index>(), any::<Index>(), 1..24_usize, 1..20_usize)
            .prop_map(|(at, from, length, times)| Damage::Copy { at, from, length, times }),
        1 => (any::<Index>(), select(ODD_NUMBERS)).prop_map(|(which, with)| Damage::Renumber { which, with }),
    ]
}

impl Damage {
    fn apply(&self, text: &str) -> String {
        let mut symbols: Vec<char> = text.chars().collect();
        let end = symbols.len();
        let span = |at: &Index, length: usize| {
            let start = at.index(end + 1);
            start..end.min(start + length)
        };
        match self {
            Self::Replace { at, length, with } => {
                symbols.splice(span(at, *length), with.chars());
            }
            Self::Copy { at, from, length, times } => {
                let copies = symbols[span(from, *length)].repeat(*times);
                symbols.splice(span(at, 0), copies);
            }
            Self::Renumber { which, with } => {
                let is_digit = |place: usize| symbols[place].is_ascii_digit();
                let starts_number = |&place: &usize| is_digit(place) && (place == 0 || !is_digit(place - 1));
                let starts: Vec<_> = (0..end).filter(starts_number).collect();
                if !starts.is_empty() {
                    let start = *which.get(&starts);
                    let digits = (start..end).take_while(|&place| is_digit(place)).count();
                    symbols.splice(start..start + digits, with.chars());
                }
            }
        }
        symbols.into_iter().collect()
    }
}
