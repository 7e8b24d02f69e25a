//! `fanorona backup`.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

use super::settings::Settings;
use super::signals::stop_signal;
use crate::store::Backup;

/// An interruption reaches only a statement that is running, so it is repeated.
const BETWEEN_INTERRUPTIONS: Duration = Duration::from_millis(10);

pub fn run(target: &Path) -> Result<()> {
    let database = Settings::load()?.database();
    ensure!(database.exists(), "there is no database at {}; check FANORONA_DATA_DIR", database.display());
    ensure!(!target.exists(), "{} exists already, and is left as it is; choose another name", target.display());
    let executor = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    executor.block_on(copy(&database, target))?;
    println!("Saved {}.", target.display());
    Ok(())
}

/// The copy is made under another name, which is removed on any failure, and gets its own once it is whole.
async fn copy(database: &Path, target: &Path) -> Result<()> {
    let stop = stop_signal()?;
    let folder = std::path::absolute(target)?.parent().context("the backup needs a file name")?.to_owned();
    let draft = NamedTempFile::new_in(&folder).with_context(|| format!("cannot write in {}", folder.display()))?;
    let cannot_copy = || format!("cannot copy {}", database.display());

    let backup = Backup::of(database).with_context(cannot_copy)?;
    let interrupt = backup.interrupter();
    let draft_path = draft.path().to_owned();
    let mut copying = tokio::task::spawn_blocking(move || backup.write_to(&draft_path));
    tokio::select! {
        copied = &mut copying => copied?.with_context(cannot_copy)?,
        () = stop => {
            while !copying.is_finished() {
                interrupt();
                tokio::time::sleep(BETWEEN_INTERRUPTIONS).await;
            }
            bail!("the backup was stopped, and nothing is saved");
        }
    }
    draft.as_file().sync_all()?;
    draft.persist_noclobber(target)?;
    Ok(())
}
