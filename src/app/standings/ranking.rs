//! Reading a leaderboard.

use crate::app::context::Context;
use crate::app::view::leaderboard::{LeaderboardRow, RowScore};
use crate::model::{Leaderboard, Member, MemberId, Results, Scope, Season, Standing, Timestamp};
use crate::rules::Rules;
use crate::store::ratings::Tier;
use crate::store::scores::ScoreTable;
use crate::store::table_results::Span;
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
    Scores { table: ScoreTable, as_of: Timestamp },
}

impl Ranking {
    pub fn load(cx: &Context, scope: Scope, kind: Leaderboard, season: Season) -> Result<Self, StoreError> {
        if kind != Leaderboard::Rating {
            let table = ScoreTable::new(scope, kind, cx.now);
            let members = store::scores::best(cx.db, table, MOST_ROWS)?;
            return Ok(Self { ranked: members.len(), members, source: Source::Scores { table, as_of: cx.now } });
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

    /// From 1.
    fn rank(&self, member: MemberId) -> Option<usize> {
        self.members[..self.ranked].iter().position(|&id| id == member).map(|index| index + 1)
    }

    /// The first few who have a rank.
    pub fn leaders(&self, db: &Db, most: usize) -> Result<Vec<LeaderboardRow>, StoreError> {
        let mut rows = Vec::new();
        for &id in self.members[..self.ranked].iter().take(most) {
            if let Some(member) = store::people::member(db, id)? {
                rows.extend(self.row(db, member)?);
            }
        }
        Ok(rows)
    }

    /// Nothing if the member has no score here.
    pub fn row(&self, db: &Db, member: Member) -> Result<Option<LeaderboardRow>, StoreError> {
        let Some(score) = self.score(db, &member)? else { return Ok(None) };
        let results = self.results(db, &member)?;
        Ok(Some(LeaderboardRow { rank: self.rank(member.id), user: member.user, score, results }))
    }

    /// Games with Razana are this server's only, so that a table tells nothing of anybody's private ones.
    fn results(&self, db: &Db, member: &Member) -> Result<Results, StoreError> {
        let span = match self.source {
            Source::Ratings { season, .. } => Span::RatedIn(season),
            Source::Scores { table, as_of } => match table.kind {
                Leaderboard::Razana => return store::results::against_razana(db, member.id),
                Leaderboard::Puzzles => return store::puzzles::results(db, member.person),
                Leaderboard::WinsThisMonth => Span::MonthOf(as_of),
                Leaderboard::Rating | Leaderboard::Wins => Span::AllTime,
            },
        };
        store::table_results::load(db, member.id, span)
    }

    fn score(&self, db: &Db, member: &Member) -> Result<Option<RowScore>, StoreError> {
        let table = match self.source {
            Source::Scores { table, .. } => table,
            Source::Ratings { season, as_of } => {
                let standing = store::ratings::standing(db, member.id, season)?;
                return Ok((standing.games > 0).then(|| RowScore::Rating(standing.rating_at(as_of))));
            }
        };
        let Some(score) = store::scores::load(db, table, member.id)? else { return Ok(None) };
        Ok(match table.kind {
            Leaderboard::Razana => store::levels::best(db, member.person, Rules::Standard)?.map(RowScore::Razana),
            Leaderboard::Puzzles => Some(RowScore::Puzzles { at_least: score.points }),
            Leaderboard::Rating | Leaderboard::Wins | Leaderboard::WinsThisMonth => Some(RowScore::Wins(score.points)),
        })
    }
}
