//! How a request fails, sorted by what may be done about it.

use std::fmt::Write;
use std::time::Duration;

use reqwest::StatusCode;
use serenity::http::DiscordJsonError;

/// The number in the body of a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ErrorCode(pub isize);

impl ErrorCode {
    pub const UNKNOWN_CHANNEL: Self = Self(10003);
    pub const UNKNOWN_MESSAGE: Self = Self(10008);
    pub const UNKNOWN_WEBHOOK: Self = Self(10015);
    pub const UNKNOWN_INTERACTION: Self = Self(10062);
    pub const TOO_MANY_OLD_EDITS: Self = Self(30046);
    pub const ALREADY_ANSWERED: Self = Self(40060);
    pub const TAG_REQUIRED: Self = Self(40067);
    pub const MISSING_ACCESS: Self = Self(50001);
    pub const MISSING_PERMISSIONS: Self = Self(50013);
    pub const INVALID_WEBHOOK_TOKEN: Self = Self(50027);
    pub const HAS_THREAD_ALREADY: Self = Self(160004);
    pub const THREAD_LOCKED: Self = Self(160005);
    pub const TOO_MANY_THREADS: Self = Self(160006);
    pub const TOO_MANY_NEWS_THREADS: Self = Self(160007);
    pub const BLOCKED_BY_AUTOMOD: Self = Self(200000);

    fn advice(self) -> &'static str {
        match self {
            Self::MISSING_ACCESS | Self::MISSING_PERMISSIONS => {
                " (give the bot View Channel, Send Messages and Attach Files there, and for threads Create Public \
                 Threads and Send Messages in Threads)"
            }
            Self::UNKNOWN_INTERACTION => {
                " (the answer came too late; if this is frequent, the host is overloaded or its network slow)"
            }
            Self::THREAD_LOCKED => " (the thread is locked)",
            Self::BLOCKED_BY_AUTOMOD => {
                " (the server's AutoMod blocked it, perhaps for a player's name; exempt the bot's role)"
            }
            _ => "",
        }
    }
}

/// It holds no address, and so no interaction token.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    /// Nothing was done, and asking again will not help.
    #[error("Discord answered {status} with code {}: {message}{}", code.0, code.advice())]
    Refused { status: StatusCode, code: ErrorCode, message: String },
    /// Nothing was done, and nothing will be for this long.
    #[error("Discord's rate limit lasts another {0:.1?}")]
    RateLimited(Duration),
    /// The request never left.
    #[error("Discord cannot be reached: {0}")]
    Unreachable(String),
    /// The request may or may not have been carried out.
    #[error("Discord gave no usable answer: {0}")]
    Unsure(String),
}

impl ApiError {
    /// From an answer that is neither a success nor a rate limit.
    pub(super) fn of_answer(status: StatusCode, body: &[u8]) -> Self {
        if status.is_server_error() {
            return Self::Unsure(status.to_string());
        }
        let Ok(refusal) = serde_json::from_slice::<DiscordJsonError>(body) else {
            return Self::Refused { status, code: ErrorCode(0), message: "no reason is given".into() };
        };
        let mut message = refusal.message;
        for field in refusal.errors {
            write!(message, "; {}: {}", field.path, field.message).ok();
        }
        Self::Refused { status, code: ErrorCode(refusal.code), message }
    }

    pub fn has_code(&self, wanted: ErrorCode) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Refused { .. })
    }

    pub fn is_unsure(&self) -> bool {
        matches!(self, Self::Unsure(_))
    }

    /// Whether the message, or its whole channel, has been deleted.
    pub fn is_gone(&self) -> bool {
        self.has_code(ErrorCode::UNKNOWN_MESSAGE) || self.has_code(ErrorCode::UNKNOWN_CHANNEL)
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        let never_left = error.is_connect() || error.is_builder();
        let cause = format!("{:#}", anyhow::Error::from(error.without_url()));
        if never_left { Self::Unreachable(cause) } else { Self::Unsure(cause) }
    }
}
