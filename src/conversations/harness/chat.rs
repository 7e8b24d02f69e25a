//! The messages of every channel, and the front end that writes them.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::message::{ChatMessage, Tap};
use super::seen::Seen;
use crate::app::outbox::Undelivered;
use crate::app::posts::ThreadRequest;
use crate::app::protocol::{Button, Controls, Message, Suggestion, Tone};
use crate::model::{Bookmark, ChannelId, Language, Leftover, MessageId, Place, Posted, ThreadFault};
use crate::runtime::{Arrival, Extent, Frontend, Journal};
use crate::text::Localizer;

#[derive(Default)]
pub struct Chat {
    pub messages: BTreeMap<MessageId, ChatMessage>,
    /// All that has been done and said, for snapshots.
    pub transcript: String,
    /// While set, every write to a view fails in this way.
    pub fault: Option<Undelivered>,
    /// How many writes that has spoilt.
    pub failures: usize,
    /// Each open thread, with its name.
    pub threads: BTreeMap<ChannelId, String>,
    /// While set, it is the answer to every request for a thread.
    pub thread_fault: Option<Result<ThreadFault, Undelivered>>,
    /// It takes no post.
    pub deleted_channel: Option<ChannelId>,
    /// Where each view's message was posted.
    pub channels: BTreeMap<MessageId, ChannelId>,
    posted: u64,
}

impl Chat {
    /// Adds the message of a button that was posted before the test began.
    pub fn pretend_posted(&mut self, tap: &Tap) {
        let message = ChatMessage { id: tap.message, is_private: tap.is_private, content: Message::default() };
        self.messages.insert(tap.message, message);
        // Later messages get higher ids.
        self.posted = self.posted.max(tap.message.0);
    }

    /// Oldest first.
    pub fn public(&self) -> Vec<&ChatMessage> {
        self.messages.values().filter(|message| !message.is_private).collect()
    }

    /// What views have left in one channel, oldest first.
    pub fn in_channel(&self, channel: ChannelId) -> Vec<&ChatMessage> {
        self.messages.values().filter(|message| self.channels.get(&message.id) == Some(&channel)).collect()
    }

    fn try_to_write(&mut self) -> Result<(), Undelivered> {
        let Some(fault) = self.fault else { return Ok(()) };
        self.failures += 1;
        Err(fault)
    }

    fn put(&mut self, message: ChatMessage) {
        let is_new = !self.messages.contains_key(&message.id) && message.id.0 == self.posted;
        let verb = if is_new { "new" } else { "edit" };
        let audience = if message.is_private { "private" } else { "public" };
        let mut entry = format!("  {verb} {audience} message {}", message.id);
        for &user in message.content.pings.iter().filter(|_| is_new) {
            write!(entry, ", pinging {}", super::user(user).name).unwrap();
        }
        for line in message.text().lines() {
            write!(entry, "\n    | {line}").unwrap();
        }
        if let Some(picture) = &message.content.picture {
            write!(entry, "\n    (board: {})", Localizer::plain(message.language()).say(&picture.caption)).unwrap();
        }
        if message.content.file.is_some() {
            entry += "\n    (file)";
        }
        let plain = Localizer::plain(message.language());
        let label = |button: &Button| match button.tone {
            Tone::Disabled => format!("({})", plain.say(&button.label)),
            _ => plain.say(&button.label),
        };
        let labels = |buttons: &[Button]| buttons.iter().map(label).collect::<Vec<_>>();
        for controls in &message.content.controls {
            entry += &match controls {
                Controls::Buttons(buttons) => format!("\n    [{}]", labels(buttons).join("] [")),
                Controls::Menu { prompt, choices } => {
                    format!("\n    <{}> {}", plain.say(prompt), labels(choices).join(", "))
                }
            };
        }
        writeln!(self.transcript, "{entry}").unwrap();
        self.messages.insert(message.id, message);
    }
}

/// The front end of one reply.
pub struct ChatFrontend<'a> {
    chat: &'a mut Chat,
    /// The private message that a rewrite replaces.
    private: Option<MessageId>,
    pub seen: Seen,
}

impl<'a> ChatFrontend<'a> {
    pub fn new(chat: &'a mut Chat, private: Option<MessageId>) -> Self {
        Self { chat, private, seen: Seen::default() }
    }

    fn add(&mut self, is_private: bool, content: &Message) -> MessageId {
        self.chat.posted += 1;
        let id = MessageId(self.chat.posted);
        let message = ChatMessage { id, is_private, content: content.clone() };
        self.seen.new.push(message.clone());
        self.chat.put(message);
        id
    }

    fn change(&mut self, id: MessageId, is_private: bool, content: &Message) {
        let was_private = self.chat.messages.get(&id).map(|earlier| earlier.is_private);
        assert_ne!(was_private, Some(!is_private), "message {id} is changed as if others could or could not see it");
        let message = ChatMessage { id, is_private, content: content.clone() };
        self.seen.edited.push(message.clone());
        self.chat.put(message);
    }
}

impl Frontend for ChatFrontend<'_> {
    async fn whisper(&mut self, message: &Message) {
        self.private = Some(self.add(true, message));
    }

    async fn rewrite(&mut self, message: &Message) {
        // How many of these there are depends on the machine's speed.
        let is_progress = message.lines.iter().any(|line| line.id == "review-progress");
        match self.private {
            Some(_) if is_progress => {}
            Some(id) => self.change(id, true, message),
            None => self.whisper(message).await,
        }
    }

    async fn post(&mut self, _: Place, message: &Message) {
        self.add(false, message);
    }

    async fn post_view(
        &mut self,
        place: Place,
        message: &Message,
        _: Option<&Posted>,
        _: &mut Journal<'_>,
    ) -> Result<Arrival, Undelivered> {
        self.chat.try_to_write()?;
        if self.chat.deleted_channel == Some(place.channel) {
            return Err(Undelivered::Impossible);
        }
        if let Some(name) = self.chat.threads.get(&place.channel) {
            writeln!(self.chat.transcript, "  in the thread {name}:").unwrap();
        }
        let id = self.add(false, message);
        self.chat.channels.insert(id, place.channel);
        Ok(Arrival::Public(Posted { id, bookmark: None }))
    }

    async fn open_thread(
        &mut self,
        _: Place,
        card: MessageId,
        request: &ThreadRequest,
    ) -> Result<Result<ChannelId, ThreadFault>, Undelivered> {
        if let Some(fault) = self.chat.thread_fault {
            return fault.map(Err);
        }
        let thread = ChannelId(5000 + card.0);
        self.chat.threads.insert(thread, Localizer::plain(request.language).say(&request.name));
        Ok(Ok(thread))
    }

    async fn edit_view(
        &mut self,
        _: Place,
        posted: &Posted,
        message: &Message,
        _: Extent,
    ) -> Result<Posted, Undelivered> {
        self.chat.try_to_write()?;
        self.change(posted.id, false, message);
        Ok(posted.clone())
    }

    async fn remove(&mut self, _: Place, leftover: &Leftover) -> Result<(), Undelivered> {
        self.chat.try_to_write()?;
        let id = leftover.message.expect("every post here gives its id");
        self.chat.messages.remove(&id);
        self.seen.removed.push(id);
        writeln!(self.chat.transcript, "  delete message {id}").unwrap();
        Ok(())
    }

    async fn suggest(&mut self, suggestions: &[Suggestion], _: Language) {
        self.seen.suggestions = suggestions.iter().map(|suggestion| suggestion.value.to_string()).collect();
    }

    fn bookmark(&self) -> Option<Bookmark> {
        self.private.map(|id| Bookmark(id.to_string()))
    }
}
