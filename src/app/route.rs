//! Which use case answers which input.

use super::*;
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
        Command::Challenge(ref proposal) => challenge::offer(call, proposal),
        Command::Play { level, rules, colour } => razana::start(call, level, rules, colour),
        Command::Move(ref text) => moves::typed(call, text),
        Command::Board(ref player) => boards::repost(call, player.as_ref()),
        Command::Resign => resign::ask(call),
        Command::Draw => offers::draw(call),
        Command::Undo => offers::undo(call),
        Command::Leaderboard { table, season } => leaderboard::show(call, table, season),
        Command::Profile(ref player) => profile::show(call, player.as_ref()),
        Command::Games(ref player) => history::show(call, player.as_ref()),
        Command::Rules(rules) => rulebook::open(rules),
        Command::Help => help::show(),
        Command::Settings => settings::show(call),
        Command::Privacy => privacy::show(),
        Command::Admin(command) => admin::run(call, command),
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
        Action::Answer { game, favour, agrees } => offers::answer(call, game, favour, agrees),
        Action::Rematch { game } => rematch::press(call, game),
        Action::Rules { rules, topic } => rulebook::turn_to(rules, topic),
        Action::Leaderboard { table, season, page } => {
            leaderboard::turn_to(call, table, season, page, on.is_some())
        }
        Action::Games { member, page } => history::turn_to(call, member, page),
        Action::Switch { switch, on } => settings::change(call, |chosen| *switch.of(chosen) = on),
        Action::Language { language } => {
            settings::change(call, |chosen| chosen.language = Some(language))
        }
        Action::AutomaticLanguage {} => settings::change(call, |chosen| chosen.language = None),
        Action::Favourite { colour } => {
            settings::change(call, |chosen| chosen.colour = Some(colour))
        }
        Action::NoFavourite {} => settings::change(call, |chosen| chosen.colour = None),
        Action::Export {} => privacy::export(call),
        Action::AskToErase {} => privacy::ask_to_erase(),
        Action::Erase {} => privacy::erase(call),
        Action::Void { game } => admin::void(call, game),
        Action::EndSeason { season } => admin::end_season(call, season),
    }
}
