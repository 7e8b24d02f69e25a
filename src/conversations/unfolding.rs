//! Razana's turn, a step at a time.

use std::time::Duration;

use super::harness::*;
use crate::app::outbox::Undelivered;
use crate::app::protocol::{Addressee, Continuation, Effect, Job, JobKind, Reply};
use crate::model::{GameId, Level, Revision, ViewSubject};

/// After `e2-e3`, her best turn takes three stones in three steps.
const BEFORE_HER_CHAIN: &str = "3W5/5W3/2B6/4W4/8W w 0 20";

fn club_before_her_chain() -> Club {
    let mut club = Club::new();
    club.against_razana(Level::FULL, BEFORE_HER_CHAIN);
    club
}

fn her_steps(seen: &Seen) -> Vec<&ChatMessage> {
    seen.edited.iter().filter(|message| message.text().contains("Razana plays")).collect()
}

/// Her turn is stored, and the channel has seen nothing of it. Gives what would show it.
fn her_turn_unshown(club: &mut Club) -> Reply {
    club.chat.fault = Some(Undelivered::Failed);
    club.type_move(ALICE, "e2e3");
    club.chat.fault = None;
    let game = club.game();
    let effects = vec![Effect::Unfold(game.id, game.revision), Effect::Show(ViewSubject::Game(game.id))];
    Reply::new(Addressee::default(), Ok(effects))
}

#[test]
fn transcript_of_her_chain() {
    let mut club = club_before_her_chain();
    club.type_move(ALICE, "e2e3");
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn a_setting_makes_her_instant() {
    let mut club = club_before_her_chain();
    club.choose(ALICE, "Instant Razana");
    let seen = club.type_move(ALICE, "e2e3");
    assert_eq!((her_steps(seen.says("took 3")).len(), seen.edited.len()), (0, 1));
}

#[test]
fn she_skips_the_pictures_while_many_searches_wait() {
    for (searches, pictures) in [(0, 3), (16, 0)] {
        let mut club = club_before_her_chain();
        let reply = her_turn_unshown(&mut club);
        let mut releases = Vec::new();
        for game in 0..searches {
            let (release, released) = std::sync::mpsc::channel::<()>();
            releases.push(release);
            let endless = Job::new(JobKind::RazanaTurn(GameId(100 + game), Revision::default()), move |_| {
                released.recv().ok();
                Continuation::new(|_| Ok(Vec::new()))
            });
            let submitted = async { tokio::time::sleep(Duration::from_millis(5)).await };
            club.deliver_until(Reply::new(Addressee::default(), Ok(vec![Effect::Run(endless)])), submitted);
        }
        assert_eq!(her_steps(club.deliver(reply).says("took 3")).len(), pictures);
    }
}

#[test]
fn no_step_of_hers_covers_a_board_that_has_moved_on() {
    let mut club = club_before_her_chain();
    let reply = her_turn_unshown(&mut club);
    club.resign(ALICE);
    assert!(club.deliver(reply).public().is_empty());
}

#[test]
fn the_menu_of_a_step_that_was_left_up_brings_the_board_back() {
    let mut club = club_before_her_chain();
    let seen = club.type_move(ALICE, "e2e3");
    let menu = her_steps(&seen)[0].taps().remove(0);
    let repaired = club.press(ALICE, menu);
    assert_eq!((repaired.says("Alice to move").private().len(), club.chat.public().len()), (1, 1));
}
