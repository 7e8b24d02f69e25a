//! Opening a game's thread, in ways that are safe to try again.

use super::channel::Channel;
use crate::app::outbox::Undelivered;
use crate::app::posts::ThreadRequest;
use crate::app::protocol::Message;
use crate::discord::api::{ApiError, ChannelEcho, ErrorCode, NewThread};
use crate::discord::outbound::{FilePermission, Outgoing};
use crate::model::{ChannelId, MessageId, Scope, Seconds, ThreadFault};
use crate::text::Localizer;

/// Two of the spans after which Discord can archive an idle thread. An open thread takes room in everybody's list.
const SOON: Seconds = Seconds::days(1);
const LATE: Seconds = Seconds::days(7);

impl Channel<'_> {
    /// See [`crate::runtime::Frontend::open_thread`].
    pub async fn open_thread(
        self,
        card: MessageId,
        request: &ThreadRequest,
    ) -> Result<Result<ChannelId, ThreadFault>, Undelivered> {
        let thread = NewThread {
            name: Localizer::plain(request.language).say(&request.name),
            archives_after: if request.longest_silence < SOON { SOON } else { LATE },
        };
        let opened = match request.parent {
            None => self.api.start_thread_from(self.place.channel, card, &thread).await,
            Some(parent) => self.open_beside(parent, card, request, &thread).await,
        };
        match opened {
            Ok(thread) => Ok(Ok(ChannelId(thread.id.get()))),
            Err(error) if error.has_code(ErrorCode::HAS_THREAD_ALREADY) => Ok(Ok(ChannelId(card.0))),
            Err(error) => match self.undelivered("open a thread", &error) {
                Undelivered::Refused | Undelivered::Impossible => Ok(Err(fault(&error))),
                why => Err(why),
            },
        }
    }

    /// An earlier try may have opened it, so it is first looked for. It would be newer than its card.
    async fn open_beside(
        self,
        parent: ChannelId,
        card: MessageId,
        request: &ThreadRequest,
        thread: &NewThread,
    ) -> Result<ChannelEcho, ApiError> {
        let ending = format!("#{}", request.game);
        let is_it = |other: &ChannelEcho| {
            other.id.get() > card.0
                && other.parent_id.is_some_and(|id| id.get() == parent.0)
                && other.owner_id.is_some_and(|id| id.get() == self.user.0)
                && other.name.as_ref().is_some_and(|name| name.ends_with(&ending))
        };
        if let Scope::Server(server) = self.place.scope
            && let Some(found) = self.api.active_threads(server).await?.into_iter().find(is_it)
        {
            return Ok(found);
        }
        let first = Message::from(request.name.clone()).written_for(request.language);
        let parent = self.api.channel(parent).await?;
        let tags = parent.tags_for_post(&self.api.channel(self.place.channel).await?);
        self.api.start_thread_in(&parent, thread, &Outgoing::new(&first, FilePermission::Allowed), &tags).await
    }
}

fn fault(error: &ApiError) -> ThreadFault {
    let ApiError::Refused { code, .. } = *error else { return ThreadFault::Other };
    match code {
        ErrorCode::MISSING_ACCESS | ErrorCode::MISSING_PERMISSIONS => ThreadFault::Permission,
        ErrorCode::TAG_REQUIRED => ThreadFault::Tag,
        ErrorCode::TOO_MANY_THREADS | ErrorCode::TOO_MANY_NEWS_THREADS => ThreadFault::TooMany,
        _ => ThreadFault::Other,
    }
}
