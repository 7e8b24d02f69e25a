//! The directions of the board's lines.

/// Nine files and one empty guard, so that a shift off the edge cannot wrap onto the next rank.
pub(super) const STRIDE: u8 = 10;

/// One of the eight ways in which a line can leave a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    files: i8,
    ranks: i8,
}

impl Direction {
    pub const ALL: [Self; 8] = [
        Self { files: -1, ranks: -1 },
        Self { files: 0, ranks: -1 },
        Self { files: 1, ranks: -1 },
        Self { files: -1, ranks: 0 },
        Self { files: 1, ranks: 0 },
        Self { files: -1, ranks: 1 },
        Self { files: 0, ranks: 1 },
        Self { files: 1, ranks: 1 },
    ];

    /// The change of file and of rank, each -1, 0 or 1.
    pub const fn delta(self) -> (i8, i8) {
        (self.files, self.ranks)
    }

    pub const fn opposite(self) -> Self {
        Self { files: -self.files, ranks: -self.ranks }
    }

    pub const fn is_diagonal(self) -> bool {
        self.files != 0 && self.ranks != 0
    }

    /// What a step this way adds to a point's index.
    pub(super) const fn offset(self) -> i32 {
        self.ranks as i32 * STRIDE as i32 + self.files as i32
    }
}
