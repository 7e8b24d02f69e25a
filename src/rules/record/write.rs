//! The canonical form of a record.

use std::fmt;

use super::{Header, Record, RecordedResult};
use crate::rules::{Chain, Side};

const MOVES_ON_A_LINE: usize = 3;

impl fmt::Display for RecordedResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Won(Side::Light) => "1-0",
            Self::Won(Side::Dark) => "0-1",
            Self::Drawn => "1/2-1/2",
            Self::Unknown => "*",
        })
    }
}

impl Record {
    fn headers(&self) -> Vec<Header> {
        let start = self.game.start();
        let mut headers = vec![Header::new("Rules", start.rules())];
        headers.extend(self.names.light.as_ref().map(|name| Header::new("Light", name)));
        headers.extend(self.names.dark.as_ref().map(|name| Header::new("Dark", name)));
        if !start.is_usual_start() {
            headers.push(Header::new("Position", start));
        }
        headers.push(Header::new("Result", self.result));
        headers.extend_from_slice(&self.notes);
        headers
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for header in self.headers() {
            writeln!(f, "{header}")?;
        }
        let same_move = |one: &Chain, next: &Chain| one.start().move_number() == next.start().move_number();
        for (index, turns) in self.game.turns().chunk_by(same_move).enumerate() {
            let start = turns[0].start();
            let gap = if index.is_multiple_of(MOVES_ON_A_LINE) { '\n' } else { ' ' };
            let dots = if start.side_to_move() == Side::Dark { "..." } else { "." };
            write!(f, "{gap}{}{dots}", start.move_number())?;
            for chain in turns {
                write!(f, " {}", chain.turn())?;
            }
        }
        let gap = if self.game.turns().is_empty() { '\n' } else { ' ' };
        writeln!(f, "{gap}{}", self.result)
    }
}
