//! Fixed searches whose node total changes whenever the search or a network does.

use std::sync::Arc;
use std::time::Duration;

use crate::engine::{Engine, Limits, SearchRequest, SearchResult};
use crate::rules::{Game, Position, Rules};

const DEPTH: u32 = 12;
const POSITIONS: [(Rules, &str); 8] = [
    (Rules::Standard, "BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW w 0 1"),
    (Rules::Standard, "BB1B3BB/4W1BBB/BWB2W1BW/WWW5W/WWWW1W1W1 b 0 3"),
    (Rules::Standard, "BB1B1B1BB/BBB5B/BWB3B1W/WWWW4W/WWWW5 w 0 5"),
    (Rules::Standard, "2W3B1B/7B1/2W5B/WWW6/WWW4W1 w 1 7"),
    (Rules::Standard, "B4B3/B1B1B3W/7W1/9/1WW1W4 b 0 9"),
    (Rules::Standard, "B7B/9/BW4W2/9/1W7 w 1 10"),
    (Rules::Bead, "2B3BBB/4WBB1B/4B2BW/W1W3W1W/WW3WWW1 w 0 10"),
    (Rules::Dimy, "BBBBB/BBBBB/BW1BW/WWWWW/WWWWW w 0 1"),
];

pub fn run() {
    let results = search_all();
    let nodes: u64 = results.iter().map(|result| result.nodes).sum();
    let time: Duration = results.iter().map(|result| result.elapsed).sum();
    println!("{nodes} nodes {:.0} nps", nodes as f64 / time.as_secs_f64());
}

fn search_all() -> Vec<SearchResult> {
    let mut engine = Engine::new(Arc::default());
    let limits = Limits { depth: Some(DEPTH), ..Limits::default() };
    let mut results = Vec::new();
    for (rules, fen) in POSITIONS {
        let game = Game::new(Position::parse(rules, fen).expect("the positions are well formed"));
        engine.clear();
        results.push(engine.search(&SearchRequest::best(&game, limits)).expect("each position has a turn"));
    }
    results
}

#[test]
fn the_node_total_is_unchanged() {
    let nodes: u64 = search_all().iter().map(|result| result.nodes).sum();
    assert_eq!(nodes, 444_900, "the search or a network has changed: accept a new total only if a match shows a gain");
}
