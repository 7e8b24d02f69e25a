//! What the engine remembers between commands.

use std::sync::Arc;

use parking_lot::Mutex;

use super::command::{UgiCommand, UgiOption};
use super::error::UgiError;
use super::search::{RunningSearch, SearchOptions, StopSignal};
use super::{Order, output};
use crate::engine::Engine;
use crate::rules::{Game, Position, Rules};

pub struct UgiSession {
    /// Locked by the search's thread for as long as it searches.
    engine: Arc<Mutex<Engine>>,
    rules: Rules,
    /// Nothing after a position that was refused, so that no answer is about an earlier one.
    game: Option<Game>,
    options: SearchOptions,
    search: Option<RunningSearch>,
}

impl UgiSession {
    pub fn new(engine: Engine) -> Self {
        let rules = Rules::default();
        let game = Some(Game::new(Position::start(rules)));
        Self { engine: Arc::new(Mutex::new(engine)), rules, game, options: SearchOptions::default(), search: None }
    }

    pub fn obey_all(mut self, orders: impl IntoIterator<Item = Order>) {
        for Order { command, keyword, stop } in orders {
            if let Err(error) = command.and_then(|command| self.obey(command, stop)) {
                self.refuse(&keyword, &error);
            }
        }
        self.finish_search();
    }

    fn refuse(&mut self, keyword: &str, error: &UgiError) {
        output::ignored(error);
        match keyword {
            "position" => self.game = None,
            // Whoever sent it waits for an answer.
            "go" => {
                self.finish_search();
                output::best_move(None);
            }
            _ => {}
        }
    }

    fn obey(&mut self, command: UgiCommand, stop: Arc<StopSignal>) -> Result<(), UgiError> {
        match command {
            UgiCommand::Ugi => output::introduce(),
            UgiCommand::IsReady => output::ready(),
            UgiCommand::Query(query) => output::response(query, self.game.as_ref()),
            UgiCommand::Position(text) => self.game = Some(text.to_game(self.rules)?),
            UgiCommand::NewGame => {
                self.finish_search();
                self.engine.lock().clear();
                self.game = Some(Game::new(Position::start(self.rules)));
            }
            UgiCommand::SetOption(option) => {
                self.finish_search();
                self.set_option(option)?;
            }
            UgiCommand::Go(go) => {
                self.finish_search();
                let game = self.game.clone().ok_or(UgiError::PositionWasRefused)?;
                self.search = Some(RunningSearch::start(self.engine.clone(), game, self.options, go, stop));
            }
            // The reader has given the signal.
            UgiCommand::Stop | UgiCommand::Quit => self.finish_search(),
        }
        Ok(())
    }

    fn finish_search(&mut self) {
        if let Some(search) = self.search.take() {
            search.finish();
        }
    }

    fn set_option(&mut self, option: UgiOption) -> Result<(), UgiError> {
        match option {
            UgiOption::Threads(threads) => self.engine.lock().set_threads(threads),
            UgiOption::Hash(mebibytes) => self.engine.lock().set_hash(mebibytes).map_err(|_| UgiError::NoMemory)?,
            UgiOption::Level(level) => self.options.level = level,
            UgiOption::MultiPv(lines) => self.options.lines = lines,
            UgiOption::OwnBook(uses_book) => self.options.uses_book = uses_book,
            UgiOption::Rules(rules) => {
                self.rules = rules;
                self.game = Some(Game::new(Position::start(rules)));
            }
        }
        Ok(())
    }
}
