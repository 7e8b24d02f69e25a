//! Starting a game.

use super::{save, turn};
use crate::app::context::{Context, Event};
use crate::app::protocol::{Failure, Handled};
use crate::model::{ChallengeId, HostedGame, Member, NewGame, Venue, ViewSubject};
use crate::rules::Side;
use crate::store::{self, Db};
use crate::text::say;

/// For one person, everywhere together.
const MOST_LIVE_GAMES: usize = 50;

/// Starts the game, unless a player is busy in its channel or has too many.
pub fn start(cx: &Context, new: NewGame) -> Handled {
    begin(cx, add(cx, new)?)
}

/// As [`start`], and the board or the card takes the place of the challenge's message. That stays until there is one
/// for all to see, or else becomes it.
pub fn start_from(cx: &Context, new: NewGame, challenge: ChallengeId) -> Handled {
    let game = add(cx, new)?;
    let successor = game.thread.filter(|_| game.awaits_thread).map_or(ViewSubject::Game(game.id), ViewSubject::Card);
    let effects = begin(cx, game)?;
    store::views::hand_over(cx.db, ViewSubject::Challenge(challenge), successor)?;
    Ok(effects)
}

fn begin(cx: &Context, game: HostedGame) -> Handled {
    let thread = game.thread;
    let mut effects = turn::begin(cx, game)?;
    if let Some(thread) = thread {
        effects.push(save::card(cx, thread)?);
    }
    Ok(effects)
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
        ensure_room(cx.db, member)?;
    }
    if let Some(slot) = new.slot {
        cx.raise(Event::MatchGameStarted(slot));
    }
    let game = store::games::add(cx.db, new, cx.new_stamp(), cx.now)?;
    tracing::Span::current().record("game", game.id.0);
    Ok(game)
}

pub fn ensure_room(db: &Db, member: &Member) -> Result<(), Failure> {
    if store::games::live_of_person(db, member.person)?.len() >= MOST_LIVE_GAMES {
        return Err(say!("too-many-games", name = &member.user, most = MOST_LIVE_GAMES).into());
    }
    Ok(())
}
