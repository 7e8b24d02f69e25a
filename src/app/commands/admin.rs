//! `/admin`. A front end may hide it from others, but every action checks the permission again.

use super::caller::Caller;
use super::{announce, confirm, organiser};
use crate::app::context::Context;
use crate::app::games::finish;
use crate::app::news;
use crate::app::protocol::{Action, AdminCommand, Effect, Failure, Handled, Message};
use crate::app::standings::seasons;
use crate::app::view::names;
use crate::model::{ChannelId, GameId, HostedGame, NewsChannel, NoticeKind, Place, Scope, Season, Stamped};
use crate::rules::Side;
use crate::store;
use crate::text::{Value, say};

/// As many as can be named in one refusal.
const MOST_GAME_CHANNELS: usize = 50;

pub fn run(cx: &Context, caller: &Caller, command: AdminCommand) -> Handled {
    ensure_manager(caller)?;
    let scope = caller.place.scope;
    match command {
        AdminCommand::Show => {}
        AdminCommand::Allow(channel) => allow(cx, scope, channel)?,
        AdminCommand::Disallow(channel) => disallow(cx, scope, channel)?,
        AdminCommand::Anywhere => store::servers::allow_anywhere(cx.db, scope)?,
        AdminCommand::Language(language) => store::servers::set_language(cx.db, scope, language)?,
        AdminCommand::News(None) => news::stop(cx, scope)?,
        AdminCommand::News(Some(channel)) => {
            let place = Place { scope, channel, has_bot: true };
            news::start(cx, NewsChannel { place, language: caller.public_language })?;
        }
        AdminCommand::Organiser(role) => store::servers::set_organiser_role(cx.db, scope, role)?,
        AdminCommand::Void(game) => return ask_to_void(cx, caller, game),
        AdminCommand::Season => {
            let season = store::servers::season(cx.db, scope)?;
            return confirm::ask(say!("admin-season-ask", season = season.0), Action::EndSeason { season });
        }
    }
    let channels = store::servers::game_channels(cx.db, scope)?;
    let summary = say!(
        "admin-summary",
        count = channels.len(),
        channels = Value::Channels(channels),
        language = names::of_language(store::servers::language(cx.db, scope)?),
        season = store::servers::season(cx.db, scope)?.0,
    );
    let news = match store::news::channel(cx.db, scope)? {
        Some(NewsChannel { place, .. }) => {
            say!(
                "admin-news",
                channel = Value::Channels(vec![place.channel]),
                stuck = news::failing(cx.db, scope)?.is_some()
            )
        }
        None => say!("admin-no-news"),
    };
    let organisers = match store::servers::organiser_role(cx.db, scope)? {
        Some(role) => say!("admin-organisers", role = Value::Role(role)),
        None => say!("admin-no-organisers"),
    };
    Ok(vec![Effect::Whisper(Message::of([summary, news, organisers]))])
}

fn ensure_manager(caller: &Caller) -> Result<(), Failure> {
    let is_manager = caller.manages_server && caller.place.scope.is_server();
    if is_manager { Ok(()) } else { Err(say!("admin-only").into()) }
}

fn allow(cx: &Context, scope: Scope, channel: ChannelId) -> Result<(), Failure> {
    if store::servers::game_channels(cx.db, scope)?.len() >= MOST_GAME_CHANNELS {
        return Err(say!("admin-too-many-channels", most = MOST_GAME_CHANNELS).into());
    }
    Ok(store::servers::allow_channel(cx.db, scope, channel)?)
}

fn disallow(cx: &Context, scope: Scope, channel: ChannelId) -> Result<(), Failure> {
    if !store::servers::game_channels(cx.db, scope)?.contains(&channel) {
        return Err(say!("admin-not-listed").into());
    }
    Ok(store::servers::disallow_channel(cx.db, scope, channel)?)
}

fn find_voidable(cx: &Context, caller: &Caller, id: GameId) -> Result<HostedGame, Failure> {
    let game = organiser::own_servers_game(cx, caller, id)?;
    if !game.can_be_voided() {
        return Err(say!("admin-void-done", game = game.id).into());
    }
    Ok(game)
}

fn ask_to_void(cx: &Context, caller: &Caller, id: GameId) -> Handled {
    let game = find_voidable(cx, caller, id)?;
    let light = names::of_side(&game, Side::Light);
    let dark = names::of_side(&game, Side::Dark);
    confirm::ask(say!("admin-void-ask", game = id, light = light, dark = dark), Action::Void { game: game.stamped() })
}

pub fn void(cx: &Context, caller: &Caller, game: Stamped<GameId>) -> Handled {
    ensure_manager(caller)?;
    let game = find_voidable(cx, caller, caller.game(game)?.id)?;
    store::voids::keep(cx.db, &game)?;
    let mut effects = vec![Effect::Rewrite(say!("admin-void-done", game = game.id).into())];
    effects.extend(finish::void(cx, game)?);
    Ok(effects)
}

/// The button names the season that it ends, so that pressing it twice ends one.
pub fn end_season(cx: &Context, caller: &Caller, season: Season) -> Handled {
    ensure_manager(caller)?;
    let current = store::servers::season(cx.db, caller.place.scope)?;
    if season != current {
        return Err(say!("no-such-season", current = current.0).into());
    }
    seasons::end(cx, caller.place.scope, season)?;
    let news = store::news::channel(cx.db, caller.place.scope)?.map(|news| news.place);
    let mut effects = vec![Effect::Rewrite(say!("season-ended", season = season.0).into())];
    effects.extend(announce::notice(cx, caller, &NoticeKind::SeasonEnded(season), news)?);
    Ok(effects)
}
