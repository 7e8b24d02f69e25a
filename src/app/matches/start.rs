//! The first game of a match, and each that follows.

use crate::app::context::Context;
use crate::app::protocol::{Failure, Handled};
use crate::model::{Contestant, GameId, HostedGame, Match, MatchFormat, MatchSlot, NewGame, Seat, Timer, Venue};
use crate::rules::{BySide, Rules};
use crate::store::{self, Db, StoreError};
use crate::text::say;

const USUAL_GAMES_WITH_VELA: u32 = 3;

/// What the options `games` and `vela` ask for. Nothing if it is a single game.
pub fn format(games: Option<u32>, vela: bool, rules: Rules) -> Result<Option<MatchFormat>, Failure> {
    let games = games.unwrap_or(if vela { USUAL_GAMES_WITH_VELA } else { 1 });
    if !(1..=MatchFormat::MOST_GAMES).contains(&games) {
        return Err(say!("match-too-long", most = MatchFormat::MOST_GAMES).into());
    }
    if vela && (games == 1 || rules != Rules::Standard) {
        return Err(say!("match-vela-needs").into());
    }
    Ok((games > 1).then_some(MatchFormat { games, vela }))
}

/// Makes `game` the first of a new match, if there is a format.
pub fn first_game(cx: &Context, game: NewGame, format: Option<MatchFormat>) -> Result<NewGame, StoreError> {
    let Some(format) = format else { return Ok(game) };
    let id = store::matches::add(cx.db, format, &game)?;
    Ok(NewGame { slot: Some(MatchSlot { id, number: 1, light: Contestant::First }), ..game })
}

/// The match, if it is waiting for the game after `last`.
pub fn waiting_after(db: &Db, last: &HostedGame) -> Result<Match, Failure> {
    match super::of(db, last)? {
        Some(waiting) if waiting.waits_after(last.id) => Ok(waiting),
        Some(Match { end: None, .. }) => Err(say!("match-has-gone-on").into()),
        _ => Err(say!("match-is-over").into()),
    }
}

/// The colours stay with the sides, since the lighter starts.
pub fn game_after(db: &Db, last: GameId) -> Result<NewGame, Failure> {
    let last = store::games::load(db, last)?.ok_or(say!("match-is-over"))?;
    let waiting = waiting_after(db, &last)?;
    let (slot, terms) = waiting.next_game();
    let seats = BySide::from_fn(|side| {
        let last_side = waiting.latest().slot.side(slot.contestant(side));
        Seat::new(last.seats[last_side].player.clone(), last.seats[side].colour)
    });
    let venue = last.thread.map_or(Venue::Here, Venue::Follows);
    Ok(NewGame { slot: Some(slot), venue, ..NewGame::new(last.place, terms, last.language, seats) })
}

/// Notes that a contestant has asked for the game in that slot.
pub fn note_ready(cx: &Context, slot: MatchSlot, contestant: Contestant) -> Result<(), StoreError> {
    if store::matches::load(cx.db, slot.id)?.is_some_and(|waiting| !waiting.ready.contains(&contestant)) {
        store::matches::add_ready(cx.db, slot.id, contestant)?;
        store::timers::set(cx.db, Timer::MatchLapse(slot.id), cx.now + super::LAPSES_AFTER)?;
    }
    Ok(())
}

/// The board before it loses the buttons that led to this game.
pub fn on_game_started(cx: &Context, slot: MatchSlot) -> Handled {
    store::timers::cancel(cx.db, Timer::MatchLapse(slot.id))?;
    store::matches::clear_ready(cx.db, slot.id)?;
    let games = store::matches::load(cx.db, slot.id)?.map(|going| going.games).unwrap_or_default();
    match games[..] {
        [.., earlier, _] => super::redraw(cx, earlier.id),
        _ => Ok(Vec::new()),
    }
}
