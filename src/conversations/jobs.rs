//! However a slow job ends, its progress line is replaced by something true.

use super::harness::*;
use crate::app::Context;
use crate::app::protocol::{Addressee, Command, Continuation, Effect, Input, Job, JobKind, Reply, ReviewSubject};
use crate::model::{Level, PersonId};
use crate::text::say;

/// Alice and Razana have both moved, and a hint or a draw is Alice's to ask for.
fn club_against_razana() -> Club {
    let mut club = Club::new();
    club.against_razana(Level::FIRST, "8B/9/9/9/WWW6 w 0 20");
    club.type_move(ALICE, "a1a2");
    club
}

/// Checks that the reply left one private message, which holds `words`.
#[track_caller]
fn ends_as(club: &mut Club, reply: Reply, words: &str) -> Seen {
    let seen = club.deliver(reply);
    assert_eq!(seen.whispers(words).new.len(), 1);
    seen
}

/// A hint that has been confirmed, whose search has not run yet.
fn pending_hint(club: &mut Club) -> Reply {
    let confirm = club.run(ALICE, Command::Hint).button("Confirm");
    club.handle(ALICE, confirm.input())
}

#[test]
fn a_hint_or_a_draw_that_the_game_overtakes_costs_nothing() {
    type Deed = fn(&mut Club) -> Seen;
    let overtakers: [(Deed, _, _); 2] = [
        (|club| club.type_move(ALICE, "b1b2"), "moved on", "your offer has lapsed"),
        (|club| club.resign(ALICE), "is over", "is over"),
    ];
    for (overtake, hint_words, draw_words) in overtakers {
        let mut club = club_against_razana();
        let hint = pending_hint(&mut club);
        let draw = club.handle(ALICE, Input::Command(Command::Draw));
        overtake(&mut club);
        ends_as(&mut club, hint, hint_words);
        ends_as(&mut club, draw, draw_words);
        assert!(!club.game().assisted);
    }
}

#[test]
fn a_job_that_is_stopped_says_so_and_costs_nothing() {
    let mut club = club_against_razana();
    club.place.channel.0 += 1;
    club.beat(ALICE, BOB);
    let review = club.handle(ALICE, Input::Command(Command::Review(ReviewSubject::Latest)));
    club.place.channel.0 -= 1;
    let hint = pending_hint(&mut club);
    let draw = club.handle(ALICE, Input::Command(Command::Draw));
    club.block_on(club.runtime.stop());
    for reply in [review, hint, draw] {
        ends_as(&mut club, reply, "restarted before I could finish");
    }
    assert_eq!(club.dump("SELECT id FROM games WHERE assisted UNION SELECT id FROM progress_lines"), [""; 0]);
}

#[test]
fn a_second_job_of_one_person_is_refused_in_place_of_its_progress_line() {
    let mut club = club_against_razana();
    let (release, released) = std::sync::mpsc::channel::<()>();
    let endless = Job::new(JobKind::Advice(ALICE), move |_| {
        released.recv().ok();
        Continuation::new(|_| Ok(Vec::new()))
    });
    club.abandon(Reply::new(Addressee::default(), Ok(vec![Effect::Run(endless)])));
    let hint = pending_hint(&mut club);
    ends_as(&mut club, hint, "still working on your last request");
    assert!(!club.game().assisted);
    drop(release);
}

#[test]
fn a_progress_line_that_a_kill_leaves_is_put_right_at_the_next_start() {
    let mut club = Club::on_disk();
    club.beat(ALICE, BOB);
    let mut review = club.handle(ALICE, Input::Command(Command::Review(ReviewSubject::Latest)));
    let (_release, released) = std::sync::mpsc::channel::<()>();
    review.effects[1] = Effect::job(JobKind::Study(ALICE), move |_| released.recv(), |_, _| Ok(Vec::new()));
    let line = club.abandon(review).says("going through the game").main().id;

    let mut club = club.restarted();
    for (bookmark, correction) in club.block_on(club.runtime.interrupted_jobs()) {
        club.deliver_over(correction, Some(bookmark.0.parse().unwrap()));
    }
    assert!(club.chat.messages[&line].text().contains("restarted before I could finish"));
    assert_eq!(club.dump("SELECT * FROM progress_lines"), [""; 0]);
}

#[test]
fn a_review_keeps_nothing_of_somebody_who_deletes_their_data_meanwhile() {
    let mut club = Club::new();
    club.beat(ALICE, BOB);
    let [alices, bobs] =
        [ALICE, BOB].map(|user| club.handle(user, Input::Command(Command::Review(ReviewSubject::Latest))));
    club.erase(BOB);
    ends_as(&mut club, bobs, "no longer kept");
    ends_as(&mut club, alices, "Review: Alice vs Onyx").does_not_say("Bob");
    assert_eq!(club.dump("SELECT id FROM reviews").len(), 1);
}

#[test]
fn a_progress_line_that_has_its_result_is_left_alone_by_a_restart() {
    let mut club = Club::new();
    let (rewritten, was_rewritten) = tokio::sync::oneshot::channel();
    let (_release, released) = std::sync::mpsc::channel::<()>();
    let result = move |_: &Context, ()| {
        // It keeps the delivery from ending, which would let go of the line in any case.
        let kind = JobKind::Analysis(PersonId(1));
        let endless = Effect::job(kind, move |_| (rewritten.send(()), released.recv()), |_, _| Ok(Vec::new()));
        Ok(vec![Effect::Rewrite(say!("razana-agrees").into()), endless])
    };
    let effects =
        vec![Effect::Whisper(say!("razana-thinking").into()), Effect::job(JobKind::Advice(ALICE), |_| (), result)];
    club.deliver_until(Reply::new(Addressee::default(), Ok(effects)), was_rewritten);
    assert!(club.block_on(club.runtime.interrupted_jobs()).is_empty());
}
