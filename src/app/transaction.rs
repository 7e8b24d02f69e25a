//! Runs a use case in one transaction, and tells each event to those who hear it.

use super::commands::{self, Caller, DatabaseUse};
use super::context::{Context, Event, Moment};
use super::protocol::{Addressee, Handled, Reply, Request};
use super::{challenges, games, matches, news, standings, tournaments};
use crate::store::{Db, Store};

/// Answers a request. `store` may be a reader unless [`commands::database_use`] says that the request writes.
pub fn handle(store: &mut Store, moment: Moment, request: &Request) -> Reply {
    let mut addressee = Addressee::from(request.locale);
    let work = |db: &Db| {
        run(db, moment, |cx| {
            let caller = Caller::new(db, request)?;
            addressee = caller.addressee();
            commands::handle(cx, &caller, &request.input)
        })
    };
    let handled = match commands::database_use(&request.input) {
        DatabaseUse::Write => store.write(work),
        DatabaseUse::Read | DatabaseUse::Report => store.read(work),
    };
    Reply::new(addressee, handled)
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
            Event::GameEnded(game) => {
                standings::on_game_ended(&cx, &game)?;
                matches::finish::on_game_ended(&cx, &game)?;
                effects.extend(tournaments::results::on_game_ended(&cx, &game)?);
            }
            Event::ResultVoided(game) => {
                standings::on_result_voided(&cx, &game)?;
                effects.extend(matches::finish::on_result_voided(&cx, &game)?);
                effects.extend(tournaments::results::on_result_changed(&cx, &game)?);
            }
            Event::VoidUndone(game) => {
                standings::on_result_restored(&cx, &game)?;
                effects.extend(tournaments::results::on_result_changed(&cx, &game)?);
            }
            Event::NoShow(game, absent) => effects.extend(tournaments::results::on_no_show(&cx, game, absent)?),
            Event::MatchGameStarted(slot) => effects.extend(matches::start::on_game_started(&cx, slot)?),
            Event::MatchEnded(latest) => effects.extend(challenges::close::on_match_ended(&cx, &latest)?),
            Event::DailySolved(person, day) => news::on_daily_solved(&cx, person, day)?,
            Event::RazanaToMove(game) => effects.extend(games::razana::think(&cx, &game)?),
        }
    }
    Ok(effects)
}
