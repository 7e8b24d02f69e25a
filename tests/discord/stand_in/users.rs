//! People using Discord's client.

use std::time::Instant;

use serde_json::{Value, json};

use super::limits::list;
use super::world::{Control, Interaction};
use super::{BOT_ID, Discord, Message, World};

const VIEW_SEND_AND_ATTACH: u64 = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 38;
pub const MANAGE_SERVER: u64 = 1 << 5;
const CREATE_PUBLIC_THREADS: u64 = 1 << 35;

#[derive(Clone)]
pub struct User {
    pub id: u64,
    pub name: String,
    pub channel: u64,
    pub server: Option<u64>,
    pub permissions: u64,
    /// As in a server that denies them Use External Apps.
    pub is_forced_private: bool,
    /// Fields that replace the usual ones in this user's interactions.
    pub extra: Value,
}

impl User {
    pub fn new(id: u64, name: &str) -> Self {
        Self {
            id,
            name: name.into(),
            channel: 100,
            server: Some(10),
            permissions: 0,
            is_forced_private: false,
            extra: json!({}),
        }
    }

    /// In a channel where the bot may open threads.
    pub fn with_threads(self) -> Self {
        Self { extra: json!({ "app_permissions": (VIEW_SEND_AND_ATTACH | CREATE_PUBLIC_THREADS).to_string() }), ..self }
    }

    /// One with Manage Server, where the bot may open threads.
    pub fn organiser() -> Self {
        Self { permissions: MANAGE_SERVER, ..Self::new(5000, "Organiser").with_threads() }
    }

    pub fn in_channel(&self, channel: u64) -> Self {
        Self { channel, ..self.clone() }
    }

    fn to_json(&self) -> Value {
        json!({ "id": self.id.to_string(), "username": format!("user{}", self.id), "global_name": self.name })
    }

    /// The value of an option that names this user.
    pub fn as_option(&self) -> Value {
        json!({ "user": self.to_json() })
    }
}

/// Builds options as the client would, and so only those that the command declares.
fn options(declared: &Value, given: &Value, resolved: &mut Value) -> Vec<Value> {
    let build = |(name, value): (&String, &Value)| {
        let option =
            list(&declared["options"]).iter().find(|option| option["name"] == **name).expect("a declared option");
        let choices = list(&option["choices"]);
        assert!(choices.is_empty() || choices.iter().any(|choice| choice["value"] == *value), "{value} is no choice");
        let mut built = json!({ "name": name, "type": option["type"], "value": value });
        if option["type"] == 1 {
            built = json!({ "name": name, "type": 1, "options": options(option, value, resolved) });
        } else if let Some((kind, object)) = value.as_object().and_then(|wrapper| wrapper.iter().next()) {
            resolved[format!("{kind}s")][object["id"].as_str().unwrap()] = object.clone();
            built["value"] = object["id"].clone();
        }
        built
    };
    given.as_object().into_iter().flatten().map(build).collect()
}

impl World {
    /// Sends an interaction and returns its id.
    fn interact(&mut self, user: &User, kind: u64, data: Value, on: Option<&Message>) -> u64 {
        let id = self.next_id();
        let mut event = json!({
            "id": id.to_string(), "application_id": BOT_ID.to_string(), "type": kind, "data": data,
            "channel_id": user.channel.to_string(), "token": format!("token-{id}"), "version": 1, "locale": "en-GB",
            "entitlements": [], "attachment_size_limit": 10 << 20, "app_permissions": VIEW_SEND_AND_ATTACH.to_string(),
        });
        match user.server {
            None => event["user"] = user.to_json(),
            Some(server) => {
                event["guild_id"] = server.to_string().into();
                event["channel"] = self.channel_json(user.channel);
                event["member"] =
                    json!({ "user": user.to_json(), "roles": [], "deaf": false, "mute": false, "flags": 0 });
                event["member"]["permissions"] = user.permissions.to_string().into();
            }
        }
        if let Some(message) = on {
            event["message"] = message.to_json();
        }
        event.as_object_mut().unwrap().extend(user.extra.as_object().unwrap().clone());
        let interaction = Interaction {
            kind,
            channel: user.channel,
            sent: Instant::now(),
            answered_after: None,
            original: on.map(|message| message.id),
            made: Vec::new(),
            choices: Value::Null,
            token_dies: self.weather.rng.f64() < self.weather.dying_tokens,
            is_forced_private: user.is_forced_private,
            met_mishap: false,
            answered_again: false,
        };
        self.interactions.insert(id, interaction);
        self.gateway.dispatch("INTERACTION_CREATE", event);
        id
    }

    fn command_data(&self, name: &str, given: &Value) -> Value {
        let declared = self.commands.iter().find(|command| command["name"] == name).expect("a registered command");
        let mut resolved = json!({});
        let options = options(declared, given, &mut resolved);
        json!({ "id": "1", "name": name, "type": 1, "options": options, "resolved": resolved })
    }

    pub fn send_command(&mut self, user: &User, name: &str, given: &Value) -> u64 {
        self.interact(user, 2, self.command_data(name, given), None)
    }

    pub fn send_press(&mut self, user: &User, message: &Message, control: &Control) -> u64 {
        self.interact(user, 3, control.data.clone(), Some(message))
    }
}

impl Discord {
    /// Waits for the first answer, and gives the message that it made or was about, which is empty if it has gone.
    #[track_caller]
    pub fn answer(&self, interaction: u64) -> Message {
        self.until("a first answer", |world| {
            let interaction = &world.interactions[&interaction];
            interaction.answered_after?;
            Some(interaction.original.and_then(|id| world.messages.get(&id)).cloned().unwrap_or_default())
        })
    }

    #[track_caller]
    pub fn command(&self, user: &User, name: &str, given: Value) -> Message {
        let interaction = self.world().send_command(user, name, &given);
        self.answer(interaction)
    }

    #[track_caller]
    pub fn press(&self, user: &User, message: &Message, label: &str) -> Message {
        let interaction = self.world().send_press(user, message, message.control(label));
        self.answer(interaction)
    }

    pub fn suggestions(&self, user: &User, typed: &str) -> Vec<Value> {
        self.suggestions_for(user, "move", &json!({ "move": typed }))
    }

    /// `given` holds the one option that is being typed.
    pub fn suggestions_for(&self, user: &User, command: &str, given: &Value) -> Vec<Value> {
        let mut data = self.world().command_data(command, given);
        data["options"][0]["focused"] = true.into();
        let interaction = self.world().interact(user, 4, data, None);
        self.until("suggestions", |world| world.interactions[&interaction].choices.as_array().cloned())
    }

    /// Waits until the channel holds exactly one board, different from `before` and not waiting for Razana.
    #[track_caller]
    pub fn board_after(&self, before: &Message) -> Message {
        self.until("the next board", |world| {
            let is_board = |message: &&Message| !message.files.is_empty() || message.content.contains("```");
            let mut boards = world.public(before.channel).filter(is_board);
            let board = boards.next().filter(|_| boards.next().is_none())?;
            assert!(board.files.len() <= 1, "pictures piled up on {board:?}");
            let changed = (board.id, &board.controls, &board.content) != (before.id, &before.controls, &before.content);
            (changed && !board.waits_for_razana()).then(|| board.clone())
        })
    }

    /// Waits until a message holds `words`.
    #[track_caller]
    pub fn once_it_says(&self, message: &Message, words: &str) -> Message {
        self.until(words, |world| world.messages.get(&message.id).filter(|now| now.content.contains(words)).cloned())
    }

    #[track_caller]
    pub fn once_it_is_gone(&self, message: &Message) {
        self.until("a message to go", |world| (!world.messages.contains_key(&message.id)).then_some(()));
    }

    /// Starts a game and gives its first board.
    pub fn start_game(&self, light: &User, dark: &User) -> Message {
        let challenge = self.command(light, "challenge", json!({ "opponent": dark.as_option(), "colour": "ivory" }));
        self.press(dark, &challenge, "Accept");
        self.once_it_is_gone(&challenge);
        self.board_after(&challenge)
    }
}
