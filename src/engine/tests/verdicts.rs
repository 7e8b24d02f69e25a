use super::small_engine;
use crate::endgames::TableValue;
use crate::endgames::tests::FIVE_STONES;
use crate::engine::{Engine, Judgement, Limits};
use crate::model::{Chances, Grade};
use crate::rules::tests::game_after;
use crate::rules::{Game, Position, QUIET_TURN_LIMIT, Rules};

fn judge(transcript: &str) -> Vec<Judgement> {
    small_engine().review(&game_after(Rules::Standard, transcript), Limits::default(), |_| {})
}

fn review(transcript: &str) -> Vec<Grade> {
    judge(transcript).iter().map(|judgement| judgement.grade).collect()
}

fn review_ending(position: &str, transcript: &str) -> Vec<Grade> {
    let game = Game::restore(Position::parse(Rules::Standard, position).unwrap(), transcript, "").unwrap();
    let judgements = Engine::new(FIVE_STONES.clone()).review(&game, Limits::default(), |_| {});
    judgements.iter().map(|judgement| judgement.grade).collect()
}

#[test]
fn a_verdict_does_not_depend_on_what_followed() {
    let verdicts = ["", "c2-c3A", "c2-c3A-b3A", "c2-c3A-b3W"].map(|sequel| {
        let judgement = judge(&format!("d3-e3A c3-d3W {sequel}")).remove(1);
        (judgement.best.first(), judgement.grade)
    });
    assert_eq!(verdicts, [verdicts[0]; 4]);
}

#[test]
fn the_openings_that_are_proved_draws_are_sound() {
    assert_eq!(["f2-e3A", "d3-e3A"].map(|opening| review(opening)[0].loss()), [0.0, 0.0]);
}

#[test]
fn a_position_is_a_draw_at_its_third_occurrence_and_not_its_second() {
    let shuffle = "b4-c4 c1-b1 c4-b4 b1-c1 ";
    let judgements = review_ending("9/1W7/9/9/2B5W w 0 30", &shuffle.repeat(2));
    assert!(judgements[0].proved && judgements[0].as_played > Chances(99.0));
    assert!(judgements[4].loss() < 1.0 && judgements[4].as_played > Chances(99.0), "{:?}", judgements[4]);
    // The seventh turn throws the win away, since it lets the eighth repeat.
    assert!(judgements[6].with_best > Chances(99.0));
    assert_eq!([judgements[6].as_played, judgements[7].as_played], [Chances(50.0); 2]);
    assert!(judgements[4..].iter().all(|judgement| !judgement.proved));
}

#[test]
fn the_turns_of_a_decided_game_do_not_matter() {
    let judgements = review_ending("9/1W7/9/9/2B5W w 0 30", "b4-c4 c1-b1");
    assert!(judgements.iter().all(|judgement| !judgement.forced && !judgement.mattered()));
    assert!(review("e2-e3A")[0].mattered());
}

#[test]
fn a_win_that_ends_on_the_hundredth_quiet_turn_is_not_called_proved() {
    let position = |quiet_turns: u32| format!("9/1W7/9/9/2B5W w {quiet_turns} 60");
    let start = Position::parse(Rules::Standard, &position(0)).unwrap();
    let Some(TableValue::Win { turns }) = FIVE_STONES.probe(Rules::Standard, start.stones()) else {
        panic!("it is won")
    };
    let is_proved = |quiet_turns| review_ending(&position(quiet_turns), "b4-c4")[0].proved;
    assert_eq!([10, QUIET_TURN_LIMIT - turns, QUIET_TURN_LIMIT - turns + 1].map(is_proved), [true, false, true]);
}
