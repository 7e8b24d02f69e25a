//! The parts of `/admin` that are for organisers too. Each act is said in the channel.

use super::announce;
use super::caller::Caller;
use crate::app::context::Context;
use crate::app::games::{access, clock, restore, save};
use crate::app::protocol::{Action, Button, Effect, Failure, Handled, Message, OrganiserCommand, Tone};
use crate::app::tournaments::{entries, results};
use crate::app::view::record;
use crate::model::{Act, GameId, HostedGame, Seconds, User};
use crate::rules::Side;
use crate::store;
use crate::store::voids::Voided;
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
        OrganiserCommand::Unvoid(game) => unvoid(cx, caller, &own_servers_game(cx, caller, game)?),
        OrganiserCommand::Export => export(cx, caller, None),
    }
}

/// An organiser can see their own games of other servers, but has no say there.
pub fn own_servers_game(cx: &Context, caller: &Caller, id: GameId) -> Result<HostedGame, Failure> {
    let game = access::by_number(cx.db, caller.viewer(), id)?;
    if game.place.scope == caller.place.scope { Ok(game) } else { Err(say!("no-such-game").into()) }
}

fn unvoid(cx: &Context, caller: &Caller, game: &HostedGame) -> Handled {
    if store::voids::find(cx.db, game.id)? == Some(Voided::Live) && results::is_settled(cx, game.id)? {
        return Err(say!("unvoid-settled", game = game.id).into());
    }
    announce::act(cx, caller, Act::Unvoided { game: game.id }, Some(game.place), restore::undo_void(cx, game)?)
}

/// Their live games go on.
fn bar(cx: &Context, caller: &Caller, player: &User, lift: bool) -> Handled {
    let scope = caller.place.scope;
    if store::bars::is_barred(cx.db, scope, player.id)? != lift {
        return Err(say!("bar-unchanged", name = player, lift = lift).into());
    }
    if lift && player.id == caller.user.id && !caller.manages_server {
        return Err(say!("bar-own").into());
    }
    store::bars::set_barred(cx.db, scope, player.id, !lift)?;
    if !lift && let Some(member) = store::people::find_member(cx.db, scope, player.id)? {
        entries::withdraw_from_all(cx, member.id)?;
    }
    let player = store::people::enrol(cx.db, scope, player)?.id;
    let news = store::news::channel(cx.db, scope)?.map(|news| news.place);
    announce::act(cx, caller, Act::Barred { player, lift }, news, Vec::new())
}

fn add_time(cx: &Context, caller: &Caller, mut game: HostedGame, minutes: u32, player: Option<&User>) -> Handled {
    let id = game.id;
    if !game.is_live() || !game.has_clock() {
        return Err(say!("time-no-clock", game = id).into());
    }
    if !(1..=OrganiserCommand::MOST_MINUTES).contains(&minutes) {
        return Err(say!("time-out-of-range", most = OrganiserCommand::MOST_MINUTES).into());
    }
    let side_of = |player: &User| game.side_of(player.id).ok_or(say!("time-not-a-player", name = player, game = id));
    let side = player.map(side_of).transpose()?;
    let mut effects = Vec::new();
    for side in side.map_or(Side::BOTH.to_vec(), |side| vec![side]) {
        effects.extend(clock::add_time(cx, &mut game, side, Seconds::minutes(minutes.into()))?);
    }
    effects.extend(save::quietly(cx, &mut game)?);
    let player = side.and_then(|side| game.member(side)).map(|member| member.id);
    let act = Act::AddedTime { game: id, minutes, player };
    announce::act(cx, caller, act, (!game.awaits_thread).then_some(game.place), effects)
}

/// With `before`, the file holds only games that are older.
pub fn export(cx: &Context, caller: &Caller, before: Option<GameId>) -> Handled {
    caller.ensure_organiser()?;
    let mut ids = store::games::latest_in(cx.db, caller.place.scope, before, GAMES_IN_A_FILE + 1)?;
    let continues_before = (ids.len() > GAMES_IN_A_FILE).then(|| ids[GAMES_IN_A_FILE - 1]);
    ids.truncate(GAMES_IN_A_FILE);
    let mut records = Vec::new();
    for &id in ids.iter().rev() {
        records.extend(access::find_played(cx.db, caller.viewer(), id)?.as_ref().map(record::of_game));
    }
    let message = Message::from(say!("server-games", count = records.len()));
    let message = if records.is_empty() { message } else { message.file(record::file_of("games.txt", records)) };
    let older = |game| Button::new(Tone::Main, say!("privacy-export-older"), Action::ServerGamesBefore { game });
    Ok(vec![Effect::Whisper(message.buttons(continues_before.map(older)))])
}
