//! Fatal gateway closes that serenity only logs, and then logs in again after for ever.
//!
//! Its log is the one place where they show. A test against the stand-in holds each wording.

use std::fmt::Debug;

use tokio::sync::watch;
use tracing::field::Field;
use tracing::{Event, Subscriber};
use tracing_subscriber::layer::{Context, Layer};

/// What serenity writes, and what the operator should hear.
const FATAL: [(&str, &str); 3] = [
    ("Sent invalid shard data", "4010, an invalid shard. Start the bot again"),
    ("Shard has too many guilds", "4011, more shards are needed. Start the bot again, and it will open them"),
    ("Unknown unclean close 4012", "4012, an API version that it no longer serves. Upgrade fanorona"),
];

/// A layer of the log, which also tells whoever is waiting.
#[derive(Clone, Default)]
pub struct FatalCloses(watch::Sender<Option<&'static str>>);

impl FatalCloses {
    pub(super) async fn next(&self) -> &'static str {
        self.0.subscribe().wait_for(Option::is_some).await.ok().and_then(|advice| *advice).unwrap_or_default()
    }
}

impl<S: Subscriber> Layer<S> for FatalCloses {
    fn on_event(&self, event: &Event, _: Context<S>) {
        if event.metadata().target() == "serenity::gateway::shard" {
            event.record(&mut |_: &Field, value: &dyn Debug| {
                let text = format!("{value:?}");
                if let Some((_, advice)) = FATAL.iter().find(|(logged, _)| text.contains(logged)) {
                    self.0.send_replace(Some(advice));
                }
            });
        }
    }
}
