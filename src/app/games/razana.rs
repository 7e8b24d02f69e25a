//! Razana as an opponent: her turns, and what she says to a draw or a takeback.

use super::{offers, turn};
use crate::app::context::Context;
use crate::app::protocol::{Effect, Handled, JobKind, Worker};
use crate::endgames::TableValue;
use crate::engine::{Limits, SearchRequest};
use crate::model::{GameId, HostedGame, Level, OfferKind, Revision, Seconds, Timer, UserId};
use crate::rules::{GIVERS_LAST_STONES, Game, Rules, Side, Stones};
use crate::store;
use crate::text::say;

/// If her turn has not come by then, its search is started again.
const RETRY_AFTER: Seconds = Seconds(20);
/// She judges offers of a draw at this strength whatever her level, so that none is too easy to get.
const JUDGEMENT_NODES: u64 = 100_000;
/// An expected result within this much of a half is even.
const EVEN_WITHIN: f64 = 0.06;
/// After this many turns without a capture she offers a draw in an even position, or after half
/// as many if the tables prove it.
const SHUFFLING_TURNS: u32 = 24;
/// She offers to resign with this many stones against each of hers, and this many more in all, if her expected result
/// is also this low. A closer ending is left to be won on the board.
const HOPELESS_ODDS: u32 = 3;
const HOPELESS_DEFICIT: u32 = 3;
const HOPELESS_BELOW: f64 = 0.05;

/// What her search came to.
struct ChosenTurn {
    /// The game with the turn played.
    game: Game,
    offer: Option<OfferKind>,
}

/// Sets her thinking, if the game is waiting for her.
pub fn think(cx: &Context, game: &HostedGame) -> Handled {
    let Some(level) = game.awaits_razana() else { return Ok(Vec::new()) };
    let HostedGame { id, revision, .. } = *game;
    store::timers::set(cx.db, Timer::RazanaTurn(id), cx.now + RETRY_AFTER)?;
    let so_far = game.play.game.clone();
    let mut rng = cx.rng();
    Ok(vec![Effect::job(
        JobKind::RazanaTurn(id, revision),
        move |worker| choose_turn(worker, &so_far, level, &mut rng),
        move |cx, chosen| chosen.map_or(Ok(Vec::new()), |chosen| play_turn(cx, id, revision, chosen)),
    )])
}

pub fn think_again(cx: &Context, id: GameId) -> Handled {
    match store::games::load(cx.db, id)? {
        Some(game) => think(cx, &game),
        None => Ok(Vec::new()),
    }
}

fn choose_turn(worker: &mut Worker, so_far: &Game, level: Level, rng: &mut fastrand::Rng) -> Option<ChosenTurn> {
    let next = worker.engine.play(so_far, level, worker.timed_limits(), rng)?;
    let game = so_far.after(next)?;
    let offer = if is_hopeless(worker, &game) {
        Some(OfferKind::Resignation)
    } else {
        is_dead_draw(worker, &game).then_some(OfferKind::Draw)
    };
    Some(ChosenTurn { game, offer })
}

fn play_turn(cx: &Context, id: GameId, revision: Revision, chosen: ChosenTurn) -> Handled {
    // The player may have resigned or taken a turn back meanwhile.
    let unchanged = store::games::load(cx.db, id)?.filter(|game| game.revision == revision);
    let Some(mut game) = unchanged else { return Ok(Vec::new()) };
    let her_side = game.to_move();
    game.play.game = chosen.game;
    game.offers.turn_played(her_side);
    match chosen.offer {
        // Leaving so early would void the game.
        Some(OfferKind::Resignation) if !game.both_have_moved() => {}
        Some(OfferKind::Resignation) => game.offers.renew(her_side, OfferKind::Resignation, cx.new_stamp()),
        // She is held to the same limits as a person, and keeps quiet if they forbid it.
        Some(kind) => _ = game.offers.make(her_side, kind, cx.new_stamp()),
        None => {}
    }
    let is_instant = match game.member(!her_side) {
        Some(member) => store::preferences::load(cx.db, member.person)?.instant_razana,
        None => true,
    };
    let mut effects = turn::begin(cx, game)?;
    if !is_instant && let Some(played) = store::games::load(cx.db, id)? {
        effects.insert(0, Effect::Unfold(id, played.revision));
    }
    Ok(effects)
}

/// She allows any takeback, but the game then beats no level.
pub fn take_back(cx: &Context, mut game: HostedGame, side: Side) -> Handled {
    game.assisted = true;
    offers::grant(cx, game, side, OfferKind::Takeback)
}

/// `user`, who plays `side`, offers her a draw. She accepts unless she stands better.
pub fn consider_draw(game: &HostedGame, side: Side, user: UserId) -> Vec<Effect> {
    let id = game.id;
    let offered_in = game.play.game.clone();
    let job = Effect::job(
        JobKind::Advice(user),
        move |worker| (prospects(worker, &offered_in, !side), offered_in),
        move |cx, (her_prospects, offered_in)| {
            let game = store::games::load(cx.db, id)?.filter(HostedGame::is_live).ok_or(say!("game-is-over"))?;
            if game.turns() != offered_in.turns() {
                return Err(say!("draw-overtaken").into());
            }
            if her_prospects > 0.5 + EVEN_WITHIN {
                return Err(say!("razana-plays-on").into());
            }
            let mut effects = vec![Effect::Rewrite(say!("razana-agrees").into())];
            effects.extend(offers::grant(cx, game, side, OfferKind::Draw)?);
            Ok(effects)
        },
    );
    vec![Effect::Whisper(say!("razana-thinking").into()), job]
}

/// The expected result for `side`, from 0 to 1.
fn prospects(worker: &mut Worker, game: &Game, side: Side) -> f64 {
    let limits = Limits { nodes: Some(JUDGEMENT_NODES), ..worker.timed_limits() };
    worker.engine.clear();
    let result = worker.engine.search(&SearchRequest::best(game, limits));
    let for_mover = result.map_or(0.0, |result| result.score().expectation());
    if side == game.position().side_to_move() { for_mover } else { 1.0 - for_mover }
}

/// `game` is as her turn leaves it.
fn is_hopeless(worker: &mut Worker, game: &Game) -> bool {
    let Stones { mover: theirs, opponent: hers } = game.position().stones();
    let is_outnumbered = theirs.len() >= HOPELESS_ODDS * hers.len() && theirs.len() >= hers.len() + HOPELESS_DEFICIT;
    // In a vela she is outnumbered by design.
    is_outnumbered
        && (game.position().rules() != Rules::Vela || hers.len() < GIVERS_LAST_STONES)
        && game.outcome().is_none()
        && prospects(worker, game, !game.position().side_to_move()) <= HOPELESS_BELOW
}

fn is_dead_draw(worker: &mut Worker, game: &Game) -> bool {
    let quiet_turns = game.position().quiet_turns();
    match worker.engine.table_value(game.position()) {
        Some(value) => value == TableValue::Draw && quiet_turns >= SHUFFLING_TURNS / 2,
        None => quiet_turns >= SHUFFLING_TURNS && (prospects(worker, game, Side::Light) - 0.5).abs() <= EVEN_WITHIN,
    }
}
