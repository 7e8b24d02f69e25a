//! Hints: first the stone, then the turn and the reason.

use crate::app::context::Context;
use crate::app::games::turn;
use crate::app::protocol::{Effect, Failure, Handled, JobKind, Worker};
use crate::app::view;
use crate::engine::{Advice, Limits, SearchRequest};
use crate::model::{GameId, HostedGame, UserId};
use crate::rules::{Game, Side};
use crate::store;
use crate::text::say;

/// For each of three searches. There is no clock, so that asking twice gives the same turn.
const NODES: u64 = 150_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HintDetail {
    Stone,
    Turn,
}

pub fn ensure_allowed(game: &HostedGame, side: Side) -> Result<(), Failure> {
    if game.terms.rated {
        return Err(say!("hint-rated").into());
    }
    turn::ensure_to_move(game, side)
}

/// A job that rewrites its progress line with the hint.
pub fn job(game: &HostedGame, user: UserId, detail: HintDetail) -> Effect {
    let id = game.id;
    let asked_in = game.play.game.clone();
    Effect::job(
        JobKind::Advice(user),
        move |worker| (advise(worker, &asked_in), asked_in),
        move |cx, (advice, asked_in)| give(cx, id, &asked_in, advice, detail),
    )
}

fn advise(worker: &mut Worker, game: &Game) -> Option<Advice> {
    let limits = Limits { stop: Some(worker.stop), ..Limits::nodes(NODES) };
    worker
        .engine
        .advise(SearchRequest { candidates: game.chain().reachable_effects(), ..SearchRequest::best(game, limits) })
}

/// The game counts as assisted only now, so a hint that is never given costs nothing.
fn give(cx: &Context, id: GameId, asked_in: &Game, advice: Option<Advice>, detail: HintDetail) -> Handled {
    let game = store::games::load(cx.db, id)?.filter(HostedGame::is_live).ok_or(say!("game-is-over"))?;
    if game.play.game != *asked_in {
        return Err(say!("hint-stale").into());
    }
    let so_far = asked_in.chain();
    let advice = advice.ok_or(say!("hint-stale"))?;
    let best = so_far.leading_to(advice.best).ok_or(say!("hint-stale"))?;
    store::games::mark_assisted(cx.db, id)?;
    let message = match best.played().first() {
        // In mid-chain the stone is no secret.
        Some(first) if detail == HintDetail::Stone && so_far.head().is_none() => {
            view::hint::stone(&game, first.step.from)
        }
        _ => view::hint::turn(&game, &best, advice),
    };
    Ok(vec![Effect::Rewrite(message)])
}
