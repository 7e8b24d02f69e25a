//! What tests often have members do.

use super::club::Club;
use super::seen::Seen;
use super::{ALICE, EVE, user};
use crate::app;
use crate::app::protocol::{
    AdminCommand, AnalysisOptions, Attachment, ChallengeOptions, Command, GameOptions, Opponent, OrganiserCommand,
    RecordUpload, ReviewSubject,
};
use crate::endgames::tests::FIVE_STONES;
use crate::engine::{Engine, Limits, SearchRequest};
use crate::model::{
    ChannelId, Colour, GameId, HostedGame, Language, Leaderboard, Level, NewGame, Place, Player, Puzzle, Scope, Seat,
    ServerId, Terms, UserId,
};
use crate::rules::Position;
use crate::store;

impl Club {
    pub fn go_to_server(&mut self, server: u64) {
        self.place = Place { scope: Scope::Server(ServerId(server)), channel: ChannelId(10 * server), has_bot: true };
    }

    /// A user's direct messages with the bot.
    pub fn go_to_dm(&mut self, owner: UserId) {
        self.place = Place { scope: Scope::Private, channel: ChannelId(9000 + owner.0), has_bot: true };
    }

    pub fn go_to_group_chat(&mut self) {
        self.place = Place { scope: Scope::Private, channel: ChannelId(300), has_bot: false };
    }

    pub fn type_move(&mut self, caller: UserId, text: &str) -> Seen {
        self.run(caller, Command::Move(text.into()))
    }

    /// In the game that was started last.
    pub fn play_any_turn(&mut self, mover: UserId) -> Seen {
        let (turn, _) = self.game().play.game.position().turns().remove(0);
        let seen = self.type_move(mover, &format!("{turn} stop"));
        assert!(seen.private().is_empty(), "{}", seen.text());
        seen
    }

    pub fn challenge(&mut self, caller: UserId, opponent: UserId, colour: Option<Colour>) -> Seen {
        let opponent = Opponent::User(user(opponent));
        let game = GameOptions { colour, ..self.options };
        let options = ChallengeOptions { opponent, game, pace: self.pace, rated: self.rated };
        self.run(caller, Command::Challenge(options))
    }

    /// Starts a game and plays whole turns in it.
    pub fn start(&mut self, light: UserId, dark: UserId, turns: &str) -> Seen {
        let accept = self.challenge(light, dark, Some(Colour::Ivory)).button("Accept");
        let mut seen = self.press(dark, accept);
        for (turn, mover) in turns.split_whitespace().zip([light, dark].into_iter().cycle()) {
            seen = self.type_move(mover, &format!("{turn} stop"));
            assert!(seen.private().is_empty(), "{turn}: {}", seen.text());
        }
        seen
    }

    /// Alice presses one button after another, each under the answer to the last.
    #[track_caller]
    pub fn tap(&mut self, seen: Seen, labels: &[&str]) -> Seen {
        labels.iter().fold(seen, |seen, label| self.press(ALICE, seen.button(label)))
    }

    /// Runs a command, and presses the Confirm button that answers it.
    #[track_caller]
    pub fn confirm(&mut self, caller: UserId, command: Command) -> Seen {
        let confirm = self.run(caller, command).button("Confirm");
        self.press(caller, confirm)
    }

    #[track_caller]
    pub fn resign(&mut self, caller: UserId) -> Seen {
        self.confirm(caller, Command::Resign)
    }

    /// A quick game, lost by resignation once both have moved.
    pub fn beat(&mut self, winner: UserId, loser: UserId) -> Seen {
        self.start(winner, loser, "e2-e3A f4-e5W");
        self.resign(loser)
    }

    /// `/play` with no level.
    pub fn play(&mut self, caller: UserId) -> Seen {
        self.run(caller, Command::Play { level: None, options: self.options })
    }

    pub fn table(&mut self, caller: UserId, kind: Leaderboard) -> Seen {
        self.run(caller, Command::Leaderboard { kind, season: None })
    }

    /// The name in first place of the ratings.
    pub fn leader(&mut self) -> Option<String> {
        let table = self.table(EVE, Leaderboard::Rating).text();
        let first = table.lines().find(|row| row.starts_with("` 1`"))?;
        first.split_whitespace().nth(2).map(String::from)
    }

    /// Presses a button of `/settings`.
    pub fn choose(&mut self, caller: UserId, label: &str) -> Seen {
        let choice = self.run(caller, Command::Settings).button(label);
        self.press(caller, choice)
    }

    pub fn admin(&mut self, command: AdminCommand) -> Seen {
        self.run(EVE, Command::Admin(command))
    }

    pub fn organise(&mut self, command: OrganiserCommand) -> Seen {
        self.run(EVE, Command::Organise(command))
    }

    pub fn void(&mut self, game: GameId) -> Seen {
        self.confirm(EVE, Command::Admin(AdminCommand::Void(game)))
    }

    pub fn export(&mut self, caller: UserId) -> serde_json::Value {
        let export = self.run(caller, Command::Privacy).button("Export");
        serde_json::from_slice(self.press(caller, export).file()).unwrap()
    }

    pub fn erase(&mut self, caller: UserId) -> Seen {
        let delete = self.run(caller, Command::Privacy).button("Delete");
        let confirm = self.press(caller, delete).button("Confirm");
        self.press(caller, confirm)
    }

    pub fn review_file(&mut self, caller: UserId, file: impl AsRef<[u8]>) -> Seen {
        let upload = RecordUpload { file: Attachment::Fetched(file.as_ref().into()), game: None };
        self.run(caller, Command::Review(ReviewSubject::File(upload)))
    }

    pub fn open_puzzle(&mut self, caller: UserId) -> (Seen, &'static Puzzle) {
        let seen = self.run(caller, Command::Puzzle);
        let text = seen.text();
        let (_, after) = text.split_once("no. ").unwrap();
        let number: usize = after.split(' ').next().unwrap().parse().unwrap();
        (seen, &Puzzle::all()[number - 1])
    }

    pub fn solve_puzzle(&mut self, caller: UserId) -> Seen {
        let (_, puzzle) = self.open_puzzle(caller);
        self.play_solution(caller, puzzle)
    }

    pub fn play_solution(&mut self, caller: UserId, puzzle: &Puzzle) -> Seen {
        let own_turns = puzzle.solution().iter().step_by(2);
        own_turns.fold(Seen::default(), |_, turn| self.type_move(caller, &format!("{} stop", turn.turn())))
    }

    /// Alice opens the board.
    pub fn analyse(&mut self, position: Option<&str>, moves: Option<&str>) -> Seen {
        let [position, moves] = [position, moves].map(|text| text.map(String::from));
        self.run(ALICE, Command::Analyse(AnalysisOptions { position, moves, ..AnalysisOptions::default() }))
    }

    /// Seats Alice, with the lighter stones, against Razana in any position. Nobody calls for this game.
    pub fn against_razana(&mut self, level: Level, position: &str) -> Seen {
        let place = self.place;
        let start = Position::parse_any(position).unwrap();
        self.transact(move |cx| {
            let alice = Player::Member(store::people::enrol(cx.db, place.scope, &user(ALICE))?);
            let seats = Seat::new(alice, Colour::Ivory).against(Seat::new(Player::Razana(level), Colour::Onyx));
            let terms = Terms::casual(start.rules());
            app::start_game(cx, NewGame { start, ..NewGame::new(place, terms, Language::English, seats) })
        })
    }

    /// Plays Alice's turns with an engine until she has won.
    pub fn win_against_razana(&mut self) -> Seen {
        let mut engine = Engine::new(FIVE_STONES.clone());
        loop {
            let game = self.game().play.game;
            let best = engine.search(&SearchRequest::best(&game, Limits::nodes(10_000))).unwrap().best();
            let seen = self.type_move(ALICE, &format!("{} stop", game.position().route_to(best).unwrap()));
            if !self.game().is_live() {
                seen.says("**Alice** wins");
                return seen;
            }
        }
    }

    /// Alice takes Razana's last stone with the first turn.
    pub fn beat_razana(&mut self, level: u8) -> Seen {
        self.against_razana(i64::from(level).try_into().unwrap(), "9/9/W1B6/9/9 w");
        let seen = self.type_move(ALICE, "a3-b3");
        seen.says("**Alice** wins");
        seen
    }

    pub fn game_by_id(&mut self, id: GameId) -> HostedGame {
        self.look(|db| store::games::load(db, id)).unwrap()
    }

    /// The game that was started last.
    pub fn game(&mut self) -> HostedGame {
        let newest = self.dump("SELECT max(id) FROM games").remove(0);
        let id = newest.trim_matches(|symbol: char| !symbol.is_ascii_digit()).parse().unwrap();
        self.game_by_id(id)
    }
}
