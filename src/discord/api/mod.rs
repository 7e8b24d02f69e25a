//! Discord's REST interface.
//!
//! Serenity gives each request's path, but its client does not send it: that would hide `Retry-After`, and would take
//! another path to a stand-in than to Discord. Answers are read only as far as they are needed, since serenity's
//! types refuse some that Discord sends.

mod application;
mod error;
mod first_answer;
mod rate_limits;
mod retries;
mod threads;
mod transport;

use std::sync::OnceLock;

use parking_lot::Mutex;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::{self as discord, ApplicationId, BotGateway, MessageFlags};
use serenity::http::LightMethod::{Delete, Get, Patch, Post, Put};
use serenity::http::{Http, LightMethod, Route};

pub use self::application::{Application, GUILD_INSTALL, USER_INSTALL};
pub use self::error::{ApiError, ErrorCode};
pub use self::first_answer::{ANSWER_DUE, AnswerKind, Ticket};
pub use self::retries::{Twice, with_retries};
pub use self::threads::{ChannelEcho, NewThread};
pub use self::transport::Credentials;
use self::transport::{Call, Transport};
use super::outbound::Outgoing;
use super::recent::Recent;
use crate::model::{ChannelId, MessageId};

/// The right to change a message through the interaction that made it.
#[derive(Clone, Serialize, Deserialize)]
pub struct EditToken {
    pub token: String,
    /// Without one, it is the first answer's message or, if that made none, the pressed one.
    pub follow_up: Option<discord::MessageId>,
}

impl EditToken {
    pub fn original(token: &str) -> Self {
        Self { token: token.into(), follow_up: None }
    }

    pub fn follow_up(token: &str, message: MessageId) -> Self {
        Self { token: token.into(), follow_up: Some(message.0.into()) }
    }
}

/// The two ways to reach one of the bot's messages.
#[derive(Clone, Copy)]
pub enum Address<'a> {
    Token(&'a EditToken),
    Channel(ChannelId, MessageId),
}

/// For a few minutes, a second post with the same nonce makes no message, and is answered with the first.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Nonce(u64);

impl Nonce {
    pub fn random() -> Self {
        Self(fastrand::u64(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SentMessage {
    pub id: MessageId,
    pub is_private: bool,
}

/// A message as Discord gives it back.
#[derive(Deserialize)]
pub struct Echo {
    id: discord::MessageId,
    flags: Option<MessageFlags>,
    pub author: Option<Account>,
    #[serde(default)]
    pub content: String,
    #[serde(default)]
    pub components: Value,
    #[serde(default)]
    pub attachments: Vec<IgnoredAny>,
}

impl Echo {
    pub fn sent(&self) -> SentMessage {
        let is_private = self.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        SentMessage { id: MessageId(self.id.get()), is_private }
    }
}

#[derive(Deserialize)]
pub struct Account {
    pub id: discord::UserId,
    pub username: String,
}

/// Each method but [`Api::answer`] makes one request.
pub struct Api {
    transport: Transport,
    application: OnceLock<ApplicationId>,
    /// A double tap presses a message that has gone by then. Deleting it again would use up its channel's limit.
    pub deleted: Mutex<Recent<MessageId>>,
}

fn carrying<'a>(method: LightMethod, route: Route<'a>, data: &'a Outgoing) -> Call<'a> {
    Call { body: Some(&data.body), file: data.file(), ..Call::new(method, route) }
}

impl Api {
    pub fn new(credentials: &Credentials) -> reqwest::Result<Self> {
        Ok(Self { transport: Transport::new(credentials)?, application: OnceLock::new(), deleted: Mutex::default() })
    }

    /// Must come before any use of an interaction's token.
    pub fn set_application(&self, id: ApplicationId) {
        self.application.get_or_init(|| id);
    }

    fn application_id(&self) -> Result<ApplicationId, ApiError> {
        self.application.get().copied().ok_or_else(|| ApiError::Unreachable("the bot has not logged in yet".into()))
    }

    fn route<'a>(&self, address: Address<'a>) -> Result<Route<'a>, ApiError> {
        Ok(match address {
            Address::Channel(channel, message) => {
                Route::ChannelMessage { channel_id: channel.0.into(), message_id: message.0.into() }
            }
            Address::Token(EditToken { token, follow_up: None }) => {
                Route::WebhookOriginalInteractionResponse { application_id: self.application_id()?, token }
            }
            Address::Token(&EditToken { ref token, follow_up: Some(message_id) }) => {
                Route::WebhookFollowupMessage { application_id: self.application_id()?, token, message_id }
            }
        })
    }

    pub fn token_holder(&self) -> Http {
        self.transport.token_holder()
    }

    pub fn forget_idle_limits(&self) {
        self.transport.limits.forget_idle();
    }

    pub async fn download(&self, address: &str, most: usize) -> Option<Vec<u8>> {
        self.transport.download(address, most).await
    }

    pub async fn own_account(&self) -> Result<Account, ApiError> {
        self.transport.send(&Call::new(Get, Route::UserMe)).await
    }

    pub async fn application(&self) -> Result<Application, ApiError> {
        self.transport.send(&Call::new(Get, Route::Oauth2ApplicationCurrent)).await
    }

    pub async fn gateway(&self) -> Result<BotGateway, ApiError> {
        self.transport.send(&Call::new(Get, Route::GatewayBot)).await
    }

    /// Replaces all of the bot's commands.
    pub async fn register(&self, commands: &Value) -> Result<(), ApiError> {
        let route = Route::Commands { application_id: self.application_id()? };
        self.transport.send::<IgnoredAny>(&Call { body: Some(commands), ..Call::new(Put, route) }).await.map(drop)
    }

    /// Nothing guards a follow-up against being made twice.
    pub async fn follow_up(&self, token: &str, data: &Outgoing) -> Result<Echo, ApiError> {
        let route = Route::WebhookFollowupMessages { application_id: self.application_id()?, token };
        self.transport.send(&carrying(Post, route, data)).await
    }

    pub async fn post(&self, channel: ChannelId, nonce: Nonce, data: &Outgoing) -> Result<Echo, ApiError> {
        let mut body = data.body.clone();
        body["nonce"] = nonce.0.to_string().into();
        body["enforce_nonce"] = true.into();
        let route = Route::ChannelMessages { channel_id: channel.0.into() };
        self.transport.send(&Call { body: Some(&body), ..carrying(Post, route, data) }).await
    }

    pub async fn get(&self, address: Address<'_>) -> Result<Echo, ApiError> {
        self.transport.send(&Call::new(Get, self.route(address)?)).await
    }

    pub async fn edit(&self, address: Address<'_>, data: &Outgoing) -> Result<Echo, ApiError> {
        self.transport.send(&carrying(Patch, self.route(address)?, data)).await
    }

    pub async fn delete(&self, address: Address<'_>) -> Result<(), ApiError> {
        self.transport.send::<IgnoredAny>(&Call::new(Delete, self.route(address)?)).await.map(drop)
    }

    /// The channel's last hundred, newest first. Without Read Message History there are none.
    pub async fn latest_messages(&self, channel: ChannelId) -> Result<Vec<Echo>, ApiError> {
        let route = Route::ChannelMessages { channel_id: channel.0.into() };
        self.transport.send(&Call { query: Some(("limit", "100")), ..Call::new(Get, route) }).await
    }
}
