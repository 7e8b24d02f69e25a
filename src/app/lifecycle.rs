//! How a game begins, goes on and ends, whatever caused it.

use super::{Call, Cx, Effect, Failure, Handled, ratings, razana};
use crate::model::{GameId, Match, MessageId, Person, Play, Revision, Seat, Shown, Terms};
use crate::rules::{BySide, Ending, Game, Outcome, Side};
use crate::text::say;

/// Seats two players: the lighter colour moves first.
pub fn seat(one: Seat, other: Seat) -> BySide<Seat> {
    let side = if one.colour < other.colour { Side::Light } else { Side::Dark };
    BySide::facing(side, one, other)
}

/// Starts a game in the caller's channel. Its first board takes over from the message `replaces`.
pub fn begin(
    call: &Call,
    terms: Terms,
    seats: BySide<Seat>,
    game: Game,
    replaces: Option<MessageId>,
) -> Handled {
    let mut game = Match {
        id: GameId::default(),
        place: call.place,
        terms,
        language: call.language,
        seats,
        play: Play::new(game),
        outcome: None,
        revision: Revision::default(),
        news: Revision::default(),
        shown: Shown { message: replaces, ..Shown::default() },
    };
    for member in Side::BOTH.into_iter().filter_map(|side| game.member(side)) {
        ensure_free(call, &member.person)?;
    }
    call.db.add_game(&mut game, call.now)?;
    pass_turn(call, game)
}

/// Refuses a second game in one channel, which would make `/move` ambiguous.
pub fn ensure_free(call: &Call, person: &Person) -> Result<(), Failure> {
    match call.db.live_game_of(person.user, call.place)? {
        None => Ok(()),
        Some(_) if person.user == call.caller.user => Err(say!("already-playing").into()),
        Some(_) => Err(say!("opponent-busy", name = person).into()),
    }
}

/// Stores a game in which a new turn has just begun, or in which the board has ended it.
pub fn pass_turn(cx: &Cx, game: Match) -> Handled {
    match game.game().outcome() {
        Some(outcome) => finish(cx, game, outcome),
        None => announce(cx, game),
    }
}

/// Ends a game that `loser` has given up or left.
pub fn forfeit(cx: &Cx, game: Match, loser: Side, ending: Ending) -> Handled {
    let outcome = if game.both_have_moved() {
        Outcome::won(!loser, ending)
    } else {
        Outcome::undecided(Ending::Void)
    };
    finish(cx, game, outcome)
}

/// Stores the result and both ratings together.
pub fn finish(cx: &Cx, mut game: Match, outcome: Outcome) -> Handled {
    game.outcome = Some(outcome);
    game.play.focus = Default::default();
    ratings::settle(cx, &mut game, outcome)?;
    announce(cx, game)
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
