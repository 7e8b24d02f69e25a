//! Reading a leaderboard.

use crate::app::context::Context;
use crate::app::view::leaderboard::{LeaderboardRow, RowScore};
use crate::model::{Leaderboard, Member, MemberId, Scope, Season, Standing, Timestamp};
use crate::rules::Rules;
use crate::store::ratings::Tier;
use crate::store::scores::ScoreTable;
use crate::store::{self, Db, StoreError};

/// A leaderboard ends here, so that a page costs the same however large the server is.
const MOST_ROWS: usize = 200;

/// A leaderboard's members in order.
pub struct Ranking {
    pub members: Vec<MemberId>,
    /// How many of them have a rank. The rest are provisional.
    pub ranked: usize,
    source: Source,
}

enum Source {
    Ratings { season: Season, as_of: Timestamp },
    Scores(ScoreTable),
}

impl Ranking {
    pub fn load(cx: &Context, scope: Scope, kind: Leaderboard, season: Season) -> Result<Self, StoreError> {
        if kind != Leaderboard::Rating {
            let table = ScoreTable::new(scope, kind, cx.now);
            let members = store::scores::best(cx.db, table, MOST_ROWS)?;
            return Ok(Self { ranked: members.len(), members, source: Source::Scores(table) });
        }
        let as_of = store::servers::end_of_season(cx.db, scope, season)?.unwrap_or(cx.now);
        let active_since = as_of - Standing::ACTIVE_FOR;
        let mut members = store::ratings::best(cx.db, scope, season, Tier::Established, active_since, MOST_ROWS)?;
        let ranked = members.len();
        members.extend(store::ratings::best(
            cx.db,
            scope,
            season,
            Tier::Provisional,
            active_since,
            MOST_ROWS - ranked,
        )?);
        Ok(Self { members, ranked, source: Source::Ratings { season, as_of } })
    }

    /// Nothing if the member has no score here.
    pub fn row(&self, db: &Db, member: Member) -> Result<Option<LeaderboardRow>, StoreError> {
        let index = self.members[..self.ranked].iter().position(|&id| id == member.id);
        let score = self.score(db, &member)?;
        Ok(score.map(|score| LeaderboardRow { rank: index.map(|index| index + 1), user: member.user, score }))
    }

    fn score(&self, db: &Db, member: &Member) -> Result<Option<RowScore>, StoreError> {
        let table = match self.source {
            Source::Scores(table) => table,
            Source::Ratings { season, as_of } => {
                let standing = store::ratings::standing(db, member.id, season)?;
                return Ok((standing.games > 0).then(|| RowScore::Rating(standing.rating_at(as_of))));
            }
        };
        let Some(score) = store::scores::load(db, table, member.id)? else { return Ok(None) };
        Ok(match table.kind {
            Leaderboard::Razana => store::levels::best(db, member.person, Rules::Standard)?.map(RowScore::Razana),
            Leaderboard::Puzzles => {
                let record = store::puzzles::record(db, member.person)?;
                record.map(|record| RowScore::Puzzles { points: score.points, rating: record.rating })
            }
            Leaderboard::Rating | Leaderboard::Wins | Leaderboard::WinsThisMonth => Some(RowScore::Wins(score.points)),
        })
    }
}
