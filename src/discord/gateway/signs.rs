//! Signs of how a connection is doing, read from serenity's log.
//!
//! Serenity reports neither heartbeats nor a broken connection in any other way, and after some fatal closes it
//! only logs in again. A test against the stand-in holds each wording.

use std::fmt::Debug;

use serenity::all::Event;
use tokio::sync::mpsc::UnboundedSender;
use tracing::field::Field;
use tracing::{Metadata, Subscriber};
use tracing_subscriber::layer::{Context, Layer};

use crate::discord::error::FatalClose;

#[derive(Clone)]
pub enum Sign {
    Event(Box<Event>),
    /// A frame that is not even an event. It may hold a token, so it is not passed on.
    UnreadableFrame,
    /// A login or a resumption has succeeded. Its event says so too, but can be overtaken by later signs.
    Connected,
    /// Serenity has looked at its socket.
    Polled,
    HeartbeatSent,
    /// Discord has answered a heartbeat, or has spoken of the session.
    Heard,
    /// The connection has broken, and serenity is opening another.
    Resuming,
    /// Only a new login can help.
    Ended,
    Fatal(FatalClose),
}

const WORDINGS: [(&str, Sign); 18] = [
    ("Err deserializing", Sign::UnreadableFrame),
    ("loop iteration started", Sign::Polled),
    ("Received Ready", Sign::Connected),
    ("] Resumed", Sign::Connected),
    ("] Heartbeat", Sign::HeartbeatSent),
    ("Received heartbeat ack", Sign::Heard),
    ("Received session invalidation", Sign::Heard),
    ("Attempting to resume", Sign::Resuming),
    ("Requesting restart", Sign::Ended),
    ("Err starting shard", Sign::Ended),
    ("Sent no authentication", Sign::Ended),
    ("Sent invalid seq", Sign::Ended),
    ("Sent invalid authentication", Sign::Fatal(FatalClose::Token)),
    ("Sent invalid shard data", Sign::Fatal(FatalClose::Shard)),
    ("Shard has too many guilds", Sign::Fatal(FatalClose::MoreShards)),
    ("Unknown unclean close 4012", Sign::Fatal(FatalClose::Version)),
    ("Invalid gateway intents", Sign::Fatal(FatalClose::Intents)),
    ("Disallowed gateway intents", Sign::Fatal(FatalClose::Intents)),
];

/// The only layer of a session's log, so that nothing which serenity writes there is printed.
pub struct SignReader(pub UnboundedSender<Sign>);

impl<S: Subscriber> Layer<S> for SignReader {
    fn enabled(&self, metadata: &Metadata, _: Context<S>) -> bool {
        metadata.is_event() && metadata.target().starts_with("serenity::gateway")
    }

    fn on_event(&self, event: &tracing::Event, _: Context<S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let text = format!("{value:?}");
            // The first wording comes first because the rest of its line quotes what a user may have typed.
            if let Some((_, sign)) = WORDINGS.into_iter().find(|(wording, _)| text.contains(wording)) {
                self.0.send(sign).ok();
            }
        });
    }
}
