use super::small_engine;
use crate::endgames::tests::FIVE_STONES;
use crate::engine::{Engine, Limits, SearchRequest};
use crate::rules::tests::random_game;
use crate::rules::{Game, Position, Rules};

#[test]
fn a_demonstration_starts_with_its_turn_and_never_stops_in_an_exchange() {
    let mut engine = small_engine();
    let mut with_captures_after_the_reply = 0;
    for (seed, turns) in (0..8).zip([2, 3, 4, 5].repeat(2)) {
        let game = random_game(Rules::Standard, seed).up_to(turns);
        let result = engine.search(&SearchRequest::best(&game, Limits::nodes(5_000))).unwrap();
        let line = engine.demonstrate(&game, &result.lines[0], Limits::default());
        assert_eq!((line.start(), line.turns()[0].end().stones()), (game.position(), result.best()));
        assert!(!line.position().can_capture(), "{}", line.transcript());
        with_captures_after_the_reply += usize::from(line.exchange() != line.up_to(2).exchange());
    }
    assert!(with_captures_after_the_reply >= 4);
}

#[test]
fn a_proved_win_is_shown_to_the_end_and_a_dead_draw_for_two_turns() {
    let mut engine = Engine::new(FIVE_STONES.clone());
    let game = Game::new(Position::parse_any("B8/9/9/4W4/9 w 0 20").unwrap());
    let advice = engine.advise(SearchRequest::best(&game, Limits::nodes(1_000))).unwrap();
    assert!(advice.best.line.is_won_by_starter());
    assert_eq!([&advice.best, &advice.runner_up.unwrap()].map(|one| one.line.turns().len()), [5, 2]);
}
