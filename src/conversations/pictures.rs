//! `cargo test manuals_boards -- --ignored` draws the pictures in `docs/pictures` again.

use std::path::Path;

use super::harness::*;
use crate::discord::{FilePermission, Outgoing};

fn save(name: &str, seen: &Seen) {
    let outgoing = Outgoing::new(&seen.main().content, FilePermission::Allowed);
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pictures").join(name);
    std::fs::write(file, &outgoing.file().unwrap().bytes).unwrap();
}

#[test]
#[ignore = "writes the manual's pictures"]
fn the_manuals_boards_are_drawn() {
    let mut club = Club::new();
    let board = club.start(ALICE, BOB, TWO_TURNS);
    save("movers.png", &board);
    save("step.png", &club.tap(board, &["What happened", "Next"]));
    save("choice.png", &club.type_move(ALICE, "d3e3"));

    let mut club = Club::new();
    club.against_razana(1.try_into().unwrap(), "1BBBBBBBB/B1B1W1BBB/B2BW4/W1W2WW1W/1WWWWWWW1 w 0 5");
    save("board.png", &club.type_move(ALICE, "e4"));
    save("chain.png", &club.type_move(ALICE, "e4f4"));

    save("review.png", &Club::with_endgames().review_file(ALICE, SHORT_GAME));
}
