//! `/leaderboard`.

use strum::VariantArray;

use super::{Action, Button, Call, Effect, Failure, Handled, Message, Tone, merits};
use crate::model::{Level, Member, MemberId, Season, Standing, Table, Timestamp};
use crate::store::MeritTable;
use crate::text::{Phrase, Value, say};

const ROWS_ON_A_PAGE: usize = 10;
/// A table ends here, so that a page costs the same however large the server is.
const MOST_ROWS: usize = 200;

/// A table's members in order, and where their scores come from.
struct Ranking {
    members: Vec<MemberId>,
    /// The rest are provisional.
    ranked: usize,
    source: Source,
}

#[derive(Clone, Copy)]
enum Source {
    Ratings { season: Season, as_of: Timestamp },
    Merits(MeritTable),
}

pub fn show(call: &Call, table: Table, season: Option<Season>) -> Handled {
    let current = call.db.season(call.place.server)?;
    if season.is_some_and(|season| season > current) {
        return Err(say!("no-such-season", current = current.0).into());
    }
    Ok(vec![call.post(page(call, table, season.unwrap_or(current), 0)?)])
}

/// Paging is private, so that one reader does not turn the page under another.
pub fn turn_to(call: &Call, table: Table, season: Season, number: u32, from_public: bool) -> Handled {
    let page = page(call, table, season, number as usize)?;
    Ok(vec![if from_public { Effect::Whisper(page) } else { Effect::Rewrite(page) }])
}

fn ranking(call: &Call, kind: Table, season: Season) -> Result<Ranking, Failure> {
    let server = call.place.server;
    if kind != Table::Rating {
        let period = if kind == Table::WinsThisMonth { call.now.start_of_month() } else { Timestamp::default() };
        let table = MeritTable { server, kind, period };
        let members = call.db.most_merited(table, MOST_ROWS)?;
        return Ok(Ranking { ranked: members.len(), members, source: Source::Merits(table) });
    }
    let as_of = call.db.end_of_season(server, season)?.unwrap_or(call.now);
    let best = |established, most| call.db.best_rated(server, season, established, as_of - Standing::ACTIVE_FOR, most);
    let mut members = best(true, MOST_ROWS)?;
    let ranked = members.len();
    members.extend(best(false, MOST_ROWS - ranked)?);
    Ok(Ranking { members, ranked, source: Source::Ratings { season, as_of } })
}

impl Ranking {
    fn score(&self, call: &Call, member: MemberId) -> Result<Option<Value>, Failure> {
        Ok(match self.source {
            Source::Ratings { season, as_of } => Some(call.db.standing(member, season)?)
                .filter(|standing| standing.games > 0)
                .map(|standing| standing.rating_at(as_of).into()),
            Source::Merits(table) if table.kind == Table::Puzzles => {
                let rating = call.db.solver(member)?.rating;
                call.db
                    .merit(table, member)?
                    .map(|merit| say!("score-puzzles", points = merit.points, rating = rating).into())
            }
            Source::Merits(table) => {
                call.db.merit(table, member)?.map(|merit| match Level::try_from(i64::from(merit.points)) {
                    Ok(level) if table.kind == Table::Razana => {
                        say!("score-razana", level = level.number(), turns = merit.tie_break as u32).into()
                    }
                    _ => merit.points.into(),
                })
            }
        })
    }

    fn row(&self, call: &Call, member: &Member) -> Result<Option<Phrase>, Failure> {
        let place = self.members[..self.ranked].iter().position(|&id| id == member.id);
        let rank = place.map_or(" –".into(), |place| format!("{:>2}", place + 1));
        let own = member.person.user == call.caller.user;
        Ok(self
            .score(call, member.id)?
            .map(|score| say!("table-row", rank = rank, score = score, name = &member.person, own = own)))
    }
}

fn page(call: &Call, table: Table, season: Season, number: usize) -> Result<Message, Failure> {
    let ranking = ranking(call, table, season)?;
    let pages = ranking.members.len().div_ceil(ROWS_ON_A_PAGE).max(1);
    let (number, kind) = (number.min(pages - 1), <&str>::from(table));
    let first = number * ROWS_ON_A_PAGE;
    let on_page = &ranking.members[first..ranking.members.len().min(first + ROWS_ON_A_PAGE)];

    let title = say!("table", table = kind);
    let seasonal = table == Table::Rating && call.db.season(call.place.server)? > Season(1);
    let mut lines = vec![if seasonal {
        say!("heading-season", title = title, season = season.0)
    } else {
        say!("heading", title = title)
    }];
    for (index, &id) in (first..).zip(on_page) {
        if index == ranking.ranked.max(first) {
            lines.push(say!(
                "table-provisional",
                games = Standing::GAMES_TO_RANK,
                opponents = Standing::OPPONENTS_TO_RANK
            ));
        }
        if let Some(member) = call.db.member(Some(id))? {
            lines.extend(ranking.row(call, &member)?);
        }
    }
    if on_page.is_empty() {
        lines.push(say!("table-empty"));
    }
    if let Some(caller) =
        call.db.find_member(call.place.server, call.caller.user)?.filter(|caller| !on_page.contains(&caller.id))
    {
        lines.extend(ranking.row(call, &caller)?.into_iter().flat_map(|row| [say!("table-gap"), row]));
    }
    let note =
        say!("table-note", table = kind, turns = merits::FEWEST_TURNS_FOR_A_WIN, wins = merits::WINS_A_DAY_FROM_ONE);
    lines.push(say!("table-footer", page = number + 1, pages = pages, note = note));

    let go_to = |table, page: usize| Action::Leaderboard { table, season, page: page as u32 };
    let previous = number.checked_sub(1).map(|page| Button::new(Tone::Quiet, say!("previous"), go_to(table, page)));
    let next = (number + 1 < pages).then(|| Button::new(Tone::Quiet, say!("next"), go_to(table, number + 1)));
    let others = Table::VARIANTS.iter().map(|&other| (say!("table", table = <&str>::from(other)), go_to(other, 0)));
    Ok(Message::of(lines).buttons(previous.into_iter().chain(next)).menu(say!("table-prompt"), others))
}
