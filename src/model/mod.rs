//! Plain data about people and their games, shared by the store, the use cases and the front ends.

mod act;
mod analysis;
mod challenge;
mod chances;
mod colour;
mod exercise;
mod game;
mod ids;
mod language;
mod level;
mod line;
mod lobby;
mod matches;
mod news;
mod notice;
mod offer;
mod outbox;
mod pace;
mod people;
mod place;
mod play;
mod points;
mod puzzle;
mod queued_reply;
mod rating;
mod review;
mod settings;
mod standing;
mod terms;
mod thread;
mod time;
mod timer;
mod tournament;
mod view;

pub use act::{Act, Announcement};
pub use analysis::{Analysis, BestLine, Evaluation, ExactResult, Leap};
pub use challenge::{Challenge, ChallengeDetails, ChallengeState, Contest};
pub use chances::{Chances, Grade};
pub use colour::Colour;
pub use exercise::{Course, Exercise, PuzzleRecord};
pub use game::{GameEnd, HostedGame, NewGame, Player, Seat, Stakes};
pub use ids::{
    AnalysisId, ChallengeId, ChannelId, DailyPostId, ExerciseId, GameId, LineId, MatchId, MemberId, MessageId,
    NoticeId, OpponentId, PersonId, ProgressLineId, RemovalId, ReviewId, Revision, RoleId, ServerId, Stamp, Stamped,
    ThreadId, TournamentId, UserId,
};
pub use language::Language;
pub use level::Level;
pub use line::{LinePurpose, ShownLine};
pub use lobby::{BETWEEN_CALLS, LobbySection};
pub use matches::{Contestant, Match, MatchEnd, MatchEnding, MatchFormat, MatchGame, MatchSlot};
pub use news::{DailyPost, NewsChannel};
pub use notice::{Notice, NoticeKind};
pub use offer::{Offer, OfferKind, OfferRefusal, OfferState, Offers};
pub use outbox::{Leftover, Owed, Removal};
pub use pace::{Pace, TimeControl};
pub use people::{Member, User, Viewer};
pub use place::{Place, Scope};
pub use play::{Focus, Gesture, Misplay, Play, TurnState};
pub use points::Points;
pub use puzzle::{Attempt, Goal, Puzzle, Theme};
pub use queued_reply::QueuedReply;
pub use rating::{Damping, Rating, RatingChange};
pub use review::{Review, Slip, TurningPoint, Variation};
pub use settings::{Preferences, Season, Switch};
pub use standing::{GameResult, Leaderboard, LeaderboardScore, LevelBeaten, PastSeason, Results, Standing};
pub use terms::Terms;
pub use thread::{GameThread, Surroundings, ThreadAccess, ThreadFault, ThreadWish, Venue};
pub use time::{Day, Seconds, Timestamp};
pub use timer::Timer;
pub use tournament::{
    Bye, Crosstable, Decision, Entrant, Grounds, Pairing, Ruling, Tournament, TournamentFormat, TournamentState,
};
pub use view::{Bookmark, Posted, UnsurePost, View, ViewSubject};
