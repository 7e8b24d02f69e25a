//! `/rules`.

use crate::app::protocol::{Effect, Handled, Topic};
use crate::app::view::rulebook;
use crate::rules::Rules;

pub fn run(rules: Rules) -> Handled {
    Ok(vec![Effect::Whisper(rulebook::page(rules, rulebook::topics(rules)[0]))])
}

pub fn turn_to(rules: Rules, topic: Topic) -> Handled {
    Ok(vec![Effect::Rewrite(rulebook::page(rules, topic))])
}
