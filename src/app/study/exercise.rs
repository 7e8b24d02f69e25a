//! What lessons and puzzles share: a private board, played with the same buttons and `/move` as a game.

use crate::app::context::Context;
use crate::app::protocol::{Action, Button, Failure, Message};
use crate::app::view::choices::{Choices, Guidance};
use crate::app::view::controls::Keypad;
use crate::app::view::picture;
use crate::model::{
    ChannelId, Course, Exercise, ExerciseId, Gesture, PersonId, Place, Play, Revision, Seconds, Stamped, User,
};
use crate::render::Scene;
use crate::rules::Game;
use crate::store::{self, Db, StoreError};
use crate::text::{Phrase, say};

/// An exercise that was touched within this span is taken to be what the person has in mind.
pub const STILL_STUDYING: Seconds = Seconds::minutes(10);

/// Who is studying, and where.
#[derive(Clone, Copy)]
pub struct Learner<'a> {
    pub person: PersonId,
    pub user: &'a User,
    pub place: Place,
}

/// What a lesson or a puzzle adds to its board.
pub struct Assignment {
    pub lines: Vec<Phrase>,
    pub guidance: Guidance,
    pub more_buttons: Vec<Button>,
    /// Not if the only steps played are those that the task began with.
    pub can_go_back: bool,
}

pub(super) fn new(cx: &Context, learner: Learner, course: Course, number: usize, game: Game) -> Exercise {
    Exercise {
        id: ExerciseId::default(),
        stamp: cx.new_stamp(),
        person: learner.person,
        course,
        number,
        channel: learner.place.channel,
        play: Play::new(game),
        revision: Revision::default(),
        daily: None,
        touched_at: cx.now,
    }
}

/// The latest touched first. There is more than one only for boards from before database schema 4.
pub(super) fn of_course(db: &Db, person: PersonId, course: Course) -> Result<Vec<Exercise>, StoreError> {
    let mut exercises = store::exercises::of_person(db, person)?;
    exercises.retain(|exercise| exercise.course == course);
    Ok(exercises)
}

/// The exercise that `/move` could mean in this channel.
pub fn open_in(db: &Db, person: PersonId, channel: ChannelId) -> Result<Option<Exercise>, StoreError> {
    let exercises = store::exercises::of_person(db, person)?;
    Ok(exercises.into_iter().find(|exercise| exercise.channel == channel && exercise.awaits_turn()))
}

/// The person's exercise that a button was made for, if they are still at it.
pub fn by_button(db: &Db, person: PersonId, wanted: Stamped<ExerciseId>) -> Result<Exercise, Failure> {
    let exercises = store::exercises::of_person(db, person)?;
    Ok(exercises.into_iter().find(|exercise| exercise.stamped() == wanted).ok_or(say!("exercise-over"))?)
}

/// Stores it as its next revision, and as being where the learner now is.
pub(super) fn save(cx: &Context, learner: Learner, exercise: &mut Exercise) -> Result<(), StoreError> {
    exercise.channel = learner.place.channel;
    exercise.touched_at = cx.now;
    exercise.revision = exercise.revision.next(&mut cx.rng());
    exercise.id = store::exercises::save(cx.db, exercise)?;
    Ok(())
}

/// As [`save`], and makes it the learner's only board of its course.
pub(super) fn save_alone(cx: &Context, learner: Learner, exercise: &mut Exercise) -> Result<(), StoreError> {
    store::exercises::delete_course(cx.db, learner.person, exercise.course)?;
    save(cx, learner, exercise)
}

/// For the question which of two boards is meant.
pub fn name(exercise: &Exercise) -> Phrase {
    say!("board-of", kind = <&str>::from(exercise.course))
}

pub fn action(exercise: &Exercise, gesture: Gesture) -> Action {
    Action::Practise { exercise: exercise.stamped(), revision: exercise.revision, gesture }
}

/// The board with its buttons, and any `remark` on the last attempt.
pub(super) fn board(exercise: &Exercise, assignment: Assignment, remark: Option<Phrase>) -> Message {
    let play = &exercise.play;
    let bottom = exercise.bottom();
    let Assignment { mut lines, guidance, more_buttons, can_go_back } = assignment;
    let choices = Choices::of(play, guidance);
    lines.extend(remark);
    lines.push(say!("small", text = choices.prompt(play)));
    if choices.offers_both_ways() {
        lines.push(say!("key-both-ways"));
    }
    let mut rows = Keypad { bottom, guidance, action: |gesture| action(exercise, gesture) }.rows(play, &choices);
    for row in &mut rows {
        row.retain(|button| can_go_back || button.action != action(exercise, Gesture::Back));
    }
    Message::of(lines)
        .picture(picture::in_play(Scene { bottom, ..choices.scene(play) }))
        .rows(rows)
        .buttons(more_buttons)
}
