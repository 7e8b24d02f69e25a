//! `/profile`.

use super::{Call, File, Handled, Message, history};
use crate::model::{Person, Player, Results};
use crate::render::Graph;
use crate::store::PastGame;
use crate::text::say;

/// The graph shows this many of the latest rated games.
const GRAPHED_GAMES: usize = 100;

pub fn show(call: &Call, player: Option<&Person>) -> Handled {
    let person = player.unwrap_or(call.caller);
    let member = history::on_record(call, person)?;
    let (games, season) = (call.db.past_games(member.id)?, call.db.season(call.place.server)?);
    let standing = call.db.standing(member.id, season)?;
    let results = |against_razana: bool| {
        let Results { wins, draws, losses } =
            history::tally(games.iter().filter(|past| past.razana.is_some() == against_razana));
        say!("results", wins = wins, draws = draws, losses = losses)
    };
    let mut lines = vec![
        say!("heading", title = person),
        say!("profile-rating", rating = standing.rating_at(call.now), games = standing.games),
        say!("profile-results", people = results(false), razana = results(true)),
    ];
    let beaten =
        games.iter().filter(|past| past.won == Some(true) && !past.assisted).filter_map(|past| past.razana).max();
    lines.extend(beaten.map(|level| say!("profile-best-level", level = level)));
    // One's own profile shows the most frequent opponent; another's shows them against the caller.
    let rival = match call.db.find_member(call.place.server, call.caller.user)?.filter(|caller| caller.id != member.id)
    {
        None => call.db.member(history::most_met(&games))?,
        caller => caller,
    };
    if let Some(rival) = rival {
        lines.extend(history::running_score(call, &member, &Player::Member(rival))?);
    }
    let rated: Vec<_> = games.into_iter().filter(|past| past.season == season && past.ratings.is_some()).collect();
    Ok(vec![call.post(Message { file: graph(&rated), ..Message::of(lines) })])
}

fn graph(rated: &[PastGame]) -> Option<File> {
    let skipped = rated.len().saturating_sub(GRAPHED_GAMES);
    let changes = || rated[skipped..].iter().filter_map(|past| past.ratings);
    let values: Vec<_> = [changes().next()?.0].into_iter().chain(changes().map(|(_, after)| after)).collect();
    let (low, high) = values.iter().fold((f64::MAX, f64::MIN), |(low, high), &value| (low.min(value), high.max(value)));
    let step = 50.0 * ((high - low) / 150.0).ceil().max(1.0);
    let levels = ((low / step).floor() as i32..=(high / step).floor() as i32 + 1).map(|line| f64::from(line) * step);
    let ticks = (0..values.len()).step_by(values.len().div_ceil(6)).map(|index| (index, (skipped + index).to_string()));
    let alt = say!("alt-rating-graph", first = values[0].round() as i32, last = values.last()?.round() as i32);
    let (levels, ticks) = (levels.map(|level| (level, format!("{level:.0}"))).collect(), ticks.collect());
    Some(File::Graph { graph: Graph { values, levels, ticks, marked: Vec::new() }, title: say!("rating-graph"), alt })
}
