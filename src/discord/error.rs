//! Why the bot cannot run, in words that tell an operator what to do.

use reqwest::StatusCode;
use serenity::all::GatewayError;

use super::api::ApiError;

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(
        "Discord refused the token. Open https://discord.com/developers/applications, choose your application, \
         press Bot > Reset Token, and put the new one in .env as DISCORD_TOKEN"
    )]
    BadToken,
    #[error("no command can reach the bot until you clear the Interactions Endpoint URL in the developer portal")]
    EndpointSet,
    #[error("{0}. Check the network, and DISCORD_API_URL if it is set")]
    Api(ApiError),
    #[error("Discord closed the gateway with code {0}")]
    Closed(&'static str),
    #[error("the connection to Discord ended: {0}")]
    Gateway(Box<serenity::Error>),
    #[error("could not set up HTTP: {0}")]
    Http(#[from] reqwest::Error),
}

impl From<ApiError> for RunError {
    fn from(error: ApiError) -> Self {
        match error {
            ApiError::Refused { status: StatusCode::UNAUTHORIZED, .. } => Self::BadToken,
            other => Self::Api(other),
        }
    }
}

impl From<serenity::Error> for RunError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Self::BadToken,
            serenity::Error::Gateway(GatewayError::InvalidGatewayIntents | GatewayError::DisallowedGatewayIntents) => {
                Self::Closed(
                    "4013 or 4014, about intents. The bot asks for none, so check any gateway proxy, or upgrade fanorona",
                )
            }
            other => Self::Gateway(other.into()),
        }
    }
}
