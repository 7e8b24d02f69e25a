//! `/lobby`. Everything in it is a link, so that Discord decides who may open it.

use super::{matches, names, pager};
use crate::app::protocol::{Action, Button, Message, Tone};
use crate::model::{
    BETWEEN_CALLS, Challenge, Contest, HostedGame, LobbySection, Seconds, Timestamp, User, UserId, View,
};
use crate::rules::Side;
use crate::text::{Phrase, Value, say};

/// Some of a section's lines.
pub struct Excerpt {
    pub section: LobbySection,
    pub lines: Vec<Phrase>,
    /// How many the section has in all.
    pub total: usize,
}

/// `game` is live, or else the latest of a match that is waiting.
pub fn own_turn(game: &HostedGame, view: &View, user: UserId, deadline: Option<Timestamp>) -> Phrase {
    let name = names::of_side(game, !game.side_of(user).unwrap_or(Side::Light));
    let link = names::link(game, view);
    match deadline {
        _ if !game.is_live() => say!("lobby-match", game = link, name = name),
        Some(deadline) => say!("lobby-turn-by", game = link, name = name, deadline = deadline),
        None => say!("lobby-turn", game = link, name = name),
    }
}

pub fn challenge(challenge: &Challenge, challenger: &User, view: &View) -> Phrase {
    let details = challenge.details;
    let link = Value::Link { text: say!("lobby-answer"), place: details.place, message: view.message_id() };
    let terms = match details.contest {
        Contest::Match(format) => matches::short_terms(details.terms, format),
        Contest::Game | Contest::GameAfter(_) => names::of_terms(details.terms),
    };
    say!("lobby-challenge", link = link, name = challenger, to_you = details.opponent.is_some(), terms = terms)
}

/// To the channel, since the board is replaced with every turn.
pub fn live_game(game: &HostedGame) -> Phrase {
    let [light, dark] = Side::BOTH.map(|side| names::of_side(game, side));
    let number = game.play.game.position().move_number();
    say!("lobby-game", game = names::link(game, &View::default()), light = light, dark = dark, number = number)
}

fn heading(excerpt: &Excerpt) -> Phrase {
    say!("lobby-section", section = <&str>::from(excerpt.section), count = excerpt.total)
}

/// `wants_pings` is the caller's choice in this server.
pub fn overview(excerpts: Vec<Excerpt>, wants_pings: bool) -> Message {
    let mut lines = vec![say!("lobby-heading")];
    let mut more = Vec::new();
    if excerpts.is_empty() {
        lines.push(say!("lobby-empty"));
    }
    for excerpt in excerpts {
        lines.push(say!("lobby-subheading", title = heading(&excerpt)));
        if excerpt.total > excerpt.lines.len() {
            more.push(Button::new(
                Tone::Main,
                heading(&excerpt),
                Action::LobbyPage { section: excerpt.section, page: 0 },
            ));
        }
        lines.extend(excerpt.lines);
    }
    lines.push(say!("lobby-pings", on = wants_pings, hours = (BETWEEN_CALLS.0 / Seconds::hours(1).0) as u32));
    let tone = if wants_pings { Tone::Go } else { Tone::Quiet };
    Message::of(lines).buttons(more).buttons([
        Button::new(Tone::Main, say!("lobby-seek"), Action::Seek {}),
        Button::new(tone, say!("lobby-ping-me", on = wants_pings), Action::Lookout { on: !wants_pings }),
        Button::new(Tone::Quiet, say!("button-refresh"), Action::Lobby {}),
    ])
}

/// `number` counts from 0.
pub fn page(excerpt: Excerpt, number: u32, has_more: bool) -> Message {
    let mut buttons = vec![Button::new(Tone::Main, say!("lobby-back"), Action::Lobby {})];
    buttons.extend(pager::buttons(number, has_more, |page| Action::LobbyPage { section: excerpt.section, page }));
    Message::of([say!("heading", title = heading(&excerpt))].into_iter().chain(excerpt.lines)).buttons(buttons)
}
