//! Abstract Play's game reports, which are JSON: one report, or a list of them.

use serde::Deserialize;
use serde_json::Value;

use super::draft::{Closing, Draft};
use super::error::Program;
use super::words::Word;
use super::{Header, RecordError, RecordedResult};
use crate::rules::Side;

#[derive(Deserialize)]
#[serde(untagged)]
enum Reports {
    One(Report),
    Several(Vec<Report>),
}

#[derive(Deserialize)]
struct Report {
    #[serde(default)]
    header: ReportHeader,
    /// A pair of turns for each move.
    moves: Vec<Vec<Option<Entry>>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ReportHeader {
    game: Option<Title>,
    players: Vec<Participant>,
    #[serde(rename = "startingPosition")]
    start: Option<String>,
    #[serde(rename = "date-end")]
    ended: Option<String>,
}

#[derive(Deserialize)]
struct Title {
    name: String,
    #[serde(default)]
    variants: Vec<String>,
}

#[derive(Deserialize)]
struct Participant {
    name: Option<String>,
    /// The higher wins.
    #[serde(default)]
    result: Value,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Entry {
    Plain(String),
    Detailed {
        #[serde(rename = "move")]
        text: String,
    },
}

/// A comment of PGN's also opens with a brace, and a header with a bracket.
pub fn begins(text: &str) -> bool {
    let object = text.strip_prefix('[').unwrap_or(text).trim_start().strip_prefix('{');
    let key = object.and_then(|inside| inside.trim_start().strip_prefix('"')?.split_once('"'));
    key.is_some_and(|(_, after)| after.trim_start().starts_with(':'))
}

pub fn read(text: &str) -> Result<Vec<Draft>, RecordError> {
    match serde_json::from_str(text).map_err(|_| RecordError::Malformed(Program::AbstractPlay))? {
        Reports::One(report) => Ok(vec![draft(report)?]),
        Reports::Several(reports) => reports.into_iter().map(draft).collect(),
    }
}

fn draft(Report { header, moves }: Report) -> Result<Draft, RecordError> {
    let mut unsupported = Vec::from_iter(header.start.filter(|start| !start.is_empty()));
    if let Some(Title { name, variants }) = header.game {
        unsupported.extend(Some(name).filter(|name| !name.eq_ignore_ascii_case("fanorona")));
        unsupported.extend(variants);
    }
    if let Some(first) = unsupported.into_iter().next() {
        return Err(RecordError::Unsupported(first));
    }

    let mut draft = Draft { headers: vec![Header::new("Rules", "standard")], ..Draft::default() };
    for (key, player) in ["Light", "Dark"].into_iter().zip(&header.players) {
        draft.headers.extend(player.name.as_ref().map(|name| Header::new(key, name)));
    }
    if let Some(day) = header.ended.as_ref().and_then(|moment| moment.get(..10)) {
        draft.headers.push(Header::new("Date", day.replace('-', ".")));
    }
    draft.closings.extend(result(&header.players).map(Closing::Result));
    for (number, pair) in (1..).zip(moves) {
        for Entry::Plain(text) | Entry::Detailed { text } in pair.into_iter().flatten() {
            match text.as_str() {
                "" => {}
                "resign" | "timeout" => draft.closings.push(Closing::Resignation(None)),
                "draw" => draft.closings.push(Closing::Result(RecordedResult::Drawn)),
                "abandoned" => {}
                _ => draft.words.push(Word { text, number: Some(number) }),
            }
        }
    }
    Ok(draft)
}

fn result(players: &[Participant]) -> Option<RecordedResult> {
    let [light, dark] = players else { return None };
    Some(match light.result.as_f64()?.total_cmp(&dark.result.as_f64()?) {
        std::cmp::Ordering::Greater => RecordedResult::Won(Side::Light),
        std::cmp::Ordering::Equal => RecordedResult::Drawn,
        std::cmp::Ordering::Less => RecordedResult::Won(Side::Dark),
    })
}
