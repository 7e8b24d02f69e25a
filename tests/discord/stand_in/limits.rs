//! Discord's limits on messages and commands.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::world::Control;

pub type Checked<T = ()> = Result<T, String>;

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn within(what: &str, size: usize, least: usize, most: usize) -> Checked {
    if (least..=most).contains(&size) { Ok(()) } else { Err(format!("{what}: {size} is outside {least} to {most}")) }
}

pub fn text(what: &str, value: &Value, least: usize, most: usize) -> Checked<String> {
    let text = value.as_str().unwrap_or_default();
    within(&format!("{what} {text:?}"), text.encode_utf16().count(), least, most).map(|()| text.into())
}

pub fn controls(rows: &Value) -> Checked<Vec<Control>> {
    within("rows", list(rows).len(), 0, 5)?;
    let mut controls = Vec::new();
    let mut ids = HashSet::new();
    for row in list(rows).iter().map(|row| list(&row["components"])) {
        within("components in a row", row.len(), 1, if row.iter().all(|one| one["type"] == 2) { 5 } else { 1 })?;
        for component in row {
            let id = text("custom_id", &component["custom_id"], 1, 100)?;
            if !ids.insert(id.clone()) {
                return Err(format!("custom_id {id} is used twice"));
            }
            if component["type"] == 2 {
                let data = json!({ "custom_id": id, "component_type": 2 });
                let label = text("button label", &component["label"], 1, 80)?;
                if component["disabled"] != true {
                    controls.push(Control { label, data });
                }
                continue;
            }
            text("placeholder", &component["placeholder"], 0, 150)?;
            within("menu options", list(&component["options"]).len(), 1, 25)?;
            for option in list(&component["options"]) {
                let data = json!({ "custom_id": id, "component_type": 3, "values": [text("value", &option["value"], 1, 100)?] });
                controls.push(Control { label: text("option label", &option["label"], 1, 100)?, data });
            }
        }
    }
    Ok(controls)
}

/// The users whom a new message notifies. Without a mention policy, anything in it could ping.
pub fn pinged(body: &Value, content: &str) -> Checked<Vec<u64>> {
    if body["allowed_mentions"]["parse"] != json!([]) {
        return Err(format!("no mention policy on {content:?}"));
    }
    let allowed = list(&body["allowed_mentions"]["users"]).iter().filter_map(|id| id.as_str()?.parse().ok());
    Ok(allowed.filter(|id| content.contains(&format!("<@{id}>"))).collect())
}

pub fn choices(choices: &Value) -> Checked {
    within("choices", list(choices).len(), 0, 25)?;
    for choice in list(choices) {
        text("choice", &choice["name"], 1, 100)?;
        text("choice value", &choice["value"], 0, 100)?;
    }
    Ok(())
}

/// Checks a command or an option, and those beneath it.
pub fn command(command: &Value) -> Checked {
    let name = text("name", &command["name"], 1, 32)?;
    if name.chars().any(|symbol| !matches!(symbol, 'a'..='z' | '0'..='9' | '-' | '_')) {
        return Err(format!("{name} is not a lower-case name"));
    }
    let translations = command["description_localizations"].as_object().into_iter().flat_map(|all| all.values());
    for description in translations.chain([&command["description"]]) {
        text("description", description, 1, 100)?;
    }
    let options = list(&command["options"]);
    if !options.is_sorted_by_key(|option| option["required"] != true) {
        return Err(format!("{name} has a required option after an optional one"));
    }
    choices(&command["choices"])?;
    options.iter().try_for_each(self::command)
}
