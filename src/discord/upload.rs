//! A file that goes with a message.

use bytes::Bytes;
use reqwest::multipart::{Form, Part};
use serde_json::{Value, json};

/// Its bytes are shared and never copied, since copying an export's megabytes would hold up other people's moves.
pub struct Upload {
    pub name: &'static str,
    pub bytes: Bytes,
    pub alt_text: Option<String>,
}

impl Upload {
    pub fn picture(name: &'static str, png: Vec<u8>, alt_text: String) -> Self {
        Self { name, bytes: png.into(), alt_text: Some(alt_text) }
    }

    /// Its entry in the message's `attachments`. The id is the number in its part's name.
    pub fn attachment(&self) -> Value {
        json!({ "id": 0, "filename": self.name, "description": self.alt_text })
    }

    pub fn form(&self, payload: &Value) -> reqwest::Result<Form> {
        let media_type = mime_guess::from_path(self.name).first_or_octet_stream();
        let part = Part::stream(self.bytes.clone()).file_name(self.name).mime_str(media_type.essence_str())?;
        Ok(Form::new().part("files[0]", part).text("payload_json", payload.to_string()))
    }
}
