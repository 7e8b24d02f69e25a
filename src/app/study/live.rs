//! The positions of live rated and tournament games, on which Razana gives no advice.
//!
//! Mirror images and swapped colours count as the same position. So does a position one turn further on, whose value is
//! that of the turn. Many games share an opening, so there only the games of those who are asking count.

use std::collections::HashSet;

use crate::engine::book::Book;
use crate::model::{PersonId, Scope};
use crate::rules::{Game, Position, Rules, Stones};
use crate::store::games::CompetitivePosition;
use crate::store::{self, Db, StoreError};

/// So many turns are the opening, in the book or not.
const OPENING_TURNS: u32 = 4;
/// A position is withheld for so many turns of a line that has come through it. By then the two have parted.
const TURNS_FOLLOWED: usize = 4;

#[derive(Default)]
pub struct LivePositions {
    in_openings: HashSet<Image>,
    later: HashSet<Image>,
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
        for CompetitivePosition { game, scope: played_in, position } in store::games::competitive_positions(db)? {
            let is_opening = position.turns_played() <= OPENING_TURNS || Book::shipped().page(&position).is_some();
            let images = position.effects().into_iter().chain([position.stones()]);
            let images = images.map(|stones| image(stones, position.rules()));
            if !is_opening {
                live.later.extend(images);
            } else if played_in == scope || own_games.contains(&game) {
                live.in_openings.extend(images);
            }
        }
        Ok(live)
    }

    /// For a game that was really played here, whose opening says nothing of what its player is after.
    pub fn past_the_opening(self) -> Self {
        Self { in_openings: HashSet::new(), ..self }
    }

    /// Whether advice on the game's current position would help in a live game.
    pub fn withholds(&self, game: &Game) -> bool {
        let mut recent = game.turns().iter().rev().take(TURNS_FOLLOWED).map(|turn| image_of(turn.start()));
        self.covers(game.position()) || recent.any(|image| self.later.contains(&image))
    }

    /// As much of a line as can be shown: it may lead to a live position, but not on from there.
    pub fn cut(&self, line: &Game) -> Game {
        line.up_to(line.turns().iter().take_while(|turn| !self.covers(turn.start())).count())
    }

    /// For what is of no use unless it is whole.
    pub fn allows_all_of(&self, line: &Game) -> bool {
        self.cut(line).turns().len() == line.turns().len()
    }

    fn covers(&self, position: &Position) -> bool {
        let image = image_of(position);
        self.in_openings.contains(&image) || self.later.contains(&image)
    }
}

/// The small board's points are numbered as the full one's, so the number of files tells the two apart.
type Image = (u8, Stones);

fn image(stones: Stones, rules: Rules) -> Image {
    (rules.files(), stones.canonical(rules))
}

fn image_of(position: &Position) -> Image {
    image(position.stones(), position.rules())
}
