//! Starting a game.

use super::turn;
use crate::app::context::{Context, Event};
use crate::app::outbox;
use crate::app::protocol::{Failure, Handled};
use crate::model::{ChallengeId, GameId, HostedGame, Member, NewGame, Scope, Seconds, Venue, ViewSubject};
use crate::rules::Side;
use crate::store::{self, Db};
use crate::text::say;

/// For one person, everywhere together.
const MOST_LIVE_GAMES: usize = 50;

/// Starts the game, unless a player is busy in its channel, has too many or is barred.
pub fn start(cx: &Context, new: NewGame) -> Handled {
    turn::begin_with_card(cx, add(cx, new)?)
}

/// As [`start`], and the board or the card takes the place of the challenge's message. That stays until there is one
/// for all to see, or else becomes it.
pub fn start_from(cx: &Context, new: NewGame, challenge: ChallengeId) -> Handled {
    let game = add(cx, new)?;
    let successor = game.thread.filter(|_| game.awaits_thread).map_or(ViewSubject::Game(game.id), ViewSubject::Card);
    let effects = turn::begin_with_card(cx, game)?;
    store::views::hand_over(cx.db, ViewSubject::Challenge(challenge), successor)?;
    Ok(effects)
}

/// For one of many games that start together, each in a new thread. Its card is sent after `wait`. It has been agreed
/// to long before, so no limit on its players' games applies.
pub fn start_after(cx: &Context, new: NewGame, wait: Seconds) -> Result<GameId, Failure> {
    let game = store::games::add(cx.db, new, cx.new_stamp(), cx.now)?;
    let HostedGame { id, thread, .. } = game;
    turn::begin_with_card(cx, game)?;
    if let Some(thread) = thread {
        outbox::leave_until(cx, ViewSubject::Card(thread), cx.now + wait)?;
    }
    Ok(id)
}

fn add(cx: &Context, new: NewGame) -> Result<HostedGame, Failure> {
    for side in Side::BOTH {
        let Some(member) = new.seats[side].player.member() else { continue };
        // A second game in one channel would make `/move` ambiguous.
        if !matches!(new.venue, Venue::NewThread { .. })
            && store::games::live_game_of(cx.db, member.id, new.place.channel)?.is_some()
        {
            return Err(say!("opponent-busy", name = &member.user).into());
        }
        ensure_free(cx.db, new.place.scope, member)?;
    }
    if let Some(slot) = new.slot {
        cx.raise(Event::MatchGameStarted(slot));
    }
    let game = store::games::add(cx.db, new, cx.new_stamp(), cx.now)?;
    tracing::Span::current().record("game", game.id.0);
    Ok(game)
}

pub fn ensure_not_barred(db: &Db, scope: Scope, member: &Member) -> Result<(), Failure> {
    if store::bars::is_barred(db, scope, member.user.id)? {
        return Err(say!("barred", name = &member.user).into());
    }
    Ok(())
}

/// Checks that the member may start another game.
pub fn ensure_free(db: &Db, scope: Scope, member: &Member) -> Result<(), Failure> {
    ensure_not_barred(db, scope, member)?;
    if store::games::live_of_person(db, member.person)?.len() >= MOST_LIVE_GAMES {
        return Err(say!("too-many-games", name = &member.user, most = MOST_LIVE_GAMES).into());
    }
    Ok(())
}
