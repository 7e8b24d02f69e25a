//! A seeded mutation fuzzer for the parsers' tests. `FUZZ_SECONDS` turns a quick run into a long one.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

const QUICK_RUNS: u64 = 3000;
const MOST_KEPT: usize = 2000;
const MOST_BYTES: usize = 2000;
const ODDITIES: [&str; 16] = [
    "0",
    "-1",
    "4294967295",
    "18446744073709551615",
    "é",
    "–",
    "😀",
    "\u{FEFF}",
    "\r\n",
    "\0",
    "İ",
    " ",
    ":",
    ",",
    "/",
    "\"",
];

fn mutate(input: &mut Vec<u8>, other: &[u8], rng: &mut fastrand::Rng) {
    let at = rng.usize(..=input.len());
    let span = at..input.len().min(at + rng.usize(..6));
    let from = rng.usize(..=other.len());
    let patch = match rng.u8(..6) {
        0 => Vec::new(),
        1 => vec![rng.u8(..)],
        2 => vec![rng.alphanumeric() as u8],
        3 => ODDITIES[rng.usize(..ODDITIES.len())].into(),
        4 => input[span.clone()].repeat(rng.usize(2..20)),
        _ => other[from..other.len().min(from + rng.usize(..24))].into(),
    };
    input.splice(span, patch);
    input.truncate(MOST_BYTES);
}

/// `check` says whether it accepted an input; those that it did are mutated further.
pub fn run(examples: &[&str], mut check: impl FnMut(&str) -> bool) {
    let span = std::env::var("FUZZ_SECONDS").ok().map(|seconds| Duration::from_secs(seconds.parse().unwrap()));
    let mut corpus: Vec<Vec<u8>> = examples.iter().map(|example| example.as_bytes().into()).collect();
    let (mut rng, started, mut runs, mut accepted) = (fastrand::Rng::with_seed(1), Instant::now(), 0, 0);
    while span.map_or(runs < QUICK_RUNS, |span| started.elapsed() < span) {
        let pick = |rng: &mut fastrand::Rng| {
            let among = if rng.bool() { examples.len() } else { corpus.len() };
            &corpus[rng.usize(..among)]
        };
        let mut input = pick(&mut rng).clone();
        for _ in 0..rng.u8(1..4) {
            mutate(&mut input, pick(&mut rng), &mut rng);
        }
        let text = String::from_utf8_lossy(&input);
        runs += 1;
        if catch_unwind(AssertUnwindSafe(|| check(&text))).unwrap_or_else(|_| panic!("the input was {text:?}")) {
            accepted += 1;
            if corpus.len() < MOST_KEPT {
                corpus.push(input);
            } else {
                corpus[rng.usize(examples.len()..MOST_KEPT)] = input;
            }
        }
    }
    println!("{runs} inputs, {accepted} accepted");
    assert!(0 < accepted && accepted < runs, "the fuzzer must reach both outcomes");
}
