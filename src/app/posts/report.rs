//! Storing what a channel has now seen.

use crate::app::context::Context;
use crate::app::games::{clock, threads};
use crate::app::outbox::{self, Undelivered};
use crate::app::protocol::Handled;
use crate::model::{
    ChannelId, HostedGame, Leftover, Owed, Place, Revision, ThreadFault, ThreadId, Timestamp, View, ViewSubject,
};
use crate::store::{self, StoreError};

/// How an attempt to bring a view up to date went.
#[derive(Clone)]
pub struct ShowReport {
    pub subject: ViewSubject,
    pub place: Place,
    /// What was to be shown.
    pub revision: Revision,
    /// As it is afterwards.
    pub view: View,
    /// The messages that it no longer follows.
    pub leftovers: Vec<Leftover>,
    pub outcome: ShowOutcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShowOutcome {
    Done,
    /// Something has been learnt, and the attempt goes on.
    Partway,
    Failed(Undelivered),
}

/// Gives the writes that follow. Removals are owed in the same transaction in which the view moves to its new message,
/// so a kill leaves neither two messages for good nor none.
pub fn record(cx: &Context, report: &ShowReport) -> Handled {
    let mut effects = Vec::new();
    for leftover in &report.leftovers {
        effects.push(outbox::owe_removal(cx, report.place, leftover)?);
    }
    if let Some(stored) = store::views::load(cx.db, report.subject)? {
        match report.outcome {
            ShowOutcome::Done => settle(cx, report)?,
            ShowOutcome::Partway => keep_owing(cx, report, &stored)?,
            ShowOutcome::Failed(why) => {
                keep_owing(cx, report, &stored)?;
                if matches!(why, Undelivered::Refused | Undelivered::Impossible) {
                    effects.extend(find_another_place(cx, report)?);
                }
                outbox::postpone(cx, Owed::View(report.subject), why)?;
            }
        }
    }
    Ok(effects)
}

/// Stores what Discord has answered to a [`super::ThreadRequest`].
pub fn record_thread(cx: &Context, thread: ThreadId, opened: Result<ChannelId, ThreadFault>) -> Handled {
    threads::on_answer(cx, thread, opened)
}

/// A game that has a card need not wait for somebody to change a setting.
fn find_another_place(cx: &Context, report: &ShowReport) -> Handled {
    match report.subject {
        ViewSubject::Card(thread) => threads::on_answer(cx, thread, Err(ThreadFault::Other)),
        ViewSubject::Game(game) | ViewSubject::Reminder(game) => {
            threads::on_channel_refused(cx, game, report.place.channel)
        }
        _ => Ok(Vec::new()),
    }
}

fn keep_owing(cx: &Context, report: &ShowReport, stored: &View) -> Result<(), StoreError> {
    // The wait ends when the current board is first known to be there, even if an edit of it is still owed.
    if let ViewSubject::Game(game) = report.subject
        && report.view.revision != stored.revision
        && let Some(game) = store::games::load(cx.db, game)?.filter(|game| game.revision == report.view.revision)
        && run_clock(cx, &game, &report.view)?.is_some()
    {
        store::outbox::owe_afresh(cx.db, report.subject, cx.now)?;
    }
    store::views::save(cx.db, report.subject, &report.view, cx.now)?;
    store::outbox::owe_view(cx.db, report.subject, report.revision, cx.now)
}

fn settle(cx: &Context, report: &ShowReport) -> Result<(), StoreError> {
    let &ShowReport { subject, revision, ref view, .. } = report;
    let deadline = match subject {
        ViewSubject::Notice(notice) => return store::notices::delete(cx.db, notice),
        ViewSubject::Reminder(_) if view.message.is_none() => return store::views::delete(cx.db, subject),
        ViewSubject::Game(game) => match store::games::load(cx.db, game)? {
            Some(game) => run_clock(cx, &game, view)?,
            None => None,
        },
        _ => None,
    };
    store::views::save(cx.db, subject, view, cx.now)?;
    store::outbox::settle_view(cx.db, subject, revision, cx.now)?;
    // The board may have been so long on its way that the deadline which it gives is wrong.
    if deadline.is_some_and(|deadline| clock::misleads(view.deadline, deadline, cx.now)) {
        outbox::owe_view_at_leisure(cx, subject, revision)?;
    }
    Ok(())
}

/// Starts the clock, or gives back the time that the board took, if `view` has told the player of their turn.
/// Returns the deadline.
///
/// Call it before `view` is stored. A board counts as awaited only while it is owed and the stored view is behind.
fn run_clock(cx: &Context, game: &HostedGame, view: &View) -> Result<Option<Timestamp>, StoreError> {
    if view.announced >= game.news
        && let Some(deadline) = clock::deadline_on_delivery(cx, game)?
    {
        clock::run(cx, game, deadline)?;
        return Ok(Some(deadline));
    }
    Ok(None)
}
