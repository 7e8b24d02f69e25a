//! The buttons that follow a game or a match with another. A rematch has the same terms and start, with colours swapped.

use super::caller::Caller;
use super::play;
use crate::app::challenges::issue;
use crate::app::context::Context;
use crate::app::games::{access, start};
use crate::app::matches;
use crate::app::protocol::{Failure, GameOptions, Handled};
use crate::model::{
    ChallengeDetails, Contest, GameId, HostedGame, MatchFormat, NewGame, Player, Seat, Stamped, ThreadWish,
};
use crate::rules::{BySide, Side};
use crate::text::say;

/// The game to repeat, with the caller's side in it. For a match that is its first game.
fn original(
    cx: &Context,
    caller: &Caller,
    game: Stamped<GameId>,
) -> Result<(HostedGame, Side, Option<MatchFormat>), Failure> {
    let mut game = caller.game(game)?;
    let in_match = matches::of(cx.db, &game)?;
    if let Some(played) = &in_match {
        game = access::by_number(cx.db, caller.viewer(), played.games[0].id)?;
    }
    let side = game.side_of(caller.user.id).ok_or(say!("not-your-game"))?;
    Ok((game, side, in_match.map(|played| played.format)))
}

pub fn press(cx: &Context, caller: &Caller, game: Stamped<GameId>) -> Handled {
    let (game, side, format) = original(cx, caller, game)?;
    // The opponent is a member, and the terms are allowed, only where the game was played.
    if game.place.scope != caller.place.scope {
        return Err(say!("no-such-game").into());
    }
    let start = *game.play.game.start();
    // In practice against Razana, the player keeps their side.
    let own_side = if game.razana().is_some() && !start.is_usual_start() { side } else { !side };
    let opponent = game.seats[!side].player.clone();
    let (member, venue) = caller.enrol_to_play(ThreadWish::IfCrowded)?;
    let players = BySide::facing(own_side, Player::Member(member), opponent);
    let seats = BySide::from_fn(|side| Seat::new(players[side].clone(), game.seats[side].colour));
    let rematch = NewGame::new(caller.place, game.terms, caller.public_language, seats).starting_in(start);
    propose(cx, caller, NewGame { venue, ..rematch }, own_side, format.into())
}

/// The next level, by the same rules and with the same colour.
pub fn next_level(cx: &Context, caller: &Caller, game: Stamped<GameId>) -> Handled {
    let (game, side, format) = original(cx, caller, game)?;
    let next = game.razana().and_then(|(_, level)| level.next()).ok_or(say!("stale-button"))?;
    let options = GameOptions {
        rules: game.terms.rules,
        colour: Some(game.seats[side].colour),
        games: format.map(|format| format.games),
        vela: format.is_some_and(|format| format.vela),
        thread: ThreadWish::IfCrowded,
    };
    play::run(cx, caller, Some(next), options)
}

/// Starts the game at once if it is with Razana, and otherwise challenges the other player to it. `side` is the caller's.
pub fn propose(cx: &Context, caller: &Caller, game: NewGame, side: Side, contest: Contest) -> Handled {
    let (Player::Member(challenger), Player::Member(opponent)) = (&game.seats[side].player, &game.seats[!side].player)
    else {
        return match contest {
            _ if game.seats[!side].player == Player::Former => Err(say!("rematch-nobody").into()),
            Contest::Match(format) => start::start(cx, matches::start::first_game(cx, game, Some(format))?),
            Contest::Game | Contest::GameAfter(_) => start::start(cx, game),
        };
    };
    let details = ChallengeDetails {
        place: game.place,
        challenger: challenger.id,
        opponent: Some(opponent.id),
        terms: game.terms,
        colour: Some(game.seats[side].colour),
        opponent_colour: Some(game.seats[!side].colour),
        start: game.start,
        contest,
        thread: if matches!(contest, Contest::GameAfter(_)) { ThreadWish::Never } else { ThreadWish::IfCrowded },
    };
    if issue::open_copy(cx, &details)?.is_some() {
        return Err(say!("rematch-waiting", name = &opponent.user).into());
    }
    issue::issue(cx, details, challenger.clone(), Some(opponent), game.language, caller.surroundings)
}
