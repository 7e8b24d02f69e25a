//! The pages of `/rules`, most with a diagram.

use strum::VariantArray;

use super::{examples, picture};
use crate::app::protocol::{Action, Button, Message, Tone, Topic};
use crate::render::Scene;
use crate::rules::Rules;
use crate::text::{Phrase, say};

/// In order.
pub fn topics(rules: Rules) -> Vec<Topic> {
    Topic::VARIANTS.iter().copied().filter(|&topic| topic != Topic::Differences || rules != Rules::Standard).collect()
}

pub fn page(rules: Rules, topic: Topic) -> Message {
    let topics = topics(rules);
    let go_to = |topic| Action::Rules { rules, topic };
    let mut buttons = Vec::new();
    for pair in topics.windows(2) {
        if pair[1] == topic {
            buttons.push(Button::new(Tone::Quiet, say!("previous"), go_to(pair[0])));
        }
        if pair[0] == topic {
            buttons.push(Button::new(Tone::Main, say!("next-topic", title = title(pair[1])), go_to(pair[1])));
        }
    }
    if topic == Topic::Vela {
        buttons.push(Button::new(Tone::Go, say!("lesson-vela"), Action::VelaStage { number: 0 }));
    }
    let page = Message::of([say!("heading", title = title(topic)), text(topic, rules)])
        .buttons(buttons)
        .menu(say!("topic-prompt"), topics.iter().map(|&other| (title(other), go_to(other))));
    match examples::scene(topic, rules) {
        Some(scene) => page.picture(picture::captioned(Scene { to_move: None, ..scene }, title(topic))),
        None => page,
    }
}

fn title(topic: Topic) -> Phrase {
    say!("topic", topic = <&str>::from(topic))
}

fn text(topic: Topic, rules: Rules) -> Phrase {
    let rules = <&str>::from(rules);
    match topic {
        Topic::Differences => say!("rules-differences", rules = rules),
        Topic::Board => say!("rules-board", rules = rules),
        Topic::Steps => say!("rules-steps", rules = rules),
        Topic::Approach => say!("rules-approach"),
        Topic::Withdrawal => say!("rules-withdrawal"),
        Topic::Choice => say!("rules-choice"),
        Topic::Chains => say!("rules-chains", rules = rules),
        Topic::Endings => say!("rules-endings"),
        Topic::Strategy => say!("tip-double-threat"),
        Topic::Bait => say!("tip-bait", rules = rules),
        Topic::WholeChain => say!("tip-whole-chain"),
        Topic::StrongPoints => say!("tip-strong-points"),
        Topic::BackRank => say!("tip-back-rank"),
        Topic::Rows => say!("tip-rows"),
        Topic::Vela => say!("rules-vela"),
        Topic::Questions => say!("rules-questions", rules = rules),
        Topic::History => say!("rules-history"),
    }
}
