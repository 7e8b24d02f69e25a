//! The pages of `/rules`, most with a diagram.

use strum::VariantArray;

use super::{controls, picture};
use crate::app::protocol::{Action, Button, Message, Tone, Topic};
use crate::model::{Play, TurnState};
use crate::render::Scene;
use crate::rules::{Game, Position, Rules};
use crate::text::{Phrase, say};

/// The examples are this many files wide, so that they fit every board.
const EXAMPLE_FILES: u8 = 5;

pub fn page(rules: Rules, topic: Topic) -> Message {
    let go_to = |topic| Action::Rules { rules, topic };
    let mut buttons = Vec::new();
    for pair in Topic::VARIANTS.windows(2) {
        if pair[1] == topic {
            buttons.push(Button::new(Tone::Quiet, say!("previous"), go_to(pair[0])));
        }
        if pair[0] == topic {
            buttons.push(Button::new(Tone::Main, say!("next-topic", title = title(pair[1])), go_to(pair[1])));
        }
    }
    let page = Message::of([say!("heading", title = title(topic)), text(topic, rules)])
        .buttons(buttons)
        .menu(say!("topic-prompt"), Topic::VARIANTS.iter().map(|&other| (title(other), go_to(other))));
    match scene(topic, rules) {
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
        Topic::Board => say!("rules-board", rules = rules),
        Topic::Steps => say!("rules-steps", rules = rules),
        Topic::Approach => say!("rules-approach"),
        Topic::Withdrawal => say!("rules-withdrawal"),
        Topic::Choice => say!("rules-choice"),
        Topic::Chains => say!("rules-chains", rules = rules),
        Topic::Endings => say!("rules-endings"),
        Topic::Strategy => say!("rules-strategy"),
        Topic::Questions => say!("rules-questions", rules = rules),
        Topic::History => say!("rules-history"),
    }
}

fn scene(topic: Topic, rules: Rules) -> Option<Scene> {
    match topic {
        Topic::Board => Some(Scene::of_position(&Position::start(rules))),
        Topic::Steps => example(rules, "B4/5/2W2/5/4W", "c3"),
        Topic::Approach => example(rules, "4B/5/W1BB1/5/1W3", "a3-b3"),
        Topic::Withdrawal => example(rules, "4B/5/BBW2/5/4W", "c3-d3"),
        Topic::Choice => example(rules, "5/5/BW1BB/5/W4", "b3-c3"),
        Topic::Chains => example(rules, "B3B/2B2/1W1B1/4B/W4", "b3-c3A-c2W stop"),
        Topic::Endings | Topic::Strategy | Topic::Questions | Topic::History => None,
    }
}

/// The board once `typed` has been played on it.
fn example(rules: Rules, board: &str, typed: &str) -> Option<Scene> {
    let padding = "1".repeat(usize::from(rules.files() - EXAMPLE_FILES));
    let ranks: Vec<_> = board.split('/').map(|rank| format!("{rank}{padding}")).collect();
    // Not the first move, which some rules hold to one step.
    let position = Position::parse(rules, &format!("{} w 0 9", ranks.join("/"))).ok()?;
    let mut play = Play::new(Game::new(position));
    let gesture = play.read(typed).ok()?;
    Some(match play.make(&gesture).ok()? {
        TurnState::Passed => Scene::of_game(&play.game),
        TurnState::Ongoing => controls::scene(&play),
    })
}
