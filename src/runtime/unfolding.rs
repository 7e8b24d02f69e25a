//! Shows Razana's turn a step at a time. The turn is already stored, and its board already owed.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::Runtime;
use super::frontend::{Extent, Frontend};
use crate::app::posts;
use crate::app::protocol::Message;
use crate::model::{GameId, Revision, ViewSubject};

/// Each step is one more picture to draw, so only so many turns are shown this way at once.
pub const MOST_AT_ONCE: usize = 16;
/// With more searches waiting than this, the machine is busy.
const MOST_SEARCHES_WAITING: usize = 4;
/// It ends well before the outbox would send the board by itself.
const LONGEST: Duration = Duration::from_secs(15);

/// How long a player is given to see things.
#[derive(Clone, Copy, Default)]
pub struct Tempo {
    pub own_turn: Duration,
    pub her_step: Duration,
}

/// `began` is when the player's own turn was shown.
pub async fn unfold(runtime: &Runtime, frontend: &mut impl Frontend, game: GameId, revision: Revision, began: Instant) {
    frontend.wait(sleep_until(began + runtime.tempo.own_turn)).await;
    let Ok(_permit) = runtime.unfoldings.try_acquire() else { return };
    let steps = frontend.wait(runtime.read(move |cx| posts::razanas_steps(cx, game, revision))).await;
    for step in steps.unwrap_or_default() {
        let is_busy_or_stopping = runtime.searches.waiting().is_none_or(|waiting| waiting > MOST_SEARCHES_WAITING);
        if is_busy_or_stopping
            || began.elapsed() > LONGEST
            || show(runtime, frontend, game, revision, &step).await.is_none()
        {
            return;
        }
        frontend.wait(tokio::time::sleep(runtime.tempo.her_step)).await;
    }
}

/// Gives nothing if the edit failed, or if the board has been shown or has changed meanwhile.
async fn show(
    runtime: &Runtime,
    frontend: &mut impl Frontend,
    game: GameId,
    revision: Revision,
    step: &Message,
) -> Option<()> {
    let subject = ViewSubject::Game(game);
    let _lock = frontend.wait(runtime.locks.lock(subject)).await;
    let update = frontend.wait(runtime.read(move |cx| posts::update(cx, subject))).await??;
    if update.revision != revision || update.view.revision == revision || update.view.unsure.is_some() {
        return None;
    }
    frontend.edit_view(update.place, &update.view.message?, step, Extent::Whole).await.ok().map(drop)
}
