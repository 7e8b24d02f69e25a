//! `/board`, and those buttons under a board that are not steps.

use super::caller::Caller;
use super::pressed;
use crate::app::context::Context;
use crate::app::games::{access, offers};
use crate::app::protocol::{Effect, Failure, Handled, Pressed};
use crate::app::view;
use crate::model::{GameId, HostedGame, OfferKind, Stamp, Stamped, User, ViewSubject};
use crate::store;
use crate::text::say;

/// The named player's game, else the caller's game or match, else the only one in the channel.
pub fn run(cx: &Context, caller: &Caller, player: Option<&User>) -> Handled {
    let repost = |game: &HostedGame| Effect::Repost(ViewSubject::Game(game.id));
    if let Some(player) = player.filter(|player| player.id != caller.user.id) {
        return Ok(vec![repost(&game_of(cx, caller, player)?)]);
    }
    if let Some(own) = caller.find_own_game()?.or(caller.find_waiting_match()?) {
        return Ok(vec![repost(&own)]);
    }
    let in_threads = caller.games_in_threads()?;
    match (view::card::directions(&in_threads), player) {
        // Only posting there shows whether a thread still exists. If not, its game comes back here.
        (Some(directions), _) => {
            Ok([Effect::Whisper(directions.into())].into_iter().chain(in_threads.iter().map(repost)).collect())
        }
        (None, Some(player)) => Err(say!("player-has-no-game", name = player).into()),
        (None, None) => Ok(vec![repost(&only_game_here(cx, caller)?)]),
    }
}

fn game_of(cx: &Context, caller: &Caller, player: &User) -> Result<HostedGame, Failure> {
    if let Some(game) = access::live_game_of(cx.db, caller.viewer(), player.id, caller.place.channel)? {
        return Ok(game);
    }
    let in_threads = match store::people::find_member(cx.db, caller.place.scope, player.id)? {
        Some(member) => access::gone_to_threads(cx.db, caller.viewer(), member.id, caller.place.channel)?,
        None => Vec::new(),
    };
    Err(view::card::directions(&in_threads).unwrap_or(say!("player-has-no-game", name = player)).into())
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
    Ok(only.ok_or(say!("no-game"))?)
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
