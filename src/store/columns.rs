//! How the model's types are stored in single columns.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};

use crate::model::*;
use crate::rules::{Ending, Point, Rules, Side};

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
column!(UserId, ChannelId, MessageId, ServerId, GameId, ChallengeId, ExerciseId, ReviewId, MemberId, Revision
    => |id| id.0 as i64, |value| Ok(Self(value.as_i64()? as u64)));
column!(Timestamp, Seconds => |time| time.0, |value| value.as_i64().map(Self));
column!(Season => |season| season.0, |value| u32::column_result(value).map(Self));
column!(Level => |level| level.number(), |value| value.as_i64()?.try_into().map_err(FromSqlError::other));
column!(Point => |point| point.to_string(), |value| value.as_str()?.parse().map_err(FromSqlError::other));
column!(Rules, Side, Ending, Colour, Language, Pace, Favour, Table, Course
    => |name| <&str>::from(name), |value| value.as_str()?.parse().map_err(FromSqlError::other));
