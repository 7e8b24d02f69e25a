//! Keeps each game's messages in order, since serenity runs every event in its own task.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::model::GameId;

#[derive(Default)]
pub struct Lanes(parking_lot::Mutex<HashMap<GameId, Weak<Mutex<()>>>>);

impl Lanes {
    /// Waits until nobody else is writing this game's board.
    pub async fn enter(&self, game: GameId) -> OwnedMutexGuard<()> {
        let lane = {
            let mut lanes = self.0.lock();
            lanes.retain(|_, lane| lane.strong_count() > 0);
            let lane = lanes.get(&game).and_then(Weak::upgrade).unwrap_or_default();
            lanes.insert(game, Arc::downgrade(&lane));
            lane
        };
        lane.lock_owned().await
    }
}
