//! How the model's types are stored in single columns.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};

use crate::model::{
    AnalysisId, Announcement, Bookmark, ChallengeId, ChallengeState, ChannelId, Colour, Contestant, Course,
    DailyPostId, Day, ExerciseId, GameId, GameResult, Grounds, Language, Leaderboard, Level, LineId, LinePurpose,
    MatchEnding, MatchId, MemberId, MessageId, NoticeId, OfferKind, OfferState, OpponentId, Pace, PersonId,
    ProgressLineId, RemovalId, ReviewId, Revision, RoleId, Scope, Season, Seconds, ServerId, Stamp, ThreadFault,
    ThreadId, ThreadWish, Timestamp, TournamentFormat, TournamentId, TournamentState, UserId,
};
use crate::rules::{Ending, Point, Rules, Side};

/// Takes the types, then how one is written, then how one is read.
macro_rules! column {
    ($($kind:ty),* => |$own:ident| $write:expr, |$value:ident| $read:expr) => {$(
        impl ToSql for $kind {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                let $own = *self;
                Ok($write.into())
            }
        }

        impl FromSql for $kind {
            fn column_result($value: ValueRef<'_>) -> FromSqlResult<Self> {
                $read
            }
        }
    )*};
}

// SQLite's integers are signed; the cast keeps all 64 bits.
column!(ChannelId, MessageId, PersonId, MemberId, OpponentId, GameId, ChallengeId, ExerciseId, ReviewId, LineId,
    RoleId, TournamentId, ServerId, DailyPostId, MatchId, ThreadId, AnalysisId, ProgressLineId, NoticeId, RemovalId, Revision, Stamp
    => |id| id.0 as i64, |value| Ok(Self(value.as_i64()? as u64)));
// Always 20 digits, so that a row of `people` never changes its size.
column!(UserId => |user| format!("{:020}", user.0), |value| value.as_str()?.parse().map_err(FromSqlError::other));
column!(Scope => |scope| scope_to_number(scope), |value| value.as_i64().map(scope_from_number));
column!(Timestamp, Seconds, Day => |time| time.0, |value| value.as_i64().map(Self));
column!(Season => |season| season.0, |value| u32::column_result(value).map(Self));
column!(Level => |level| level.number(), |value| value.as_i64()?.try_into().map_err(FromSqlError::other));
column!(Point => |point| point.to_string(), |value| value.as_str()?.parse().map_err(FromSqlError::other));
column!(Rules, Side, Ending, Colour, Language, Pace, OfferKind, OfferState, ChallengeState, Leaderboard, Course,
    LinePurpose, GameResult, Contestant, MatchEnding, ThreadFault, ThreadWish, Grounds, TournamentFormat,
    TournamentState
    => |name| <&str>::from(name), |value| value.as_str()?.parse().map_err(FromSqlError::other));

impl ToSql for Bookmark {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Bookmark {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        String::column_result(value).map(Self)
    }
}

impl ToSql for Announcement {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(serde_json::to_string(self).expect("it holds no map").into())
    }
}

impl FromSql for Announcement {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map_err(FromSqlError::other)
    }
}

fn scope_to_number(scope: Scope) -> i64 {
    match scope {
        Scope::Server(server) => server.0 as i64,
        Scope::Private => 0,
    }
}

fn scope_from_number(number: i64) -> Scope {
    if number == 0 { Scope::Private } else { Scope::Server(ServerId(number as u64)) }
}
