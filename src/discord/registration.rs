//! Registering the commands with Discord.

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use serde_json::json;

use super::api::{Api, ApiError, USER_INSTALL};
use super::commands;

const REGISTRATION_PAUSES: ExponentialBuilder =
    ExponentialBuilder::new().with_max_delay(Duration::from_secs(300)).without_max_times();

/// The commands of the last run stay in use until this succeeds.
pub async fn keep_registering(api: Arc<Api>) {
    let registration = (|| register(&api)).retry(REGISTRATION_PAUSES).adjust(|error, pause| match error {
        ApiError::RateLimited(wait) => Some(*wait),
        _ => pause,
    });
    let complain = |error: &ApiError, pause: Duration| {
        tracing::error!("could not register the commands, and will try again in {pause:.0?}: {error}");
    };
    if registration.notify(complain).await.is_ok() {
        tracing::info!("the commands are registered");
    }
}

async fn register(api: &Api) -> Result<(), ApiError> {
    let application = api.application().await?;
    for (name, finding) in application.findings() {
        if let Err(advice) = finding {
            tracing::warn!("in the developer portal, {name}: {advice}");
        }
    }
    // Discord refuses commands that declare user installs unless the portal allows them.
    api.register(&json!(commands::definitions(application.allows(USER_INSTALL)))).await
}
