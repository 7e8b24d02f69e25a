//! Tournaments. One hears the end of each of its games, and pairs the next round in that same transaction.

pub mod entries;
pub mod results;
pub mod rounds;

use super::context::Context;
use super::outbox;
use super::protocol::Effect;
use super::view::names::Names;
use crate::model::{Revision, Tournament, ViewSubject};
use crate::store::{self, Db, StoreError};

/// Stores a change that the card is to show.
fn save(cx: &Context, tournament: &mut Tournament) -> Result<Effect, StoreError> {
    tournament.revision = Revision(tournament.revision.0 + 1);
    store::tournaments::save(cx.db, tournament)?;
    outbox::owe_view(cx, ViewSubject::Tournament(tournament.id), tournament.revision)
}

/// As [`save`], for a change that is worth a new card.
fn save_as_news(cx: &Context, tournament: &mut Tournament) -> Result<Effect, StoreError> {
    tournament.news = Revision(tournament.revision.0 + 1);
    save(cx, tournament)
}

pub fn names(db: &Db, tournament: &Tournament) -> Result<Names, StoreError> {
    let mut names = Names::new();
    for entrant in &tournament.crosstable.entrants {
        names.insert(entrant.member, store::people::player(db, entrant.member)?);
    }
    Ok(names)
}
