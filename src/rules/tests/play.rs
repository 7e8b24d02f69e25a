use super::{diagram, game_after};
use crate::rules::{Ending, Game, IllegalStep, IllegalTurn, Outcome, Position, Rules, Side};

fn refusal(position: Position, turn: &str) -> IllegalStep {
    match Game::new(position).play_text(turn) {
        Err(IllegalTurn::Step(reason)) => reason,
        other => panic!("{turn} gave {other:?}"),
    }
}

fn after(position: &str, transcript: &str) -> Game {
    Game::restore(Position::parse(Rules::Standard, position).unwrap(), transcript, "").unwrap()
}

/// The stone on `c3` can withdraw from `b3`, and then approach `f3` by going the same way again.
const FORK: &str = "
    . . . . . . . . .
    . . . . . . . . .
    . B W . . B . . .
    . . . . . . . . .
    . . . B . . . . B";

#[test]
fn a_chain_may_not_return_to_its_starting_point() {
    let start = "c3".parse().unwrap();
    assert_eq!(refusal(diagram(Rules::Standard, FORK), "c3-d3W-c3"), IllegalStep::AlreadyVisited(start));
}

#[test]
fn only_the_bead_rules_let_a_chain_keep_its_direction() {
    assert_eq!(refusal(diagram(Rules::Standard, FORK), "c3-d3W-e3A"), IllegalStep::SameDirection);
    assert_eq!(Game::new(diagram(Rules::Bead, FORK)).play_text("c3-d3W-e3A"), Ok(()));
}

#[test]
fn only_the_bead_rules_make_a_chain_alternate() {
    let board = "
        . . . . . . . . .
        . . . . . . . . .
        . . W . B . . . .
        . . . . . . . . .
        . . . B . . . . B";
    assert_eq!(refusal(diagram(Rules::Bead, board), "c3-d3A-d2"), IllegalStep::SameCapture);
    assert_eq!(Game::new(diagram(Rules::Standard, board)).play_text("c3-d3A-d2"), Ok(()));
}

#[test]
fn a_first_bead_turn_is_one_step() {
    let position = *game_after(Rules::Bead, "e2-e3A").position();
    assert_eq!(refusal(position, "f4-e5W-e4A"), IllegalStep::FirstTurn);
}

#[test]
fn a_paika_is_a_whole_turn() {
    assert_eq!(refusal(diagram(Rules::Bead, FORK), "c3-c4-d4"), IllegalStep::AfterPaika);
}

#[test]
fn a_blocked_side_has_lost() {
    assert_eq!(after("WB7/BB7/9/9/9 w", "").outcome(), Some(Outcome::won(Side::Dark, Ending::Blocked)));
}

#[test]
fn taking_the_last_stone_wins_and_nothing_follows() {
    let mut game = after("9/9/W1B6/9/9 w", "a3-b3A");
    assert_eq!(game.outcome(), Some(Outcome::won(Side::Light, Ending::NoStones)));
    assert_eq!(game.play_text("b3-c3"), Err(IllegalTurn::GameOver));
}

#[test]
fn the_third_occurrence_draws() {
    let mut game = after("8B/9/9/9/W8 w", "a1-a2 i5-i4 a2-a1 i4-i5 a1-a2 i5-i4 a2-a1");
    assert_eq!(game.outcome(), None);
    game.play_text("i4-i5").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::undecided(Ending::Repetition)));
}

#[test]
fn the_hundredth_quiet_turn_draws_unless_it_wins() {
    assert_eq!(after("8B/9/9/9/W8 w 98 60", "a1-a2").outcome(), None);
    assert_eq!(after("8B/9/9/9/W8 w 99 60", "a1-a2").outcome(), Some(Outcome::undecided(Ending::NoCaptures)));
    let blocked = after("BWW6/W8/WW7/9/9 w 99 60", "b3-b4");
    assert_eq!(blocked.outcome(), Some(Outcome::won(Side::Light, Ending::Blocked)));
}

fn vela(position: &str) -> Position {
    Position::parse(Rules::Vela, position).unwrap()
}

#[test]
fn a_taker_takes_the_nearest_stone_and_no_more() {
    let position = vela("BBBBB4/9/1B7/9/W1BB5 w");
    let mut game = Game::new(position);
    game.play_text("a1-b1").unwrap();
    assert_eq!(game.turns()[0].captured().to_string(), "c1");
    assert_eq!(refusal(position, "a1-b1A-b2A"), IllegalStep::TakerChains);
    assert!(matches!(refusal(position, "a1-a2"), IllegalStep::MustCapture { .. }));
}

#[test]
fn a_giver_takes_nothing_and_must_leave_a_capture() {
    let position = vela("BBBBBB3/9/9/9/W1B6 b");
    assert_eq!(refusal(position, "c1-b1A"), IllegalStep::GiverTakes);
    assert_eq!(refusal(position, "c1-d1"), IllegalStep::NothingGiven);
    let stuck = Game::new(vela("4BBBBB/8B/9/9/W8 b"));
    assert_eq!(stuck.outcome(), Some(Outcome::won(Side::Light, Ending::Blocked)));
}

#[test]
fn a_giver_with_five_stones_moves_first_under_the_standard_rules() {
    let mut games = (0..).map(|seed| super::random_game(Rules::Vela, seed));
    let game = games.find(|game| game.turns().len() > 34).unwrap();
    let [last_taken, free] = [32, 33].map(|turn| game.turns()[turn].start());
    assert_eq!([last_taken, free].map(Position::rules_in_force), [Rules::Vela, Rules::Standard]);
    assert_eq!((free.side_to_move(), free.stones().mover.len(), free.stones().opponent.len()), (Side::Dark, 5, 22));
}
