//! `/admin`. Discord hides it from others, but a server can override that, so each action checks again.

use super::settings::language_name;
use super::{Action, Button, Call, Effect, Failure, Handled, Message, Tone, lifecycle, view};
use crate::model::{ChannelId, GameId, Language, Match, Season};
use crate::rules::Side;
use crate::text::{Phrase, Value, say};

/// As many as can be named in one refusal.
const MOST_GAME_CHANNELS: usize = 50;

#[derive(Clone, Copy, Debug)]
pub enum AdminCommand {
    Show,
    Allow(ChannelId),
    Disallow(ChannelId),
    Anywhere,
    Language(Option<Language>),
    Void(GameId),
    Season,
}

fn ensure_manager(call: &Call) -> Result<(), Failure> {
    if call.manages_server && call.place.is_in_server() && call.place.has_bot {
        Ok(())
    } else {
        Err(say!("admin-only").into())
    }
}

pub fn run(call: &Call, command: AdminCommand) -> Handled {
    ensure_manager(call)?;
    let server = call.place.server;
    let mut channels = call.db.game_channels(server)?;
    match command {
        AdminCommand::Show => {}
        AdminCommand::Allow(_) if channels.len() >= MOST_GAME_CHANNELS => {
            return Err(say!("admin-too-many-channels", most = MOST_GAME_CHANNELS).into());
        }
        AdminCommand::Allow(channel) => channels.push(channel),
        AdminCommand::Disallow(channel) if !channels.contains(&channel) => {
            return Err(say!("admin-not-listed").into());
        }
        AdminCommand::Disallow(channel) => channels.retain(|&other| other != channel),
        AdminCommand::Anywhere => channels.clear(),
        AdminCommand::Language(language) => call.db.set_server_language(server, language)?,
        AdminCommand::Void(id) => {
            let game = voidable(call, id)?;
            let question = say!(
                "admin-void-ask",
                game = id,
                light = view::name(&game, Side::Light),
                dark = view::name(&game, Side::Dark)
            );
            return ask(question, Action::Void { game: id });
        }
        AdminCommand::Season => {
            let season = call.db.season(server)?;
            return ask(say!("admin-season-ask", season = season.0), Action::EndSeason { season });
        }
    }
    call.db.set_game_channels(server, &channels)?;
    let channels = call.db.game_channels(server)?;
    let summary = say!(
        "admin-summary",
        count = channels.len(),
        channels = Value::Channels(channels),
        language = language_name(call.db.server_language(server)?),
        season = call.db.season(server)?.0,
    );
    Ok(vec![Effect::Whisper(summary.into())])
}

fn ask(question: Phrase, action: Action) -> Handled {
    Ok(vec![Effect::Whisper(Message::from(question).buttons([Button::new(Tone::Danger, say!("confirm"), action)]))])
}

fn voidable(call: &Call, id: GameId) -> Result<Match, Failure> {
    let game = Some(call.game(id)?).filter(|game| game.outcome.is_none_or(|outcome| outcome.counts()));
    Ok(game.ok_or(say!("admin-void-done", game = id))?)
}

pub fn void(call: &Call, id: GameId) -> Handled {
    ensure_manager(call)?;
    let done = Effect::Rewrite(say!("admin-void-done", game = id).into());
    Ok([done].into_iter().chain(lifecycle::void(call, voidable(call, id)?)?).collect())
}

/// The button names the season that it ends, so that pressing it twice ends one.
pub fn end_season(call: &Call, season: Season) -> Handled {
    ensure_manager(call)?;
    let done = say!("season-ended", season = season.0);
    if call.db.season(call.place.server)? != season {
        return Err(done.into());
    }
    call.db.end_season(call.place.server, season, call.now)?;
    Ok(vec![Effect::Rewrite(done.clone().into()), call.post(done.into())])
}
