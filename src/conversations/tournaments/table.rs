//! The table, on the card and exported.

use super::*;

#[test]
fn a_bye_among_losses_wins_no_medal() {
    let mut club = started(options(TournamentFormat::Swiss), 3);
    play_out(&mut club);
    card(&club).says("🥈 **Bob**").does_not_say("🥉");
}

#[test]
fn no_name_acts_as_a_formula_or_breaks_a_row() {
    let mut club = opened(options(TournamentFormat::Swiss), 0);
    let join = card(&club).button("Join");
    let names = ["=1+1", "@SUM(A1)", "-2", "a;=1+1;b", "a,\"b\"", "Rasoa 🌺"];
    for (player, name) in (1..).zip(names) {
        let mut request = club.request(UserId(player), join.input());
        request.caller.name = name.into();
        club.block_on(club.runtime.handle(request));
    }
    let table = files(&club.run(FRANK, Command::Tournament(None, TournamentCommand::Export))).remove(0);
    let written: Vec<_> =
        csv::Reader::from_reader(table.as_bytes()).records().map(|row| row.unwrap()[2].to_owned()).collect();
    assert_eq!(written, ["'=1+1", "'@SUM(A1)", "'-2", "a;'=1+1;b", "a,\"b\"", "Rasoa 🌺"]);
}

#[test]
fn a_full_swiss_fits_on_its_card_and_each_page_has_the_readers_row() {
    let mut club = started(options(TournamentFormat::Swiss), 128);
    club.skip(Seconds::minutes(2));
    assert_eq!(club.chat.threads.len(), 64);
    let mut page = club.press(ALICE, card(&club).says("and 112 more").button("Standings"));
    let mut rows = 0;
    loop {
        rows += page.says("Alice ◀").text().lines().filter(|line| line.starts_with('`') && !line.contains('◀')).count();
        let Some(next) = page.main().taps().into_iter().find(|tap| tap.label.contains("Next")) else { break };
        page = club.press(ALICE, next);
    }
    assert_eq!(rows, 127);
}
