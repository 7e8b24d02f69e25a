//! The steps that the tests of tournaments share, and one event from its card to its podium.

mod entries;
mod games;
mod rulings;
mod table;

use super::harness::*;
use crate::app::protocol::{Command, File, TournamentCommand, TournamentOptions};
use crate::model::{
    ChannelId, HostedGame, Pace, Ruling, Seconds, ThreadAccess, Tournament, TournamentFormat, TournamentId, UserId,
};
use crate::pairing;
use crate::rules::{Rules, Side};
use crate::store;

const HALL: ChannelId = ChannelId(100);

pub fn options(format: TournamentFormat) -> TournamentOptions {
    let name = "Club night".into();
    TournamentOptions {
        name,
        format,
        pace: Pace::TenMinutes,
        rounds: None,
        rules: Rules::Standard,
        rated: None,
        start: None,
    }
}

fn hall() -> Club {
    let mut club = Club::new();
    club.surroundings.threads = ThreadAccess::Granted;
    club
}

/// The first `players` users join.
fn opened(options: TournamentOptions, players: u64) -> Club {
    let mut club = hall();
    let join = club.run(EVE, Command::CreateTournament(options)).button("Join");
    for player in 1..=players {
        club.press(UserId(player), join.clone());
    }
    club
}

fn started(options: TournamentOptions, players: u64) -> Club {
    let mut club = opened(options, players);
    direct(&mut club, TournamentCommand::Start);
    club
}

/// Eve gives the command, and any games that follow from it open.
fn direct(club: &mut Club, command: TournamentCommand) -> Seen {
    let mut seen = club.run(EVE, Command::Tournament(None, command));
    seen.extend(club.skip(Seconds(30)));
    seen
}

fn award(club: &mut Club, player: UserId, ruling: Ruling, round: Option<u32>) -> Seen {
    direct(club, TournamentCommand::Result { player: user(player), ruling, round })
}

fn tournament(club: &mut Club) -> Tournament {
    club.look(|db| store::tournaments::load(db, TournamentId(1))).unwrap()
}

fn card(club: &Club) -> Seen {
    let mut cards = club.chat.in_channel(HALL);
    cards.retain(|message| message.text().starts_with("### 🏟"));
    assert_eq!(cards.len(), 1);
    Seen { new: vec![cards[0].clone()], ..Seen::default() }
}

fn games_going(club: &mut Club) -> Vec<HostedGame> {
    tournament(club).crosstable.games_going().map(|pairing| club.game_by_id(pairing.game.unwrap())).collect()
}

fn players(game: &HostedGame) -> [UserId; 2] {
    Side::BOTH.map(|side| game.member(side).unwrap().user.id)
}

fn in_thread<T>(club: &mut Club, game: &HostedGame, act: impl FnOnce(&mut Club) -> T) -> T {
    club.place.channel = game.place.channel;
    let done = act(club);
    club.place.channel = HALL;
    done
}

/// In each game, the player with the lower id wins.
fn play_round(club: &mut Club) -> Seen {
    for game in games_going(club) {
        let [light, dark] = players(&game);
        in_thread(club, &game, |club| {
            club.type_move(light, "e2-e3");
            club.type_move(dark, "f4-e5 stop");
            club.resign(UserId(light.0.max(dark.0)));
        });
    }
    club.skip(Seconds(30))
}

fn play_out(club: &mut Club) {
    while !tournament(club).is_over() {
        play_round(club);
    }
}

/// In the order of the table.
fn points(club: &mut Club) -> Vec<f64> {
    pairing::table(&tournament(club).crosstable).iter().map(|row| row.points.as_decimal()).collect()
}

fn rated_players(club: &mut Club) -> usize {
    club.dump("SELECT * FROM standings WHERE games > 0").len()
}

fn files(seen: &Seen) -> Vec<String> {
    let text = |message: &ChatMessage| match message.content.file.as_ref()? {
        File::Bytes { bytes, .. } => String::from_utf8(bytes.to_vec()).ok(),
        _ => None,
    };
    seen.new.iter().filter_map(text).collect()
}

#[test]
fn transcript_of_a_round_robin_of_three_as_its_channel_sees_it() {
    let mut club = opened(options(TournamentFormat::RoundRobin), 3);
    let mut seen = card(&club).text() + "\n\n";
    direct(&mut club, TournamentCommand::Start);
    seen += &(card(&club).text() + "\n\n");
    play_out(&mut club);
    seen.extend(club.chat.in_channel(HALL).iter().map(|message| message.text() + "\n\n"));
    seen.extend(files(&card(&club)));
    seen.extend(files(&direct(&mut club, TournamentCommand::Export)));
    insta::assert_snapshot!(seen);
    club.run(ALICE, Command::Profile(None)).says("🥇 Club night");
    club.run(CAROL, Command::Profile(None)).does_not_say("Club night");
}
