//! `fanorona` with no command: the bot.

use std::fs;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::settings::Settings;
use crate::app::App;
use crate::discord;
use crate::endgames::{Endgames, USUAL_STONES};
use crate::engine::Engine;
use crate::store::Store;

pub fn run() -> Result<()> {
    let settings = Settings::load()?;
    let access = settings.access()?;
    start_logging();
    let folder = settings.data_dir();
    fs::create_dir_all(&folder)
        .with_context(|| format!("cannot create the data folder {}", folder.display()))?;
    let path = folder.join("fanorona.sqlite3");
    let store = Store::open(&path).with_context(|| format!("cannot open {}", path.display()))?;

    let endgames = Arc::new(Endgames::at(&settings.endgames_dir()));
    prepare_in_background(endgames.clone());
    let new_engine = move || Engine::new(endgames.clone());

    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(async {
        let stop = stop_signal()?;
        anyhow::Ok(
            discord::run(&access, App::new(store, fastrand::Rng::new()), new_engine, stop).await?,
        )
    });
    runtime.shutdown_timeout(Duration::from_secs(1));
    result.inspect(|()| tracing::info!("stopped"))
}

/// Razana plays without the tables until they are ready, and a little less well if they never are.
fn prepare_in_background(endgames: Arc<Endgames>) {
    std::thread::spawn(move || {
        thread_priority::ThreadPriority::Min.set_for_current().ok();
        endgames.load().iter().for_each(|fault| tracing::warn!("{fault}"));
        match endgames.build(USUAL_STONES, |_, _| {}) {
            Ok(()) => tracing::info!("the endgame tables reach {} stones", endgames.reach()),
            Err(error) => tracing::warn!("{error}; Razana plays on without it"),
        }
    });
}

/// There is no switch for more detail: below warnings, serenity prints interaction tokens.
fn start_logging() {
    let filter = Targets::new().with_default(Level::WARN).with_target("fanorona", Level::INFO);
    let format = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal());
    tracing_subscriber::registry().with(format.with_target(false)).with(filter).init();
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or(()) })
}
