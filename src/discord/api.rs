//! Discord's REST interface: which client makes which request, and what is tried again.

#[cfg(test)]
mod tests;

use std::time::Duration;

use reqwest::{StatusCode, Url};
use serde_json::json;
use serenity::all::{self as discord, Http, HttpBuilder, HttpError, InteractionId};

use super::edit_tokens::{EditToken, TokenTarget};
use super::outbound::Outgoing;
use crate::model::{ChannelId, MessageId};

/// Serenity sets none, so a hung request would hold its game's messages up for ever.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// The first is short enough to leave a first answer inside its three seconds.
const PAUSES_BEFORE_RETRY: [Duration; 3] = [Duration::from_millis(250), Duration::from_secs(1), Duration::from_secs(4)];

const ALREADY_ANSWERED: isize = 40060;
pub const MISSING_PERMISSIONS: isize = 50013;

/// How to reach Discord. It has no `Debug`, so that the token cannot be logged.
pub struct Credentials {
    pub token: String,
    /// A REST proxy or a stand-in; when set, no other REST address is ever contacted.
    pub api_url: Option<Url>,
}

/// A failed request. Unlike serenity's errors it holds no address, and so no interaction token.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("Discord answered {status} with code {code}: {message}{}", advice(*code))]
    Refused { status: StatusCode, code: isize, message: String },
    #[error("Discord did not answer: {0}")]
    Unreachable(String),
}

fn advice(code: isize) -> &'static str {
    match code {
        50001 | MISSING_PERMISSIONS => " (give the bot View Channel, Send Messages and Attach Files there)",
        10062 => " (the answer came too late; if this is frequent, the host is overloaded or its network slow)",
        160005 => " (the thread is locked)",
        200000 => " (the server's AutoMod blocked it, perhaps for a player's name; exempt the bot's role)",
        _ => "",
    }
}

impl ApiError {
    pub fn has_code(&self, wanted: isize) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    pub fn is_transient(&self) -> bool {
        match self {
            Self::Refused { status, .. } => status.is_server_error() || *status == StatusCode::TOO_MANY_REQUESTS,
            Self::Unreachable(_) => true,
        }
    }
}

impl From<serenity::Error> for ApiError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(answer)) => {
                Self::Refused { status: answer.status_code, code: answer.error.code, message: answer.error.message }
            }
            serenity::Error::Http(HttpError::Request(error)) if error.is_timeout() => {
                Self::Unreachable("timed out".into())
            }
            serenity::Error::Http(HttpError::Request(error)) => Self::Unreachable(error.without_url().to_string()),
            other => Self::Unreachable(other.to_string()),
        }
    }
}

/// The right to answer one interaction, good for 15 minutes.
#[derive(Clone)]
pub struct Ticket {
    pub id: InteractionId,
    pub token: String,
}

/// The kinds of first answer, by Discord's numbers.
#[derive(Clone, Copy)]
pub enum AnswerKind {
    Message = 4,
    Acknowledge = 6,
    Update = 7,
    Suggestions = 8,
}

/// Whether requests wait in serenity's rate limiter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Limiter {
    On,
    Off,
}

pub struct Api {
    /// Interaction endpoints are exempt from the global limit. Serenity's limiter would keep a
    /// bucket for each interaction for ever, and let one game's edits delay another's.
    interactions: Http,
    /// For everything else, behind serenity's limiter unless a proxy does that job.
    pub channels: Http,
    downloads: reqwest::Client,
    api_url: Option<Url>,
}

impl Credentials {
    pub(super) fn client(&self) -> reqwest::ClientBuilder {
        let client = reqwest::Client::builder().timeout(REQUEST_TIMEOUT).redirect(reqwest::redirect::Policy::none());
        if self.api_url.is_some() { client.no_proxy() } else { client }
    }

    pub(super) fn http(&self, client: reqwest::Client, limiter: Limiter) -> Http {
        let http = HttpBuilder::new(&self.token).client(client);
        match &self.api_url {
            // Serenity ignores a proxy while its limiter is on.
            Some(url) => http.proxy(url.as_str()).ratelimiter_disabled(true).build(),
            None => http.ratelimiter_disabled(limiter == Limiter::Off).build(),
        }
    }
}

/// Repeats a request whose failure is transient.
pub async fn with_retries<T, F: Future<Output = serenity::Result<T>>>(request: impl Fn() -> F) -> Result<T, ApiError> {
    let mut pauses = PAUSES_BEFORE_RETRY.into_iter();
    loop {
        let result = request().await.map_err(ApiError::from);
        match (&result, pauses.next()) {
            (Err(error), Some(pause)) if error.is_transient() => tokio::time::sleep(pause).await,
            _ => return result,
        }
    }
}

fn id_of(message: discord::Message) -> MessageId {
    MessageId(message.id.get())
}

impl Api {
    pub fn new(credentials: &Credentials) -> reqwest::Result<Self> {
        Ok(Self::with_client(credentials, credentials.client().build()?))
    }

    fn with_client(credentials: &Credentials, client: reqwest::Client) -> Self {
        Self {
            interactions: credentials.http(client.clone(), Limiter::Off),
            channels: credentials.http(client.clone(), Limiter::On),
            downloads: client,
            api_url: credentials.api_url.clone(),
        }
    }

    /// The limiter keeps a bucket for every channel ever written to; a forgotten one is learnt again.
    pub async fn forget_buckets(&self) {
        const MOST_BUCKETS: usize = 10_000;
        if let Some(limiter) = &self.channels.ratelimiter {
            let buckets = limiter.routes();
            let mut buckets = buckets.write().await;
            if buckets.len() > MOST_BUCKETS {
                buckets.clear();
            }
        }
    }

    /// An attachment, cut off once it has passed `most` bytes.
    /// With a proxy set, that is asked instead of the file's own host.
    pub async fn download(&self, address: &str, most: usize) -> Option<Vec<u8>> {
        let mut url = Url::parse(address).ok()?;
        if let Some(proxy) = &self.api_url {
            let original = std::mem::replace(&mut url, proxy.clone());
            url.set_path(original.path());
            url.set_query(original.query());
        }
        let mut response = self.downloads.get(url).send().await.ok()?.error_for_status().ok()?;
        let mut bytes = Vec::new();
        while bytes.len() <= most
            && let Some(chunk) = response.chunk().await.ok()?
        {
            bytes.extend(chunk);
        }
        Some(bytes)
    }

    pub fn set_application(&self, id: discord::ApplicationId) {
        self.interactions.set_application_id(id);
        self.channels.set_application_id(id);
    }

    pub async fn answer(&self, ticket: &Ticket, kind: AnswerKind, data: &Outgoing) -> Result<(), ApiError> {
        let body = json!({ "type": kind as u8, "data": data.body });
        match with_retries(|| {
            self.interactions.create_interaction_response(ticket.id, &ticket.token, &body, data.files())
        })
        .await
        {
            // An earlier try arrived, though its answer did not.
            Err(error) if error.has_code(ALREADY_ANSWERED) => Ok(()),
            result => result,
        }
    }

    pub async fn original(&self, token: &str) -> Result<MessageId, ApiError> {
        with_retries(|| self.interactions.get_original_interaction_response(token)).await.map(id_of)
    }

    pub async fn delete_original(&self, token: &str) -> Result<(), ApiError> {
        with_retries(|| self.interactions.delete_original_interaction_response(token)).await
    }

    pub async fn follow_up(&self, token: &str, data: &Outgoing) -> Result<MessageId, ApiError> {
        with_retries(|| self.interactions.create_followup_message(token, &data.body, data.files())).await.map(id_of)
    }

    pub async fn edit_by_token(&self, edit: &EditToken, data: &Outgoing) -> Result<(), ApiError> {
        let http = &self.interactions;
        match edit.target {
            TokenTarget::Original => {
                with_retries(|| http.edit_original_interaction_response(&edit.token, &data.body, data.files())).await?
            }
            TokenTarget::FollowUp(id) => {
                with_retries(|| http.edit_followup_message(&edit.token, id.0.into(), &data.body, data.files())).await?
            }
        };
        Ok(())
    }

    pub async fn post(&self, channel: ChannelId, data: &Outgoing) -> Result<MessageId, ApiError> {
        // With a nonce, a retry of a post that did arrive makes no second message.
        let mut body = data.body.clone();
        body["nonce"] = fastrand::u64(..).to_string().into();
        body["enforce_nonce"] = true.into();
        with_retries(|| self.channels.send_message(channel.0.into(), data.files(), &body)).await.map(id_of)
    }

    pub async fn edit(&self, channel: ChannelId, message: MessageId, data: &Outgoing) -> Result<(), ApiError> {
        with_retries(|| self.channels.edit_message(channel.0.into(), message.0.into(), &data.body, data.files()))
            .await
            .map(drop)
    }
}
