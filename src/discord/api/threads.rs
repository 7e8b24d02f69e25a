//! The requests about threads.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{self as discord, ChannelFlags, ChannelType, ForumTagId};
use serenity::http::LightMethod::{Get, Post};
use serenity::http::Route;

use super::transport::Call;
use super::{Api, ApiError};
use crate::discord::outbound::Outgoing;
use crate::model::{ChannelId, MessageId, Seconds, ServerId};

/// A channel or a thread as Discord gives it back.
#[derive(Deserialize)]
pub struct ChannelEcho {
    pub id: discord::ChannelId,
    #[serde(rename = "type")]
    pub kind: ChannelType,
    pub name: Option<String>,
    pub parent_id: Option<discord::ChannelId>,
    pub owner_id: Option<discord::UserId>,
    flags: Option<ChannelFlags>,
    /// A forum's.
    #[serde(default)]
    available_tags: Vec<Tag>,
    /// A post's.
    #[serde(default)]
    applied_tags: Vec<ForumTagId>,
}

#[derive(Deserialize)]
struct Tag {
    id: ForumTagId,
    /// Only a moderator may apply it.
    moderated: bool,
}

impl ChannelEcho {
    /// For a new post in this forum: those of `like`, as far as they are free to use. Failing those, any one if a
    /// post must have a tag.
    pub fn tags_for_post(&self, like: &Self) -> Vec<ForumTagId> {
        let free = self.available_tags.iter().filter(|tag| !tag.moderated).map(|tag| tag.id);
        let same: Vec<_> = free.clone().filter(|tag| like.applied_tags.contains(tag)).collect();
        let needs_one = self.flags.is_some_and(|flags| flags.contains(ChannelFlags::REQUIRE_TAG));
        if same.is_empty() && needs_one { free.take(1).collect() } else { same }
    }
}

#[derive(Deserialize)]
struct ThreadList {
    threads: Vec<ChannelEcho>,
}

pub struct NewThread {
    pub name: String,
    pub archives_after: Seconds,
}

impl NewThread {
    fn body(&self) -> Value {
        json!({ "name": self.name, "auto_archive_duration": self.archives_after.0 / 60 })
    }
}

impl Api {
    pub async fn channel(&self, channel: ChannelId) -> Result<ChannelEcho, ApiError> {
        self.transport.send(&Call::new(Get, Route::Channel { channel_id: channel.0.into() })).await
    }

    pub async fn active_threads(&self, server: ServerId) -> Result<Vec<ChannelEcho>, ApiError> {
        let call = Call::new(Get, Route::GuildThreadsActive { guild_id: server.0.into() });
        Ok(self.transport.send::<ThreadList>(&call).await?.threads)
    }

    /// The thread gets the message's id, so a message has at most one.
    pub async fn start_thread_from(
        &self,
        channel: ChannelId,
        message: MessageId,
        thread: &NewThread,
    ) -> Result<ChannelEcho, ApiError> {
        let route = Route::ChannelMessageThreads { channel_id: channel.0.into(), message_id: message.0.into() };
        self.transport.send(&Call { body: Some(&thread.body()), ..Call::new(Post, route) }).await
    }

    /// Nothing guards this against being done twice. In a forum, the post begins with `first` and has `tags`.
    pub async fn start_thread_in(
        &self,
        parent: &ChannelEcho,
        thread: &NewThread,
        first: &Outgoing,
        tags: &[ForumTagId],
    ) -> Result<ChannelEcho, ApiError> {
        let mut body = thread.body();
        match parent.kind {
            ChannelType::Text => body["type"] = json!(ChannelType::PublicThread),
            ChannelType::News => body["type"] = json!(ChannelType::NewsThread),
            _ => {
                body["message"] = first.body.clone();
                body["applied_tags"] = json!(tags);
            }
        }
        let route = Route::ChannelForumPosts { channel_id: parent.id };
        self.transport.send(&Call { body: Some(&body), ..Call::new(Post, route) }).await
    }
}
