//! No input panics, fails, or changes anything when it is refused.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{first_release, schema_7};
use crate::app::pasted;
use crate::app::protocol::{Action, Input, Pressed};
use crate::model::{Language, Play};
use crate::rules::tests::{assert_reaches_both_outcomes, config, damaged, games, rows};
use crate::rules::{Game, Position, Record, Rules, Side};
use crate::text::Localizer;

fn sound_button_ids() -> Vec<String> {
    let others = [
        "1:leave:3:loss",
        "1:answer-offer:4:draw:0:false",
        "1:take-back:6:0",
        "1:hint-stone:6:3",
        "1:move-in-game:3:3:stop",
        "1:export-before:3",
        "1:menu:3:3",
        "1:menu-item:3:3:undo",
        "1:view:3:dark",
        "1:move-in-view:3:3:dark:stop",
        "1:own-side:3:true",
        "1:recap:3:1",
        "1:recap-step:1:2:9",
        "1:recap-film:1:2",
        "1:next-level:6",
        "1:stage:9",
        "1:pitfall:8",
        "1:pitfall-step:8:99",
        "1:vela-stage:9",
        "1:play-vela",
        "1:inert:0",
        "1:match-record:10.3872630592",
        "1:server-games:9",
        "1:lobby-page:games:9",
        "1:puzzle-stone:1:5",
        "1:compare-step:1:0:true:99!",
        "1:game-record:1",
        "1:retry-at:1:9",
        "1:share-replay:1",
        "1:analyse:6",
    ];
    let posted = first_release::posted_buttons().into_iter().chain(schema_7::posted_buttons()).map(|button| button.id);
    posted.chain(others).map(String::from).collect()
}

fn button_ids() -> impl Strategy<Value = String> {
    damaged(select(sound_button_ids()))
}

fn typed_moves() -> impl Strategy<Value = String> {
    let examples: Vec<_> =
        rows(include_str!("../../tests/data/typed-moves.tsv")).map(|row| row[1].to_owned()).collect();
    damaged(select(examples))
}

#[test]
fn the_button_ids_cover_every_tag() {
    let tags: BTreeSet<_> = sound_button_ids().iter().map(|id| id.parse::<Action>().unwrap().tag()).collect();
    assert_eq!(tags, Action::TAGS.iter().copied().collect());
}

#[test]
fn some_of_the_button_ids_are_understood_and_some_are_not() {
    assert_reaches_both_outcomes(button_ids(), |id| id.parse::<Action>().is_ok());
}

proptest! {
    #![proptest_config(config(40))]

    /// The harness fails on any apology.
    #[test]
    fn any_presses_by_anybody_are_answered(presses in vec((button_ids(), 1..=7_u64), 30), is_first: bool) {
        let mut club = if is_first { first_release::migrated() } else { schema_7::opened() };
        // Searches are slow, and read nothing from a button.
        club.block_on(club.runtime.stop());
        for (id, presser) in presses {
            let Ok(action) = id.parse::<Action>() else { continue };
            prop_assert_eq!(action.to_string().parse(), Ok(action.clone()));
            let seen = club.send(crate::model::UserId(presser), Input::Press(action, Pressed::Private));
            prop_assert!(!seen.main().text().is_empty());
        }
    }
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn a_refused_move_changes_nothing(text in typed_moves()) {
        for (turns, chain) in [("", ""), ("d3-e3W", ""), ("d3-e3W", "d4-d3A")] {
            let before = Play::new(Game::restore(Position::start(Rules::Standard), turns, chain).unwrap());
            let mut play = before.clone();
            if pasted::read(&before, Side::Light, &text).and_then(|gesture| play.make(&gesture)).is_err() {
                prop_assert_eq!(&play, &before);
            }
            for suggestion in crate::app::view::suggestions::for_text(&before, &text) {
                let text = suggestion.value.to_string();
                prop_assert!(before.allows(&before.read(&text).unwrap()), "{text}");
            }
        }
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_bad_record_is_refused_in_a_few_words(
        text in damaged(games().prop_map(|game| Record::from(game).to_string()))
    ) {
        if let Err(fault) = crate::app::records::read_all(text.as_bytes(), Rules::Standard) {
            prop_assert!(Localizer::plain(Language::English).say(&fault).len() < 500);
        }
    }
}
