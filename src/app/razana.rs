//! `/play`, and Razana's turns.

use super::{Call, Cx, Failure, Handled, Job, JobKind, Thinker, lifecycle};
use crate::endgames::Verdict;
use crate::engine::{Limits, SearchRequest};
use crate::model::{Colour, Favour, Level, Match, Member, Offer, Player, Seat, Terms};
use crate::rules::{Game, Position, Rules, Side};

/// She judges offers of a draw at this strength whatever her level, so that none is too easy to get.
const JUDGEMENT_NODES: u64 = 100_000;
/// An expected result within this much of a half is level.
const LEVEL: f64 = 0.06;
/// After this many turns without a capture she offers a draw in a level position, or after half
/// as many if the tables prove it.
const SHUFFLING_TURNS: u32 = 24;

pub fn start(call: &Call, level: Option<Level>, rules: Rules, colour: Option<Colour>) -> Handled {
    let member = call.enrol()?;
    let level = level.map_or_else(|| next_level(call, &member, rules), Ok)?;
    let colour = colour.or(call.preferences.colour).unwrap_or(Colour::Ivory);
    let seats =
        lifecycle::seat(Seat::new(Player::Member(member), colour), Seat::new(Player::Razana(level), colour.rival()));
    lifecycle::begin(call, Terms::casual(rules), seats, Game::new(Position::start(rules)), None)
}

/// The level above the highest that the member has beaten unaided under these rules.
fn next_level(cx: &Cx, member: &Member, rules: Rules) -> Result<Level, Failure> {
    let games = cx.db.past_games(member.id)?;
    let beaten = games
        .iter()
        .filter(|past| past.won == Some(true) && !past.assisted && past.rules == rules)
        .filter_map(|past| past.razana)
        .max();
    Ok(Level::all().find(|&level| Some(level) > beaten).unwrap_or(Level::FULL))
}

/// Her turn as a job, if the game is waiting for it.
pub fn think(cx: &Cx, game: &Match) -> Option<Job> {
    let level = game.awaits_razana()?;
    let (id, revision, so_far, mut rng) = (game.id, game.revision, game.game().clone(), cx.rng());
    Some(Job::new(
        JobKind::HerTurn(id, revision),
        move |thinker| {
            let played = so_far.after(thinker.engine.play(&so_far, level, thinker.limits(), &mut rng)?)?;
            Some((is_dead(thinker, &played), played))
        },
        move |cx, found| {
            // The player may have resigned meanwhile, or another search may have answered first.
            let unchanged = cx.db.game(id)?.filter(|game| game.revision == revision);
            let Some((mut game, (dead, played))) = unchanged.zip(found) else {
                return Ok(Vec::new());
            };
            game.offer = dead.then_some(Offer { by: game.to_move(), favour: Favour::Draw, open: true });
            game.play.game = played;
            lifecycle::pass_turn(cx, game)
        },
    ))
}

/// The expected result for `side`, from 0 to 1.
fn prospects(thinker: &mut Thinker, game: &Game, side: Side) -> f64 {
    thinker.engine.forget();
    let found =
        thinker.engine.search(&SearchRequest::best(game, Limits { nodes: Some(JUDGEMENT_NODES), ..thinker.limits() }));
    let for_mover = found.map_or(0.0, |found| found.score.expectation());
    if side == game.position().side_to_move() { for_mover } else { 1.0 - for_mover }
}

pub fn stands_better(thinker: &mut Thinker, game: &Game, side: Side) -> bool {
    prospects(thinker, game, side) > 0.5 + LEVEL
}

fn is_dead(thinker: &mut Thinker, game: &Game) -> bool {
    let position = game.position();
    match thinker.engine.verdict(position) {
        Some(verdict) => verdict == Verdict::Draw && position.quiet_turns() >= SHUFFLING_TURNS / 2,
        None => {
            position.quiet_turns() >= SHUFFLING_TURNS && (prospects(thinker, game, Side::Light) - 0.5).abs() <= LEVEL
        }
    }
}
