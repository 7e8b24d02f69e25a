//! Settings from the environment or `.env`; the environment wins.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};
use reqwest::Url;

use super::env_file::{self, FILE};
use crate::discord::Credentials;

const MAX_FILE_BYTES: u64 = 64 * 1024;

pub struct Settings(HashMap<String, String>);

impl Settings {
    pub fn load() -> Result<Self> {
        match fs::metadata(FILE) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok(Self(HashMap::new()));
            }
            found => ensure!(found?.len() <= MAX_FILE_BYTES, "{FILE} is larger than {MAX_FILE_BYTES} bytes"),
        }
        Ok(Self(env_file::parse(&fs::read(FILE).with_context(|| format!("{FILE} cannot be read"))?)?))
    }

    fn get(&self, name: &str) -> Option<String> {
        let values = [env::var(name).ok(), self.0.get(name).cloned()];
        values.into_iter().flatten().map(|value| value.trim().to_owned()).find(|value| !value.is_empty())
    }

    /// No shell reads `.env`, so `~` is expanded here.
    pub fn data_dir(&self) -> PathBuf {
        let path = PathBuf::from(self.get("FANORONA_DATA_DIR").unwrap_or_else(|| "data".into()));
        match (path.strip_prefix("~"), env::home_dir()) {
            (Ok(within), Some(home)) => home.join(within),
            _ => path,
        }
    }

    pub fn database(&self) -> PathBuf {
        self.data_dir().join("fanorona.sqlite3")
    }

    pub fn endgames_dir(&self) -> PathBuf {
        self.data_dir().join("endgames")
    }

    pub fn credentials(&self) -> Result<Credentials> {
        ensure!(
            self.get("DISCORD_TOKEN").is_some() || !Path::new(".env.txt").exists(),
            "the settings were saved as .env.txt; rename that file to .env"
        );
        let token = self.get("DISCORD_TOKEN").context(
            "DISCORD_TOKEN is not set. Create an application at https://discord.com/developers/applications, \
             press Bot > Reset Token, and write DISCORD_TOKEN=<the token> in a file named .env in this folder. \
             To play without Discord, run `fanorona play`",
        )?;
        let is_plain = token.trim_start_matches("Bot ").bytes().all(|byte| byte.is_ascii_graphic());
        ensure!(is_plain, "DISCORD_TOKEN holds spaces or unusual characters; copy it again from the developer portal");
        let api_url = self.get("DISCORD_API_URL").map(|text| {
            let url = Url::parse(&text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
            url.context("DISCORD_API_URL must be an address such as http://127.0.0.1:3000")
        });
        Ok(Credentials { token, api_url: api_url.transpose()? })
    }
}
