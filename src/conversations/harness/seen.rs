//! The messages that one request led to, and checks on them.

use super::message::{ChatMessage, Tap};
use crate::app::protocol::File;
use crate::model::{MessageId, UserId};
use crate::render::Scene;

/// Each list is in the order of writing.
#[derive(Clone, Debug, Default)]
pub struct Seen {
    pub new: Vec<ChatMessage>,
    pub edited: Vec<ChatMessage>,
    pub removed: Vec<MessageId>,
    pub suggestions: Vec<String>,
}

impl Seen {
    pub fn extend(&mut self, later: Self) {
        self.new.extend(later.new);
        self.edited.extend(later.edited);
        self.removed.extend(later.removed);
    }

    /// New messages and then edits, so that the last is the latest state of whatever it is.
    fn all(&self) -> impl DoubleEndedIterator<Item = &ChatMessage> {
        self.new.iter().chain(&self.edited)
    }

    /// Every public message that was posted or changed.
    pub fn public(&self) -> Vec<&ChatMessage> {
        self.all().filter(|message| !message.is_private).collect()
    }

    pub fn private(&self) -> Vec<&ChatMessage> {
        self.all().filter(|message| message.is_private).collect()
    }

    /// What the reply was about: the newest board, else a new public message, else a private one, else a public edit.
    #[track_caller]
    pub fn main(&self) -> &ChatMessage {
        let boards = self.all().filter(|message| !message.is_private && message.content.picture.is_some());
        let board = boards.max_by_key(|board| board.id);
        let post = self.new.iter().rfind(|message| !message.is_private);
        board.or(post).or(self.private().pop()).or(self.public().pop()).expect("a message was sent")
    }

    #[track_caller]
    pub fn text(&self) -> String {
        self.main().text()
    }

    pub fn labels(&self) -> Vec<String> {
        self.main().taps().into_iter().map(|tap| tap.label).collect()
    }

    #[track_caller]
    pub fn button(&self, label: &str) -> Tap {
        let found = self.main().taps().into_iter().find(|tap| tap.label.contains(label));
        found.unwrap_or_else(|| panic!("no {label} among {:?} under {}", self.labels(), self.text()))
    }

    #[track_caller]
    pub fn scene(&self) -> &Scene {
        &self.main().content.picture.as_ref().expect("a picture").scene
    }

    #[track_caller]
    pub fn file(&self) -> &[u8] {
        let Some(File::Bytes { bytes, .. }) = &self.main().content.file else {
            panic!("no file under {}", self.text())
        };
        bytes
    }

    /// An edit notifies nobody.
    pub fn pings(&self) -> Vec<UserId> {
        self.new.iter().flat_map(|message| message.content.pings.clone()).collect()
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "{words:?} is not in {:?}", self.text());
        self
    }

    /// Checks that the channel got a new message that holds `words`.
    #[track_caller]
    pub fn announces(&self, words: &str) -> &Self {
        let posts: Vec<_> = self.new.iter().filter(|message| !message.is_private).map(ChatMessage::text).collect();
        assert!(posts.iter().any(|post| post.contains(words)), "{words:?} is not in {posts:?}");
        self
    }

    #[track_caller]
    pub fn does_not_say(&self, words: &str) -> &Self {
        assert!(!self.text().contains(words), "{words:?} is in {:?}", self.text());
        self
    }

    /// Checks that no public message was posted or changed, and that the private answer holds `words`.
    #[track_caller]
    pub fn whispers(&self, words: &str) -> &Self {
        if let Some(public) = self.public().first() {
            panic!("the channel saw {:?}", public.text());
        }
        self.says(words)
    }
}
