//! A runtime, a chat and a clock, driven one request at a time.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use tempfile::TempDir;

use super::chat::{Chat, ChatFrontend};
use super::message::{ChatMessage, Tap};
use super::seen::Seen;
use super::{EVE, GRACE, GRACES_ROLE, user};
use crate::app::Context;
use crate::app::protocol::{Addressee, Command, Disposition, Effect, GameOptions, Handled, Input, Job, Reply, Request};
use crate::app::timers::{Contact, TICK};
use crate::endgames::Endgames;
use crate::model::{
    ChannelId, Language, MessageId, Pace, Place, Scope, Seconds, ServerId, Surroundings, Timestamp, UserId,
};
use crate::runtime::{Clock, Runtime, RuntimeSetup};
use crate::store::{self, Db, Store, StoreError};

const SERVER: Scope = Scope::Server(ServerId(10));
const DATABASE: &str = "db";
const OPENING_TIME: Timestamp = Timestamp(1_800_000_000);

pub const CONNECTED: Contact = Contact { lost: Seconds(0), silent_for: Some(Seconds(0)) };

pub struct TestClock {
    now: AtomicI64,
    /// How far the system's clock is from this one.
    jump: AtomicI64,
}

impl TestClock {
    pub fn jump(&self, by: Seconds) {
        self.jump.fetch_add(by.0, Relaxed);
    }
}

impl Clock for TestClock {
    fn now(&self) -> Timestamp {
        Timestamp(self.now.load(Relaxed))
    }

    fn catch_up(&self) -> Seconds {
        let jump = self.jump.swap(0, Relaxed);
        self.now.fetch_add(jump, Relaxed);
        Seconds(jump)
    }
}

pub struct Club {
    pub runtime: Runtime,
    pub chat: Chat,
    /// Where requests come from, and the next two with it.
    pub place: Place,
    pub surroundings: Surroundings,
    pub locale: Language,
    /// The options of every challenge.
    pub pace: Pace,
    pub rated: Option<bool>,
    pub options: GameOptions,
    /// What the front end reports at each tick.
    pub contact: Contact,
    pub clock: Arc<TestClock>,
    /// The tests' own connection, for looking.
    observer: Store,
    executor: tokio::runtime::Runtime,
    folder: Option<TempDir>,
}

impl Club {
    pub fn new() -> Self {
        Self::with_store(Store::in_memory().unwrap())
    }

    /// For a test that restarts the bot, or looks at its files.
    pub fn on_disk() -> Self {
        Self::on_disk_after(|_| {})
    }

    /// `prepare` is given the database's path before it is opened.
    pub fn on_disk_after(prepare: impl FnOnce(&Path)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join(DATABASE);
        prepare(&database);
        let club = Self::with_store(Store::open(&database).unwrap());
        Self { folder: Some(folder), ..club }
    }

    pub fn folder(&self) -> &Path {
        self.folder.as_ref().expect("the club is on disk").path()
    }

    pub fn database(&self) -> PathBuf {
        self.folder().join(DATABASE)
    }

    pub fn with_store(store: Store) -> Self {
        Self::open(store, Arc::default(), 7)
    }

    pub fn with_endgames() -> Self {
        Self::open(Store::in_memory().unwrap(), crate::endgames::tests::FIVE_STONES.clone(), 7)
    }

    fn open(store: Store, endgames: Arc<Endgames>, seed: u64) -> Self {
        let observer = store.reader().unwrap();
        let clock = Arc::new(TestClock { now: OPENING_TIME.0.into(), jump: 0.into() });
        let setup = RuntimeSetup {
            clock: clock.clone(),
            rng: fastrand::Rng::with_seed(seed),
            ..RuntimeSetup::new(store, endgames)
        };
        Self {
            runtime: Runtime::new(setup).unwrap(),
            chat: Chat::default(),
            place: Place { scope: SERVER, channel: ChannelId(100), has_bot: true },
            surroundings: Surroundings::default(),
            locale: Language::English,
            pace: Pace::default(),
            rated: None,
            options: GameOptions::default(),
            contact: CONNECTED,
            clock,
            observer,
            executor: tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap(),
            folder: None,
        }
    }

    pub fn restarted(self) -> Self {
        let database = self.database();
        self.restarted_on(&database)
    }

    /// The same chat at the same time, with a new process, which has other luck.
    pub fn restarted_on(self, database: &Path) -> Self {
        let new = Self::open(Store::open(database).unwrap(), Arc::default(), 8);
        new.set_time(self.now());
        Self { chat: self.chat, place: self.place, pace: self.pace, rated: self.rated, folder: self.folder, ..new }
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    /// As if the bot had been off meanwhile.
    pub fn set_time(&self, now: Timestamp) {
        self.clock.now.store(now.0, Relaxed);
    }

    pub fn block_on<T>(&self, work: impl Future<Output = T>) -> T {
        self.executor.block_on(work)
    }

    pub fn look<T>(&mut self, query: impl FnOnce(&Db) -> Result<T, StoreError>) -> T {
        self.observer.read(query).unwrap()
    }

    pub fn dump(&mut self, sql: &str) -> Vec<String> {
        self.look(|db| Ok(db.dump(sql)))
    }

    pub fn request(&self, caller: UserId, input: Input) -> Request {
        let Self { place, locale, surroundings, .. } = *self;
        let roles = Vec::from_iter((caller == GRACE).then_some(GRACES_ROLE));
        Request { caller: user(caller), place, locale, surroundings, manages_server: caller == EVE, roles, input }
    }

    /// Runs a request's transaction, and holds its reply back.
    pub fn handle(&mut self, caller: UserId, input: Input) -> Reply {
        self.block_on(self.runtime.handle(self.request(caller, input)))
    }

    pub fn deliver(&mut self, reply: Reply) -> Seen {
        self.deliver_over(reply, None)
    }

    /// `private` is the message that a rewrite replaces at first.
    pub fn deliver_over(&mut self, reply: Reply, private: Option<MessageId>) -> Seen {
        let mut frontend = ChatFrontend::new(&mut self.chat, private);
        let disposition = self.executor.block_on(self.runtime.deliver(reply, &mut frontend));
        assert_ne!(disposition, Disposition::Failed);
        frontend.seen
    }

    /// Delivers a reply until its job has started, and then drops it as a kill would. The job runs on.
    pub fn abandon(&mut self, mut reply: Reply) -> Seen {
        let Some(Effect::Run(job)) = reply.effects.pop() else { panic!("the reply ends in no job") };
        let (started, has_started) = tokio::sync::oneshot::channel();
        reply.effects.push(Effect::Run(Job::new(job.kind, move |worker| {
            started.send(()).ok();
            job.run(worker)
        })));
        self.deliver_until(reply, has_started)
    }

    /// Drops the delivery, as a kill would, once `signal` has come.
    pub fn deliver_until(&mut self, reply: Reply, signal: impl Future) -> Seen {
        let mut frontend = ChatFrontend::new(&mut self.chat, None);
        self.executor.block_on(async {
            tokio::select! {
                biased;
                _ = signal => {}
                _ = self.runtime.deliver(reply, &mut frontend) => panic!("the delivery ended"),
            }
        });
        frontend.seen
    }

    pub fn deliver_all(&mut self, replies: Vec<Reply>) -> Seen {
        let mut seen = Seen::default();
        for reply in replies {
            seen.extend(self.deliver(reply));
        }
        seen
    }

    pub fn send(&mut self, caller: UserId, input: Input) -> Seen {
        let reply = self.handle(caller, input);
        self.deliver(reply)
    }

    pub fn run(&mut self, caller: UserId, command: Command) -> Seen {
        let name = <&str>::from(&command);
        match &command {
            Command::Move(text) => self.narrate(&format!("{}: {name} {text}", user(caller).name)),
            _ => self.narrate(&format!("{}: {name}", user(caller).name)),
        }
        self.send(caller, Input::Command(command))
    }

    /// Sends the action through its text form, as a real button does.
    pub fn press(&mut self, caller: UserId, tap: Tap) -> Seen {
        self.narrate(&format!("{} presses [{}] on message {}", user(caller).name, tap.label, tap.message));
        let action = tap.action.to_string().parse().unwrap();
        let reply = self.handle(caller, Input::Press(action, tap.pressed()));
        self.deliver_over(reply, tap.is_private.then_some(tap.message))
    }

    /// Runs a use case with no caller.
    pub fn transact(&mut self, work: impl FnOnce(&Context) -> Handled + Send + 'static) -> Seen {
        let reply = self.block_on(self.runtime.transact(Addressee::default(), work));
        self.deliver(reply)
    }

    /// Lets time pass, tick by tick.
    pub fn wait(&mut self, span: Seconds) -> Seen {
        self.narrate(&format!("{} seconds pass", span.0));
        let mut seen = Seen::default();
        for _ in 0..span.0 / TICK.0 {
            seen.extend(self.tick());
        }
        seen
    }

    /// As [`Club::wait`], with one tick at the end.
    pub fn skip(&mut self, span: Seconds) -> Seen {
        self.narrate(&format!("{} seconds pass", span.0));
        self.set_time(self.now() + span - TICK);
        self.transact(|cx| Ok(store::timers::pulse(cx.db, cx.now).map(|_| Vec::new())?));
        self.tick()
    }

    fn tick(&mut self) -> Seen {
        self.set_time(self.now() + TICK);
        let mut replies = self.block_on(self.runtime.tick(self.contact)).replies;
        replies.extend(self.block_on(self.runtime.take_owed(100)));
        self.deliver_all(replies)
    }

    fn narrate(&mut self, line: &str) {
        writeln!(self.chat.transcript, "\n{line}").unwrap();
    }

    /// All that has been said since this was last called.
    pub fn transcript(&mut self) -> String {
        std::mem::take(&mut self.chat.transcript).trim().into()
    }

    /// The message that a button was on, as it is now.
    pub fn message_of(&self, tap: &Tap) -> &ChatMessage {
        &self.chat.messages[&tap.message]
    }

    #[track_caller]
    pub fn assert_gone(&self, tap: &Tap) {
        assert!(!self.chat.messages.contains_key(&tap.message), "{}", self.message_of(tap).text());
    }

    /// Checks that a button's message now holds `words`, and no button.
    #[track_caller]
    pub fn assert_closed(&self, tap: &Tap, words: &str) {
        let message = self.message_of(tap);
        assert!(message.text().contains(words), "{words:?} is not in {:?}", message.text());
        assert_eq!(message.taps(), [], "under {:?}", message.text());
    }
}
