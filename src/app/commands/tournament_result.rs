//! `/tournament result`.

use super::caller::Caller;
use super::{announce, confirm};
use crate::app::context::Context;
use crate::app::protocol::{Action, Effect, Handled};
use crate::app::tournaments::results;
use crate::app::view::{self, names};
use crate::model::{Act, GameId, Pairing, Ruling, Stamped, Tournament, User};
use crate::rules::Side;
use crate::store;
use crate::text::say;

/// It asks first if the game is going: the game that was meant may have ended, and the next begun, a moment ago.
pub fn run(
    cx: &Context,
    caller: &Caller,
    tournament: Tournament,
    player: &User,
    ruling: Ruling,
    round: Option<u32>,
) -> Handled {
    caller.ensure_organiser()?;
    let no_game = || say!("tournament-no-pairing", name = player);
    let member = store::people::find_member(cx.db, caller.place.scope, player.id)?.ok_or_else(no_game)?;
    let is_meant = |(pairing, _): &(&Pairing, Side)| match round {
        Some(round) => pairing.round == round,
        None => pairing.game.is_some(),
    };
    let found = tournament.crosstable.pairings_of(member.id).rfind(is_meant);
    let (&pairing, side) = found.ok_or_else(no_game)?;
    if round.is_none() && pairing.round != tournament.crosstable.round {
        return Err(say!("tournament-award-which", name = player, round = pairing.round).into());
    }
    let Some(game) = results::game_of(cx, &pairing)?.filter(|game| game.is_live()) else {
        return award(cx, caller, tournament, pairing, side, ruling);
    };
    let name = |side| names::of_side(&game, side);
    let question = say!(
        "tournament-award-ask",
        round = pairing.round,
        one = name(side),
        other = name(!side),
        ruling = view::tournament::decision_line(ruling.for_side(side), name),
    );
    confirm::ask(question, Action::Award { game: game.stamped(), side, ruling })
}

pub fn confirm(cx: &Context, caller: &Caller, game: Stamped<GameId>, side: Side, ruling: Ruling) -> Handled {
    caller.ensure_organiser()?;
    let game = caller.game(game)?;
    let found =
        results::pairing_of(cx, game.id)?.filter(|(tournament, _)| tournament.place.scope == caller.place.scope);
    let (tournament, pairing) = found.ok_or(say!("no-such-tournament"))?;
    if !game.is_live() {
        return Err(say!("tournament-award-late", round = pairing.round).into());
    }
    let mut effects = vec![Effect::Rewrite(say!("tournament-awarded").into())];
    effects.extend(award(cx, caller, tournament, pairing, side, ruling)?);
    Ok(effects)
}

fn award(
    cx: &Context,
    caller: &Caller,
    tournament: Tournament,
    pairing: Pairing,
    side: Side,
    ruling: Ruling,
) -> Handled {
    let Pairing { round, players, .. } = pairing;
    let act = Act::Awarded {
        tournament: tournament.name.clone(),
        round,
        player: players[side],
        opponent: players[!side],
        ruling,
    };
    announce::act(
        cx,
        caller,
        act,
        Some(tournament.place),
        results::award(cx, tournament, pairing, ruling.for_side(side))?,
    )
}
