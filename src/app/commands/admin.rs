//! `/admin`. A front end may hide it from others, but every action checks the permission again.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::games::{access, finish};
use crate::app::protocol::{Action, AdminCommand, Button, Effect, Failure, Handled, Message, Tone};
use crate::app::standings::seasons;
use crate::app::view::names;
use crate::app::{news, outbox};
use crate::model::{ChannelId, GameId, HostedGame, NewsChannel, Notice, NoticeKind, Place, Scope, Season, Stamped};
use crate::rules::Side;
use crate::store;
use crate::text::{Phrase, Value, say};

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
        AdminCommand::Void(game) => return ask_to_void(cx, caller, game),
        AdminCommand::Season => {
            let season = store::servers::season(cx.db, scope)?;
            return ask(say!("admin-season-ask", season = season.0), Action::EndSeason { season });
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
    Ok(vec![Effect::Whisper(Message::of([summary, news]))])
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

fn ask(question: Phrase, action: Action) -> Handled {
    let confirm = Button::new(Tone::Danger, say!("confirm"), action);
    Ok(vec![Effect::Whisper(Message::from(question).buttons([confirm]))])
}

fn ensure_voidable(caller: &Caller, game: &HostedGame) -> Result<(), Failure> {
    // A manager can see their own games of other servers, but has no say there.
    if game.place.scope != caller.place.scope {
        return Err(say!("no-such-game").into());
    }
    if game.outcome().is_some_and(|outcome| !outcome.counts()) {
        return Err(say!("admin-void-done", game = game.id).into());
    }
    Ok(())
}

fn ask_to_void(cx: &Context, caller: &Caller, id: GameId) -> Handled {
    let game = access::by_number(cx.db, caller.viewer(), id)?;
    ensure_voidable(caller, &game)?;
    let light = names::of_side(&game, Side::Light);
    let dark = names::of_side(&game, Side::Dark);
    ask(say!("admin-void-ask", game = id, light = light, dark = dark), Action::Void { game: game.stamped() })
}

pub fn void(cx: &Context, caller: &Caller, game: Stamped<GameId>) -> Handled {
    ensure_manager(caller)?;
    let game = caller.game(game)?;
    ensure_voidable(caller, &game)?;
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
    for place in [caller.place].into_iter().chain(news.filter(|news| news.channel != caller.place.channel)) {
        let notice = Notice { place, language: caller.public_language, kind: NoticeKind::SeasonEnded(season) };
        effects.push(outbox::owe_notice(cx, notice)?);
    }
    Ok(effects)
}
