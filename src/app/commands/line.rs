//! The buttons that step through the line behind a hint or a puzzle's verdict.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::protocol::{Effect, Handled};
use crate::app::view;
use crate::model::{LineId, Stamped};
use crate::store;
use crate::text::say;

pub fn step(cx: &Context, caller: &Caller, id: Stamped<LineId>, index: usize) -> Handled {
    let person = caller.person.ok_or(say!("line-gone"))?;
    let line = store::lines::load(cx.db, id, person)?.ok_or(say!("line-gone"))?;
    Ok(vec![Effect::Rewrite(view::shown_line::step(&line, id, index, Vec::new()))])
}
