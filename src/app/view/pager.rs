//! The buttons that turn the pages of a list.

use crate::app::protocol::{Action, Button, Tone};
use crate::text::say;

/// `page` counts from 0.
pub fn buttons(page: u32, has_more: bool, go_to: impl Fn(u32) -> Action) -> Vec<Button> {
    let previous = page.checked_sub(1).map(|earlier| Button::new(Tone::Quiet, say!("previous"), go_to(earlier)));
    let next = has_more.then(|| Button::new(Tone::Quiet, say!("next"), go_to(page + 1)));
    previous.into_iter().chain(next).collect()
}
