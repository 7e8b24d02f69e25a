//! Which use case answers which input.

use super::{Action, Call, Command, Handled, Input};
use super::{boards, challenge, help, leaderboard, moves, razana, resign, rulebook, suggest};
use crate::model::MessageId;
use crate::text::say;

pub fn route(call: &Call, input: &Input) -> Handled {
    match input {
        Input::Command(command) => run(call, command),
        Input::Press { action, on } => press(call, action, *on),
        Input::Suggest(typed) => suggest::suggest(call, typed),
        Input::Unknown => Err(say!("unknown-input").into()),
    }
}

fn run(call: &Call, command: &Command) -> Handled {
    match *command {
        Command::Challenge { ref opponent, rules, colour } => {
            challenge::offer(call, opponent, rules, colour)
        }
        Command::Play { level, rules, colour } => razana::start(call, level, rules, colour),
        Command::Move(ref text) => moves::typed(call, text),
        Command::Board(ref player) => boards::repost(call, player.as_ref()),
        Command::Resign => resign::ask(call),
        Command::Leaderboard => leaderboard::show(call),
        Command::Rules(rules) => rulebook::open(rules),
        Command::Help => help::show(),
    }
}

fn press(call: &Call, action: &Action, on: Option<MessageId>) -> Handled {
    match *action {
        Action::Accept { challenge } => challenge::accept(call, challenge, None, on),
        Action::AcceptAs { challenge, colour } => {
            challenge::accept(call, challenge, Some(colour), on)
        }
        Action::Decline { challenge } => challenge::decline(call, challenge),
        Action::Move { game, revision, ref gesture } => {
            moves::pressed(call, game, revision, gesture, on)
        }
        Action::Flip { game } => boards::flipped(call, game),
        Action::Resign { game } => resign::confirm(call, game),
        Action::Rules { rules, topic } => rulebook::turn_to(rules, topic),
    }
}
