//! A table on disk: an eight-byte magic number with the format's version, a CRC-32, and a byte for each position.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use memmap2::Mmap;

const MAGIC: &[u8; 8] = b"FANOEND1";
const HEADER_BYTES: usize = MAGIC.len() + size_of::<u32>();

#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error("the endgame table {} is damaged; `fanorona endgames build --stones N` makes it again", .0.display())]
    Damaged(PathBuf),
    #[error("cannot use the endgame table {}: {error}", path.display())]
    Io { path: PathBuf, error: io::Error },
}

pub struct TableFile(Mmap);

fn header(values: &[u8]) -> Vec<u8> {
    [&MAGIC[..], &crc32fast::hash(values).to_le_bytes()].concat()
}

impl TableFile {
    /// Maps a table of so many `positions`, and checks its length and checksum.
    pub fn open(path: &Path, positions: usize) -> Result<Self, TableError> {
        // SAFETY: a published file is only ever replaced by rename, never written in place, so the
        // mapping cannot change under us. Mapping keeps up to 2 GB out of the process's own memory.
        #[allow(unsafe_code)]
        let map = File::open(path).and_then(|file| unsafe { Mmap::map(&file) });
        let map = map.map_err(|error| TableError::Io { path: path.into(), error })?;
        let is_whole = map.len() == HEADER_BYTES + positions && map.starts_with(&header(&map[HEADER_BYTES..]));
        if is_whole { Ok(Self(map)) } else { Err(TableError::Damaged(path.into())) }
    }

    /// Writes beside `path` and renames, so that a reader sees all of a table or none.
    pub fn publish(path: &Path, values: &[i8]) -> Result<(), TableError> {
        write_atomically(path, bytemuck::cast_slice(values))
            .map_err(|error| TableError::Io { path: path.into(), error })
    }

    #[inline]
    pub fn values(&self) -> &[i8] {
        bytemuck::cast_slice(&self.0[HEADER_BYTES..])
    }
}

fn write_atomically(path: &Path, values: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Writers take turns, so that one draft name serves, and a killed writer leaves no more than that.
    let lock = File::create(folder.join("writing.lock"))?;
    lock.lock()?;

    let draft = path.with_extension("draft");
    let published = write_table(&draft, values).and_then(|()| fs::rename(&draft, path));
    if published.is_err() {
        // The first error is the one worth reporting.
        fs::remove_file(&draft).ok();
    }
    published
}

fn write_table(path: &Path, values: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(&header(values))?;
    file.write_all(values)?;
    file.sync_all()
}
