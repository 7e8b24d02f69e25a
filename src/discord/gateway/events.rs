//! The events that the bot acts on, and the mending of those that serenity cannot read.

use serde_json::{Value, json};
use serenity::all::{ApplicationId, CommandOptionType, Event, Interaction, UnknownEvent};
use tokio::time::Instant;

use crate::discord::api::Ticket;

/// Serenity requires fields inside these that Discord may send as null. The bot uses none of them.
const ORNAMENTS: [&str; 3] = ["avatar_decoration_data", "collectibles", "primary_guild"];

pub enum Incoming {
    /// After every fresh login of every shard.
    LoggedIn(ApplicationId),
    HeartbeatAnswered,
    /// With the moment at which it came.
    Interaction(Box<Interaction>, Instant),
    /// An interaction of which only enough is known to apologise.
    Unreadable(Ticket),
}

/// The event as serenity would have read it but for its known quirks. One that still cannot be read is logged.
pub fn mended(event: Event) -> Event {
    let Event::Unknown(UnknownEvent { kind, mut value, .. }) = event else { return event };
    mend(&mut value);
    let event = serde_json::from_value(json!({ "t": kind, "d": value }));
    let event = event.expect("any name and value make an unknown event");
    if matches!(event, Event::Unknown(_)) {
        tracing::warn!("an event of the kind {kind} cannot be read{}", cause(&kind, value));
    }
    event
}

fn mend(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(mend),
        Value::Object(fields) => {
            fields.retain(|name, _| !ORNAMENTS.contains(&name.as_str()));
            // Serenity requires text, which Discord sends today, though its documentation promises a number.
            if fields.get("focused") == Some(&json!(true))
                && let Some(typed @ Value::Number(_)) = fields.get_mut("value")
            {
                *typed = typed.to_string().into();
            }
            // Serenity requires a list of options, which Discord leaves out when it is empty.
            if let Some(Value::Array(options)) = fields.get_mut("options") {
                for option in options.iter_mut().filter_map(Value::as_object_mut) {
                    if option.get("type") == Some(&json!(CommandOptionType::SubCommand)) {
                        option.entry("options").or_insert(json!([]));
                    }
                }
            }
            fields.values_mut().for_each(mend);
        }
        _ => {}
    }
}

/// Why an interaction cannot be read, up to where the parser starts to quote it.
fn cause(kind: &str, value: Value) -> String {
    match serde_json::from_value::<Interaction>(value) {
        Err(error) if kind == "INTERACTION_CREATE" => {
            let text = error.to_string();
            let end = if text.starts_with("missing field") { None } else { text.find(['"', '`']) };
            format!(": {}", &text[..end.unwrap_or(text.len())])
        }
        _ => String::new(),
    }
}

pub fn incoming(event: Event) -> Option<Incoming> {
    let received = Instant::now();
    match event {
        Event::Ready(event) => Some(Incoming::LoggedIn(event.ready.application.id)),
        Event::InteractionCreate(event) => Some(Incoming::Interaction(event.interaction.into(), received)),
        Event::Unknown(UnknownEvent { kind, mut value, .. }) if kind == "INTERACTION_CREATE" => {
            let id = serde_json::from_value(value.get_mut("id")?.take()).ok()?;
            Some(Incoming::Unreadable(Ticket { id, token: value.get("token")?.as_str()?.into(), received }))
        }
        _ => None,
    }
}
