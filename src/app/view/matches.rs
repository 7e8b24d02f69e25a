//! What a board says of its match.

use super::names;
use crate::app::protocol::{Action, Button, Message, Tone, Topic};
use crate::model::{Contestant, HostedGame, Match, MatchEnd, MatchEnding, MatchFormat, Stakes, Terms};
use crate::rules::{Rules, Side};
use crate::text::{Phrase, Value, say};

pub fn format(format: MatchFormat) -> Phrase {
    say!("match-format", games = format.games, vela = format.vela)
}

pub fn short_terms(terms: Terms, format: MatchFormat) -> Phrase {
    say!("match-terms", terms = names::of_terms(terms), games = format.games, vela = format.vela)
}

fn name(game: &HostedGame, contestant: Contestant) -> Value {
    names::of_side(game, game.slot.map_or(Side::Light, |slot| slot.side(contestant)))
}

/// As it stood during that game or, once that is over, after it. The players keep their order from game to game.
pub fn score(played: &Match, game: &HostedGame) -> Phrase {
    let number = game.slot.map_or(1, |slot| slot.number);
    let [first, second] = [Contestant::First, Contestant::Second].map(|one| played.points(one, number));
    let kind = match game.terms.rules {
        _ if !played.format.vela => "game",
        Rules::Vela => "vela",
        _ => "riatra",
    };
    say!(
        "match-score",
        first = name(game, Contestant::First),
        second = name(game, Contestant::Second),
        score = format!("{first}–{second}"),
        number = played.played_before(number) + 1,
        games = played.format.games,
        kind = kind,
    )
}

/// How the match has ended, or what comes next. Only its latest game tells.
pub fn sequel(played: &Match, game: &HostedGame) -> Option<Phrase> {
    match played.end {
        Some(end) if played.latest().id == game.id => Some(end_line(game, end)),
        _ => played.waits_after(game.id).then(|| next_line(played, game)),
    }
}

fn end_line(game: &HostedGame, MatchEnd { ending, winner }: MatchEnd) -> Phrase {
    match winner {
        Some(winner) => {
            let left = ending == MatchEnding::Left;
            say!("match-won", winner = name(game, winner), loser = name(game, !winner), left = left)
        }
        None => say!("match-undecided", ending = <&str>::from(ending)),
    }
}

fn next_line(played: &Match, last: &HostedGame) -> Phrase {
    let follows_vela = played.format.vela && last.terms.rules == Rules::Vela;
    let starter = name(last, played.next_game().0.light);
    match played.owes_vela() {
        _ if last.outcome().is_some_and(|outcome| !outcome.counts()) => say!("match-again"),
        Some(taker) => say!("match-next-vela", taker = starter, giver = name(last, !taker), again = follows_vela),
        None if follows_vela => say!("match-vela-lifted", taker = names::of_side(last, Side::Light), name = starter),
        None => say!("match-next", name = starter),
    }
}

/// Under a board whose match is between two games.
pub fn buttons(played: &Match, last: &HostedGame) -> Vec<Button> {
    let mut buttons = vec![Button::new(Tone::Go, say!("match-go-on"), Action::NextGame { game: last.stamped() })];
    if played.owes_vela().is_some() {
        let page = Action::Rules { rules: Rules::Standard, topic: Topic::Vela };
        buttons.push(Button::new(Tone::Quiet, say!("match-what-is-vela"), page));
    }
    buttons.push(leave_button(last));
    buttons
}

pub fn leave_button(game: &HostedGame) -> Button {
    Button::new(Tone::Danger, say!("match-leave"), Action::AskToLeaveMatch { game: game.stamped() })
}

pub fn leave_question(going: &Match, latest: &HostedGame, side: Side) -> Message {
    let stakes = latest.stakes();
    let cost = match stakes {
        Stakes::Loss if latest.is_live() => "both",
        _ if going.has_a_result() => "match",
        _ => "nothing",
    };
    let question = say!("match-leave-ask", name = names::of_side(latest, !side), cost = cost);
    Message::confirming(question, Action::LeaveMatch { game: latest.stamped(), stakes })
}
