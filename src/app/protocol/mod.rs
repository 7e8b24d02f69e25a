//! What passes between a front end and the use cases. It knows no front end's limits or markup.

mod action;
mod job;
mod message;
mod reply;
mod request;

pub use action::{Action, AnalysisItem, LineStep, MenuItem, Setup, Topic};
pub use job::{Job, JobKind, Worker};
pub use message::{Addressee, Button, Controls, File, Message, Picture, Tone};
pub use reply::{Continuation, Disposition, Effect, Failure, Handled, Reply, Suggested, Suggestion};
pub use request::{
    AdminCommand, AnalysisOptions, Attachment, ChallengeOptions, Command, Field, GameOptions, Input, Opponent,
    OrganiserCommand, Pressed, RecordUpload, ReplyOptions, Request, ReviewSubject, TournamentCommand,
    TournamentOptions,
};
