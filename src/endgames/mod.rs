//! Endgame tablebases: exact values of `standard` positions with few stones, built, stored and probed.

mod build;
mod combinations;
mod file;
mod index;
mod solve;
#[cfg(test)]
pub(crate) mod tests;
mod verify;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub use self::file::TableError;
use self::file::TableFile;
use self::index::TableLayout;
use crate::rules::{Rules, Stones};

/// The most stones that a table can hold.
pub const MOST_STONES: u32 = 7;
/// How far the bot builds the tables by itself.
pub const USUAL_STONES: u32 = 5;
const FEWEST_STONES: u32 = 2;

/// The result for the mover, with the turns that best play takes before the next capturing turn
/// (the distance to conversion).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableValue {
    Win { turns: u32 },
    Draw,
    Loss { turns: u32 },
}

impl TableValue {
    /// A table's byte is 0 for a draw, else one more than the turns, negated for a loss.
    fn from_byte(byte: i8) -> Self {
        let turns = u32::from(byte.unsigned_abs()).saturating_sub(1);
        match byte.signum() {
            1 => Self::Win { turns },
            0 => Self::Draw,
            _ => Self::Loss { turns },
        }
    }
}

/// How the positions with some number of stones on each side come out, mirror images counted once.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub movers: u32,
    pub opponents: u32,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

/// One table for each total of stones. They can arrive while searches are reading the others.
#[derive(Default)]
pub struct Endgames {
    folder: PathBuf,
    /// By the total of stones.
    tables: [OnceLock<EndgameTable>; MOST_STONES as usize + 1],
}

struct EndgameTable {
    layout: TableLayout,
    file: TableFile,
}

impl EndgameTable {
    #[inline]
    fn value(&self, index: usize) -> TableValue {
        TableValue::from_byte(self.file.values()[index])
    }

    fn census(&self, movers: u32) -> Census {
        let mut census = Census { movers, opponents: self.layout.total() - movers, ..Census::default() };
        let positions = self.layout.positions();
        for index in self.layout.indices(movers).filter(|&index| positions.at(index).is_some()) {
            match self.value(index) {
                TableValue::Win { .. } => census.wins += 1,
                TableValue::Draw => census.draws += 1,
                TableValue::Loss { .. } => census.losses += 1,
            }
        }
        census
    }
}

impl Endgames {
    /// No table is read until [`Endgames::load`] or [`Endgames::build`].
    pub fn at(folder: &Path) -> Self {
        Self { folder: folder.into(), ..Self::default() }
    }

    /// Opens the tables that are there. Returns what is wrong with any that cannot be used.
    pub fn load(&self) -> Vec<TableError> {
        let mut errors = Vec::new();
        for total in FEWEST_STONES..=MOST_STONES {
            if self.path(total).exists()
                && let Err(error) = self.open(total)
            {
                errors.push(error);
            }
        }
        errors
    }

    /// Builds each missing or damaged table up to `stones`, on the current pool of threads. `progress` hears the
    /// table's total, and the share of it that is done.
    pub fn build(&self, stones: u32, mut progress: impl FnMut(u32, f64)) -> Result<(), TableError> {
        for total in FEWEST_STONES..=stones.min(MOST_STONES) {
            if self.open(total).is_err() {
                let layout = TableLayout::new(total);
                build::build(&layout, self, &self.path(total), build::BETWEEN_SAVES, |done| progress(total, done))?;
                self.open(total)?;
            }
        }
        Ok(())
    }

    /// Every position with at most this many stones has a value.
    pub fn reach(&self) -> u32 {
        (FEWEST_STONES..=MOST_STONES).take_while(|&total| self.table(total).is_some()).last().unwrap_or(0)
    }

    /// Gives nothing beyond the tables, or once a side has no stones. Ignores the 100-turn rule.
    #[inline]
    pub fn probe(&self, rules: Rules, stones: Stones) -> Option<TableValue> {
        if rules != Rules::Standard {
            return None;
        }
        let table = self.table(stones.occupied().len())?;
        if stones.mover.is_empty() || stones.opponent.is_empty() {
            return None;
        }
        Some(table.value(table.layout.index(stones)))
    }

    /// Counts every table that is open, from the fewest stones.
    pub fn census(&self) -> Vec<Census> {
        let mut all = Vec::new();
        for table in self.tables.iter().filter_map(OnceLock::get) {
            for movers in (1..table.layout.total()).rev() {
                all.push(table.census(movers));
            }
        }
        all
    }

    fn table(&self, total: u32) -> Option<&EndgameTable> {
        self.tables.get(total as usize)?.get()
    }

    fn path(&self, total: u32) -> PathBuf {
        self.folder.join(format!("standard-{total}.table"))
    }

    fn open(&self, total: u32) -> Result<(), TableError> {
        if self.table(total).is_none() {
            let layout = TableLayout::new(total);
            let file = TableFile::open(&self.path(total), layout.len())?;
            self.tables[total as usize].get_or_init(|| EndgameTable { layout, file });
        }
        Ok(())
    }
}
