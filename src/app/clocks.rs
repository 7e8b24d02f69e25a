//! Time passing with nobody acting: reminders, losses on time, and giving back downtime.

use super::{Cx, Effect, Handled, Message, boards, lifecycle, view};
use crate::model::{GameId, Seconds};
use crate::rules::{Ending, Outcome};
use crate::store::StoreError;
use crate::text::{Value, say};

/// The front end ticks this often while it can be reached.
pub const TICK: Seconds = Seconds(2);
/// A longer gap between ticks is time during which nobody could move.
const OUTAGE: Seconds = Seconds(3 * TICK.0);
/// The rest wait for the next tick, so that one tick never holds requests up for long.
const MOST_IN_ONE_TICK: u32 = 50;

/// Gives back any outage, and returns the games whose deadline that has moved.
pub fn give_back_downtime(cx: &Cx) -> Result<Vec<GameId>, StoreError> {
    match cx.db.pulse(cx.now)?.map(|last| cx.now - last) {
        Some(gap) if gap > OUTAGE => cx.db.postpone_clocks(gap),
        _ => Ok(Vec::new()),
    }
}

pub fn due(cx: &Cx) -> Result<Vec<GameId>, StoreError> {
    cx.db.delete_challenges_expired_by(cx.now - super::challenge::ONE_PING_IN)?;
    cx.db.games_due(cx.now, MOST_IN_ONE_TICK)
}

pub fn ring(cx: &Cx, id: GameId) -> Handled {
    let Some(game) = cx.db.game(id)? else { return Ok(Vec::new()) };
    let late = game.to_move();
    if game.clock.deadline <= cx.now {
        return match game.razana() {
            Some(_) => lifecycle::finish(cx, game, Outcome::undecided(Ending::Abandoned)),
            None => lifecycle::forfeit(cx, game, late, Ending::Timeout),
        };
    }
    cx.db.mark_reminded(id)?;
    let Some(member) = game.member(late) else { return Ok(Vec::new()) };
    let line = say!(
        "reminder",
        name = Value::Mention(member.person.clone()),
        game = view::link(&game),
        deadline = game.clock.deadline
    );
    let reminder =
        Message { ping: boards::pingable(cx, member)?, reader: Some(boards::reader(cx, &game)?), ..line.into() };
    Ok(vec![Effect::Post(game.place, reminder)])
}
