//! The Rematch button: the same terms, with colours swapped.

use super::{Call, Handled, challenge, lifecycle};
use crate::model::{GameId, Player, Seat};
use crate::rules::{BySide, Game, Position};
use crate::text::say;

pub fn press(call: &Call, id: GameId) -> Handled {
    let game = call.game(id)?;
    let side = game.side_of(call.caller.user).ok_or(say!("not-your-game"))?;
    let colours = game.colours();
    match &game.seats[!side].player {
        Player::Anonymous => Err(say!("rematch-nobody").into()),
        Player::Member(opponent) => {
            let offer =
                challenge::draft(call, Some(opponent.clone()), game.terms, Some(colours[!side]), Some(colours[side]))?;
            match challenge::standing_copy(call, &offer)? {
                Some(_) => Err(say!("rematch-waiting", name = &opponent.person).into()),
                None => challenge::issue(call, offer),
            }
        }
        Player::Razana(_) => {
            let seats = BySide::from_fn(|side| Seat::new(game.seats[!side].player.clone(), colours[side]));
            lifecycle::begin(call, game.terms, seats, Game::new(Position::start(game.terms.rules)), None)
        }
    }
}
