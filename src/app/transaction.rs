//! Runs a use case in one transaction, and tells each event to those who hear it.

use super::commands::{self, Access, Caller};
use super::context::{Context, Event, Moment};
use super::protocol::{Handled, Reader, Reply, Request};
use super::{games, standings};
use crate::store::{Db, Store};

/// Answers a request. `store` may be a reader unless [`commands::access`] says that the request writes.
pub fn handle(store: &mut Store, moment: Moment, request: &Request) -> Reply {
    let mut reader = Reader::from(request.locale);
    let work = |db: &Db| {
        run(db, moment, |cx| {
            let caller = Caller::new(db, request)?;
            reader = caller.reader();
            commands::handle(cx, &caller, &request.input)
        })
    };
    let handled = match commands::access(&request.input) {
        Access::Write => store.write(work),
        Access::Read | Access::Report => store.read(work),
    };
    Reply::new(reader, handled)
}

/// Runs a use case that no request asked for.
pub fn transact(store: &mut Store, moment: Moment, work: impl FnOnce(&Context) -> Handled) -> Handled {
    store.write(|db| run(db, moment, work))
}

fn run(db: &Db, moment: Moment, work: impl FnOnce(&Context) -> Handled) -> Handled {
    let cx = Context::new(db, moment);
    let mut effects = work(&cx)?;
    while let Some(event) = cx.next_event() {
        match event {
            Event::GameEnded(game) => standings::on_game_ended(&cx, &game)?,
            Event::ResultVoided(game) => standings::on_result_voided(&cx, &game)?,
            Event::RazanaToMove(game) => effects.extend(games::razana::think(&cx, &game)?),
        }
    }
    Ok(effects)
}
