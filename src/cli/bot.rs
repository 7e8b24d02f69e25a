//! `fanorona` with no command: the bot.

use std::fs::{self, File, TryLockError};
use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::settings::Settings;
use super::signals::stop_signal;
use crate::discord;
use crate::endgames::{Endgames, USUAL_STONES};
use crate::runtime::{Runtime, RuntimeSetup, Tempo};
use crate::store::Store;

const TEMPO: Tempo = Tempo { own_turn: Duration::from_millis(1500), her_step: Duration::from_millis(900) };

pub fn run() -> Result<()> {
    let settings = Settings::load()?;
    let credentials = settings.credentials()?;
    start_logging();
    let _lock = lock_folder(&settings.data_dir())?;
    let store =
        Store::open(&settings.database()).with_context(|| format!("cannot use {}", settings.database().display()))?;

    let endgames = Arc::new(Endgames::at(&settings.endgames_dir()));
    prepare_in_background(endgames.clone());
    let runtime = Runtime::new(RuntimeSetup { tempo: TEMPO, ..RuntimeSetup::new(store, endgames) })?;

    // Blocking threads only draw, so more of them than cores would only cost memory.
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let executor = tokio::runtime::Builder::new_multi_thread().max_blocking_threads(cores + 2).enable_all().build()?;
    let result = executor.block_on(async {
        let stop = stop_signal()?;
        anyhow::Ok(discord::run(&credentials, runtime, stop).await?)
    });
    executor.shutdown_timeout(Duration::from_millis(300));
    result?;
    tracing::info!("stopped");
    Ok(())
}

/// Creates the folder, and keeps other copies of the bot out of it for as long as the file is open.
fn lock_folder(folder: &Path) -> Result<File> {
    let file = fs::create_dir_all(folder).and_then(|()| File::create(folder.join("fanorona.lock")));
    let file =
        file.with_context(|| format!("cannot write in the data folder {}; check FANORONA_DATA_DIR", folder.display()))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => {
            bail!("another copy of the bot is using {}; stop it first", folder.display())
        }
        Err(TryLockError::Error(error)) => Err(error).context("cannot lock the data folder"),
    }
}

/// Razana plays without the tables until they are ready, and a little less well if they never are.
fn prepare_in_background(endgames: Arc<Endgames>) {
    std::thread::spawn(move || {
        thread_priority::ThreadPriority::Min.set_for_current().ok();
        for fault in endgames.load() {
            tracing::warn!("{fault}");
        }
        // On this thread alone, so that the other cores are left to the players.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build();
        match pool.expect("this thread is in no other pool").install(|| endgames.build(USUAL_STONES, |_, _| {})) {
            Ok(()) => tracing::info!("the endgame tables reach {} stones", endgames.reach()),
            Err(error) => tracing::warn!("{error}; Razana plays on without it"),
        }
    });
}

/// There is no switch for more detail, since the libraries would then print interaction tokens.
fn start_logging() {
    let filter = Targets::new().with_default(Level::WARN).with_target("fanorona", Level::INFO);
    let format = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_ansi(io::stderr().is_terminal());
    // A log that cannot be written, as on a full disk, must not take a request down with it.
    tracing_subscriber::registry().with(format.with_target(false).log_internal_errors(false)).with(filter).init();
}
