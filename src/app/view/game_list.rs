//! One page of a member's games.

use super::{names, pager};
use crate::app::protocol::{Action, Button, Message, Tone};
use crate::model::{GameResult, HostedGame, Member, View};
use crate::rules::Side;
use crate::text::{Phrase, say};

/// `number` counts from 0.
pub fn page(member: &Member, games: &[(HostedGame, View)], number: u32, has_more: bool) -> Message {
    let mut lines = vec![say!("games-heading", name = &member.user)];
    lines.extend(games.iter().map(|(game, view)| line(member, game, view)));
    if games.is_empty() {
        lines.push(say!("no-games-yet", name = &member.user));
    }
    let buttons = pager::buttons(number, has_more, |page| Action::Games { member: member.id, page });
    let can_be_reviewed = games.iter().map(|(game, _)| game).filter(|game| !game.is_live() && !game.turns().is_empty());
    let review = |game: &HostedGame| {
        Button::new(Tone::Main, say!("games-review", game = game.id), Action::Review { game: game.stamped() })
    };
    Message::of(lines).buttons(can_be_reviewed.map(review)).buttons(buttons)
}

fn line(member: &Member, game: &HostedGame, view: &View) -> Phrase {
    let side = game.side_of(member.user.id).unwrap_or(Side::Light);
    let opponent = names::of_side(game, !side);
    match game.end {
        None => say!("games-live", game = names::link(game, view), name = opponent, to_move = side == game.to_move()),
        Some(end) => {
            let result = GameResult::of(end.outcome, side).map_or("void", <&str>::from);
            say!("games-past", game = game.id, result = result, name = opponent, when = end.at)
        }
    }
}
