//! A game's menu, and the private board that it leads to.

use strum::VariantArray;

use super::choices::{Choices, Guidance};
use super::controls::Keypad;
use super::{board, matches};
use crate::app::protocol::{Action, Button, MenuItem, Message, Tone};
use crate::model::{HostedGame, OfferKind, Switch};
use crate::rules::Side;
use crate::text::say;

/// `side` is missing for somebody who is only watching.
pub fn menu(game: &HostedGame, side: Option<Side>) -> Message {
    let stamped = game.stamped();
    let mut items = Vec::new();
    for &item in MenuItem::VARIANTS.iter().filter(|&&item| side.is_some() && is_offered(game, item)) {
        let tone = if item == MenuItem::Resign { Tone::Danger } else { Tone::Main };
        items.push(Button::new(
            tone,
            say!("menu-item", item = <&str>::from(item)),
            Action::MenuItem { game: stamped, revision: game.revision, item },
        ));
    }
    if side == Some(!game.to_move()) && game.allows_queued_replies() {
        items.push(Button::new(Tone::Main, say!("reply-menu"), Action::Replies { game: stamped }));
    }
    if side.is_some() && game.slot.is_some() {
        items.push(matches::leave_button(game));
    }
    let bottom = !side.map_or(game.bottom(), |side| game.bottom_for(side));
    let mut views = vec![Button::new(Tone::Quiet, say!("button-other-side"), Action::View { game: stamped, bottom })];
    if side == Some(Side::Dark) && game.razana().is_none() {
        let on = game.dark_plays_from_own_side;
        let label = say!("switch", switch = <&str>::from(Switch::OwnSide), on = on);
        views.push(Button::new(
            if on { Tone::Go } else { Tone::Quiet },
            label,
            Action::OwnSide { game: stamped, on: !on },
        ));
    }
    Message::from(say!("menu-heading", game = game.id)).buttons(items).buttons(views)
}

/// An open offer is answered on the board.
fn is_offered(game: &HostedGame, item: MenuItem) -> bool {
    match item {
        MenuItem::Hint => !game.is_competitive(),
        MenuItem::Draw => game.offers.open(OfferKind::Draw).is_none(),
        MenuItem::Undo | MenuItem::Resign => true,
    }
}

/// The player to move can play on it.
pub fn private_board(game: &HostedGame, side: Option<Side>, bottom: Side) -> Message {
    let stamped = game.stamped();
    let mut message =
        Message::from(say!("seen-from", colour = game.seats[bottom].colour)).picture(board::picture(game, bottom));
    if !game.is_live() {
        return message;
    }
    if side == Some(game.to_move()) {
        let choices = match Choices::of(&game.play, Guidance::Full) {
            // A row's label gives only an arrow, which `/move` would read by the public board.
            Choices::Rows(movers) if bottom != game.bottom() => Choices::Stones(movers),
            choices => choices,
        };
        message.lines.push(choices.prompt(&game.play));
        let action = |gesture| Action::MoveInView { game: stamped, revision: game.revision, bottom, gesture };
        message = message.rows(Keypad { bottom, guidance: Guidance::Full, action }.rows(&game.play, &choices));
    } else if game.awaits_razana().is_none() {
        message.lines.push(say!("view-refresh"));
    }
    message.buttons([Button::new(Tone::Quiet, say!("button-refresh"), Action::View { game: stamped, bottom })])
}
