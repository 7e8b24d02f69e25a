//! Reading what `/analyse` is given: a position, pasted turns, a file, or nothing.

use super::records::{self, ChosenRecord};
use crate::app::protocol::{AnalysisOptions, Attachment, RecordUpload};
use crate::app::view;
use crate::model::Analysis;
use crate::rules::{Game, Header, Position, Rules, Side};
use crate::text::{Phrase, say};

/// Discord allows an option no more.
pub const MAX_PASTED_CHARS: usize = 6000;

/// It fails with what to tell the user.
pub fn read(options: &AnalysisOptions) -> Result<ChosenRecord, Phrase> {
    let rules = options.rules.unwrap_or_default();
    let start = options.position.as_deref().map(|text| position(text, options.rules)).transpose()?;
    let number = options.game.map(|game| game.0);
    let chosen = match (&options.record, &options.moves) {
        (Some(_), _) if start.is_some() || options.moves.is_some() => return Err(say!("analysis-one-source")),
        (Some(file), _) => records::choose(&RecordUpload { file: file.clone(), game: number }, rules)?,
        (None, Some(moves)) => pasted(moves, start, number, rules)?,
        (None, None) => {
            ChosenRecord { record: Game::new(start.unwrap_or(Position::start(rules))).into(), remark: None }
        }
    };
    ensure_within_limits(&chosen.record.game)?;
    Ok(chosen)
}

fn pasted(moves: &str, start: Option<Position>, game: Option<u64>, rules: Rules) -> Result<ChosenRecord, Phrase> {
    if moves.chars().nth(MAX_PASTED_CHARS).is_some() {
        return Err(say!("refuse-too-long", most = MAX_PASTED_CHARS));
    }
    let header = start.map(|start| Header::new("Position", start).to_string()).unwrap_or_default();
    let upload = RecordUpload { file: Attachment::Fetched((header + moves).into()), game };
    let chosen = records::choose(&upload, start.map_or(rules, |start| start.rules()))?;
    if start.is_some() && chosen.record.game.turns().is_empty() {
        return Err(say!("record-no-turns"));
    }
    Ok(chosen)
}

/// It may have been copied with its markup, or as a whole header.
fn position(text: &str, rules: Option<Rules>) -> Result<Position, Phrase> {
    let is_quote = |symbol| "\"“”«»".contains(symbol);
    let quoted = text.split(is_quote).find(|part| part.contains('/')).unwrap_or(text);
    let bare = quoted.trim_matches(|symbol: char| !symbol.is_alphanumeric());
    let parsed = rules.map_or_else(|| Position::parse_any(bare), |rules| Position::parse(rules, bare));
    parsed.map_err(|error| view::record_fault::of_position(&error))
}

/// With more stones than a game has, one position can have more turns than a search can list.
pub fn ensure_within_limits(game: &Game) -> Result<(), Phrase> {
    let most = Position::start(game.start().rules()).stones().mover.len();
    if Side::BOTH.into_iter().any(|side| game.start().by_side()[side].len() > most) {
        return Err(say!("analysis-too-many-stones", most = most));
    }
    if game.turns().len() > Analysis::MOST_TURNS {
        return Err(say!("analysis-too-long", most = Analysis::MOST_TURNS));
    }
    Ok(())
}
