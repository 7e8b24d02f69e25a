use strum::VariantArray;

use super::harness::*;
use crate::app::protocol::Command;
use crate::rules::Rules;
use crate::text::Localizer;

#[test]
fn the_rulebook_draws_what_it_says_under_every_rule_set() {
    for &rules in Rules::VARIANTS {
        let mut club = Club::new();
        let first = club.run(ALICE, Command::Rules(rules));
        for (title, drawn) in [
            ("Moving", "Ivory: d1 c3"),
            ("Approach", "a3-b3A, taking c3 d3"),
            ("Withdrawal", "c3-d3W, taking a3 b3"),
            ("One or the other", "b3-c3A would take d3 e3. b3-c3W would take a3"),
            ("Chains", "b3-c3A-c2W, taking d3 c4"),
        ] {
            let page = club.press(ALICE, first.button(title));
            let alt = Localizer::plain(page.main().language())
                .say_all(&page.main().content.picture.as_ref().unwrap().alt, " ");
            assert!(alt.contains(drawn), "{alt}");
        }
        assert_eq!(club.press(ALICE, first.button("Moving")).scene().destinations().len(), 8);
        let tips = first.main().taps().into_iter().filter(|tap| tap.label.starts_with("Strategy"));
        let diagrams: Vec<_> = tips.map(|tip| club.press(ALICE, tip).scene().stones).collect();
        assert_eq!(diagrams.len(), 6);
        assert!(diagrams.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn the_rulebook_opens_with_what_differs() {
    let mut club = Club::new();
    club.run(ALICE, Command::Rules(Rules::Standard)).says("### The board");
    club.run(ALICE, Command::Rules(Rules::Bead)).says("### What differs").says("Capturing is optional");
    club.run(ALICE, Command::Rules(Rules::Dimy)).says("### What differs").says("five files");
}
