//! What can fall due.

use super::ids::{AnalysisId, ChallengeId, GameId, MatchId, OpponentId, PersonId, ServerId, TournamentId};

/// Each is set at most once: setting it again moves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// The player to move loses on time.
    Deadline(GameId),
    Reminder(GameId),
    /// Closes a game in which no clock has run, and nothing has happened, for a long time.
    Abandonment(GameId),
    /// Sets Razana thinking again, in case her search was lost.
    RazanaTurn(GameId),
    /// Closes a match whose next game nobody has started for a long time.
    MatchLapse(MatchId),
    TournamentStart(TournamentId),
    ChallengeExpiry(ChallengeId),
    /// A challenge that has ended is no longer needed.
    ChallengeRemoval(ChallengeId),
    /// Nobody has touched the board for a long time.
    AnalysisRemoval(AnalysisId),
    /// A new day has begun in a server that wants its news.
    DailyPuzzle(ServerId),
    /// Takes up a deletion that was cut short.
    Erasure(PersonId),
    FingerprintExpiry(OpponentId),
}
