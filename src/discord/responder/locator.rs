//! What the bookmarks of Discord's messages hold.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::InteractionId;

use crate::discord::api::{Echo, EditToken, Nonce};
use crate::discord::outbound::Outgoing;
use crate::model::{Bookmark, MessageId, Posted, Seconds, Timestamp, UserId};

#[derive(Serialize, Deserialize)]
pub enum Locator {
    /// A message that is known to be there.
    Sent(EditToken),
    /// A first answer that may have arrived.
    Answer(EditToken, Likeness),
    /// A post to the channel that may have arrived.
    Post(Nonce, Likeness),
}

impl Locator {
    pub fn read(bookmark: &Bookmark) -> Option<Self> {
        serde_json::from_str(&bookmark.0).ok()
    }

    /// The token of a message that is known to be there.
    pub fn token_in(bookmark: Option<&Bookmark>) -> Option<EditToken> {
        match Self::read(bookmark?)? {
            Self::Sent(token) => Some(token),
            Self::Answer(..) | Self::Post(..) => None,
        }
    }
}

impl From<Locator> for Bookmark {
    fn from(locator: Locator) -> Self {
        Self(serde_json::to_string(&locator).expect("a locator is plain data"))
    }
}

pub fn posted(id: MessageId, token: Option<EditToken>) -> Posted {
    Posted { id, bookmark: token.map(|token| Locator::Sent(token).into()) }
}

/// Enough to know a message again among a channel's latest.
#[derive(Clone, Serialize, Deserialize)]
pub struct Likeness {
    first_sent_at: i64,
    last_sent_at: i64,
    /// An id that is older than its own. What came before may read the same.
    after: u64,
    /// One for each wording that it has been sent with.
    checksums: BTreeSet<u32>,
}

impl Likeness {
    /// Ids of every kind rise with time, so it is newer than the message that it replaces, and than its cause.
    pub fn of(data: &Outgoing, earlier: Option<&Posted>, cause: Option<InteractionId>) -> Self {
        let after = earlier.map(|earlier| earlier.id.0).max(cause.map(InteractionId::get)).unwrap_or(0);
        let now = Timestamp::now().0;
        Self { first_sent_at: now, last_sent_at: now, after, checksums: [checksum_of(data)].into() }
    }

    /// That of other words, sent in the same message's place.
    pub fn saying(&self, data: &Outgoing) -> Self {
        Self { checksums: [checksum_of(data)].into(), ..*self }
    }

    /// After one more try, with any of these wordings.
    pub fn sent_as<'a>(&self, wordings: impl Iterator<Item = &'a Outgoing>) -> Self {
        let checksums = wordings.map(checksum_of).chain(self.checksums.iter().copied()).collect();
        Self { last_sent_at: Timestamp::now().0, checksums, ..*self }
    }

    /// The oldest that fits, in a history that begins with the newest.
    pub fn find_among<'a>(&self, history: &'a [Echo], author: UserId) -> Option<&'a Echo> {
        history.iter().rfind(|message| {
            message.author.as_ref().is_some_and(|by| by.id.get() == author.0)
                && message.sent().id.0 > self.after
                && self.checksums.contains(&checksum(&message.content, &message.components))
        })
    }

    pub fn is_younger_than(&self, span: Seconds) -> bool {
        is_within(span, Timestamp(self.first_sent_at))
    }

    pub fn was_last_sent_within(&self, span: Seconds) -> bool {
        is_within(span, Timestamp(self.last_sent_at))
    }
}

fn is_within(span: Seconds, past: Timestamp) -> bool {
    (Seconds(0)..span).contains(&(Timestamp::now() - past))
}

fn checksum_of(data: &Outgoing) -> u32 {
    checksum(data.content(), data.components())
}

/// Each line counts only up to a time in it, since each try at one board gives a later deadline.
/// Its buttons' ids tell it from a message with the same words, such as that position's board after a takeback.
fn checksum(content: &str, rows: &Value) -> u32 {
    let timeless = content.trim().lines().map(|line| line.split_once("<t:").map_or(line, |(before, _)| before));
    let controls = rows.as_array().into_iter().flatten().filter_map(|row| row["components"].as_array()).flatten();
    let ids = controls.filter_map(|control| control["custom_id"].as_str());
    crc32fast::hash(timeless.chain(ids).collect::<String>().as_bytes())
}

#[test]
fn neither_an_older_message_nor_somebody_elses_is_taken_for_the_one_that_is_sought() {
    let message = |id: u64, author: u64, content: &str| {
        let fields = serde_json::json!({ "id": id, "author": { "id": author, "username": "" }, "content": content });
        serde_json::from_value::<Echo>(fields).unwrap()
    };
    let history = [
        message(8, 1, "Move <t:2:R>"),
        message(7, 1, "Other"),
        message(6, 2, "Move <t:1:R>"),
        message(5, 1, "Move <t:1:R>"),
    ];
    let likeness = Likeness {
        first_sent_at: 0,
        last_sent_at: 0,
        after: 5,
        checksums: [checksum("Move <t:1:R>", &Value::Null)].into(),
    };
    assert_eq!(likeness.find_among(&history, UserId(1)).unwrap().sent().id, MessageId(8));
    assert!(likeness.find_among(&history[1..], UserId(1)).is_none());
}

#[test]
fn the_same_words_are_another_message_for_another_game_or_revision() {
    let with_button = |id| {
        checksum("Move", &serde_json::json!([{ "components": [{ "custom_id": "1:inert:0" }, { "custom_id": id }] }]))
    };
    assert_ne!(with_button("1:move:12.483920:7:e2e3"), with_button("1:move:12.483920:90:e2e3"));
    assert_ne!(with_button("1:move:12.483920:7:e2e3"), with_button("1:move:13.77:7:e2e3"));
}
