//! Brings one view up to date, with one message in its channel at the end of it.

use std::time::Instant;

use super::Runtime;
use super::frontend::{Arrival, Extent, Frontend};
use super::journal::Journal;
use crate::app::outbox::Undelivered;
use crate::app::posts::{self, ShowOutcome, ShowReport, ThreadRequest, Urgency, ViewUpdate, Wanted};
use crate::app::protocol::Effect;
use crate::model::{Leftover, MessageId, Posted, Revision, View, ViewSubject};

/// What is asked for, beyond what the view's own urgency asks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Demand {
    Nothing,
    NewMessage,
    /// That only the newer of this message and the view's own stays. What this one shows is not known.
    OneCopy(MessageId),
}

/// The database could not be read, which has been logged.
pub struct Unreadable;

/// Gives the writes that follow. Whatever could not be delivered stays in the outbox.
pub async fn show(
    runtime: &Runtime,
    frontend: &mut impl Frontend,
    subject: ViewSubject,
    demand: Demand,
) -> Result<Vec<Effect>, Unreadable> {
    let asked = Instant::now();
    let mut latest_post = frontend.wait(runtime.locks.lock(subject)).await;
    // One new message answers all who were waiting when it was made. One each would let a player keep the channel
    // busy, and so hold their own clock still.
    if demand == Demand::NewMessage && latest_post.is_some_and(|made| made > asked) {
        return Ok(Vec::new());
    }
    let began = Instant::now();
    let update = frontend.wait(runtime.read(move |cx| posts::update(cx, subject))).await.ok_or(Unreadable)?;
    let Some(ViewUpdate { place, view, wanted, revision }) = update else { return Ok(Vec::new()) };
    let earlier = view.message_id();
    let report = ShowReport { subject, place, revision, view, leftovers: Vec::new(), outcome: ShowOutcome::Partway };
    let mut showing = Showing { runtime, frontend, journal: Journal::new(runtime, report) };
    let outcome = match showing.run(wanted, demand).await {
        Ok(()) => ShowOutcome::Done,
        Err(why) => ShowOutcome::Failed(why),
    };
    if outcome == ShowOutcome::Done && showing.view().message_id() != earlier {
        *latest_post = Some(began);
    }
    Ok(showing.frontend.wait(showing.journal.close(outcome)).await)
}

struct Showing<'a, F> {
    runtime: &'a Runtime,
    frontend: &'a mut F,
    journal: Journal<'a>,
}

impl<F: Frontend> Showing<'_, F> {
    fn view(&mut self) -> &mut View {
        &mut self.journal.report.view
    }

    fn discard(&mut self, leftover: impl Into<Leftover>) {
        self.journal.report.leftovers.push(leftover.into());
    }

    async fn run(&mut self, mut wanted: Option<Wanted>, demand: Demand) -> Result<(), Undelivered> {
        let before = self.view().clone();
        self.settle_unsure_post(wanted.as_ref()).await?;
        if let Demand::OneCopy(copy) = demand {
            self.keep_newer(copy);
        }
        if self.view().message_id() != before.message_id() {
            // Nothing that is stored would lead to this message once an edit has changed its words.
            self.frontend.wait(self.journal.store_partway()).await?;
        }
        if *self.view() != before {
            wanted = self.plan_again().await?;
        }
        match &wanted {
            None => self.take_down(),
            Some(wanted) if demand == Demand::NewMessage => self.post(wanted).await?,
            Some(wanted) => self.bring_up_to_date(wanted).await?,
        }
        match wanted.and_then(|wanted| wanted.opens) {
            Some(request) => self.open_thread(&request).await,
            None => Ok(()),
        }
    }

    async fn open_thread(&mut self, request: &ThreadRequest) -> Result<(), Undelivered> {
        let card = self.view().message_id().ok_or(Undelivered::Impossible)?;
        self.frontend.wait(self.journal.store_partway()).await?;
        let opened = self.frontend.open_thread(self.journal.report.place, card, request).await?;
        self.frontend.wait(self.journal.note_thread(request.id, opened)).await
    }

    /// An earlier post is never just sent again. It is found, or else removed if it would say the wrong thing by now.
    async fn settle_unsure_post(&mut self, wanted: Option<&Wanted>) -> Result<(), Undelivered> {
        let Some(unsure) = self.view().unsure.clone() else { return Ok(()) };
        let Some(wanted) = wanted.filter(|wanted| unsure.revision >= wanted.news) else {
            self.view().unsure = None;
            self.discard(unsure);
            return Ok(());
        };
        let place = self.journal.report.place;
        let found = self.frontend.find_view(place, &wanted.message, &unsure.bookmark, &mut self.journal).await?;
        self.view().unsure = None;
        if let Some(posted) = found.and_then(|arrival| self.seen_by_all(arrival, wanted)) {
            self.journal.follow(posted);
            // Sending it again may have put a later revision there, or may not have.
            let view = self.view();
            view.revision = unsure.revision;
            view.announced = unsure.revision;
            view.deadline = None;
        }
        Ok(())
    }

    /// Ids rise with time.
    fn keep_newer(&mut self, copy: MessageId) {
        match self.view().message_id() {
            Some(followed) if followed == copy => self.view().revision = Revision::default(),
            Some(followed) if followed > copy => self.discard(copy),
            _ => {
                self.journal.follow(Posted { id: copy, bookmark: None });
                self.view().revision = Revision::default();
            }
        }
    }

    async fn plan_again(&mut self) -> Result<Option<Wanted>, Undelivered> {
        let subject = self.journal.report.subject;
        let view = self.view().clone();
        let update = self.frontend.wait(self.runtime.read(move |cx| posts::update_from(cx, subject, view))).await;
        let update = update.flatten().ok_or(Undelivered::Failed)?;
        self.journal.report.revision = update.revision;
        Ok(update.wanted)
    }

    fn take_down(&mut self) {
        if let Some(message) = self.view().message.take() {
            self.discard(message);
        }
    }

    async fn bring_up_to_date(&mut self, wanted: &Wanted) -> Result<(), Undelivered> {
        let extent = match wanted.urgency {
            Urgency::Seen => return Ok(()),
            Urgency::News => return self.post(wanted).await,
            Urgency::Text => Extent::Text,
            Urgency::Quiet | Urgency::Edit => Extent::Whole,
        };
        match self.edit(wanted, extent).await {
            Err(Undelivered::Refused | Undelivered::Impossible) if wanted.urgency == Urgency::Edit => {
                self.post(wanted).await
            }
            Err(Undelivered::Refused | Undelivered::Impossible) => {
                self.count_as_shown(wanted);
                Ok(())
            }
            result => result,
        }
    }

    async fn edit(&mut self, wanted: &Wanted, extent: Extent) -> Result<(), Undelivered> {
        let earlier = self.view().message.clone().ok_or(Undelivered::Impossible)?;
        let edited = self.frontend.edit_view(self.journal.report.place, &earlier, &wanted.message, extent).await?;
        self.journal.follow(edited);
        self.count_as_shown(wanted);
        Ok(())
    }

    async fn post(&mut self, wanted: &Wanted) -> Result<(), Undelivered> {
        let place = self.journal.report.place;
        let earlier = self.view().message.clone();
        let result = self.frontend.post_view(place, &wanted.message, earlier.as_ref(), &mut self.journal).await;
        if matches!(result, Err(Undelivered::Failed)) {
            // Its fate is unknown, so the journal's note must stay.
            return Err(Undelivered::Failed);
        }
        self.view().unsure = None;
        match result {
            Ok(arrival) => self.take_in(arrival, wanted).await,
            Err(why @ Undelivered::Later(_)) => Err(why),
            Err(why) => self.edit_meanwhile(wanted, why).await,
        }
    }

    async fn take_in(&mut self, arrival: Arrival, wanted: &Wanted) -> Result<(), Undelivered> {
        if matches!(arrival, Arrival::Untraceable) {
            // It must not be sent again, so the earlier message takes its place in case it was lost.
            self.view().announced = self.journal.report.revision;
            return self.edit(wanted, Extent::Whole).await;
        }
        let Some(posted) = self.seen_by_all(arrival, wanted) else {
            return self.edit_meanwhile(wanted, Undelivered::Impossible).await;
        };
        self.journal.follow(posted);
        self.view().announced = self.journal.report.revision;
        self.count_as_shown(wanted);
        Ok(())
    }

    /// For when there can be no new message. An edit notifies nobody, so the news stays owed, but play can go on.
    async fn edit_meanwhile(&mut self, wanted: &Wanted, why: Undelivered) -> Result<(), Undelivered> {
        if self.journal.report.view.revision != self.journal.report.revision {
            self.edit(wanted, Extent::Whole).await.ok();
        }
        Err(why)
    }

    /// The message, if everybody who needs it can see it.
    fn seen_by_all(&self, arrival: Arrival, wanted: &Wanted) -> Option<Posted> {
        match arrival {
            Arrival::Public(posted) => Some(posted),
            Arrival::Private(posted) if wanted.owner.is_some() && wanted.owner == self.frontend.caller() => {
                Some(posted)
            }
            Arrival::Private(_) | Arrival::Untraceable => None,
        }
    }

    fn count_as_shown(&mut self, wanted: &Wanted) {
        self.view().revision = self.journal.report.revision;
        self.view().deadline = wanted.deadline;
    }
}
