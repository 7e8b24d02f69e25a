//! The card that stands for a thread's game in the channel where it was asked for.

use super::{matches, names, result};
use crate::app::protocol::Message;
use crate::model::{GameThread, HostedGame, Match};
use crate::rules::Side;
use crate::text::{Phrase, Value, say};

/// It ends in the game's number, by which it can be found again.
pub fn thread_name(game: &HostedGame) -> Phrase {
    let [light, dark] = Side::BOTH.map(|side| names::of_side(game, side));
    say!("thread-name", light = light, dark = dark, game = game.id)
}

pub fn card(thread: &GameThread, latest: &HostedGame, in_match: Option<&Match>) -> Message {
    let [light, dark] = Side::BOTH.map(|side| names::of_side(latest, side));
    let mut lines = vec![match thread.opened {
        Some(Ok(channel)) => say!("card", light = light, dark = dark, thread = Value::Channels(vec![channel])),
        // The number tells it from the card of another game of theirs, if it must be found again.
        _ => say!("card-unlinked", light = light, dark = dark, game = latest.id),
    }];
    match thread.opened {
        None if latest.is_live() => lines.push(say!("card-opening")),
        Some(Err(fault)) => {
            let has_come_here = !latest.awaits_thread && latest.place.channel == thread.place.channel;
            lines.push(say!("card-failed", fault = <&str>::from(fault), busy = !has_come_here));
        }
        _ => {}
    }
    match in_match {
        Some(played) => {
            lines.push(matches::score(played, latest));
            lines.extend(matches::sequel(played, latest).filter(|_| played.end.is_some()));
        }
        None => lines.extend(latest.outcome().map(|outcome| result::line(latest, outcome, &[]))),
    }
    Message::of(lines)
}

/// Where these games are, which have left a channel for threads. Nothing if there are none.
pub fn directions(games: &[HostedGame]) -> Option<Phrase> {
    let open: Vec<_> = games.iter().filter(|game| !game.awaits_thread).map(|game| game.place.channel).collect();
    if open.is_empty() {
        return games.first().map(|_| say!("thread-on-its-way"));
    }
    Some(say!("game-in-thread", threads = Value::Channels(open)))
}
