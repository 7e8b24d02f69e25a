//! Parting a plain record into games.
//!
//! Another game begins at a header after turns, at a turn after a result, and where the move numbers start again.

use super::draft::Draft;
use super::headers::{Heading, Key};
use super::syntax::{LINE_ENDS, Unclosed};
use super::token::Token;
use super::words::Word;
use super::{Header, RecordError, grammar, prose};

pub fn read(text: &str) -> Result<Vec<Draft>, RecordError> {
    let mut games = Games::default();
    let mut rest = text;
    while !rest.is_empty() {
        let from_line_start = rest;
        let mut tokens = grammar::line(&mut rest).map_err(|Unclosed(bracket)| {
            let before = text[..text.len() - rest.len()].replace("\r\n", "\n");
            RecordError::Unclosed { bracket, line: before.matches(LINE_ENDS).count() + 1 }
        })?;
        prose::strip(&mut tokens, &from_line_start[..from_line_start.len() - rest.len()], games.has_begun);
        games.add_line(tokens);
        rest = rest.trim_start_matches(LINE_ENDS);
    }
    games.finish()
}

#[derive(Default)]
struct Games {
    finished: Vec<Draft>,
    current: Draft,
    /// The latest move number of the current game.
    reached: Option<u32>,
    /// Whether there has been a turn at all.
    has_begun: bool,
}

impl Games {
    fn add_line(&mut self, tokens: Vec<Token>) {
        let mut number = None;
        for token in tokens {
            match token {
                Token::Number(read) => number = Some(read),
                Token::Word(text) => self.add_word(Word { text: text.into(), number: number.take() }),
                Token::Closing(closing) if self.current.closings.contains(&closing) => {}
                Token::Closing(closing) => self.current.closings.push(closing),
                Token::Header(header) => self.add_header(header),
            }
        }
    }

    fn add_header(&mut self, header: Header) {
        let game = &self.current;
        let is_own_result =
            header.key() == Some(Key::Result) && !game.words.is_empty() && !game.has_header(Key::Result);
        if game.has_result() || (!game.words.is_empty() && !is_own_result) {
            self.begin_another();
        }
        self.current.headers.push(header);
    }

    fn add_word(&mut self, word: Word) {
        let counts_again = word.number == Some(1) && self.reached > Some(1);
        if !self.current.words.is_empty() && (self.current.has_result() || counts_again) {
            self.begin_another();
        }
        if self.current.words.is_empty() {
            // A result above the turns is part of a title.
            self.current.closings.clear();
            if word.number > Some(1) && !self.current.has_header(Key::Position) {
                self.go_on_with_the_last();
                self.current.closings.clear();
            }
        }
        self.reached = word.number.or(self.reached);
        self.has_begun = true;
        self.current.words.push(word);
    }

    fn begin_another(&mut self) {
        self.finished.push(std::mem::take(&mut self.current));
        self.reached = None;
    }

    /// What seemed to begin a game was part of the one before.
    fn go_on_with_the_last(&mut self) {
        if let Some(last) = self.finished.pop() {
            let interruption = std::mem::replace(&mut self.current, last);
            self.current.headers.extend(interruption.headers);
        }
    }

    fn finish(mut self) -> Result<Vec<Draft>, RecordError> {
        let is_only_headers = self.current.words.is_empty() && self.current.closings.is_empty();
        let sets_a_board = self.current.has_header(Key::Position);
        // Headers may come after their turns, but not after a game that is whole without them.
        match self.finished.last() {
            Some(last) if is_only_headers && (last.headers.is_empty() || !last.has_result()) => {
                self.go_on_with_the_last()
            }
            None if is_only_headers && !sets_a_board => {
                return Heading::read(&self.current.headers).map(|_| Vec::new());
            }
            _ => {}
        }
        self.begin_another();
        self.finished.retain(|game| !game.words.is_empty() || !game.headers.is_empty());
        Ok(self.finished)
    }
}
