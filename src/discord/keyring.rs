//! Tokens for recent boards in places that lack the bot, where nothing else can edit them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::api::Ticket;
use crate::model::MessageId;

const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

/// The right to edit one message through an interaction's token.
#[derive(Clone)]
pub struct Key {
    pub ticket: Ticket,
    /// Whether the token knows the message as its original, rather than as a follow-up.
    pub is_original: bool,
}

#[derive(Default)]
pub struct Keyring(Mutex<HashMap<MessageId, (Key, Instant)>>);

impl Keyring {
    pub fn keep(&self, message: MessageId, key: Key) {
        let mut keys = self.0.lock();
        keys.retain(|_, (_, since)| since.elapsed() < TOKEN_LIFE);
        keys.insert(message, (key, Instant::now()));
    }

    pub fn take(&self, message: MessageId) -> Option<Key> {
        self.0.lock().remove(&message).filter(|(_, since)| since.elapsed() < TOKEN_LIFE).map(|(key, _)| key)
    }
}
