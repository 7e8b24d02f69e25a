//! `fanorona doctor`.

use std::env::consts::{ARCH, OS};

use anyhow::{Context, Error, Result, bail, ensure};

use super::settings::Settings;
use super::signals::stop_signal;
use crate::discord;
use crate::endgames::Endgames;
use crate::model::ChannelId;
use crate::store::Store;

pub fn run(channel: Option<ChannelId>) -> Result<()> {
    let settings = Settings::load()?;
    let mut findings = application(&settings);
    findings.extend([
        ("data folder", folder(&settings)),
        ("database", database(&settings)),
        ("endgame tables", tables(&settings)),
    ]);
    let mut failed = 0;
    for (name, finding) in findings {
        match finding {
            Ok(finding) => println!("ok      {name}: {finding}"),
            Err(error) => {
                println!("FAILED  {name}: {error:#}");
                failed += 1;
            }
        }
    }
    if let Some(channel) = channel {
        failed += try_channel(&settings, channel)?;
    }
    ensure!(failed == 0, "{failed} of the checks failed");
    Ok(())
}

/// Gives the number of faults.
fn try_channel(settings: &Settings, channel: ChannelId) -> Result<usize> {
    let credentials = settings.credentials()?;
    let route = if credentials.api_url.is_some() { "through DISCORD_API_URL" } else { "directly" };
    println!("\nfanorona {} on {OS} ({ARCH}), trying a channel {route}", env!("CARGO_PKG_VERSION"));
    tokio::runtime::Runtime::new()?.block_on(async {
        Ok(discord::try_channel(&credentials, channel, |line| println!("{line}"), stop_signal()?).await?)
    })
}

fn application(settings: &Settings) -> Vec<(&'static str, Result<String>)> {
    let examine = || Ok(tokio::runtime::Runtime::new()?.block_on(discord::examine(&settings.credentials()?))?);
    match examine() {
        Ok((name, portal)) => {
            let mut findings = vec![("token", Ok(format!("Discord knows it as {name}")))];
            findings.extend(portal.map(|(check, finding)| (check, finding.map_err(Error::msg))));
            findings
        }
        Err(error) => vec![("token", Err(error))],
    }
}

fn folder(settings: &Settings) -> Result<String> {
    let folder = std::path::absolute(settings.data_dir())?;
    let nearest = folder.ancestors().find(|path| path.exists()).unwrap_or(&folder);
    let probe = tempfile::NamedTempFile::new_in(nearest).and_then(|file| std::fs::write(&file, [0; 1 << 16]));
    probe.with_context(|| format!("cannot write in {}", nearest.display()))?;
    Ok(format!("{} {}", folder.display(), if folder.exists() { "can be written" } else { "will be created" }))
}

fn database(settings: &Settings) -> Result<String> {
    if !settings.database().exists() {
        return Ok("none yet; the first start creates it".into());
    }
    Store::check(&settings.database())?;
    Ok("sound".into())
}

fn tables(settings: &Settings) -> Result<String> {
    let endgames = Endgames::at(&settings.endgames_dir());
    if let Some(fault) = endgames.load().pop() {
        bail!(fault);
    }
    Ok(match endgames.reach() {
        0 => "none yet; the first start builds them".into(),
        stones => format!("up to {stones} stones"),
    })
}
