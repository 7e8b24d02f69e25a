//! `/board`, and those buttons under a board that are not steps.

use super::caller::Caller;
use super::pressed;
use crate::app::context::Context;
use crate::app::games::{access, offers};
use crate::app::protocol::{Effect, Failure, Handled, Pressed};
use crate::model::{GameId, HostedGame, OfferKind, Stamp, Stamped, User, ViewSubject};
use crate::store;
use crate::text::say;

/// The named player's game, else the caller's game or match, else the only one in the channel.
pub fn run(cx: &Context, caller: &Caller, player: Option<&User>) -> Handled {
    let game = match player {
        Some(player) => access::live_game_of(cx.db, caller.viewer(), player.id, caller.place.channel)?
            .ok_or(say!("player-has-no-game", name = player))?,
        None => match caller.find_own_game()? {
            Some(own) => own,
            None => caller.find_waiting_match()?.map_or_else(|| only_game_here(cx, caller), Ok)?,
        },
    };
    Ok(vec![Effect::Repost(ViewSubject::Game(game.id))])
}

fn only_game_here(cx: &Context, caller: &Caller) -> Result<HostedGame, Failure> {
    let mut only = None;
    for id in store::games::live_in_channel(cx.db, caller.place.channel)? {
        let Some(game) = access::find(cx.db, caller.viewer(), id)? else { continue };
        if only.is_some() {
            return Err(say!("which-game").into());
        }
        only = Some(game);
    }
    Ok(only.ok_or(caller.no_game()?)?)
}

/// What a button under an offer says.
pub struct OfferAnswer {
    pub kind: OfferKind,
    /// That of the offer that the button was under.
    pub stamp: Stamp,
    pub agrees: bool,
}

pub fn answer_offer(
    cx: &Context,
    caller: &Caller,
    game: Stamped<GameId>,
    answer: OfferAnswer,
    pressed: Pressed,
) -> Handled {
    let game = caller.game(game)?;
    pressed::on_view(cx, caller, ViewSubject::Game(game.id), pressed, || {
        let side = caller.side_in(&game)?;
        let offer = game.offers.open(answer.kind).filter(|offer| offer.stamp == answer.stamp);
        let offer = offer.ok_or(say!("offer-closed"))?;
        if answer.agrees { offers::accept(cx, game, offer, side) } else { offers::close(cx, game, offer, side) }
    })
}
