//! Making a request again. One whose fate is unknown is repeated only if doing it twice does no harm.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};

use super::error::ApiError;

const PAUSES: ExponentialBuilder =
    ExponentialBuilder::new().with_min_delay(Duration::from_millis(250)).with_factor(4.0).with_max_times(3);
/// A longer rate limit is not waited out in memory.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Twice {
    Harmless,
    /// It would make a second message.
    Harmful,
}

/// For a request that the outbox does not stand behind. It can take minutes, so no lock is held meanwhile.
pub async fn with_retries<T, F: Future<Output = Result<T, ApiError>>>(
    twice: Twice,
    request: impl FnMut() -> F,
) -> Result<T, ApiError> {
    let pause_after = |error: &ApiError, usual: Option<Duration>| match error {
        ApiError::Refused { .. } => None,
        ApiError::Unsure(_) if twice == Twice::Harmful => None,
        ApiError::Unsure(_) | ApiError::Unreachable(_) => usual,
        ApiError::RateLimited(wait) if *wait > LONGEST_WAIT => None,
        ApiError::RateLimited(wait) => usual.map(|_| *wait),
    };
    request.retry(PAUSES).adjust(pause_after).await
}
