//! What a front end asks of the use cases.

use super::action::Action;
use crate::model::{
    ChannelId, Colour, GameId, Language, Leaderboard, Level, MessageId, Pace, Place, RoleId, Ruling, Season,
    Surroundings, ThreadWish, TournamentFormat, TournamentId, User,
};
use crate::rules::Rules;

#[derive(Clone, Debug)]
pub struct Request {
    pub caller: User,
    pub place: Place,
    /// The language of the caller's client.
    pub locale: Language,
    pub surroundings: Surroundings,
    /// Whether the caller has Manage Server, in a server that has added the bot.
    pub manages_server: bool,
    pub roles: Vec<RoleId>,
    pub input: Input,
}

impl Request {
    /// From an ordinary member, outside a thread, in English.
    pub fn new(caller: User, place: Place, input: Input) -> Self {
        let surroundings = Surroundings::default();
        Self { caller, place, locale: Language::English, surroundings, manages_server: false, roles: Vec::new(), input }
    }
}

#[derive(Clone, Debug)]
pub enum Input {
    Command(Command),
    /// A button or a menu choice.
    Press(Action, Pressed),
    /// What has been typed so far.
    Suggest(Field, String),
    /// A command or button that this version does not have.
    Unknown,
}

impl Input {
    /// For the log. It holds nothing that the user wrote.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Command(command) => command.into(),
            Self::Press(action, _) => action.tag(),
            Self::Suggest(..) => "suggest",
            Self::Unknown => "unknown",
        }
    }
}

/// The message that a pressed button is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    Public(MessageId),
    Private,
}

#[derive(Clone, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", prefix = "/")]
pub enum Command {
    Challenge(ChallengeOptions),
    Play {
        level: Option<Level>,
        options: GameOptions,
    },
    Move(String),
    Reply(ReplyOptions),
    Board(Option<User>),
    Resign,
    Draw,
    Undo,
    Leaderboard {
        kind: Leaderboard,
        season: Option<Season>,
    },
    Lobby,
    Profile(Option<User>),
    Games(Option<User>),
    Rules(Rules),
    Help,
    Hint,
    Review(ReviewSubject),
    Analyse(AnalysisOptions),
    Puzzle,
    Learn,
    #[strum(serialize = "learn")]
    LearnVela,
    Settings,
    Privacy,
    #[strum(serialize = "tournament")]
    CreateTournament(TournamentOptions),
    /// With no id, of the server's latest.
    Tournament(Option<TournamentId>, TournamentCommand),
    Admin(AdminCommand),
    #[strum(serialize = "admin")]
    Organise(OrganiserCommand),
}

impl Command {
    /// Gives the command its file, which a front end fetches after reading the rest. `game` then picks a game of the file.
    pub fn attach(&mut self, file: Attachment) {
        match self {
            Self::Review(subject) => {
                let game = if let ReviewSubject::Game(game) = subject { Some(game.0) } else { None };
                *subject = ReviewSubject::File(RecordUpload { file, game });
            }
            Self::Analyse(options) => options.record = Some(file),
            _ => {}
        }
    }
}

/// The options `if` and `then`.
#[derive(Clone, Debug, Default)]
pub struct ReplyOptions {
    pub condition: Option<String>,
    pub reply: Option<String>,
}

/// With none of the first four, the board shows the start.
#[derive(Clone, Debug, Default)]
pub struct AnalysisOptions {
    pub game: Option<GameId>,
    pub position: Option<String>,
    /// From `position`, if that is given.
    pub moves: Option<String>,
    pub record: Option<Attachment>,
    pub rules: Option<Rules>,
}

/// What `/play` and `/challenge` have in common.
#[derive(Clone, Copy, Debug, Default)]
pub struct GameOptions {
    pub rules: Rules,
    pub colour: Option<Colour>,
    pub games: Option<u32>,
    pub vela: bool,
    pub thread: ThreadWish,
}

#[derive(Clone, Debug, Default)]
pub struct ChallengeOptions {
    pub opponent: Opponent,
    pub game: GameOptions,
    pub pace: Pace,
    pub rated: Option<bool>,
}

#[derive(Clone, Debug, Default)]
pub enum Opponent {
    #[default]
    Anyone,
    User(User),
    Razana,
    OtherBot,
}

#[derive(Clone, Debug)]
pub enum ReviewSubject {
    Latest,
    Game(GameId),
    File(RecordUpload),
}

/// A file of games that comes with a command.
#[derive(Clone, Debug)]
pub struct RecordUpload {
    pub file: Attachment,
    /// Which of several games is meant, counting from 1.
    pub game: Option<u64>,
}

#[derive(Clone, Debug)]
pub enum Attachment {
    Fetched(Vec<u8>),
    /// It was not fetched, for its size.
    TooLarge,
    Unreachable,
}

/// An option that offers suggestions while it is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Move,
    GameToReview,
    GameToAnalyse,
    GameToVoid,
    GameToUnvoid,
    GameWithClock,
    Tournament,
}

#[derive(Clone, Copy, Debug)]
pub enum AdminCommand {
    Show,
    Allow(ChannelId),
    Disallow(ChannelId),
    Anywhere,
    Language(Option<Language>),
    /// Without a channel, there is to be none.
    News(Option<ChannelId>),
    /// Without a role, only managers are organisers.
    Organiser(Option<RoleId>),
    Void(GameId),
    Season,
}

#[derive(Clone, Debug)]
pub enum OrganiserCommand {
    Bar {
        player: User,
        lift: bool,
    },
    /// To both clocks, unless a player is named.
    AddTime {
        game: GameId,
        minutes: u32,
        player: Option<User>,
    },
    Unvoid(GameId),
    Export,
}

impl OrganiserCommand {
    /// A week.
    pub const MOST_MINUTES: u32 = 7 * 24 * 60;
}

#[derive(Clone, Debug)]
pub struct TournamentOptions {
    pub name: String,
    pub format: TournamentFormat,
    pub pace: Pace,
    pub rounds: Option<u32>,
    pub rules: Rules,
    pub rated: Option<bool>,
    /// As typed: a span from now, or a moment.
    pub start: Option<String>,
}

#[derive(Clone, Debug)]
pub enum TournamentCommand {
    Start,
    Standings,
    /// The caller, unless another is named.
    Withdraw(Option<User>),
    /// Of the player's game in that round, or else their latest.
    Result {
        player: User,
        ruling: Ruling,
        round: Option<u32>,
    },
    Cancel,
    Export,
}
