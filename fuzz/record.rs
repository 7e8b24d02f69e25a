//! No bytes make the reader of records panic, and whatever it accepts reads back the same from the canonical form.

#![no_main]

#[allow(dead_code, unused_imports)]
#[path = "../src/rules/mod.rs"]
mod rules;

use rules::{RecordFile, Rules};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(file) = RecordFile::parse(bytes) else { return };
    for record in file.games().iter().filter_map(|game| game.replay(Rules::Standard).ok()) {
        let again = RecordFile::parse(record.to_string().as_bytes()).expect("the canonical form is read");
        assert_eq!(again.games().len(), 1);
        assert_eq!(again.games()[0].replay(Rules::Bead), Ok(record));
    }
});
