//! A game as a file.

use crate::app::protocol::{File, Message};
use crate::model::{HostedGame, Language, Player, Tournament};
use crate::rules::{BySide, Header, Record};
use crate::text::{Localizer, say};

pub fn of_game(game: &HostedGame) -> Record {
    let names = BySide::from_fn(|side| match &game.seats[side].player {
        Player::Member(member) => Some(member.user.name.clone()),
        Player::Razana(_) => Some(Localizer::plain(Language::English).say(&say!("razana"))),
        Player::Former => None,
    });
    let mut notes = vec![Header::new("Game", game.id)];
    if let Some(slot) = game.slot {
        notes.push(Header::new("Match", slot.id));
        notes.push(Header::new("Round", slot.number));
    }
    if let Some(end) = game.end {
        notes.push(Header::new("Date", end.at.day().dotted()));
        notes.push(Header::new("Termination", <&str>::from(end.outcome.ending)));
    }
    Record { game: game.play.game.up_to(game.turns().len()), names, result: game.outcome().into(), notes }
}

pub fn attached(record: &Record) -> Message {
    let file = File::Bytes { name: "fanorona-game.txt", bytes: record.to_string().into() };
    Message::from(say!("record-attached")).file(file)
}

/// Several games in one file.
pub fn file_of(name: &'static str, records: impl IntoIterator<Item = Record>) -> File {
    let texts: Vec<_> = records.into_iter().map(|record| record.to_string()).collect();
    File::Bytes { name, bytes: texts.join("\n").into() }
}

pub fn of_match(games: &[HostedGame]) -> Message {
    let played = games.iter().filter(|game| !game.turns().is_empty());
    Message::from(say!("match-record-attached")).file(file_of("fanorona-match.txt", played.map(of_game)))
}

pub fn of_tournament_game(game: &HostedGame, tournament: &Tournament, round: u32) -> Record {
    let mut record = of_game(game);
    record.notes.extend([Header::new("Event", &tournament.name), Header::new("Round", round)]);
    record
}
