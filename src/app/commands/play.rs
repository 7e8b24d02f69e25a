//! `/play`.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::games::start;
use crate::app::protocol::Handled;
use crate::app::standings::personal;
use crate::model::{Colour, Level, NewGame, Player, Seat, Terms};
use crate::rules::{BySide, Position, Rules, Side};

pub fn run(cx: &Context, caller: &Caller, level: Option<Level>, rules: Rules, colour: Option<Colour>) -> Handled {
    let member = caller.enrol_to_play()?;
    let level = match level {
        Some(level) => level,
        None => personal::next_level(cx.db, member.person, rules)?,
    };
    let colour = colour.or(caller.preferences.colour).unwrap_or(Colour::Ivory);
    let razana = Seat::new(Player::Razana(level), colour.contrast());
    let game = NewGame {
        place: caller.place,
        terms: Terms::casual(rules),
        language: caller.public_language,
        seats: Seat::new(Player::Member(member), colour).against(razana),
        start: Position::start(rules),
        assisted: false,
    };
    start::start(cx, game)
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
    let players = BySide::facing(side, Player::Member(caller.enrol_to_play()?), Player::Razana(level));
    let game = NewGame {
        place: caller.place,
        terms: Terms::casual(start.rules()),
        language: caller.public_language,
        seats: BySide::from_fn(|side| Seat::new(players[side].clone(), colours[side])),
        start,
        assisted: true,
    };
    start::start(cx, game)
}
