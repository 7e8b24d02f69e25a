//! Sends one request, once. A proxy or a stand-in changes the address, and nothing else.

use std::time::Duration;

use reqwest::header::{AUTHORIZATION, HeaderMap};
use reqwest::{RequestBuilder, StatusCode, Url};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::http::{Http, HttpBuilder, LightMethod, Route};
use tokio::time::Instant;

use super::error::{ApiError, ErrorCode};
use super::rate_limits::{self, Penalty, RateLimits, Resource};
use crate::discord::upload::Upload;
use crate::model::{ChannelId, ServerId};

/// How the path of each of serenity's routes begins.
const DISCORD: &str = "https://discord.com";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// A rate limit that ends within this long is waited out here. A longer one is the caller's to deal with.
const SHORT_WAIT: Duration = Duration::from_millis(300);
/// For a 429 that does not say.
const USUAL_PENALTY: Duration = Duration::from_secs(1);

/// How to reach Discord. It has no `Debug`, so that the token cannot be logged.
pub struct Credentials {
    pub token: String,
    /// A REST proxy or a stand-in; when set, no other REST address is ever contacted.
    pub api_url: Option<Url>,
}

pub struct Call<'a> {
    pub method: LightMethod,
    pub route: Route<'a>,
    pub query: Option<(&'static str, &'static str)>,
    pub body: Option<&'a Value>,
    pub file: Option<&'a Upload>,
    pub timeout: Duration,
}

impl<'a> Call<'a> {
    pub fn new(method: LightMethod, route: Route<'a>) -> Self {
        Self { method, route, query: None, body: None, file: None, timeout: REQUEST_TIMEOUT }
    }

    /// What its path is, without the ids, and what it is counted against.
    fn target(&self) -> (&'static str, Resource) {
        match self.route {
            Route::ChannelMessages { channel_id } | Route::ChannelMessage { channel_id, .. } => {
                ("channel message", Resource::Channel(ChannelId(channel_id.get())))
            }
            Route::ChannelMessageThreads { channel_id, .. } => {
                ("thread from a message", Resource::Channel(ChannelId(channel_id.get())))
            }
            Route::ChannelForumPosts { channel_id } => ("thread", Resource::Channel(ChannelId(channel_id.get()))),
            Route::Channel { channel_id } => ("channel", Resource::Channel(ChannelId(channel_id.get()))),
            Route::GuildThreadsActive { guild_id } => ("active threads", Resource::Server(ServerId(guild_id.get()))),
            Route::InteractionResponse { token, .. } => ("first answer", Resource::Interaction(token.into())),
            Route::WebhookOriginalInteractionResponse { token, .. }
            | Route::WebhookFollowupMessage { token, .. }
            | Route::WebhookFollowupMessages { token, .. } => ("token's message", Resource::Interaction(token.into())),
            Route::GatewayBot => ("gateway", Resource::Application),
            Route::UserMe => ("user", Resource::Application),
            _ => ("application", Resource::Application),
        }
    }
}

pub struct Transport {
    client: reqwest::Client,
    authorization: String,
    api_url: Option<Url>,
    pub limits: RateLimits,
}

impl Transport {
    pub fn new(credentials: &Credentials) -> reqwest::Result<Self> {
        let mut client = reqwest::Client::builder()
            .user_agent(serenity::constants::USER_AGENT)
            .connect_timeout(CONNECT_TIMEOUT)
            .timeout(REQUEST_TIMEOUT)
            .redirect(reqwest::redirect::Policy::none());
        if credentials.api_url.is_some() {
            client = client.no_proxy();
        }
        Ok(Self {
            client: client.build()?,
            authorization: format!("Bot {}", credentials.token.trim_start_matches("Bot ")),
            api_url: credentials.api_url.clone(),
            limits: RateLimits::default(),
        })
    }

    /// Serenity's gateway takes its token from one of these, and sends nothing through it.
    pub fn token_holder(&self) -> Http {
        HttpBuilder::new(&self.authorization).client(self.client.clone()).build()
    }

    /// An answer with no content is read as JSON's null.
    pub async fn send<T: DeserializeOwned>(&self, call: &Call<'_>) -> Result<T, ApiError> {
        let (kind, resource) = call.target();
        let endpoint = (call.method, kind);
        let latest = Instant::now() + SHORT_WAIT;
        while let Err(wait) = self.limits.take(endpoint, &resource) {
            if Instant::now() + wait > latest {
                return Err(ApiError::RateLimited(wait));
            }
            tokio::time::sleep(wait).await;
        }

        let mut response = self.request(call)?.send().await?;
        let status = response.status();
        let headers = std::mem::take(response.headers_mut());
        let body = response.bytes().await?;

        if status.is_success() {
            self.limits.learn(endpoint, &resource, &headers, None);
            let json = if body.is_empty() { &b"null"[..] } else { &body };
            // The parser's own error could quote the answer.
            return serde_json::from_slice(json).map_err(|_| ApiError::Unsure("it cannot be read".into()));
        }
        let error = ApiError::of_answer(status, &body);
        // That limit can last an hour, and holds neither a new message nor an edit of one.
        if error.has_code(ErrorCode::TOO_MANY_OLD_EDITS) {
            return Err(error);
        }
        let penalty = (status == StatusCode::TOO_MANY_REQUESTS).then(|| read_penalty(&headers, &body));
        self.limits.learn(endpoint, &resource, &headers, penalty);
        Err(penalty.map_or(error, |penalty| ApiError::RateLimited(penalty.wait)))
    }

    fn request(&self, call: &Call) -> reqwest::Result<RequestBuilder> {
        let host = self.api_url.as_ref().map_or(DISCORD, |url| url.as_str().trim_end_matches('/'));
        let address = call.route.path().replacen(DISCORD, host, 1);
        let request = self.client.request(call.method.reqwest_method(), address);
        let request = request.header(AUTHORIZATION, &self.authorization).query(call.query.as_slice());
        let request = request.timeout(call.timeout);
        Ok(match (call.body, call.file) {
            (Some(body), Some(file)) => request.multipart(file.form(body)?),
            (Some(body), None) => request.json(body),
            (None, _) => request,
        })
    }

    /// An attachment, cut off once it has passed `most` bytes.
    /// With a proxy set, that is asked instead of the file's own host.
    pub async fn download(&self, address: &str, most: usize) -> Option<Vec<u8>> {
        let mut url = Url::parse(address).ok()?;
        if let Some(proxy) = &self.api_url {
            url = through(proxy, &url);
        }
        let mut response = self.client.get(url).send().await.ok()?.error_for_status().ok()?;
        let mut bytes = Vec::new();
        while bytes.len() <= most
            && let Some(chunk) = response.chunk().await.ok()?
        {
            bytes.extend(chunk);
        }
        Some(bytes)
    }
}

fn through(proxy: &Url, original: &Url) -> Url {
    let mut url = proxy.clone();
    url.set_path(&format!("{}{}", proxy.path().trim_end_matches('/'), original.path()));
    url.set_query(original.query());
    url
}

/// The body's figure is the finer, but a 429 from Discord's firewall has only the header.
fn read_penalty(headers: &HeaderMap, body: &[u8]) -> Penalty {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Told {
        retry_after: Option<f64>,
        global: bool,
    }
    let told: Told = serde_json::from_slice(body).unwrap_or_default();
    let wait = told.retry_after.or_else(|| rate_limits::header(headers, "retry-after"));
    Penalty {
        wait: wait.and_then(rate_limits::seconds).unwrap_or(USUAL_PENALTY),
        is_global: told.global || headers.contains_key("x-ratelimit-global"),
    }
}

#[test]
fn a_download_through_a_proxy_keeps_both_paths_and_its_signature() {
    let file = Url::parse("https://files.example/attachments/game.txt?ex=1&hm=2").unwrap();
    for (proxy, base) in [("", ""), ("/discord", "/discord"), ("/discord/", "/discord")] {
        let proxy = Url::parse(&format!("http://127.0.0.1:3000{proxy}")).unwrap();
        assert_eq!(
            through(&proxy, &file).as_str(),
            format!("http://127.0.0.1:3000{base}/attachments/game.txt?ex=1&hm=2")
        );
    }
}
