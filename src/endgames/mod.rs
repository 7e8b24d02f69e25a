//! Exact values of `standard` positions with few stones: built, stored and probed.

mod file;
mod index;
mod solve;
#[cfg(test)]
pub(crate) mod tests;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub use self::file::TableError;
use self::file::TableFile;
use self::index::Layout;
use crate::rules::{Rules, Stones};

/// The most stones that a table can hold, and the number that the bot builds by itself.
pub const MOST_STONES: u32 = 6;
pub const USUAL_STONES: u32 = 5;
const FEWEST_STONES: u32 = 2;

/// The result for the mover, with the turns that best play takes before the next capturing turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win { turns: u32 },
    Draw,
    Loss { turns: u32 },
}

impl Verdict {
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
    tables: [OnceLock<(Layout, TableFile)>; MOST_STONES as usize + 1],
}

impl Endgames {
    /// No table is read until [`Endgames::load`] or [`Endgames::build`].
    pub fn at(folder: &Path) -> Self {
        Self { folder: folder.into(), ..Self::default() }
    }

    /// Opens the tables that are there. Returns what is wrong with any that cannot be used.
    pub fn load(&self) -> Vec<TableError> {
        let opened = (FEWEST_STONES..=MOST_STONES).filter(|&total| self.path(total).exists());
        opened.filter_map(|total| self.open(total).err()).collect()
    }

    /// Builds each missing or damaged table up to `stones`. `progress` hears the table's total,
    /// and the share of it that is done.
    pub fn build(&self, stones: u32, mut progress: impl FnMut(u32, f64)) -> Result<(), TableError> {
        for total in FEWEST_STONES..=stones.min(MOST_STONES) {
            if self.open(total).is_err() {
                let values = solve::solve(&Layout::new(total), self, |done| progress(total, done));
                TableFile::publish(&self.path(total), &values)?;
                self.open(total)?;
            }
        }
        Ok(())
    }

    /// Every position with at most this many stones has a verdict.
    pub fn reach(&self) -> u32 {
        (FEWEST_STONES..=MOST_STONES).take_while(|&total| self.table(total).is_some()).last().unwrap_or(0)
    }

    /// Ignores the 100-turn rule.
    #[inline]
    pub fn probe(&self, rules: Rules, stones: Stones) -> Option<Verdict> {
        let (layout, file) = self.table(stones.occupied().len()).filter(|_| rules == Rules::Standard)?;
        let both_present = !stones.mover.is_empty() && !stones.opponent.is_empty();
        both_present.then(|| Verdict::from_byte(file.values()[layout.index(stones)]))
    }

    pub fn census(&self) -> Vec<Census> {
        let mut all = Vec::new();
        for (total, (layout, file)) in (0..=MOST_STONES).filter_map(|total| Some((total, self.table(total)?))) {
            for movers in (1..total).rev() {
                let mut census = Census { movers, opponents: total - movers, ..Census::default() };
                layout.each_position(movers, |index, _| match Verdict::from_byte(file.values()[index]) {
                    Verdict::Win { .. } => census.wins += 1,
                    Verdict::Draw => census.draws += 1,
                    Verdict::Loss { .. } => census.losses += 1,
                });
                all.push(census);
            }
        }
        all
    }

    fn table(&self, total: u32) -> Option<&(Layout, TableFile)> {
        self.tables.get(total as usize)?.get()
    }

    fn path(&self, total: u32) -> PathBuf {
        self.folder.join(format!("standard-{total}.table"))
    }

    fn open(&self, total: u32) -> Result<(), TableError> {
        if self.table(total).is_none() {
            let layout = Layout::new(total);
            let file = TableFile::open(&self.path(total), layout.len())?;
            self.tables[total as usize].get_or_init(|| (layout, file));
        }
        Ok(())
    }
}
