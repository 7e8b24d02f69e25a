//! `/play`, and Razana's turns.

use super::{Call, Cx, Handled, Job, lifecycle};
use crate::model::{Colour, Level, Match, Player, Seat, Terms};
use crate::rules::{Game, Position, Rules};

pub fn start(call: &Call, level: Option<Level>, rules: Rules, colour: Option<Colour>) -> Handled {
    let (level, colour) = (level.unwrap_or(Level::FIRST), colour.unwrap_or(Colour::Ivory));
    let seats = lifecycle::seat(
        Seat::new(Player::Member(call.enrol()?), colour),
        Seat::new(Player::Razana(level), colour.rival()),
    );
    lifecycle::begin(
        call,
        Terms { rules, rated: false },
        seats,
        Game::new(Position::start(rules)),
        None,
    )
}

/// Her turn as a job, if the game is waiting for it.
pub fn think(cx: &Cx, game: &Match) -> Option<Job> {
    let level = game.awaits_razana()?;
    let (id, revision, so_far, mut rng) = (game.id, game.revision, game.game().clone(), cx.rng());
    Some(Job::new(
        move |thinker| thinker.engine.play(&so_far, level, thinker.limits(), &mut rng),
        move |cx, next| {
            // The player may have resigned meanwhile, or another search may have answered first.
            let unchanged = cx.db.game(id)?.filter(|game| game.revision == revision);
            let Some((mut game, next)) = unchanged.zip(next) else { return Ok(Vec::new()) };
            game.play.game.play_effect(next).expect("the engine picks among the legal turns");
            lifecycle::pass_turn(cx, game)
        },
    ))
}
