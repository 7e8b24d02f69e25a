//! The real binary under load, through the tests' stand-in for Discord. Linux only.
//!
//! `cargo bench --bench load` runs all its parts; name `latency`, `distant`, `memory`, `scale` or `tournament` for some.
//! `FANORONA_BINARY` points it at another build, to compare two.

mod large_server;
mod scale;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/discord/stand_in/mod.rs"]
mod stand_in;
mod timing;
mod tournament;
mod traffic;

use std::time::Duration;

fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort();
    times[(times.len() - 1) * percent / 100]
}

fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts: [(_, fn()); 5] = [
        ("latency", traffic::latency),
        ("distant", traffic::distant),
        ("memory", traffic::memory),
        ("scale", scale::run),
        ("tournament", tournament::run),
    ];
    for (name, run) in parts {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            println!("== {name}");
            run();
        }
    }
}
