//! The developers' tools: benchmarks, matches, and the makers of what ships in `assets`.

pub mod draw_bench;
