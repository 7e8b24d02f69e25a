//! `/leaderboard`.

use super::{Call, Effect, Handled, Message};
use crate::model::Standing;
use crate::text::say;

const ROWS: u32 = 10;

pub fn show(call: &Call) -> Handled {
    let best = |established| {
        call.db.best_rated(call.place.server, established, call.now - Standing::ACTIVE_FOR, ROWS)
    };
    let (ranked, provisional) = (best(true)?, best(false)?);
    let mut lines = vec![say!("table-rating")];
    if ranked.is_empty() && provisional.is_empty() {
        lines.push(say!("table-empty"));
    }
    for (rank, (member, standing)) in (1_u32..).zip(&ranked) {
        lines.push(say!(
            "row-ranked",
            rank = rank,
            score = standing.rating_at(call.now),
            name = &member.person
        ));
    }
    if !provisional.is_empty() {
        lines.push(say!(
            "table-provisional",
            games = Standing::GAMES_TO_RANK,
            opponents = Standing::OPPONENTS_TO_RANK
        ));
    }
    for (member, standing) in provisional.iter().take(ROWS as usize - ranked.len()) {
        lines.push(say!(
            "row-unranked",
            score = standing.rating_at(call.now),
            name = &member.person
        ));
    }
    Ok(vec![Effect::Post(Message::of(lines))])
}
