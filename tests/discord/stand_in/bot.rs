//! The real binary as a child process, with its own folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::sync::LazyLock;

use tempfile::TempDir;

use super::{Discord, TOKEN};

pub struct Bot {
    pub folder: TempDir,
    pub may_panic: bool,
    pub child: Option<Child>,
}

/// `FANORONA_BINARY` points the tests at an installed copy.
pub fn binary_path() -> OsString {
    std::env::var_os("FANORONA_BINARY").unwrap_or(env!("CARGO_BIN_EXE_fanorona").into())
}

fn binary() -> Command {
    Command::new(binary_path())
}

/// The folder of the tables that a first start builds. Most tests copy them, since building takes seconds.
static TABLES: LazyLock<PathBuf> = LazyLock::new(|| {
    let data = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("tables");
    let built = binary().args(["endgames", "build", "--stones", "5"]).env("FANORONA_DATA_DIR", &data).output().unwrap();
    assert!(built.status.success(), "{built:?}");
    data.join("endgames")
});

impl Bot {
    /// A folder with a token in `.env`, and no process yet.
    pub fn installed() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(".env"), format!("DISCORD_TOKEN={TOKEN}\n")).unwrap();
        Self { folder, may_panic: false, child: None }
    }

    pub fn start(discord: &Discord) -> Self {
        let mut bot = Self::installed();
        let tables = bot.folder.path().join("data/endgames");
        fs::create_dir_all(&tables).unwrap();
        for table in TABLES.read_dir().unwrap().map(Result::unwrap) {
            fs::copy(table.path(), tables.join(table.file_name())).unwrap();
        }
        bot.restart(discord);
        bot
    }

    /// Every process is aimed at the stand-in, whatever `.env` holds, so that no test can reach another host.
    fn aimed(&self, mut command: Command, discord: &Discord) -> Command {
        command.current_dir(&self.folder).env_remove("DISCORD_TOKEN").env_remove("FANORONA_DATA_DIR");
        command.env("HOME", self.folder.path());
        command.env("DISCORD_API_URL", format!("http://{}", discord.world().address));
        command
    }

    /// Runs another process in the folder to its end. Gives all that it printed, as an error if it failed.
    pub fn run(&self, discord: &Discord, arguments: &[&str]) -> Result<String, String> {
        let output = self.aimed(binary(), discord).args(arguments).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        if output.status.success() { Ok(printed) } else { Err(printed) }
    }

    pub fn spawn(&mut self, discord: &Discord) {
        self.spawn_as(binary(), discord);
    }

    pub fn spawn_as(&mut self, command: Command, discord: &Discord) {
        self.kill();
        discord.world().commands.clear();
        let log = File::options().create(true).append(true).open(self.folder.path().join("log")).unwrap();
        self.child = Some(self.aimed(command, discord).stderr(log).spawn().unwrap());
    }

    /// Kills the process if it is running, starts it, and waits for its commands.
    pub fn restart(&mut self, discord: &Discord) {
        self.restart_as(binary(), discord);
    }

    pub fn restart_as(&mut self, command: Command, discord: &Discord) {
        self.spawn_as(command, discord);
        discord.until("the commands", |world| (!world.commands.is_empty()).then_some(()));
    }

    pub fn is_running(&mut self) -> bool {
        self.child.as_mut().is_some_and(|child| child.try_wait().unwrap().is_none())
    }

    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            child.kill().unwrap();
            child.wait().unwrap();
        }
    }

    pub fn signal(&self, name: &str) {
        let line = format!("kill -{name} {}", self.child.as_ref().unwrap().id());
        assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
    }

    pub fn terminate(&mut self) -> ExitStatus {
        self.signal("TERM");
        self.wait()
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

    /// Read-only, so that looking does not recover or tidy the files on the bot's behalf.
    pub fn query(&self, sql: &str) -> i64 {
        let database =
            rusqlite::Connection::open_with_flags(self.database_path(), rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY);
        database.unwrap().query_row(sql, [], |row| row.get(0)).unwrap()
    }

    /// Waits until the bot owes Discord nothing.
    #[track_caller]
    pub fn settle(&self, discord: &Discord) {
        discord.until("an empty outbox", |_| (self.query("SELECT count(*) FROM outbox") == 0).then_some(()));
    }

    fn outbox(&self) -> rusqlite::Result<Option<String>> {
        let sql =
            "SELECT group_concat(concat_ws(' ', kind, subject, failures, due_at - unixepoch()), ', ') FROM outbox";
        rusqlite::Connection::open(self.database_path())?.query_row(sql, [], |row| row.get(0))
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
            let lines: Vec<_> = log.lines().collect();
            self.folder.disable_cleanup(true);
            eprintln!("the bot's log and database are kept in {}", self.folder.path().display());
            eprintln!("the outbox: {:?}", self.outbox());
            eprintln!("the end of the bot's log:\n{}", lines[lines.len().saturating_sub(40)..].join("\n"));
        } else {
            assert!(
                !log.contains(TOKEN) && !log.contains("token-") && (self.may_panic || !log.contains("panicked")),
                "{log}"
            );
        }
    }
}
