//! What a button does, and its text form: `1:move:12.483920:7:e2e3A`.
//!
//! Posted buttons outlive releases, so a tag's fields never change; add a new tag instead.
//! A button carries all that its promise depends on, so that it cannot act on other terms than it showed.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use crate::model::{
    AnalysisId, ChallengeId, Colour, Day, ExerciseId, GameId, Gesture, Language, Leaderboard, Leap, Level, LineId,
    LobbySection, MemberId, OfferKind, ReviewId, Revision, Ruling, Season, Stakes, Stamp, Stamped, Switch,
    TournamentId,
};
use crate::rules::{Position, Rules, Side};

const FORMAT: &str = "1";

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownAction;

/// The pages of `/rules`, in order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    /// From the standard rules, which have no such page.
    Differences,
    Board,
    Steps,
    Approach,
    Withdrawal,
    Choice,
    Chains,
    Endings,
    /// The first of the six tips.
    Strategy,
    Bait,
    WholeChain,
    StrongPoints,
    BackRank,
    Rows,
    Vela,
    Questions,
    History,
}

/// Each does what the command of its name does.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum MenuItem {
    Hint,
    Undo,
    Draw,
    Resign,
}

/// The step of a line that a button leads to, from 0: `3`, or `3!` for a jump to either end. Two buttons of one message
/// may lead to the same step, and still need different ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineStep {
    pub index: usize,
    pub is_jump: bool,
}

impl From<usize> for LineStep {
    fn from(index: usize) -> Self {
        Self { index, is_jump: false }
    }
}

impl fmt::Display for LineStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.index, if self.is_jump { "!" } else { "" })
    }
}

impl FromStr for LineStep {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        Ok(Self { index: text.trim_end_matches('!').parse()?, is_jump: text.ends_with('!') })
    }
}

/// An analysis board's menu, and what is on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum AnalysisItem {
    Menu,
    Recap,
    TurnRound,
    Record,
}

/// A position to play from, with its rules: `dimy 2B2/5/5/2W2/5 w 0 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup(pub Position);

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0.rules(), self.0)
    }
}

impl FromStr for Setup {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        let parse = |(rules, position): (&str, &str)| Position::parse(rules.parse().ok()?, position).ok();
        text.split_once(' ').and_then(parse).map(Self).ok_or(UnknownAction)
    }
}

/// Declares [`Action`] from a table of tags and fields, with its printer and its parser.
macro_rules! actions {
    ($($(#[$doc:meta])* $tag:literal => $name:ident { $($field:ident: $kind:ty),* }),* $(,)?) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Action {
            $($(#[$doc])* $name { $($field: $kind),* }),*
        }

        impl Action {
            #[cfg(test)]
            pub const TAGS: &[&str] = &[$($tag),*];

            pub fn tag(&self) -> &'static str {
                match self {
                    $(Self::$name { .. } => $tag),*
                }
            }
        }

        impl fmt::Display for Action {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$name { $($field),* } => {
                        write!(f, "{FORMAT}:{}", $tag)?;
                        $(write!(f, ":{}", $field)?;)*
                    })*
                }
                Ok(())
            }
        }

        impl FromStr for Action {
            type Err = UnknownAction;

            fn from_str(text: &str) -> Result<Self, UnknownAction> {
                match text.split(':').collect::<Vec<_>>()[..] {
                    $([FORMAT, $tag, $($field),*] => {
                        Ok(Self::$name { $($field: $field.parse().map_err(|_| UnknownAction)?),* })
                    })*
                    _ => Err(UnknownAction),
                }
            }
        }
    };
}

actions! {
    "accept" => Accept { challenge: Stamped<ChallengeId> },
    "accept-as" => AcceptAs { challenge: Stamped<ChallengeId>, colour: Colour },
    "decline" => Decline { challenge: Stamped<ChallengeId> },

    "move" => Move { game: Stamped<GameId>, revision: Revision, gesture: Gesture },
    /// As `Move`, under the question which of two boards a typed move was for.
    "move-in-game" => MoveInGame { game: Stamped<GameId>, revision: Revision, gesture: Gesture },
    /// A disabled button needs an id of its own too.
    "inert" => Inert { place: u8 },
    /// No longer posted. It is `View` from the side that is not at the bottom.
    "flip" => Flip { game: Stamped<GameId> },
    "view" => View { game: Stamped<GameId>, bottom: Side },
    /// As `Move`, under a private view.
    "move-in-view" => MoveInView { game: Stamped<GameId>, revision: Revision, bottom: Side, gesture: Gesture },
    /// With the revision that its board shows.
    "menu" => Menu { game: Stamped<GameId>, revision: Revision },
    "menu-item" => MenuItem { game: Stamped<GameId>, revision: Revision, item: MenuItem },
    "own-side" => OwnSide { game: Stamped<GameId>, on: bool },
    "replies" => Replies { game: Stamped<GameId> },
    "new-reply" => NewReply { game: Stamped<GameId> },
    /// With the stamp that the draft had when the button was made.
    "draft-reply" => DraftReply { game: Stamped<GameId>, draft: Stamp, gesture: Gesture },
    /// Those that were queued when the game had had so many turns.
    "drop-replies" => DropReplies { game: Stamped<GameId>, turns: usize },
    /// These three are of the last two turns, as they were when the game had had so many.
    "recap" => Recap { game: Stamped<GameId>, turns: usize },
    "recap-step" => RecapStep { game: Stamped<GameId>, turns: usize, step: LineStep },
    "recap-film" => RecapFilm { game: Stamped<GameId>, turns: usize },
    "leave" => Resign { game: Stamped<GameId>, stakes: Stakes },
    /// No longer posted, since it does not say what was at stake.
    "resign" => ResignUnstated { game: Stamped<GameId> },
    "answer-offer" => AnswerOffer { game: Stamped<GameId>, kind: OfferKind, offer: Stamp, agrees: bool },
    /// No longer posted. It answers an offer that has no stamp.
    "answer" => Answer { game: Stamped<GameId>, kind: OfferKind, agrees: bool },
    /// Takes back the turn of that index against Razana.
    "take-back" => TakeBack { game: Stamped<GameId>, turn: usize },
    "rematch" => Rematch { game: Stamped<GameId> },
    "next-level" => NextLevel { game: Stamped<GameId> },
    /// These four are of the game's match.
    "next-game" => NextGame { game: Stamped<GameId> },
    "ask-to-leave-match" => AskToLeaveMatch { game: Stamped<GameId> },
    "leave-match" => LeaveMatch { game: Stamped<GameId>, stakes: Stakes },
    "match-record" => MatchRecord { game: Stamped<GameId> },
    "play" => Play { level: Level },

    /// As the taker, against the first level.
    "play-vela" => PlayVela {},
    "join" => Join { tournament: Stamped<TournamentId> },
    /// It asks first only once the tournament has started.
    "ask-to-withdraw" => AskToWithdraw { tournament: Stamped<TournamentId> },
    "withdraw" => Withdraw { tournament: Stamped<TournamentId> },
    "standings" => Standings { tournament: Stamped<TournamentId>, page: u32 },
    "cancel-tournament" => CancelTournament { tournament: Stamped<TournamentId> },
    /// Of a game that is going, for the player of `side`.
    "award" => Award { game: Stamped<GameId>, side: Side, ruling: Ruling },
    "server-games" => ServerGamesBefore { game: GameId },
    "lobby" => Lobby {},
    "lobby-page" => LobbyPage { section: LobbySection, page: u32 },
    /// Whether to be pinged when somebody in this server is looking for a game.
    "lookout" => Lookout { on: bool },
    /// As `/challenge` with no options.
    "seek" => Seek {},
    "table" => Leaderboard { kind: Leaderboard, season: Season, page: u32 },
    "games" => Games { member: MemberId, page: u32 },

    "switch" => Switch { switch: Switch, on: bool },
    "language" => Language { language: Language },
    "automatic-language" => AutomaticLanguage {},
    "favourite" => Favourite { colour: Colour },
    "no-favourite" => NoFavourite {},

    "export" => Export {},
    "export-before" => ExportBefore { game: GameId },
    "ask-to-erase" => AskToErase {},
    "erase" => Erase {},

    "void" => Void { game: Stamped<GameId> },
    "end-season" => EndSeason { season: Season },

    "learn" => Learn {},
    /// In these four, `number` is the index of a lesson's stage.
    "stage" => Stage { number: usize },
    "vela-stage" => VelaStage { number: usize },
    "pitfall" => Pitfall { number: usize },
    "pitfall-step" => PitfallStep { number: usize, step: LineStep },
    "puzzle" => Puzzle {},
    "daily" => DailyPuzzle { day: Day },
    "practise" => Practise { exercise: Stamped<ExerciseId>, revision: Revision, gesture: Gesture },
    "reveal" => Reveal { exercise: Stamped<ExerciseId> },
    "exercise-hint" => ExerciseHint { exercise: Stamped<ExerciseId> },
    "puzzle-stone" => PuzzleStone { exercise: Stamped<ExerciseId>, revision: Revision },
    "hint-stone" => HintStone { game: Stamped<GameId>, revision: Revision },
    "hint" => HintTurn { game: Stamped<GameId>, revision: Revision },
    "line" => Line { line: Stamped<LineId>, step: LineStep },
    "rules" => Rules { rules: Rules, topic: Topic },

    "review" => Review { game: Stamped<GameId> },
    "moment" => ShowTurningPoint { review: Stamped<ReviewId>, index: u8 },
    "compare" => Compare { review: Stamped<ReviewId>, index: u8, better: bool },
    "compare-step" => CompareStep { review: Stamped<ReviewId>, index: u8, better: bool, step: LineStep },
    "replay" => Replay { review: Stamped<ReviewId> },
    "record" => Record { review: Stamped<ReviewId> },
    "game-record" => GameRecord { game: Stamped<GameId> },
    /// From the reviewer's worst turn.
    "retry" => Retry { review: Stamped<ReviewId> },
    "retry-at" => RetryAt { review: Stamped<ReviewId>, index: u8 },
    "share" => Share { review: Stamped<ReviewId> },
    "share-replay" => ShareReplay { review: Stamped<ReviewId> },

    /// The player of a game with Razana agrees that it will beat no level.
    "analyse" => AnalyseGame { game: Stamped<GameId> },
    "analyse-review" => AnalyseReview { review: Stamped<ReviewId> },
    /// It promises nothing about the position, so two people's presses both count.
    "leap" => Leap { analysis: Stamped<AnalysisId>, leap: Leap },
    "try" => Try { analysis: Stamped<AnalysisId>, revision: Revision, gesture: Gesture },
    "follow" => FollowLine { analysis: Stamped<AnalysisId>, revision: Revision, index: u8 },
    "analysis-item" => AnalysisItem { analysis: Stamped<AnalysisId>, item: AnalysisItem },
    /// In these three, `side` is that of whoever presses.
    "from" => PlayFrom { setup: Setup, side: Side },
    "razana-from" => PlayRazanaFrom { setup: Setup, side: Side, level: Level },
    "friend-from" => ChallengeFrom { setup: Setup, side: Side },
}
