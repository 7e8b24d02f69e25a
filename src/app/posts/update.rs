//! The difference between a view and its subject.

use crate::app::protocol::Message;
use crate::model::{Place, View};

/// How far to go to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// The channel has seen it.
    Seen,
    /// Worth an edit, but not a new message.
    Quiet,
    /// An edit or, failing that, a new message.
    Edit,
    /// A new message, since an edit notifies nobody.
    News,
}

pub struct ViewUpdate {
    pub place: Place,
    pub message: Message,
    pub urgency: Urgency,
    /// What the earlier message shrinks to if a new one is posted.
    pub superseded: Message,
    /// The view once `message` has been shown. Its own `message` is still the earlier one.
    pub view: View,
}
