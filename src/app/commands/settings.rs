//! `/settings`: one person's preferences, everywhere.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::protocol::{Effect, Handled};
use crate::app::view::settings::panel;
use crate::model::Preferences;
use crate::store;

pub fn run(caller: &Caller) -> Handled {
    Ok(vec![Effect::Whisper(panel(caller.preferences))])
}

pub fn save(cx: &Context, caller: &Caller, preferences: Preferences) -> Handled {
    store::preferences::save(cx.db, caller.register()?, preferences)?;
    Ok(vec![Effect::Rewrite(panel(preferences).written_for(caller.addressee_with(preferences)))])
}
