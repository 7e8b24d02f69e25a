//! The buttons that follow a game with another. A rematch has the same terms and start, with colours swapped.

use super::caller::Caller;
use super::play;
use crate::app::challenges::issue;
use crate::app::context::Context;
use crate::app::games::start;
use crate::app::protocol::Handled;
use crate::model::{ChallengeDetails, GameId, HostedGame, Level, Member, NewGame, Player, Seat, Stamped};
use crate::rules::{BySide, Side};
use crate::text::say;

pub fn press(cx: &Context, caller: &Caller, game: Stamped<GameId>) -> Handled {
    let game = caller.game(game)?;
    let side = game.side_of(caller.user.id).ok_or(say!("not-your-game"))?;
    // The opponent is a member, and the terms are allowed, only where the game was played.
    if game.place.scope != caller.place.scope {
        return Err(say!("no-such-game").into());
    }
    match &game.seats[!side].player {
        Player::Member(opponent) => challenge_again(cx, caller, &game, side, opponent),
        Player::Razana(level) => play_again(cx, caller, &game, side, *level),
        Player::Former => Err(say!("rematch-nobody").into()),
    }
}

/// The next level, by the same rules and with the same colour.
pub fn next_level(cx: &Context, caller: &Caller, game: Stamped<GameId>) -> Handled {
    let game = caller.game(game)?;
    let side = game.side_of(caller.user.id).ok_or(say!("not-your-game"))?;
    let next = game.razana().and_then(|(_, level)| level.next()).ok_or(say!("stale-button"))?;
    play::run(cx, caller, Some(next), game.terms.rules, Some(game.seats[side].colour))
}

fn challenge_again(cx: &Context, caller: &Caller, game: &HostedGame, side: Side, opponent: &Member) -> Handled {
    let challenger = caller.enrol_to_play()?;
    let details = ChallengeDetails {
        place: caller.place,
        challenger: challenger.id,
        opponent: Some(opponent.id),
        terms: game.terms,
        colour: Some(game.seats[!side].colour),
        opponent_colour: Some(game.seats[side].colour),
        start: *game.play.game.start(),
    };
    if issue::open_copy(cx, &details)?.is_some() {
        return Err(say!("rematch-waiting", name = &opponent.user).into());
    }
    issue::issue(cx, details, challenger, Some(opponent), caller.public_language)
}

/// A game from a chosen position is practice, so there the player keeps their side and beats no level.
fn play_again(cx: &Context, caller: &Caller, game: &HostedGame, side: Side, level: Level) -> Handled {
    let start = *game.play.game.start();
    let is_practice = !start.is_usual_start();
    let own_side = if is_practice { side } else { !side };
    let players = BySide::facing(own_side, Player::Member(caller.enrol_to_play()?), Player::Razana(level));
    let rematch = NewGame {
        place: caller.place,
        terms: game.terms,
        language: caller.public_language,
        seats: BySide::from_fn(|side| Seat::new(players[side].clone(), game.seats[side].colour)),
        start,
        assisted: is_practice,
    };
    start::start(cx, rematch)
}
