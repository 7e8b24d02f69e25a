//! Makes the opening book.

use crate::engine::{Engine, Limits, SearchRequest};
use crate::rules::{Game, Position, Rules, Turn};

/// Every position before this many turns is covered.
const TURNS: usize = 3;
const MOST_REPLIES: usize = 3;
/// A reply is sound if its expected result is within this much of the best one's.
const SLACK: f64 = 0.04;

/// The book's text, with `nodes` for each search.
pub fn make(engine: &mut Engine, nodes: u64) -> String {
    let mut text = String::new();
    let mut open = vec![Game::new(Position::start(Rules::Standard))];
    while let Some(game) = open.pop() {
        if game.turns().len() + 1 < TURNS {
            open.extend(game.position().effects().into_iter().filter_map(|effect| game.after(effect)));
        }
        text += &format!("{}:", game.transcript());
        for reply in sound_replies(engine, &game, nodes) {
            text += &format!(" {reply}");
        }
        text.push('\n');
    }
    text
}

/// The best first. Each is found by searching again without those before it, as in multi-PV analysis.
fn sound_replies(engine: &mut Engine, game: &Game, nodes: u64) -> Vec<Turn> {
    let mut request = SearchRequest::best(game, Limits::nodes(nodes));
    let mut replies = Vec::new();
    let mut first_expectation = None;
    for _ in 0..MOST_REPLIES {
        let Some(result) = engine.search(&request) else { break };
        let expectation = result.score().expectation();
        let best_expectation = *first_expectation.get_or_insert(expectation);
        if expectation < best_expectation - SLACK {
            break;
        }
        replies.extend(game.position().route_to(result.best()));
        request.candidates.retain(|&effect| effect != result.best());
    }
    replies
}
