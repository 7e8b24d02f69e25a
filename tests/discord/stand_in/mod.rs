//! A stand-in for Discord: REST and gateway on loopback, with Discord's limits enforced.

mod bot;
mod gateway;
mod http;
mod limits;
mod rest;
mod table;
mod threads;
mod users;
mod weather;
mod world;

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::any;
use parking_lot::{Condvar, Mutex, MutexGuard};

pub use self::bot::{Bot, binary_path};
pub use self::table::{Table, Tap};
pub use self::threads::Thread;
pub use self::users::{MANAGE_SERVER, User};
pub use self::weather::{Fault, Mishap, Weather};
pub use self::world::{Control, File, Message, World};

pub const TOKEN: &str = "stand-in.secret.token";
pub const BOT_ID: u64 = 900;
/// Only ever reached by a failing test.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
struct Shared {
    world: Mutex<World>,
    changed: Condvar,
}

impl Shared {
    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world.lock());
        self.changed.notify_all();
        result
    }
}

pub struct Discord {
    shared: Arc<Shared>,
    _runtime: tokio::runtime::Runtime,
}

impl Discord {
    pub fn start() -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let shared = Arc::new(Shared::default());
        shared.change(|world| {
            world.address = listener.local_addr().unwrap().to_string();
            world.keeps_posts = true;
        });
        let routes = Router::new()
            .route("/", any(gateway::connect))
            .route("/resume", any(gateway::connect))
            .fallback(http::serve)
            .layer(DefaultBodyLimit::max(http::MAX_FILE_BYTES))
            .with_state(shared.clone());
        let listener = axum::serve::ListenerExt::tap_io(listener, |stream| drop(stream.set_nodelay(true)));
        runtime.spawn(axum::serve(listener, routes).into_future());
        Self { shared, _runtime: runtime }
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.shared.world.lock()
    }

    /// Waits until `look` finds something.
    #[track_caller]
    pub fn until<T>(&self, what: &str, mut look: impl FnMut(&World) -> Option<T>) -> T {
        let mut world = self.world();
        let deadline = Instant::now() + PATIENCE;
        loop {
            assert_eq!(world.violations, [""; 0], "the bot broke Discord's rules");
            if let Some(found) = look(&world) {
                return found;
            }
            // What `look` reads outside the world, such as the bot's files, changes without notice.
            self.shared.changed.wait_for(&mut world, Duration::from_millis(20));
            if Instant::now() > deadline {
                panic!(
                    "never saw {what}; the last messages: {:#?}",
                    world.messages.values().rev().take(4).collect::<Vec<_>>()
                );
            }
        }
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.world().violations, [""; 0], "the bot broke Discord's rules");
        }
    }
}
