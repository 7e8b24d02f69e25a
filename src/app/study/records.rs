//! Taking one game out of a file.

use crate::app::protocol::{Attachment, RecordUpload};
use crate::app::view;
use crate::rules::{Record, RecordError, RecordFile, Rules};
use crate::text::{Phrase, say};

pub struct ChosenRecord {
    pub record: Record,
    /// Says which game this is, if the file holds several.
    pub remark: Option<Phrase>,
}

/// `rules` apply unless the record names its own. It fails with what to tell the user.
pub fn choose(upload: &RecordUpload, rules: Rules) -> Result<ChosenRecord, Phrase> {
    let file = match &upload.file {
        Attachment::Fetched(bytes) => RecordFile::parse(bytes),
        Attachment::TooLarge => Err(RecordError::TooLarge),
        Attachment::Unreachable => return Err(say!("record-unreachable")),
    };
    let file = file.map_err(|error| view::record_fault::of_record(&error))?;
    let count = file.games().len();
    let number = if count == 1 { 1 } else { upload.game.map_or(1, |number| number as usize) };
    let draft = file.games().get(number.wrapping_sub(1)).ok_or(say!("record-no-such-game", count = count))?;
    let record = draft.replay(rules).map_err(|error| fault_in(&error, number, count))?;
    Ok(ChosenRecord { record, remark: (count > 1).then(|| say!("record-one-of", number = number, count = count)) })
}

/// Every game of a file, or the first fault.
pub fn read_all(bytes: &[u8], rules: Rules) -> Result<Vec<Record>, Phrase> {
    let file = RecordFile::parse(bytes).map_err(|error| view::record_fault::of_record(&error))?;
    let games = file.games();
    (1..)
        .zip(games)
        .map(|(number, draft)| draft.replay(rules).map_err(|error| fault_in(&error, number, games.len())))
        .collect()
}

fn fault_in(error: &RecordError, number: usize, count: usize) -> Phrase {
    let fault = view::record_fault::of_record(error);
    if count == 1 { fault } else { say!("record-fault-in", number = number, fault = fault) }
}
