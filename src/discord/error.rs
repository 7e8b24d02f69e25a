//! Why the bot cannot run, in words that tell an operator what to do.

use reqwest::StatusCode;

use super::api::ApiError;

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error("{0}. Check the network, and DISCORD_API_URL if it is set")]
    Api(ApiError),
    #[error(transparent)]
    TurnedAway(#[from] FatalClose),
    #[error("no connection to Discord's gateway has held for {minutes} minutes. Check the network, and start again")]
    Hopeless { minutes: u64 },
    #[error(
        "the bot has logged in so often today that Discord would soon reset its token. Find out why it keeps \
         restarting, and start it again in {minutes} minutes"
    )]
    LoginsSpent { minutes: u64 },
    #[error("it was stopped before it was done")]
    Interrupted,
    #[error("could not start the gateway's thread: {0}")]
    Thread(#[from] std::io::Error),
    #[error("could not set up HTTP: {0}")]
    Http(#[from] reqwest::Error),
}

/// The closes of the gateway after which logging in again is of no use.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum FatalClose {
    #[error(
        "Discord refused the token. Open https://discord.com/developers/applications, choose your application, \
         press Bot > Reset Token, and put the new one in .env as DISCORD_TOKEN"
    )]
    Token,
    #[error("Discord closed the gateway with code 4010, an invalid shard. Start the bot again")]
    Shard,
    #[error(
        "Discord closed the gateway with code 4011, more shards are needed. Start the bot again, and it will open them"
    )]
    MoreShards,
    #[error("Discord closed the gateway with code 4012, an API version that it no longer serves. Upgrade fanorona")]
    Version,
    #[error(
        "Discord closed the gateway with code 4013 or 4014, about intents. The bot asks for none, so check any \
         gateway proxy, or upgrade fanorona"
    )]
    Intents,
}

impl From<ApiError> for RunError {
    fn from(error: ApiError) -> Self {
        match error {
            ApiError::Refused { status: StatusCode::UNAUTHORIZED, .. } => FatalClose::Token.into(),
            other => Self::Api(other),
        }
    }
}
