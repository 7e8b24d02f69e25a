//! Threads and forums.

use serde_json::{Value, json};

use super::rest::{Payload, Refusal, Served};
use super::world::World;
use super::{BOT_ID, limits};

const TEXT: u8 = 0;
const PUBLIC_THREAD: u8 = 11;
const FORUM: u8 = 15;
/// Every forum requires a tag, and only this one needs no moderator.
const FREE_TAG: &str = "2";
const REQUIRE_TAG: u8 = 1 << 4;

#[derive(Clone, Debug)]
pub struct Thread {
    pub parent: u64,
    pub name: String,
    pub owner: u64,
}

impl World {
    /// Any id that is neither a thread's nor a forum's is a text channel's.
    pub fn channel_json(&self, id: u64) -> Value {
        let Some(thread) = self.threads.get(&id) else {
            let tags = [json!({ "id": "1", "moderated": true }), json!({ "id": FREE_TAG, "moderated": false })];
            return match self.forums.contains(&id) {
                true => json!({ "id": id.to_string(), "type": FORUM, "flags": REQUIRE_TAG, "available_tags": tags }),
                false => json!({ "id": id.to_string(), "type": TEXT }),
            };
        };
        json!({
            "id": id.to_string(), "type": PUBLIC_THREAD, "name": thread.name,
            "parent_id": thread.parent.to_string(), "owner_id": thread.owner.to_string(),
            "thread_metadata": { "archived": self.archived.contains(&id), "auto_archive_duration": 1440, "locked": false },
        })
    }

    pub(super) fn active_threads(&self) -> Value {
        let active = self.threads.keys().filter(|id| !self.archived.contains(id));
        json!({ "threads": active.map(|&id| self.channel_json(id)).collect::<Vec<_>>(), "members": [] })
    }

    pub(super) fn start_thread_from(&mut self, channel: u64, message: u64, payload: &Payload) -> Served {
        let is_there = self.messages.get(&message).is_some_and(|found| found.channel == channel && !found.private);
        match (is_there, self.threads.contains_key(&message)) {
            (false, _) => Err(Refusal::Code(404, 10008)),
            (true, true) => Err(Refusal::Code(400, 160_004)),
            (true, false) => self.add_thread(message, channel, &payload.body),
        }
    }

    pub(super) fn start_thread_in(&mut self, channel: u64, mut payload: Payload) -> Served {
        if self.forums.contains(&channel) && payload.body["applied_tags"] != json!([FREE_TAG]) {
            return Err(Refusal::Code(400, 40067));
        }
        let id = self.next_id();
        let thread = self.add_thread(id, channel, &payload.body)?;
        if self.forums.contains(&channel) {
            self.create(id, Payload { body: payload.body["message"].take(), ..payload }, false)?;
        } else if payload.body["type"] != PUBLIC_THREAD {
            return Err("a thread that would be private".to_owned().into());
        }
        Ok(thread)
    }

    fn add_thread(&mut self, id: u64, parent: u64, body: &Value) -> Served {
        if self.threads.contains_key(&parent) {
            return Err("a thread inside a thread".to_owned().into());
        }
        if ![60, 1440, 4320, 10080].map(Value::from).contains(&body["auto_archive_duration"]) {
            return Err("no such span for archiving".to_owned().into());
        }
        let name = limits::text("a thread's name", &body["name"], 1, 100)?;
        self.threads.insert(id, Thread { parent, name, owner: BOT_ID });
        Ok(self.channel_json(id))
    }
}
