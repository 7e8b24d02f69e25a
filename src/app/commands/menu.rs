//! The Menu under a live board, and the private board that it leads to.

use super::caller::Caller;
use super::{draw, hint, moves, pressed, resign, settings, undo};
use crate::app::context::Context;
use crate::app::games::access;
use crate::app::protocol::{Continuation, Effect, Handled, MenuItem, Pressed};
use crate::app::view::menu;
use crate::model::{GameId, Gesture, Preferences, Revision, Stamped, ViewSubject};
use crate::rules::Side;
use crate::text::say;

/// It may be a board's only button, so it also brings that board up to date. That cuts Razana's steps short.
pub fn open(caller: &Caller, game: Stamped<GameId>, revision: Revision, pressed: Pressed) -> Handled {
    let game = caller.game(game)?;
    let menu = Effect::Whisper(if game.is_live() {
        menu::menu(&game, game.side_of(caller.user.id))
    } else {
        say!("game-is-over").into()
    });
    Ok(match pressed {
        Pressed::Public(board) if revision != game.revision => {
            pressed::in_order(caller, menu, Effect::ShowWithCopy(ViewSubject::Game(game.id), board))
        }
        _ => vec![menu],
    })
}

/// The menu stays, and any answer comes in a message of its own.
pub fn choose(cx: &Context, caller: &Caller, game: Stamped<GameId>, revision: Revision, item: MenuItem) -> Handled {
    let game = caller.game(game)?;
    let side = caller.side_in(&game)?;
    match item {
        // These two can act at once, and what they do depends on the turns and offers since.
        MenuItem::Undo | MenuItem::Draw if revision != game.revision => {
            let mut current = menu::menu(&game, Some(side));
            current.lines.push(say!("menu-outdated"));
            Ok(vec![Effect::Rewrite(current)])
        }
        MenuItem::Hint => hint::in_game(cx, caller, &game),
        MenuItem::Undo => undo::run(cx, caller, game),
        MenuItem::Draw => draw::run(cx, caller, game),
        MenuItem::Resign => resign::ask(caller, &game),
    }
}

pub fn play_from_own_side(cx: &Context, caller: &Caller, wanted: Stamped<GameId>, on: bool) -> Handled {
    caller.side_in(&caller.game(wanted)?)?;
    let mut effects = settings::store_and_redraw(cx, caller, Preferences { own_side: on, ..caller.preferences })?;
    let game = caller.game(wanted)?;
    effects.insert(0, Effect::Rewrite(menu::menu(&game, game.side_of(caller.user.id))));
    Ok(effects)
}

/// Without `bottom`, from the side that the public board does not have there.
pub fn view(caller: &Caller, game: Stamped<GameId>, bottom: Option<Side>) -> Handled {
    let game = caller.game(game)?;
    let board = menu::private_board(&game, game.side_of(caller.user.id), bottom.unwrap_or(!game.bottom()));
    Ok(vec![Effect::Rewrite(board)])
}

/// An old button only brings its private board up to date.
pub fn move_in_view(
    cx: &Context,
    caller: &Caller,
    wanted: Stamped<GameId>,
    revision: Revision,
    bottom: Side,
    gesture: &Gesture,
) -> Handled {
    let game = caller.game(wanted)?;
    let played = if game.revision == revision { moves::make(cx, caller, game, revision, gesture)? } else { Vec::new() };
    let mut effects = view(caller, wanted, Some(bottom))?;
    effects.extend(played);
    if caller.game(wanted)?.awaits_razana().is_some() {
        let viewer = caller.viewer();
        let show_her_reply = Continuation::new(move |cx| {
            let game = access::by_button(cx.db, viewer, wanted)?;
            Ok(vec![Effect::Rewrite(menu::private_board(&game, game.side_of(viewer.user), bottom))])
        });
        // Her search is queued as this transaction ends, so only a later one can queue something behind it.
        effects.push(Effect::Continue(Continuation::new(|_| Ok(vec![Effect::Continue(show_her_reply)]))));
    }
    Ok(effects)
}
