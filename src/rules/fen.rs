//! Positions as text, modelled on the Forsyth-Edwards Notation of chess: `BBBBB/BBBBB/BW1BW/WWWWW/WWWWW w 0 1`.

use std::fmt::{self, Write};

use super::{Bitboard, BySide, Point, Position, Rules, Side, Stones};

const MAX_BYTES: usize = 200;
const MAX_COUNTER: u32 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePositionError {
    #[error("a position is at most {MAX_BYTES} characters long")]
    TooLong,
    #[error("a position is five ranks joined by `/`, then `w` or `b`, then at most two numbers")]
    Shape,
    #[error("`{0}` is neither `W`, `B` nor a count of empty points")]
    Symbol(char),
    #[error("rank {rank} has {found} points, but the {rules} board has {}", rules.files())]
    Width { rank: u8, found: usize, rules: Rules },
    #[error("the side to move must be `w` or `b`")]
    Side,
    #[error("the last two fields must be whole numbers up to {MAX_COUNTER}, the move number from 1")]
    Counter,
    #[error("the board is empty")]
    Empty,
}

impl Position {
    /// Reads a position under the standard rules or, if it has five files, those of Fanoron-dimy.
    pub fn parse_any(text: &str) -> Result<Self, ParsePositionError> {
        match (Self::parse(Rules::Standard, text), Self::parse(Rules::Dimy, text)) {
            (Ok(position), _) | (_, Ok(position)) => Ok(position),
            // Its ranks fit the small board, so the fault lies elsewhere.
            (Err(ParsePositionError::Width { .. }), Err(other))
                if !matches!(other, ParsePositionError::Width { .. }) =>
            {
                Err(other)
            }
            (Err(error), _) => Err(error),
        }
    }

    /// Reads a position in any letter case. The two counters may be left out.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, ParsePositionError> {
        if text.len() > MAX_BYTES {
            return Err(ParsePositionError::TooLong);
        }
        let text = text.to_ascii_uppercase();
        let fields: Vec<_> = text.split_whitespace().collect();
        let [board, side, counters @ ..] = &fields[..] else {
            return Err(ParsePositionError::Shape);
        };
        if counters.len() > 2 {
            return Err(ParsePositionError::Shape);
        }
        let stones = parse_board(rules, board)?;
        let side = match *side {
            "W" => Side::Light,
            "B" => Side::Dark,
            _ => return Err(ParsePositionError::Side),
        };
        let quiet_turns = parse_counter(counters.first().copied(), 0)?;
        let move_number = parse_counter(counters.get(1).copied(), 1)?;
        Ok(Self {
            rules,
            stones: Stones { mover: stones[side], opponent: stones[!side] },
            quiet_turns,
            played: 2 * (move_number - 1) + u32::from(side == Side::Dark),
        })
    }
}

/// A counter that is left out has its `least` value.
fn parse_counter(field: Option<&str>, least: u32) -> Result<u32, ParsePositionError> {
    let Some(field) = field else { return Ok(least) };
    match field.parse() {
        Ok(value) if (least..=MAX_COUNTER).contains(&value) => Ok(value),
        _ => Err(ParsePositionError::Counter),
    }
}

fn parse_board(rules: Rules, board: &str) -> Result<BySide<Bitboard>, ParsePositionError> {
    if board.split('/').count() != usize::from(Point::RANKS) {
        return Err(ParsePositionError::Shape);
    }
    let mut stones = BySide::<Bitboard>::default();
    for (rank, row) in (0..).zip(board.rsplit('/')) {
        let owners = parse_rank(row)?;
        if owners.len() != usize::from(rules.files()) {
            return Err(ParsePositionError::Width { rank: rank + 1, found: owners.len(), rules });
        }
        for (file, owner) in (0..).zip(owners) {
            if let Some((side, point)) = owner.zip(Point::new(file, rank)) {
                stones[side] |= point.into();
            }
        }
    }
    if (stones.light | stones.dark).is_empty() {
        return Err(ParsePositionError::Empty);
    }
    Ok(stones)
}

/// Who owns each point of a rank, from the left.
fn parse_rank(row: &str) -> Result<Vec<Option<Side>>, ParsePositionError> {
    let mut owners = Vec::new();
    for symbol in row.chars() {
        match symbol {
            'W' => owners.push(Some(Side::Light)),
            'B' => owners.push(Some(Side::Dark)),
            '1'..='9' => {
                let empty_points = usize::from(symbol as u8 - b'0');
                owners.extend(std::iter::repeat_n(None, empty_points));
            }
            _ => return Err(ParsePositionError::Symbol(symbol)),
        }
    }
    Ok(owners)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..Point::RANKS).rev() {
            let points = (0..self.rules.files()).filter_map(|file| Point::new(file, rank));
            let owners: Vec<_> = points.map(|point| self.owner(point)).collect();
            for run in owners.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    Some(Side::Light) => f.write_char('W')?,
                    Some(Side::Dark) => f.write_char('B')?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        let side = match self.side_to_move() {
            Side::Light => 'w',
            Side::Dark => 'b',
        };
        write!(f, "{side} {} {}", self.quiet_turns, self.move_number())
    }
}
