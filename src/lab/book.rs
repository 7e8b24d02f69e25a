//! Makes the opening book.

use crate::engine::{Engine, Limits, SearchRequest};
use crate::rules::{Game, Position, Rules};

/// Every position before this many turns is covered.
const TURNS: usize = 3;
const MOST_REPLIES: usize = 3;
/// A reply is sound if its expected result is within this much of the best one's.
const SLACK: f64 = 0.04;

/// The book's text, with `nodes` for each search.
pub fn make(engine: &mut Engine, nodes: u64) -> String {
    let (mut games, mut text) = (vec![Game::new(Position::start(Rules::Standard))], String::new());
    while let Some(game) = games.pop() {
        let mut request = SearchRequest::best(&game, Limits::nodes(nodes));
        if game.turns().len() + 1 < TURNS {
            games.extend(request.candidates.iter().filter_map(|&next| game.after(next)));
        }
        text += &format!("{}:", game.transcript());
        let mut floor = None;
        for _ in 0..MOST_REPLIES {
            let Some(found) = engine.search(&request) else { break };
            if found.score.expectation() < *floor.get_or_insert(found.score.expectation() - SLACK) {
                break;
            }
            text.extend(game.position().route_to(found.best).map(|turn| format!(" {turn}")));
            request.candidates.retain(|&next| next != found.best);
        }
        text.push('\n');
    }
    text
}
