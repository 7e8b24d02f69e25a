//! What a button does, and its text form: `1:move:12:7:e2e3A`.
//!
//! Posted buttons outlive releases, so a tag's fields never change; add a new tag instead.

use std::fmt;
use std::str::FromStr;

use super::rulebook::Topic;
use super::settings::Switch;
use crate::model::*;
use crate::rules::Rules;

const FORMAT: &str = "1";

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownAction;

macro_rules! actions {
    ($($(#[$doc:meta])* $tag:literal => $name:ident { $($field:ident: $kind:ty),* }),* $(,)?) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Action {
            $($(#[$doc])* $name { $($field: $kind),* }),*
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
    "accept" => Accept { challenge: ChallengeId },
    "accept-as" => AcceptAs { challenge: ChallengeId, colour: Colour },
    "decline" => Decline { challenge: ChallengeId },
    "move" => Move { game: GameId, revision: Revision, gesture: Gesture },
    "flip" => Flip { game: GameId },
    "resign" => Resign { game: GameId },
    "answer" => Answer { game: GameId, favour: Favour, agrees: bool },
    "rematch" => Rematch { game: GameId },
    "table" => Leaderboard { table: Table, season: Season, page: u32 },
    "games" => Games { member: MemberId, page: u32 },
    "switch" => Switch { switch: Switch, on: bool },
    "language" => Language { language: Language },
    "automatic-language" => AutomaticLanguage {},
    "favourite" => Favourite { colour: Colour },
    "no-favourite" => NoFavourite {},
    "export" => Export {},
    "ask-to-erase" => AskToErase {},
    "erase" => Erase {},
    "void" => Void { game: GameId },
    "end-season" => EndSeason { season: Season },
    "play" => Play { level: Level },
    "learn" => Learn {},
    "puzzle" => Puzzle {},
    "practise" => Practise { exercise: ExerciseId, revision: Revision, gesture: Gesture },
    "reveal" => Reveal { exercise: ExerciseId },
    "hint" => Hint { game: GameId, revision: Revision },
    "review" => Review { game: GameId },
    "moment" => Moment { review: ReviewId, index: u8 },
    "compare" => Compare { review: ReviewId, index: u8, better: bool },
    "replay" => Replay { review: ReviewId },
    "record" => Record { review: ReviewId },
    "retry" => Retry { review: ReviewId },
    "rules" => Rules { rules: Rules, topic: Topic },
}
