//! `cargo test manuals_boards -- --ignored` draws the boards in `docs/pictures` again.

use std::path::Path;

use super::harness::*;
use crate::discord::{Attachments, Outgoing};

fn save(name: &str, seen: &Seen) {
    let outgoing = Outgoing::new(&seen.main().content, Attachments::Allowed);
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pictures").join(name);
    std::fs::write(file, &outgoing.file().unwrap().data).unwrap();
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
    club.against_razana(1.try_into().unwrap(), "BB1B1B1BB/B2B3BB/4W1BBB/WW5W1/WWW2BW1W w 0 9");
    save("board.png", &club.type_move(ALICE, "e3"));
    save("chain.png", &club.type_move(ALICE, "e3f3"));
}
