//! `/tournament create`.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::caller::Caller;
use super::challenge;
use crate::app::context::Context;
use crate::app::protocol::{Failure, Handled, TournamentOptions};
use crate::app::tournaments::entries;
use crate::model::{
    Crosstable, Revision, Seconds, ThreadAccess, Timestamp, Tournament, TournamentFormat, TournamentId, TournamentState,
};
use crate::text::say;

const MOST_DAYS_AHEAD: u32 = 90;

pub fn run(cx: &Context, caller: &Caller, options: &TournamentOptions) -> Handled {
    let TournamentOptions { ref name, format, pace, rounds, rules, rated, ref start } = *options;
    caller.ensure_organiser()?;
    caller.ensure_game_channel()?;
    if !matches!(caller.surroundings.threads, ThreadAccess::Granted | ThreadAccess::Uncertain) {
        return Err(say!("tournament-needs-threads").into());
    }
    let name = name.trim();
    if !(1..=Tournament::MOST_NAME_CHARS).contains(&name.chars().count()) {
        return Err(say!("tournament-bad-name", most = Tournament::MOST_NAME_CHARS).into());
    }
    if rounds
        .is_some_and(|rounds| format != TournamentFormat::Swiss || !(1..=Tournament::MOST_ROUNDS).contains(&rounds))
    {
        return Err(say!("tournament-bad-rounds", most = Tournament::MOST_ROUNDS).into());
    }
    let tournament = Tournament {
        id: TournamentId::default(),
        stamp: cx.new_stamp(),
        name: name.into(),
        place: caller.place,
        parent: caller.surroundings.parent,
        language: caller.public_language,
        terms: challenge::terms(caller.place, rules, pace, rated)?,
        rounds,
        starts_at: start.as_deref().map(|text| start_time(text, cx.now)).transpose()?,
        state: TournamentState::Open,
        crosstable: Crosstable::new(format),
        revision: Revision::default(),
        news: Revision::default(),
    };
    entries::open(cx, tournament)
}

fn start_time(text: &str, now: Timestamp) -> Result<Timestamp, Failure> {
    let moment = read_moment(text.trim(), now).ok_or(say!("tournament-bad-start"))?;
    if moment <= now || moment > now + Seconds::days(MOST_DAYS_AHEAD.into()) {
        return Err(say!("tournament-start-out-of-range", most = MOST_DAYS_AHEAD).into());
    }
    Ok(moment)
}

/// A span from now, a date and time with an offset or else in UTC, or a time as Discord's client writes it.
/// An hour alone is refused, since nothing says whose time zone it is in.
fn read_moment(text: &str, now: Timestamp) -> Option<Timestamp> {
    if let Some(rest) = text.strip_prefix("<t:") {
        return rest.split([':', '>']).next()?.parse().ok().map(Timestamp);
    }
    let moment = if !text.contains(':') {
        let span: jiff::Span = text.to_lowercase().trim_start_matches("in ").parse().ok()?;
        jiff::Timestamp::from_second(now.0).ok()?.to_zoned(TimeZone::UTC).checked_add(span).ok()?.timestamp()
    } else if let Ok(moment) = text.replace(" +", "+").replace(" -", "-").parse() {
        moment
    } else {
        TimeZone::UTC.to_timestamp(text.trim_end_matches("UTC").trim().parse::<DateTime>().ok()?).ok()?
    };
    Some(Timestamp(moment.as_second()))
}

#[test]
fn a_start_is_read_in_each_form_and_an_hour_alone_is_not_guessed_at() {
    // 2027-01-15 08:00 UTC.
    let now = Timestamp(1_800_000_000);
    let minutes_ahead = |text| read_moment(text, now).map(|moment| (moment - now).0 / 60);
    for text in [
        "90m",
        "1h 30m",
        "In 90 minutes",
        "2027-01-15 09:30",
        "2027-01-15 09:30 UTC",
        "2027-01-15 12:30 +03:00",
        "<t:1800005400:F>",
    ] {
        assert_eq!(minutes_ahead(text), Some(90), "{text}");
    }
    assert_eq!(minutes_ahead("2d"), Some(2880));
    assert_eq!(["20:00", "2027-01-16", "soon", "90", ""].map(minutes_ahead), [None; 5]);
}
