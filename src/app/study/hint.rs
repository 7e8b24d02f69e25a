//! Hints: first the stone, then the turn and the reason.

use super::live::LivePositions;
use crate::app::context::Context;
use crate::app::games::turn;
use crate::app::protocol::{Effect, Failure, Handled, JobKind, Worker};
use crate::app::view;
use crate::engine::{Advice, Limits, SearchRequest};
use crate::model::{Chances, GameId, HostedGame, LinePurpose, ShownLine, Slip, UserId};
use crate::rules::{Game, Side};
use crate::store::{self, Db};
use crate::text::say;

/// There is no clock, so that asking twice gives the same turn.
const NODES: u64 = 300_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HintDetail {
    Stone,
    Turn,
}

pub fn ensure_allowed(db: &Db, game: &HostedGame, side: Side) -> Result<(), Failure> {
    if game.is_competitive() {
        return Err(say!("hint-rated").into());
    }
    turn::ensure_to_move(game, side)?;
    let player = game.member(side).ok_or(say!("not-your-game"))?;
    if LivePositions::for_person(db, player.person)?.withholds(&game.play.game) {
        return Err(say!("no-advice").into());
    }
    Ok(())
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

/// In mid-chain, the best way on from there, unless going back would save the player a slip.
fn advise(worker: &mut Worker, game: &Game) -> Option<Advice> {
    let limits = Limits { stop: Some(worker.stop), ..Limits::nodes(NODES) };
    let so_far = game.chain();
    let afresh = worker.engine.advise(SearchRequest::best(game, limits))?;
    if so_far.head().is_none() {
        return Some(afresh);
    }
    let candidates = so_far.reachable_effects();
    let mut onward = worker.engine.advise(SearchRequest { candidates, ..SearchRequest::best(game, limits) })?;
    let best = afresh.best.line.turns()[0].end().stones();
    let loss = Chances::from(afresh.best.score) - Chances::from(onward.best.score);
    if so_far.leading_to(best).is_none() && Slip::of(loss).is_some() {
        return Some(afresh);
    }
    // The engine's route to the same effect need not begin with the steps that have been played.
    let line = &mut onward.best.line;
    *line = line.with_first(&so_far.leading_to(line.turns()[0].end().stones())?);
    Some(onward)
}

/// The game counts as assisted only now, so a hint that is never given costs nothing.
fn give(cx: &Context, id: GameId, asked_in: &Game, advice: Option<Advice>, detail: HintDetail) -> Handled {
    let game = store::games::load(cx.db, id)?.filter(HostedGame::is_live).ok_or(say!("game-is-over"))?;
    let advice = advice.filter(|_| game.play.game == *asked_in).ok_or(say!("hint-stale"))?;
    let player = game.member(game.to_move()).ok_or(say!("hint-stale"))?;
    if !LivePositions::for_person(cx.db, player.person)?.past_the_opening().allows_all_of(&advice.best.line) {
        return Err(say!("no-advice").into());
    }
    store::games::mark_assisted(cx.db, id)?;
    let turns = advice.best.line.clone();
    // In mid-chain the stone is no secret.
    if detail == HintDetail::Stone && asked_in.chain().head().is_none() {
        return Ok(vec![Effect::Rewrite(view::hint::stone(&game, turns.turns()[0].played()[0].step.from))]);
    }
    let line = ShownLine { purpose: LinePurpose::Hint, turns, colours: game.colours(), bottom: game.bottom() };
    let line = store::lines::add(cx.db, player.person, &line, cx.new_stamp())?;
    Ok(vec![Effect::Rewrite(view::hint::turn(&game, &advice, line))])
}
