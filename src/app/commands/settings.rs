//! `/settings`: one person's preferences, everywhere.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::games::{access, save};
use crate::app::protocol::{Effect, Handled};
use crate::app::view::settings::panel;
use crate::model::Preferences;
use crate::rules::Side;
use crate::store;

pub fn run(caller: &Caller) -> Handled {
    Ok(vec![Effect::Whisper(panel(caller.preferences))])
}

pub fn save(cx: &Context, caller: &Caller, preferences: Preferences) -> Handled {
    let mut effects = vec![Effect::Rewrite(panel(preferences).written_for(caller.addressee_with(preferences)))];
    effects.extend(store_and_redraw(cx, caller, preferences)?);
    Ok(effects)
}

/// A board that is now to be seen from the other side is drawn again, since its arrows would mislead.
pub fn store_and_redraw(cx: &Context, caller: &Caller, preferences: Preferences) -> Handled {
    let person = caller.register()?;
    store::preferences::save(cx.db, person, preferences)?;
    let mut effects = Vec::new();
    if preferences.own_side == caller.preferences.own_side {
        return Ok(effects);
    }
    for id in store::games::live_of_person(cx.db, person)? {
        if let Some(mut game) = access::find(cx.db, caller.viewer(), id)?
            && game.razana().is_none()
            && game.to_move() == Side::Dark
            && game.side_of(caller.user.id) == Some(Side::Dark)
        {
            effects.extend(save::quietly(cx, &mut game)?);
        }
    }
    Ok(effects)
}
