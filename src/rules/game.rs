//! A sequence of turns, the half-played one included, and how it ends.

use super::{Chain, Ending, Exchange, IllegalStep, Outcome, ParseTurnError, Position, Stones, TypedTurn};

/// A game is drawn after this many turns in a row without a capture.
pub const QUIET_TURN_LIMIT: u32 = 100;
/// A game is drawn when a position occurs this many times with the same side to move.
const REPETITION_LIMIT: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalTurn {
    #[error(transparent)]
    Unreadable(#[from] ParseTurnError),
    #[error(transparent)]
    Step(#[from] IllegalStep),
    #[error("the game is already over")]
    GameOver,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The finished turns.
    turns: Vec<Chain>,
    /// The turn being played, which may have no steps yet.
    current: Chain,
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self { turns: Vec::new(), current: Chain::new(start) }
    }

    /// Rebuilds a game from [`Game::transcript`] and the text of its half-played turn.
    pub fn restore(start: Position, transcript: &str, half_played: &str) -> Result<Self, IllegalTurn> {
        let mut game = Self::new(start);
        for turn in transcript.split_whitespace() {
            game.play_text(turn)?;
        }
        if !half_played.is_empty() {
            game.current = game.read(half_played)?;
        }
        Ok(game)
    }

    pub fn start(&self) -> &Position {
        self.turns.first().unwrap_or(&self.current).start()
    }

    /// The position at the start of the current turn.
    pub fn position(&self) -> &Position {
        self.current.start()
    }

    /// The finished turns.
    pub fn turns(&self) -> &[Chain] {
        &self.turns
    }

    /// The finished turns in canonical form, separated by spaces.
    pub fn transcript(&self) -> String {
        self.turns.iter().map(|chain| chain.turn().to_string()).collect::<Vec<_>>().join(" ")
    }

    /// The turn being played.
    pub fn chain(&self) -> &Chain {
        &self.current
    }

    pub fn chain_mut(&mut self) -> &mut Chain {
        &mut self.current
    }

    /// Passes the turn, in which a step must have been played.
    pub fn end_turn(&mut self) {
        debug_assert!(self.current.has_begun());
        let next = Chain::new(self.current.end());
        let finished = std::mem::replace(&mut self.current, next);
        self.turns.push(finished);
    }

    /// Plays a turn that was made in the current position, in this game or another.
    pub fn push(&mut self, turn: &Chain) {
        debug_assert_eq!(turn.start().stones(), self.position().stones());
        self.current = Chain::new(*self.position());
        for &played in turn.played() {
            self.current = self.current.with(played);
        }
        self.end_turn();
    }

    /// Plays a turn that is whole as written.
    pub fn play_text(&mut self, text: &str) -> Result<(), IllegalTurn> {
        self.current = self.read(text)?;
        self.end_turn();
        Ok(())
    }

    /// Plays the shortest turn that leaves `next`.
    pub fn play_effect(&mut self, next: Stones) -> Result<(), IllegalTurn> {
        self.current = Chain::new(*self.position()).leading_to(next).ok_or(ParseTurnError::NotATurn)?;
        self.end_turn();
        Ok(())
    }

    /// The game with that turn played, if it is legal.
    pub fn after(&self, next: Stones) -> Option<Self> {
        let mut game = self.clone();
        game.play_effect(next).ok()?;
        Some(game)
    }

    /// Plays any legal turn. Fails only if the game is over.
    pub fn play_random(&mut self, rng: &mut fastrand::Rng) -> Result<(), IllegalTurn> {
        let (turn, _) = rng.choice(self.position().turns()).ok_or(IllegalTurn::GameOver)?;
        self.play_text(&turn.to_string())
    }

    /// Goes back to the position after the first `turns` turns.
    pub fn truncate(&mut self, turns: usize) {
        let first_dropped = self.turns.get(turns).unwrap_or(&self.current);
        self.current = Chain::new(*first_dropped.start());
        self.turns.truncate(turns);
    }

    /// The game as it was after its first `turns` turns.
    pub fn up_to(&self, turns: usize) -> Self {
        let mut earlier = self.clone();
        earlier.truncate(turns);
        earlier
    }

    /// The finished turns after the first `turns`, as a game of their own.
    pub fn since(&self, turns: usize) -> Self {
        Self { turns: self.turns.iter().skip(turns).cloned().collect(), current: Chain::new(*self.position()) }
    }

    /// With another route for its first turn, which must have the same effect.
    pub fn with_first(&self, route: &Chain) -> Self {
        debug_assert_eq!(self.turns.first().map(Chain::end), Some(route.end()));
        let mut game = self.clone();
        game.turns[0] = route.clone();
        game
    }

    /// What the finished turns win and lose for the side that starts.
    pub fn exchange(&self) -> Exchange {
        Exchange::of(&self.turns, self.start().side_to_move())
    }

    /// Whether the side that starts has won on the board.
    pub fn is_won_by_starter(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome.winner == Some(self.start().side_to_move()))
    }

    pub fn is_lost_by_starter(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome.winner == Some(!self.start().side_to_move()))
    }

    /// Whether the side that starts does better here than in `other`: by the result or, failing that, by the stones.
    pub fn outdoes(&self, other: &Self) -> bool {
        let worth = |game: &Self| (game.is_won_by_starter(), !game.is_lost_by_starter(), game.exchange().net());
        worth(self) > worth(other)
    }

    /// The earlier positions that could still be repeated, oldest first.
    pub fn since_last_capture(&self) -> impl Iterator<Item = &Position> {
        let first = self.turns.len().saturating_sub(self.position().quiet_turns() as usize);
        self.turns[first..].iter().map(Chain::start)
    }

    /// How the board says that the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let stones = position.stones();
        let mover = position.side_to_move();
        if stones.mover.is_empty() {
            Some(Outcome::won(!mover, Ending::NoStones))
        } else if stones.opponent.is_empty() {
            Some(Outcome::won(mover, Ending::NoStones))
        } else if !position.has_turn() {
            Some(Outcome::won(!mover, Ending::Blocked))
        } else if position.quiet_turns() >= QUIET_TURN_LIMIT {
            Some(Outcome::undecided(Ending::NoCaptures))
        } else if self.occurrences(position) >= REPETITION_LIMIT {
            Some(Outcome::undecided(Ending::Repetition))
        } else {
            None
        }
    }

    /// How many times `position` has occurred since the last capture, the current position included.
    pub fn occurrences(&self, position: &Position) -> usize {
        let is_same =
            |other: &&Position| other.stones() == position.stones() && other.side_to_move() == position.side_to_move();
        self.since_last_capture().chain([self.position()]).filter(is_same).count()
    }

    /// The chain that `text` plays from the start of the current turn.
    fn read(&self, text: &str) -> Result<Chain, IllegalTurn> {
        let typed: TypedTurn = text.parse()?;
        if self.outcome().is_some() {
            return Err(IllegalTurn::GameOver);
        }
        let mut chain = Chain::new(*self.position());
        for step in typed.steps_after(&chain) {
            chain.play(step)?;
        }
        if !chain.has_begun() {
            return Err(ParseTurnError::NotATurn.into());
        }
        Ok(chain)
    }
}
