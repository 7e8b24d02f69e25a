//! How the buttons of a turn are laid out.

use proptest::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use crate::app::protocol::{Action, Button, Tone};
use crate::app::view::choices::{Choices, Guidance};
use crate::app::view::controls::Keypad;
use crate::engine::{Engine, Limits};
use crate::model::{Gesture, Language, Play, TurnState};
use crate::rules::tests::{config, games};
use crate::rules::{Chain, Game, Position, Rules, Side, Step, TypedTurn};
use crate::text::Localizer;

fn action(gesture: Gesture) -> Action {
    Action::Practise { exercise: "1".parse().unwrap(), revision: Default::default(), gesture }
}

fn rows(play: &Play, bottom: Side) -> Vec<Vec<Button>> {
    Keypad { bottom, guidance: Guidance::Full, action }.rows(play, &Choices::of(play, Guidance::Full))
}

fn label(button: &Button) -> String {
    Localizer::plain(Language::English).say(&button.label)
}

/// Checks one board's buttons, less the worded ones of its last row.
fn assert_buttons_match_the_steps(play: &Play, bottom: Side) {
    let is_pad = matches!(Choices::of(play, Guidance::Full), Choices::Pad(_));
    let mut rows = rows(play, bottom);
    rows.pop();
    for (row, buttons) in (0..).zip(&rows) {
        for (column, button) in (0..).zip(buttons) {
            let label = label(button);
            assert!(label.graphemes(true).count() <= 6, "{label} is too wide");
            let Action::Practise { gesture: Gesture::Move(typed), .. } = &button.action else { continue };
            let [step] = typed.steps_after(play.game.chain())[..] else { continue };
            let slides = play.game.chain().slides();
            let slide = slides.iter().find(|slide| (slide.from, slide.to) == (step.from, step.to)).unwrap();
            assert_eq!((button.tone == Tone::Go, label.contains('×')), (!slide.is_paika(), !slide.is_paika()));
            if is_pad {
                let (across, up) = step.from.direction_to(step.to).unwrap().delta();
                let sign = if bottom == Side::Light { 1 } else { -1 };
                assert_eq!((column, row), (1 + sign * across, 1 - sign * up), "{label}");
            }
        }
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn labels_are_short_and_arrows_keep_their_places(game in games(), bottom in prop::sample::select(&Side::BOTH[..])) {
        prop_assume!(game.outcome().is_none());
        let play = Play::new(game);
        assert_buttons_match_the_steps(&play, bottom);
        for slide in play.game.chain().slides() {
            let mut in_hand = play.clone();
            in_hand.focus.stone = Some(slide.from);
            assert_buttons_match_the_steps(&in_hand, bottom);
        }
    }
}

/// The gesture that plays on along `route`, from among those that have a button.
fn next_tap(play: &Play, route: &Chain) -> Gesture {
    let wanted = match route.played().get(play.game.chain().played().len()) {
        Some(next) => vec![next.step.into(), Step { capture: None, ..next.step }.into(), next.step.from.into()],
        None => vec![TypedTurn::STOP],
    };
    let offered: Vec<_> = rows(play, Side::Light).into_iter().flatten().map(|button| button.action).collect();
    wanted.into_iter().map(Gesture::Move).find(|gesture| offered.contains(&action(gesture.clone()))).unwrap()
}

/// Replays games between two of Razana's level 4 through the buttons.
#[test]
fn a_turn_takes_under_two_taps() {
    let mut engine = Engine::new(Default::default()).with_small_hash();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut taps = 0;
    let mut turns = 0;
    for _ in 0..30 {
        let mut play = Play::new(Game::new(Position::start(Rules::Standard)));
        while play.game.outcome().is_none() && play.game.turns().len() < 60 {
            let next = engine.play(&play.game, 4.try_into().unwrap(), Limits::default(), &mut rng).unwrap();
            let route = play.game.chain().leading_to(next).unwrap();
            turns += 1;
            taps += 1;
            while play.make(&next_tap(&play, &route)).unwrap() == TurnState::Ongoing {
                taps += 1;
            }
        }
    }
    println!("{taps} taps in {turns} turns");
    assert!(taps * 100 < turns * 200);
}
