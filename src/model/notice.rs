//! What a channel is told once.

use super::act::Announcement;
use super::ids::Revision;
use super::language::Language;
use super::place::Place;
use super::settings::Season;

/// It is stored only until it has been posted.
#[derive(Clone, Debug)]
pub struct Notice {
    pub place: Place,
    pub language: Language,
    pub kind: NoticeKind,
}

impl Notice {
    /// A notice never changes.
    pub const REVISION: Revision = Revision(1);
}

#[derive(Clone, Debug)]
pub enum NoticeKind {
    SeasonEnded(Season),
    Announcement(Announcement),
}
