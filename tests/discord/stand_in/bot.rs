//! The real binary as a child process, with its own folder.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};

use tempfile::TempDir;

use super::{Discord, TOKEN};

pub struct Bot {
    pub folder: TempDir,
    child: Option<Child>,
}

impl Bot {
    /// A folder with a token in `.env`, and no process yet.
    pub fn installed() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(".env"), format!("DISCORD_TOKEN={TOKEN}\n")).unwrap();
        Self { folder, child: None }
    }

    pub fn start(discord: &Discord) -> Self {
        let mut bot = Self::installed();
        bot.restart(discord);
        bot
    }

    /// Always aimed at the stand-in, whatever `.env` holds, so that no test can reach another host.
    pub fn command(&self, discord: &Discord) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fanorona"));
        command
            .current_dir(&self.folder)
            .env_remove("DISCORD_TOKEN")
            .env_remove("FANORONA_DATA_DIR");
        command.env("DISCORD_API_URL", format!("http://{}", discord.world().address));
        command
    }

    pub fn spawn(&mut self, discord: &Discord) {
        self.kill();
        let log =
            File::options().create(true).append(true).open(self.folder.path().join("log")).unwrap();
        self.child = Some(self.command(discord).stderr(log).spawn().unwrap());
    }

    /// Kills the process if it is running, starts it, and waits for its commands.
    pub fn restart(&mut self, discord: &Discord) {
        self.kill();
        discord.world().commands.clear();
        self.spawn(discord);
        discord.until("the commands", |world| (!world.commands.is_empty()).then_some(()));
    }

    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            child.kill().unwrap();
            child.wait().unwrap();
        }
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.child.take().unwrap().wait().unwrap()
    }

    pub fn database_path(&self) -> PathBuf {
        self.folder.path().join("data/fanorona.sqlite3")
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.database_path()).unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
        let log = self.log();
        if std::thread::panicking() {
            eprintln!("the bot's log:\n{log}");
        } else {
            assert!(
                !log.contains(TOKEN) && !log.contains("token-") && !log.contains("panicked"),
                "{log}"
            );
        }
    }
}
