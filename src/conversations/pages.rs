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
            ("Moving", "Ivory: e1 c3"),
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
        club.press(ALICE, first.button("Strategy")).says("double threats");
    }
}
