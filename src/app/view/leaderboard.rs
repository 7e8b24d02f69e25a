//! One page of a leaderboard.

use strum::VariantArray;

use super::{pager, profile};
use crate::app::protocol::{Action, Message};
use crate::model::{Leaderboard, LeaderboardScore, LevelBeaten, Rating, Results, Season, Standing, User, UserId};
use crate::text::{Phrase, say};

pub enum RowScore {
    Rating(Rating),
    Wins(u32),
    Razana(LevelBeaten),
    Puzzles { at_least: u32 },
}

pub struct LeaderboardRow {
    /// From 1. A provisional rating has none, and nor has a member who is off the table.
    pub rank: Option<usize>,
    pub user: User,
    pub score: RowScore,
    pub results: Results,
}

pub struct LeaderboardPage {
    pub kind: Leaderboard,
    pub season: Season,
    /// Whether the server has had more than one.
    pub has_seasons: bool,
    /// From 0.
    pub number: u32,
    pub page_count: u32,
    pub rows: Vec<LeaderboardRow>,
    /// Whose row is pointed out.
    pub viewer: UserId,
    /// The viewer's row, if it is not among the others.
    pub viewer_row: Option<LeaderboardRow>,
}

pub fn title(kind: Leaderboard) -> Phrase {
    say!("table", table = <&str>::from(kind))
}

pub fn page(page: &LeaderboardPage) -> Message {
    let LeaderboardPage { kind, season, number, page_count, .. } = *page;
    let heading = if kind == Leaderboard::Rating && page.has_seasons {
        say!("heading-season", title = title(kind), season = season.0)
    } else {
        say!("heading", title = title(kind))
    };
    let mut lines = vec![heading];
    let first_provisional = page.rows.iter().position(|row| row.rank.is_none());
    for (index, row) in page.rows.iter().enumerate() {
        if Some(index) == first_provisional {
            lines.push(say!(
                "table-provisional",
                games = Standing::GAMES_TO_RANK,
                opponents = Standing::OPPONENTS_TO_RANK
            ));
        }
        lines.extend(row_lines(row, page.viewer));
    }
    if page.rows.is_empty() {
        lines.push(match kind {
            Leaderboard::Wins | Leaderboard::WinsThisMonth => {
                say!("table-no-wins", turns = LeaderboardScore::FEWEST_TURNS_FOR_A_WIN)
            }
            Leaderboard::Rating | Leaderboard::Razana | Leaderboard::Puzzles => say!("table-empty"),
        });
    }
    if let Some(row) = &page.viewer_row {
        lines.push(say!("table-gap"));
        lines.extend(row_lines(row, page.viewer));
    }
    if page_count > 1 {
        lines.push(say!("table-footer", page = number + 1, pages = page_count));
    }

    let go_to = |kind, page| Action::Leaderboard { kind, season, page };
    let buttons = pager::buttons(number, number + 1 < page_count, |page| go_to(kind, page));
    let others = Leaderboard::VARIANTS.iter().map(|&other| (title(other), go_to(other, 0)));
    Message::of(lines).buttons(buttons).menu(say!("table-prompt"), others)
}

/// The score, and under it what it came from.
fn row_lines(row: &LeaderboardRow, viewer: UserId) -> Vec<Phrase> {
    let rank = row.rank.map_or(" –".into(), |rank| format!("{rank:>2}"));
    let score = match row.score {
        RowScore::Rating(rating) => {
            say!("score-rating", rating = rating.value.round() as i32, uncertain = rating.is_uncertain())
        }
        RowScore::Wins(wins) => say!("score-wins", wins = wins, more = row.results.wins.saturating_sub(wins)),
        RowScore::Razana(best) => say!("score-razana", level = best.level.number(), turns = best.turns),
        RowScore::Puzzles { at_least } => say!("score-puzzles", rating = at_least),
    };
    let mut lines = vec![say!("table-row", rank = rank, score = score, name = &row.user, own = row.user.id == viewer)];
    match (&row.score, row.results.games()) {
        (_, 0) => {}
        (RowScore::Puzzles { .. }, tried) => lines.push(say!("table-solved", solved = row.results.wins, tried = tried)),
        (RowScore::Razana(_), games) => {
            lines.push(say!("table-results-here", games = games, results = profile::results(row.results)));
        }
        (_, games) => lines.push(say!("table-results", games = games, results = profile::results(row.results))),
    }
    lines
}
