//! The positions of live rated games, on which Razana gives no advice.
//!
//! Mirror images and swapped colours count as the same position. So does a position one turn further on, whose value is
//! that of the turn. Many games share an opening, so there only the games of those who are asking count.

use std::collections::HashSet;

use crate::engine::book::Book;
use crate::model::{PersonId, Scope};
use crate::rules::{Game, Position, Rules, Stones};
use crate::store::games::RatedPosition;
use crate::store::{self, Db, StoreError};

/// The book knows only the standard rules. Under others, so many turns are the opening.
const OPENING_TURNS: u32 = 2;

#[derive(Default)]
pub struct LivePositions {
    in_openings: HashSet<Stones>,
    later: HashSet<Stones>,
}

impl LivePositions {
    /// For advice that only the person sees.
    pub fn for_person(db: &Db, person: PersonId) -> Result<Self, StoreError> {
        Self::for_audience(db, person, Scope::Private)
    }

    /// For advice that the person asks for where all of `scope` can see it.
    pub fn for_audience(db: &Db, person: PersonId, scope: Scope) -> Result<Self, StoreError> {
        let own_games = store::games::live_of_person(db, person)?;
        let mut live = Self::default();
        for RatedPosition { game, scope: played_in, position } in store::games::rated_positions(db)? {
            let is_opening = position.turns_played() <= OPENING_TURNS || Book::shipped().page(&position).is_some();
            let images = position.effects().into_iter().chain([position.stones()]);
            let images = images.map(|stones| stones.canonical(position.rules()));
            if !is_opening {
                live.later.extend(images);
            } else if played_in == scope || own_games.contains(&game) {
                live.in_openings.extend(images);
            }
        }
        Ok(live)
    }

    pub fn covers(&self, position: &Position) -> bool {
        image(position).is_some_and(|image| self.in_openings.contains(&image) || self.later.contains(&image))
    }

    pub fn covers_any_of(&self, game: &Game) -> bool {
        positions(game).any(|position| self.covers(&position))
    }

    /// Past the opening, only somebody who is following a live game comes to its position.
    pub fn is_followed_by(&self, game: &Game) -> bool {
        positions(game).filter_map(|position| image(&position)).any(|image| self.later.contains(&image))
    }

    /// Whether advice on the game's current position would help in a live game.
    pub fn withholds(&self, game: &Game) -> bool {
        self.covers(game.position()) || self.is_followed_by(game)
    }

    /// The line as far as it can be shown: it may lead to a live position, but not on from there.
    pub fn cut(&self, line: &Game) -> Game {
        line.up_to(line.turns().iter().take_while(|turn| !self.covers(turn.start())).count())
    }
}

/// Nothing for the small board, on which no game is rated.
fn image(position: &Position) -> Option<Stones> {
    (position.rules() != Rules::Dimy).then(|| position.stones().canonical(position.rules()))
}

fn positions(game: &Game) -> impl Iterator<Item = Position> {
    game.turns().iter().map(|turn| *turn.start()).chain([*game.position()])
}
