//! Keeps the messages of each view in order, since requests are served side by side.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Instant;

use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::model::ViewSubject;

/// When the view's newest message was made, if anybody has been waiting for the lock ever since.
type LatestPost = Option<Instant>;

#[derive(Default)]
pub struct ViewLocks(parking_lot::Mutex<HashMap<ViewSubject, Weak<Mutex<LatestPost>>>>);

impl ViewLocks {
    /// Waits until nobody else is showing this subject.
    pub async fn lock(&self, subject: ViewSubject) -> OwnedMutexGuard<LatestPost> {
        self.lock_of(subject).lock_owned().await
    }

    fn lock_of(&self, subject: ViewSubject) -> Arc<Mutex<LatestPost>> {
        let mut locks = self.0.lock();
        locks.retain(|_, lock| lock.strong_count() > 0);
        let lock = locks.get(&subject).and_then(Weak::upgrade).unwrap_or_default();
        locks.insert(subject, Arc::downgrade(&lock));
        lock
    }
}
