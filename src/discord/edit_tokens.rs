//! The right to edit a message through the interaction that made it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::model::{Bookmark, MessageId};

const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

/// Which of its messages an interaction's token is to edit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenTarget {
    /// The first answer's message or, if that made none, the pressed one.
    Original,
    FollowUp(MessageId),
}

#[derive(Clone)]
pub struct EditToken {
    pub token: String,
    pub target: TokenTarget,
}

impl From<&EditToken> for Bookmark {
    fn from(edit: &EditToken) -> Self {
        match edit.target {
            TokenTarget::Original => Self(edit.token.clone()),
            TokenTarget::FollowUp(message) => Self(format!("{} {message}", edit.token)),
        }
    }
}

impl From<&Bookmark> for EditToken {
    fn from(Bookmark(text): &Bookmark) -> Self {
        let (token, message) = text.split_once(' ').unwrap_or((text, ""));
        Self { token: token.into(), target: message.parse().map_or(TokenTarget::Original, TokenTarget::FollowUp) }
    }
}

/// Tokens for recent messages in places that lack the bot, where nothing else can edit them.
#[derive(Default)]
pub struct EditTokens(Mutex<HashMap<MessageId, (EditToken, Instant)>>);

impl EditTokens {
    pub fn keep(&self, message: MessageId, token: EditToken) {
        let mut tokens = self.0.lock();
        tokens.retain(|_, (_, kept_at)| kept_at.elapsed() < TOKEN_LIFE);
        tokens.insert(message, (token, Instant::now()));
    }

    pub fn get(&self, message: MessageId) -> Option<EditToken> {
        let tokens = self.0.lock();
        let (token, kept_at) = tokens.get(&message)?;
        (kept_at.elapsed() < TOKEN_LIFE).then(|| token.clone())
    }
}
