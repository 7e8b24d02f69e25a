//! What players, games and terms are called.

use std::collections::HashMap;

use crate::model::{HostedGame, Language, MemberId, Pace, Player, Terms, TimeControl, UserId, View};
use crate::rules::Side;
use crate::text::{Phrase, Value, say};

pub const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// Every entrant of a tournament.
pub type Names = HashMap<MemberId, Player>;

pub fn of_player(player: &Player) -> Value {
    match player {
        Player::Member(member) => (&member.user).into(),
        Player::Razana(_) => say!("razana").into(),
        Player::Former => say!("former-player").into(),
    }
}

pub fn of_side(game: &HostedGame, side: Side) -> Value {
    of_player(&game.seats[side].player)
}

/// A player's name, or a mention if they are to be pinged.
pub fn to_address(game: &HostedGame, side: Side, pings: &[UserId]) -> Value {
    match game.member(side) {
        Some(member) if pings.contains(&member.user.id) => Value::Mention(member.user.clone()),
        _ => of_side(game, side),
    }
}

/// The game's number, leading to its board.
pub fn link(game: &HostedGame, view: &View) -> Value {
    Value::Link { text: say!("verbatim", text = game.id), place: game.place, message: view.message_id() }
}

pub fn of_pace(pace: Pace) -> Phrase {
    match pace.control() {
        // Fluent's variant keys cannot begin with a digit.
        TimeControl::PerTurn(_) => say!("pace", pace = format!("t{}", <&str>::from(pace))),
        TimeControl::Bank { initial, increment } => {
            say!("pace-bank", minutes = initial.0 as u32 / 60, seconds = increment.0 as u32)
        }
    }
}

pub fn of_terms(terms: Terms) -> Phrase {
    say!("terms", rules = terms.rules, rated = terms.rated, pace = of_pace(terms.pace))
}

/// Without a language, the automatic choice.
pub fn of_language(language: Option<Language>) -> Phrase {
    say!("language", language = language.map_or("auto", <&str>::from))
}
