//! Matches: several games between the same two players, perhaps with velas.

use std::cmp::Ordering;
use std::ops::Not;

use super::ids::{GameId, MatchId};
use super::points::Points;
use super::terms::Terms;
use crate::rules::{Outcome, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchFormat {
    /// At most. The velas that follow wins are not among them, and score nothing: a taker is expected to win.
    pub games: u32,
    /// Whether the loser of a riatra must win a vela before the next.
    pub vela: bool,
}

impl MatchFormat {
    pub const MOST_GAMES: u32 = 50;
}

/// A player of a match, whose side changes from game to game. The first starts the first game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Contestant {
    First,
    Second,
}

impl Not for Contestant {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A game's place in its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchSlot {
    pub id: MatchId,
    /// From 1, among all of its games.
    pub number: u32,
    pub light: Contestant,
}

impl MatchSlot {
    pub fn contestant(self, side: Side) -> Contestant {
        if side == Side::Light { self.light } else { !self.light }
    }

    pub fn side(self, contestant: Contestant) -> Side {
        if contestant == self.light { Side::Light } else { Side::Dark }
    }
}

/// As much of a game as its match depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchGame {
    pub id: GameId,
    pub slot: MatchSlot,
    pub rules: Rules,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum MatchEnding {
    Decided,
    /// The loser gave it up, or never came to its next game.
    Left,
    /// Nobody went on with it.
    Lapsed,
    /// It never had a result, or a moderator has undone one.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchEnd {
    pub ending: MatchEnding,
    pub winner: Option<Contestant>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub id: MatchId,
    pub format: MatchFormat,
    /// Those of its first game.
    pub terms: Terms,
    /// In order, and never none.
    pub games: Vec<MatchGame>,
    pub end: Option<MatchEnd>,
    /// Who has asked for the next game, since the last began.
    pub ready: Vec<Contestant>,
}

impl Match {
    pub fn latest(&self) -> MatchGame {
        *self.games.last().expect("a match is stored with its first game")
    }

    /// Whether that game is over, and the next has yet to start.
    pub fn waits_after(&self, game: GameId) -> bool {
        self.end.is_none() && self.latest().id == game && self.latest().outcome.is_some()
    }

    /// One with no result is as if it had not been started.
    fn results(&self) -> impl DoubleEndedIterator<Item = (&MatchGame, Outcome)> {
        self.games.iter().filter_map(|game| Some((game, game.outcome.filter(|outcome| outcome.counts())?)))
    }

    pub fn has_a_result(&self) -> bool {
        self.results().next().is_some()
    }

    /// The results that score, up to the game of that number.
    fn scored(&self, number: u32) -> impl DoubleEndedIterator<Item = (&MatchGame, Outcome)> {
        self.results().filter(move |(game, _)| game.slot.number <= number && game.rules == self.terms.rules)
    }

    /// How many of the format's games had been played before the game of that number.
    pub fn played_before(&self, number: u32) -> u32 {
        self.scored(number - 1).count() as u32
    }

    /// Up to the game of that number.
    pub fn points(&self, contestant: Contestant, number: u32) -> Points {
        let earned = |(game, outcome): (&MatchGame, Outcome)| match outcome.winner {
            None => Points::DRAW,
            Some(side) if game.slot.contestant(side) == contestant => Points::WIN,
            Some(_) => Points::NONE,
        };
        self.scored(number).map(earned).sum()
    }

    /// Nothing while the games that are left could still change the result.
    pub fn end_if_decided(&self) -> Option<MatchEnd> {
        let number = self.latest().slot.number;
        let left = self.format.games - self.played_before(number + 1);
        let [first, second] = [Contestant::First, Contestant::Second].map(|one| self.points(one, number));
        if left > 0 && first.half_points_from(second) <= 2 * left {
            return None;
        }
        let winner = match first.cmp(&second) {
            Ordering::Greater => Some(Contestant::First),
            Ordering::Equal => None,
            Ordering::Less => Some(Contestant::Second),
        };
        Some(MatchEnd { ending: MatchEnding::Decided, winner })
    }

    /// For when the next game has not been started for a long time. Whoever alone has asked for it wins.
    pub fn lapse(&self) -> MatchEnd {
        match self.ready[..] {
            [only] => MatchEnd { ending: MatchEnding::Left, winner: Some(only) },
            _ => MatchEnd { ending: MatchEnding::Lapsed, winner: None },
        }
    }

    /// The game that follows the latest, once that is over.
    pub fn next_game(&self) -> (MatchSlot, Terms) {
        let number = self.latest().slot.number + 1;
        let slot = |light| MatchSlot { id: self.id, number, light };
        if let Some(taker) = self.owes_vela() {
            return (slot(taker), Terms { rules: Rules::Vela, rated: false, ..self.terms });
        }
        let starter = self.scored(number).next_back().map_or(Contestant::First, |(last, _)| !last.slot.light);
        (slot(starter), self.terms)
    }

    /// Who must win a vela before the next riatra.
    pub fn owes_vela(&self) -> Option<Contestant> {
        let (last, outcome) = self.results().next_back().filter(|_| self.format.vela)?;
        match (last.rules, outcome.winner) {
            (Rules::Vela, Some(Side::Light)) => None,
            (Rules::Vela, _) => Some(last.slot.light),
            (_, winner) => winner.map(|side| last.slot.contestant(!side)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Ending;

    /// Each letter of `results` is the winner of a game, `A` or `B`, `=` or `?` for no result. Each word that comes back is a game: who
    /// starts it, and `v` if it is a vela. The last is the score, if the match is over.
    fn course(games: u32, vela: bool, results: &str) -> String {
        let terms = Terms { rated: true, ..Terms::casual(Rules::Standard) };
        let mut played = Match {
            id: MatchId(1),
            format: MatchFormat { games, vela },
            terms,
            games: vec![],
            end: None,
            ready: vec![],
        };
        let (mut slot, mut next) = (MatchSlot { id: played.id, number: 1, light: Contestant::First }, terms);
        let mut words = Vec::new();
        for result in results.chars() {
            assert_eq!(next.rated, next.rules != Rules::Vela);
            let starter = if slot.light == Contestant::First { "A" } else { "B" };
            words.push(format!("{starter}{}", if next.rules == Rules::Vela { "v" } else { "" }));
            let outcome = match result {
                'A' => Outcome::won(slot.side(Contestant::First), Ending::NoStones),
                'B' => Outcome::won(slot.side(Contestant::Second), Ending::NoStones),
                '=' => Outcome::undecided(Ending::Agreement),
                _ => Outcome::undecided(Ending::Void),
            };
            played.games.push(MatchGame { id: GameId(1), slot, rules: next.rules, outcome: Some(outcome) });
            if let Some(end) = played.end_if_decided() {
                let [first, second] =
                    [Contestant::First, Contestant::Second].map(|one| played.points(one, slot.number));
                words.push(format!("{first}–{second} {:?}", end.winner));
                break;
            }
            (slot, next) = played.next_game();
        }
        words.join(" ")
    }

    #[test]
    fn sides_alternate_until_the_games_that_are_left_could_change_nothing() {
        assert_eq!(course(3, false, "AAA"), "A B 2–0 Some(First)");
        assert_eq!(course(3, false, "B=A"), "A B A 1½–1½ None");
        assert_eq!(course(4, false, "BB=A"), "A B A ½–2½ Some(Second)");
        assert_eq!(course(4, false, "BBA"), "A B A");
    }

    #[test]
    fn a_win_is_followed_by_velas_until_the_loser_wins_one() {
        assert_eq!(course(20, true, "AA=B=BA="), "A Bv Bv Bv B A Av B");
    }

    #[test]
    fn only_riatras_score_and_count_towards_the_end() {
        assert_eq!(course(3, true, "BBAB"), "A Av Av B 0–2 Some(Second)");
        assert_eq!(course(3, true, "ABBAA"), "A Bv B Av A 2–1 Some(First)");
    }

    #[test]
    fn a_game_with_no_result_is_played_again() {
        assert_eq!(course(2, true, "A?B??="), "A Bv Bv B B B 1½–½ Some(First)");
    }
}
