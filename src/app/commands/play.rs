//! `/play`.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::games::{start, threads};
use crate::app::matches;
use crate::app::protocol::{GameOptions, Handled};
use crate::app::standings::personal;
use crate::model::{Colour, Level, NewGame, Player, Seat, Terms, ThreadWish};
use crate::rules::{BySide, Position, Rules, Side};

pub fn run(cx: &Context, caller: &Caller, level: Option<Level>, options: GameOptions) -> Handled {
    let GameOptions { rules, colour, games, vela, thread } = options;
    let format = matches::start::format(games, vela, rules)?;
    threads::ensure_possible(caller.surroundings, thread)?;
    let (member, venue) = caller.enrol_to_play(thread)?;
    let level = match level {
        Some(level) => level,
        None => personal::next_level(cx.db, member.person, rules)?,
    };
    let colour = colour.or(caller.preferences.colour).unwrap_or(Colour::Ivory);
    let seats = Seat::new(Player::Member(member), colour).against(Seat::new(Player::Razana(level), colour.contrast()));
    let game = NewGame::new(caller.place, Terms::casual(rules), caller.public_language, seats);
    start::start(cx, matches::start::first_game(cx, NewGame { venue, ..game }, format)?)
}

/// The caller takes, against the first level.
pub fn first_vela(cx: &Context, caller: &Caller) -> Handled {
    let options = GameOptions { rules: Rules::Vela, colour: Some(Colour::Ivory), ..GameOptions::default() };
    run(cx, caller, Some(Level::FIRST), options)
}

/// A game of practice, which beats no level. `side` is the caller's.
pub fn from_position(
    cx: &Context,
    caller: &Caller,
    start: Position,
    side: Side,
    level: Level,
    colours: BySide<Colour>,
) -> Handled {
    let (member, venue) = caller.enrol_to_play(ThreadWish::IfCrowded)?;
    let players = BySide::facing(side, Player::Member(member), Player::Razana(level));
    let seats = BySide::from_fn(|side| Seat::new(players[side].clone(), colours[side]));
    let game = NewGame::new(caller.place, Terms::casual(start.rules()), caller.public_language, seats);
    start::start(cx, NewGame { start, assisted: true, venue, ..game })
}
