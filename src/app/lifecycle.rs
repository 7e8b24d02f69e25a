//! How a game begins, goes on and ends, whatever caused it.

use super::{Call, Cx, Effect, Failure, Handled, merits, ratings, razana};
use crate::model::{Clock, Favour, Match, MessageId, Person, Seat, Seconds, Terms};
use crate::rules::{BySide, Ending, Game, Outcome, Side};
use crate::text::{Value, say};

/// A game with Razana has no clock to watch, but is closed after this long without a turn.
const ABANDONED_AFTER: Seconds = Seconds::days(14);
/// For one person, in all servers together.
const MOST_LIVE_GAMES: u32 = 50;

/// Seats two players: the lighter colour moves first.
pub fn seat(one: Seat, other: Seat) -> BySide<Seat> {
    let side = if one.colour < other.colour { Side::Light } else { Side::Dark };
    BySide::facing(side, one, other)
}

/// Checks that the caller may start a game here.
pub fn ensure_can_start(call: &Call) -> Result<(), Failure> {
    let allowed = call.db.game_channels(call.place.server)?;
    if !allowed.is_empty()
        && !allowed.iter().any(|&channel| channel == call.place.channel || Some(channel) == call.parent)
    {
        return Err(say!("wrong-channel", channels = Value::Channels(allowed)).into());
    }
    ensure_room(call, call.caller)?;
    // A second game in one channel would make `/move` ambiguous.
    call.db.live_game_of(call.caller.user, call.place)?.map_or(Ok(()), |_| Err(say!("already-playing").into()))
}

fn ensure_room(cx: &Cx, person: &Person) -> Result<(), Failure> {
    let has_room = cx.db.count_live_games(person.user)? < MOST_LIVE_GAMES;
    if has_room { Ok(()) } else { Err(say!("too-many-games", name = person, most = MOST_LIVE_GAMES).into()) }
}

/// Starts a game in the caller's channel. Its first board takes over from the message `replaces`.
pub fn begin(call: &Call, terms: Terms, seats: BySide<Seat>, game: Game, replaces: Option<MessageId>) -> Handled {
    let mut game = Match::new(call.place, terms, call.public_language, seats, game);
    game.shown.message = replaces;
    open(call, game)
}

pub fn open(call: &Call, mut game: Match) -> Handled {
    ensure_can_start(call)?;
    for person in Side::BOTH.into_iter().filter_map(|side| Some(&game.member(side)?.person)) {
        if call.db.live_game_of(person.user, call.place)?.is_some() {
            return Err(say!("opponent-busy", name = person).into());
        }
        ensure_room(call, person)?;
    }
    call.db.add_game(&mut game, call.now)?;
    pass_turn(call, game)
}

/// Stores a game in which a new turn has just begun, or in which the board has ended it.
pub fn pass_turn(cx: &Cx, mut game: Match) -> Handled {
    // An offer of a draw stands until the other side has played on; anything else lapses now.
    game.offer = game.offer.filter(|offer| offer.favour == Favour::Draw && offer.by != game.to_move());
    game.clock = match game.razana() {
        Some(_) => Clock { deadline: cx.now + ABANDONED_AFTER, reminder: None },
        None => game.terms.pace.clock(cx.now),
    };
    match game.game().outcome() {
        Some(outcome) => finish(cx, game, outcome),
        None => announce(cx, game),
    }
}

/// Ends a game that `loser` has given up or left.
pub fn forfeit(cx: &Cx, game: Match, loser: Side, ending: Ending) -> Handled {
    let outcome = if game.both_have_moved() { Outcome::won(!loser, ending) } else { Outcome::undecided(Ending::Void) };
    finish(cx, game, outcome)
}

/// Stores the result, both ratings and the leaderboards together.
pub fn finish(cx: &Cx, mut game: Match, outcome: Outcome) -> Handled {
    let season = cx.db.season(game.place.server)?;
    (game.outcome, game.ended_at, game.season) = (Some(outcome), Some(cx.now), Some(season));
    (game.offer, game.play.focus) = Default::default();
    ratings::rate(cx, &mut game, outcome, season)?;
    let effects = announce(cx, game.clone())?;
    for side in Side::BOTH {
        if let Some(change) = game.seats[side].rating {
            ratings::restate(cx, &game, side, |_| change.after)?;
        }
    }
    merits::recount(cx, &game)?;
    Ok(effects)
}

/// Makes a game count for nothing, whether or not it has ended.
pub fn void(cx: &Cx, mut game: Match) -> Handled {
    if game.outcome.is_none() {
        return finish(cx, game, Outcome::undecided(Ending::Void));
    }
    game.outcome = Some(Outcome::undecided(Ending::Void));
    let changes = BySide::from_fn(|side| game.seats[side].rating.take());
    let effects = announce(cx, game.clone())?;
    for side in Side::BOTH {
        if let Some(change) = changes[side] {
            ratings::restate(cx, &game, side, |rating| change.undone_in(rating))?;
        }
    }
    merits::recount(cx, &game)?;
    Ok(effects)
}

/// Stores a change of which a person must be told. Nobody is pinged in a game with Razana.
pub fn announce(cx: &Cx, mut game: Match) -> Handled {
    if game.razana().is_none() {
        game.news = game.revision.next();
    }
    save(cx, game)
}

pub fn save(cx: &Cx, mut game: Match) -> Handled {
    cx.db.save_game(&mut game, cx.now)?;
    Ok(show(cx, &game))
}

/// Shows the board, and sets Razana thinking if it is her turn.
pub fn show(cx: &Cx, game: &Match) -> Vec<Effect> {
    [Effect::Board(game.id)].into_iter().chain(razana::think(cx, game).map(Effect::Think)).collect()
}
