//! The parts of `/admin` that are for organisers too. Each act is said in the channel.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::games::{access, clock, restore, save};
use crate::app::protocol::{Action, Button, Effect, Failure, Handled, Message, OrganiserCommand, Tone};
use crate::app::tournaments::entries;
use crate::app::view::record;
use crate::model::{GameId, HostedGame, Seconds, User};
use crate::rules::Side;
use crate::store;
use crate::text::say;

/// Few enough for the file to be within the size that the bot reads back.
const GAMES_IN_A_FILE: usize = 500;

pub fn run(cx: &Context, caller: &Caller, command: &OrganiserCommand) -> Handled {
    caller.ensure_organiser()?;
    match *command {
        OrganiserCommand::Bar { ref player, lift } => bar(cx, caller, player, lift),
        OrganiserCommand::AddTime { game, minutes, ref player } => {
            add_time(cx, caller, own_servers_game(cx, caller, game)?, minutes, player.as_ref())
        }
        OrganiserCommand::Unvoid(game) => {
            let effects = restore::undo_void(cx, &own_servers_game(cx, caller, game)?)?;
            Ok(caller.announce(say!("act-unvoided", game = game), effects))
        }
        OrganiserCommand::Export => export(cx, caller, None),
    }
}

/// An organiser can see their own games of other servers, but has no say there.
pub fn own_servers_game(cx: &Context, caller: &Caller, id: GameId) -> Result<HostedGame, Failure> {
    let game = access::by_number(cx.db, caller.viewer(), id)?;
    if game.place.scope == caller.place.scope { Ok(game) } else { Err(say!("no-such-game").into()) }
}

/// Their live games go on.
fn bar(cx: &Context, caller: &Caller, player: &User, lift: bool) -> Handled {
    let scope = caller.place.scope;
    if store::bars::is_barred(cx.db, scope, player.id)? != lift {
        return Err(say!("bar-unchanged", name = player, lift = lift).into());
    }
    store::bars::set_barred(cx.db, scope, player.id, !lift)?;
    if !lift && let Some(member) = store::people::find_member(cx.db, scope, player.id)? {
        entries::withdraw_everywhere(cx, member.id)?;
    }
    Ok(caller.announce(say!("act-barred", name = player, lift = lift), Vec::new()))
}

fn add_time(cx: &Context, caller: &Caller, mut game: HostedGame, minutes: u32, player: Option<&User>) -> Handled {
    let id = game.id;
    if !game.is_live() || !game.has_clock() {
        return Err(say!("time-no-clock", game = id).into());
    }
    if !(1..=OrganiserCommand::MOST_MINUTES).contains(&minutes) {
        return Err(say!("time-out-of-range", most = OrganiserCommand::MOST_MINUTES).into());
    }
    let (sides, act) = match player {
        Some(player) => (
            vec![game.side_of(player.id).ok_or(say!("time-not-a-player", name = player, game = id))?],
            say!("act-added-time", minutes = minutes, name = player, game = id),
        ),
        None => (Side::BOTH.to_vec(), say!("act-added-time-to-both", minutes = minutes, game = id)),
    };
    let mut effects = Vec::new();
    for side in sides {
        effects.extend(clock::add_time(cx, &mut game, side, Seconds::minutes(minutes.into()))?);
    }
    effects.extend(save::quietly(cx, &mut game)?);
    Ok(caller.announce(act, effects))
}

/// With `before`, the file holds only games that are older.
pub fn export(cx: &Context, caller: &Caller, before: Option<GameId>) -> Handled {
    caller.ensure_organiser()?;
    let mut ids = store::games::latest_in(cx.db, caller.place.scope, before, GAMES_IN_A_FILE + 1)?;
    let continues_before = (ids.len() > GAMES_IN_A_FILE).then(|| ids[GAMES_IN_A_FILE - 1]);
    ids.truncate(GAMES_IN_A_FILE);
    let mut records = Vec::new();
    for &id in ids.iter().rev() {
        let played = access::find(cx.db, caller.viewer(), id)?.filter(|game| !game.turns().is_empty());
        records.extend(played.as_ref().map(record::of_game));
    }
    let message = Message::from(say!("server-games", count = records.len()));
    let message = if records.is_empty() { message } else { message.file(record::file_of("games.txt", records)) };
    let older = |game| Button::new(Tone::Main, say!("privacy-export-older"), Action::ServerGamesBefore { game });
    Ok(vec![Effect::Whisper(message.buttons(continues_before.map(older)))])
}
