use super::harness::*;
use crate::app::outbox::Undelivered;
use crate::app::protocol::{AdminCommand, Command};
use crate::model::{ChannelId, Seconds};

const NEWS: ChannelId = ChannelId(777);

fn turn_on(club: &mut Club) -> Seen {
    club.admin(AdminCommand::News(Some(NEWS))).whispers("go to <#777>");
    club.wait(Seconds(1))
}

#[test]
fn the_daily_puzzle_is_solved_in_private_and_counted_in_public() {
    let mut club = Club::new();
    club.solve_puzzle(CAROL);
    assert!(club.skip(Seconds(2)).public().is_empty());
    let post = turn_on(&mut club);
    post.says(&format!("Next puzzle <t:{}:R> · solved by 1 member", club.now().day().next().start().0));

    let board = club.press(ALICE, post.button("Solve it"));
    assert_eq!(board.whispers("Puzzle of the day").scene().stones, post.scene().stones);
    assert!(club.solve_puzzle(ALICE).public().is_empty());
    club.solve_puzzle(ALICE);
    let given_up = club.press(BOB, post.button("Solve it")).button("Show the solution");
    club.press(BOB, given_up);
    club.go_to_server(20);
    club.solve_puzzle(DAVE);
    club.wait(Seconds(1)).says("solved by 2 members");
    assert_eq!(club.chat.in_channel(NEWS).len(), 1);

    club.press(ALICE, post.button("Solve it")).whispers("You have finished today's");
    club.skip(Seconds::days(1)).says("nobody here has solved");
    club.press(ALICE, post.button("Solve it")).whispers("an earlier day's");
}

#[test]
fn no_day_is_posted_twice_or_made_up_for_and_none_once_news_is_off() {
    let mut club = Club::on_disk();
    let posts_after = |club: &mut Club, span| {
        club.skip(span);
        club.wait(Seconds(2));
        club.chat.in_channel(NEWS).len()
    };
    turn_on(&mut club);
    club.admin(AdminCommand::News(None)).whispers("News: none");
    turn_on(&mut club);
    let mut club = club.restarted();
    assert_eq!(posts_after(&mut club, Seconds::hours(1)), 1);
    assert_eq!(posts_after(&mut club, Seconds::days(3)), 2);
    let mut club = club.restarted();
    assert_eq!(posts_after(&mut club, Seconds::hours(1)), 2);
    club.admin(AdminCommand::News(None));
    assert_eq!(posts_after(&mut club, Seconds::days(1)), 2);
    assert_eq!(club.dump("SELECT * FROM timers"), [""; 0]);
}

#[test]
fn only_a_manager_names_the_channel_and_is_told_if_it_refuses() {
    let mut club = Club::new();
    club.run(ALICE, Command::Admin(AdminCommand::News(Some(NEWS)))).whispers("Manage Server");
    club.chat.fault = Some(Undelivered::Refused);
    turn_on(&mut club);
    club.admin(AdminCommand::Show).whispers("I could not post there");

    club.wait(Seconds::minutes(5));
    club.skip(Seconds::days(1));
    let tries = club.chat.failures;
    club.wait(Seconds::minutes(3));
    assert_eq!(club.chat.failures, tries);
    club.skip(Seconds::days(7));
    club.admin(AdminCommand::Show).whispers("News: none");
}

#[test]
fn a_seasons_podium_goes_to_the_news_and_stays_on_profiles() {
    let mut club = Club::new();
    for _ in 0..3 {
        club.beat(ALICE, BOB);
        club.beat(ALICE, CAROL);
        club.beat(BOB, CAROL);
    }
    club.beat(DAVE, CAROL);
    club.solve_puzzle(BOB);
    turn_on(&mut club);
    club.confirm(EVE, Command::Admin(AdminCommand::Season));
    let podium = club.chat.in_channel(NEWS)[1].text();
    let names: Vec<_> = podium.lines().skip(1).filter_map(|line| line.split(" · ").next()).collect();
    assert_eq!(names, ["🥇 **Alice**", "🥈 **Bob**", "🥉 **Carol**"]);

    club.erase(ALICE);
    club.run(BOB, Command::Profile(None)).says("Season 1: 🥈 second, rated").says("1 of 1 solved at the first try");
    club.run(DAVE, Command::Profile(None)).says("Season 1: unranked").does_not_say("Puzzles");
    club.go_to_server(20);
    club.challenge(DAVE, BOB, None);
    club.run(DAVE, Command::Profile(Some(user(BOB)))).does_not_say("Puzzles");
}
