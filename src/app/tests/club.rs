//! A server with a few members, and a front end that only takes notes.

use std::collections::VecDeque;

use crate::app::*;
use crate::endgames::tests::FIVE_STONES;
use crate::engine::{Engine, Limits, SearchRequest};
use crate::model::*;
use crate::rules::{BySide, Game, Position};
use crate::text::{Markup, Voice};

pub const ALICE: u64 = 1;
pub const BOB: u64 = 2;
pub const CAROL: u64 = 3;
pub const DAVE: u64 = 4;
/// The one member with Manage Server.
pub const MANAGER: u64 = 5;

/// The lighter side takes the last stone on the thirteenth turn.
pub const SHORT_GAME: &str = include_str!("../../../tests/data/short-game.txt");

pub fn person(user: u64) -> Person {
    let name = ["Alice", "Bob", "Carol", "Dave"]
        .get(user as usize - 1)
        .map_or(format!("Player{user}"), |name| name.to_string());
    Person { user: UserId(user), name }
}

/// The messages that one request led to.
#[derive(Default, Debug)]
pub struct Seen {
    reader: Reader,
    pub private: Vec<Message>,
    pub public: Vec<Message>,
    pub suggestions: Vec<String>,
}

impl Seen {
    pub fn last(&self) -> &Message {
        self.public.last().or(self.private.last()).expect("a message was sent")
    }

    pub fn language(&self) -> Language {
        self.last().reader.unwrap_or(self.reader).language
    }

    pub fn text(&self) -> String {
        Voice { language: self.language(), markup: Markup::Discord }.say_all(&self.last().lines, "\n")
    }

    pub fn labels(&self) -> Vec<String> {
        self.last().controls().map(|button| Voice::plain(self.language()).say(&button.label)).collect()
    }

    #[track_caller]
    pub fn button(&self, label: &str) -> Action {
        let found = self.labels().iter().position(|known| known.contains(label));
        let index = found.unwrap_or_else(|| panic!("no {label} among {:?} under {}", self.labels(), self.text()));
        self.last().controls().nth(index).unwrap().action.clone()
    }

    pub fn scene(&self) -> &crate::render::Scene {
        &self.last().picture.as_ref().expect("a picture").scene
    }

    pub fn pings(&self) -> Vec<u64> {
        self.public.iter().filter_map(|message| Some(message.ping?.0)).collect()
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "{words:?} is not in {:?}", self.text());
        self
    }

    /// Checks that nothing was posted, and that the private answer holds `words`.
    #[track_caller]
    pub fn whispers(&self, words: &str) -> &Self {
        assert!(self.public.is_empty(), "posted {:?}", self.text());
        self.says(words)
    }
}

pub struct Club {
    pub app: App,
    pub now: Timestamp,
    pub place: Place,
    pub parent: Option<ChannelId>,
    pub locale: Language,
    pub pace: Pace,
    pub rated: Option<bool>,
    /// The game whose board was shown last.
    pub latest: GameId,
    engine: Option<Engine>,
}

impl Club {
    pub fn new() -> Self {
        Self::with_store(Store::in_memory().unwrap())
    }

    pub fn with_store(store: Store) -> Self {
        Self {
            app: App::new(store, fastrand::Rng::with_seed(7)),
            now: Timestamp(1_800_000_000),
            place: Place { server: ServerId(10), channel: ChannelId(100), has_bot: true },
            parent: None,
            pace: Pace::default(),
            rated: None,
            locale: Language::English,
            latest: GameId::default(),
            engine: None,
        }
    }

    pub fn request(&self, user: u64, input: Input) -> Request {
        Request {
            caller: person(user),
            place: self.place,
            locale: self.locale,
            parent: self.parent,
            manages_server: user == MANAGER,
            input,
        }
    }

    pub fn send(&mut self, user: u64, input: Input) -> Seen {
        let reply = self.app.handle(&self.request(user, input), self.now);
        self.deliver(vec![reply])
    }

    pub fn deliver(&mut self, replies: Vec<Reply>) -> Seen {
        let mut seen =
            Seen { reader: replies.first().map(|reply| reply.reader).unwrap_or_default(), ..Seen::default() };
        let mut effects: VecDeque<_> = replies.into_iter().flat_map(|reply| reply.effects).collect();
        while let Some(effect) = effects.pop_front() {
            match effect {
                Effect::Whisper(message) | Effect::Rewrite(message) => seen.private.push(message),
                Effect::Post(_, message) => seen.public.push(message),
                Effect::Suggest(suggestions) => {
                    seen.suggestions = suggestions.into_iter().map(|one| one.text).collect()
                }
                Effect::Board(game) => {
                    let post = self.app.board(game, self.now).unwrap().unwrap();
                    self.app.mark_shown(game, post.shown).unwrap();
                    seen.public.push(post.board);
                    self.latest = game;
                }
                Effect::Think(job) => {
                    let engine = self.engine.get_or_insert_with(|| Engine::new(Default::default()));
                    let sequel = job.run(&mut Thinker::unhurried(engine));
                    effects.extend(self.app.conclude(sequel, seen.reader, self.now).effects);
                }
            }
        }
        seen
    }

    pub fn run(&mut self, user: u64, command: Command) -> Seen {
        self.send(user, Input::Command(command))
    }

    /// Sends the action through its text form, as a real button does.
    pub fn press(&mut self, user: u64, action: Action) -> Seen {
        self.send(user, Input::Press { action: action.to_string().parse().unwrap(), on: None })
    }

    pub fn type_move(&mut self, user: u64, text: &str) -> Seen {
        self.run(user, Command::Move(text.into()))
    }

    pub fn challenge(&mut self, user: u64, opponent: u64, colour: Option<Colour>) -> Seen {
        self.run(
            user,
            Command::Challenge(Proposal {
                opponent: Opponent::Person(person(opponent)),
                colour,
                pace: self.pace,
                rated: self.rated,
                ..Proposal::default()
            }),
        )
    }

    /// Starts a game and plays whole turns in it.
    pub fn start(&mut self, light: u64, dark: u64, turns: &str) -> Seen {
        let accept = self.challenge(light, dark, Some(Colour::Ivory)).button("Accept");
        let mut seen = self.press(dark, accept);
        for (turn, user) in turns.split_whitespace().zip([light, dark].into_iter().cycle()) {
            seen = self.type_move(user, &format!("{turn} stop"));
            assert!(seen.private.is_empty(), "{turn}: {}", seen.text());
        }
        seen
    }

    pub fn resign(&mut self, user: u64) -> Seen {
        let confirm = self.run(user, Command::Resign).button("Confirm");
        self.press(user, confirm)
    }

    /// A quick game, lost by resignation once both have moved.
    pub fn beat(&mut self, winner: u64, loser: u64) -> Seen {
        self.start(winner, loser, "e2-e3A f4-e5W");
        self.resign(loser)
    }

    pub fn with_endgames(self) -> Self {
        Self { engine: Some(Engine::new(FIVE_STONES.clone())), ..self }
    }

    /// Lets time pass, tick by tick.
    pub fn wait(&mut self, span: Seconds) -> Seen {
        let mut seen = Seen::default();
        for _ in 0..span.0 / TICK.0 {
            self.now = self.now + TICK;
            let replies = self.app.tick(self.now).unwrap();
            seen.public.extend(self.deliver(replies).public);
        }
        seen
    }

    /// As [`Club::wait`], with one tick at the end.
    pub fn skip(&mut self, span: Seconds) -> Seen {
        self.now = self.now + span - TICK;
        self.app.store.transact(|db| db.pulse(self.now)).unwrap();
        self.wait(TICK)
    }

    pub fn table(&mut self, user: u64, table: Table) -> Seen {
        self.run(user, Command::Leaderboard { table, season: None })
    }

    pub fn leader(&mut self) -> Option<String> {
        let table = self.table(MANAGER, Table::Rating).text();
        table.lines().find(|row| row.starts_with("` 1`")).map(|row| row.rsplit(' ').next().unwrap().into())
    }

    /// Seats Alice, with the lighter stones, against Razana in any position.
    pub fn against_razana(&mut self, level: Level, position: &str) -> Seen {
        let (request, game) = (self.request(ALICE, Input::Unknown), Game::new(Position::parse_any(position).unwrap()));
        let effects = self.app.transact(self.now, |cx| {
            let call = Call::new(cx, &request)?;
            let seats = BySide {
                light: Seat::new(Player::Member(call.enrol()?), Colour::Ivory),
                dark: Seat::new(Player::Razana(level), Colour::Onyx),
            };
            lifecycle::begin(&call, Terms::casual(game.position().rules()), seats, game, None)
        });
        self.deliver(vec![Reply::new(Reader::default(), effects)])
    }

    /// Plays Alice's turns with an engine until she has won.
    pub fn win_against_razana(&mut self) -> Seen {
        let mut helper = Engine::new(FIVE_STONES.clone());
        loop {
            let game = self.game().play.game;
            let best = helper.search(&SearchRequest::best(&game, Limits::nodes(10_000))).unwrap().best;
            let seen = self.type_move(ALICE, &format!("{} stop", game.position().route_to(best).unwrap()));
            if self.game().outcome.is_some() {
                seen.says("**Alice** wins");
                return seen;
            }
        }
    }

    pub fn game(&mut self) -> Match {
        self.app.store.transact(|db| db.game(self.latest)).unwrap().unwrap()
    }
}
