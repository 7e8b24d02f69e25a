//! No line makes the parser panic, and whatever it accepts is safe to obey.

use proptest::prelude::*;
use proptest::sample::select;

use super::command::{MAX_HASH_MEBIBYTES, MAX_THREADS, UgiCommand, UgiOption};
use crate::rules::tests::{assert_reaches_both_outcomes, config, damaged, games};
use crate::rules::{Rules, Side};

fn lines() -> impl Strategy<Value = String> {
    const EXAMPLES: &[&str] = &[
        "position fen B8/9/9/4W4/9 w 0 30 moves e2-d2 a5-b5",
        "position startpos moves e2-e3A",
        "go movetime 5 depth 3 nodes 100 infinite",
        "setoption name Rules value dimy",
        "query p1turn",
    ];
    prop_oneof![
        select(EXAMPLES).prop_map(String::from),
        "go p1time -?[0-9]{1,6} p2time -?[0-9]{1,6} p1inc [0-9]{1,6} p2inc [0-9]{1,6}",
        "setoption name (Hash|Threads|Level) value [0-9]{1,4}",
        games().prop_map(|game| format!("position fen {} moves {}", game.start(), game.transcript())),
    ]
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn an_accepted_line_stays_within_bounds(line in damaged(lines())) {
        match line.parse() {
            Ok(UgiCommand::Go(go)) => {
                for side in Side::BOTH {
                    if let Some(left) = go.clocks[side] {
                        prop_assert!(go.time(side).is_some_and(|time| time <= left));
                    }
                }
            }
            Ok(UgiCommand::Position(text)) => {
                if let Ok(game) = text.to_game(Rules::Standard) {
                    prop_assert_eq!(game.position().rules(), Rules::Standard);
                }
            }
            Ok(UgiCommand::SetOption(UgiOption::Hash(size))) => prop_assert!((1..=MAX_HASH_MEBIBYTES).contains(&size)),
            Ok(UgiCommand::SetOption(UgiOption::Threads(count))) => prop_assert!((1..=MAX_THREADS).contains(&count)),
            Ok(_) | Err(_) => {}
        }
    }
}

#[test]
fn damaged_lines_are_both_accepted_and_refused() {
    assert_reaches_both_outcomes(damaged(lines()), |line| match line.parse() {
        Ok(UgiCommand::Position(text)) => text.to_game(Rules::Standard).is_ok(),
        parsed => parsed.is_ok(),
    });
}
