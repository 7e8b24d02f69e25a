//! `/rules`: a page for each topic, most with a diagram.

use strum::VariantArray;

use super::{Action, Button, Effect, Handled, Message, Tone, view};
use crate::model::Play;
use crate::render::Scene;
use crate::rules::{Game, Position, Rules};
use crate::text::{Phrase, say};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    Board,
    Steps,
    Approach,
    Withdrawal,
    Choice,
    Chains,
    Endings,
    Strategy,
    Questions,
    History,
}

impl Topic {
    fn title(self) -> Phrase {
        say!("topic", topic = <&str>::from(self))
    }

    fn text(self, rules: Rules) -> Phrase {
        let rules = <&str>::from(rules);
        match self {
            Self::Board => say!("rules-board", rules = rules),
            Self::Steps => say!("rules-steps", rules = rules),
            Self::Approach => say!("rules-approach"),
            Self::Withdrawal => say!("rules-withdrawal"),
            Self::Choice => say!("rules-choice"),
            Self::Chains => say!("rules-chains", rules = rules),
            Self::Endings => say!("rules-endings"),
            Self::Strategy => say!("rules-strategy"),
            Self::Questions => say!("rules-questions", rules = rules),
            Self::History => say!("rules-history"),
        }
    }

    /// The first five files of a position, so that it fits every board, and what is done in it.
    fn example(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Steps => Some(("B4/5/2W2/5/4W", "c3")),
            Self::Approach => Some(("4B/5/W1BB1/5/1W3", "a3-b3")),
            Self::Withdrawal => Some(("4B/5/BBW2/5/4W", "c3-d3")),
            Self::Choice => Some(("5/5/BW1BB/5/W4", "b3-c3")),
            Self::Chains => Some(("B3B/2B2/1W1B1/4B/W4", "b3-c3A-c2W stop")),
            _ => None,
        }
    }

    fn scene(self, rules: Rules) -> Option<Scene> {
        if self == Self::Board {
            return Some(Scene::of_position(&Position::start(rules)));
        }
        let (board, typed) = self.example()?;
        let padding = "1".repeat(usize::from(rules.files()) - 5);
        let board: Vec<_> = board.split('/').map(|rank| format!("{rank}{padding}")).collect();
        let mut play = Play::new(Game::new(Position::parse(rules, &format!("{} w 0 9", board.join("/"))).ok()?));
        let passed = play.make(&play.read(typed).ok()?).ok()?;
        Some(if passed { Scene::of_game(&play.game) } else { view::scene(&play) })
    }
}

pub fn open(rules: Rules) -> Handled {
    Ok(vec![Effect::Whisper(page(rules, Topic::Board))])
}

pub fn turn_to(rules: Rules, topic: Topic) -> Handled {
    Ok(vec![Effect::Rewrite(page(rules, topic))])
}

fn page(rules: Rules, topic: Topic) -> Message {
    let go_to = |&topic: &Topic| Action::Rules { rules, topic };
    let previous = Topic::VARIANTS[..topic as usize].last();
    let previous = previous.map(|other| Button::new(Tone::Quiet, say!("previous"), go_to(other)));
    let next = Topic::VARIANTS.get(topic as usize + 1);
    let next = next.map(|other| Button::new(Tone::Main, say!("next-topic", title = other.title()), go_to(other)));
    let page = Message::of([say!("heading", title = topic.title()), topic.text(rules)])
        .buttons(previous.into_iter().chain(next))
        .menu(say!("topic-prompt"), Topic::VARIANTS.iter().map(|other| (other.title(), go_to(other))));
    let picture = topic.scene(rules).map(|scene| view::captioned(Scene { to_move: None, ..scene }, topic.title()));
    Message { picture, ..page }
}
