//! Which use case answers which input.

use super::study::{exercises, hint, lesson, puzzles, review};
use super::*;
use crate::model::MessageId;
use crate::rules::Rules;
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
        Command::Challenge(ref proposal) => lesson::offer_once(call, challenge::offer(call, proposal)?),
        Command::Play { level, rules, colour } => lesson::offer_once(call, razana::start(call, level, rules, colour)?),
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
        Command::Hint => hint::ask(call),
        Command::Review(ref subject) => review::begin(call, subject),
        Command::Puzzle => Ok(vec![Effect::Whisper(puzzles::next(call)?)]),
        Command::Learn => Ok(vec![Effect::Whisper(lesson::resume(call)?)]),
        Command::Settings => settings::show(call),
        Command::Privacy => privacy::show(),
        Command::Admin(command) => admin::run(call, command),
    }
}

fn press(call: &Call, action: &Action, on: Option<MessageId>) -> Handled {
    let accept = |challenge, colour| lesson::offer_once(call, challenge::accept(call, challenge, colour, on)?);
    match *action {
        Action::Accept { challenge } => accept(challenge, None),
        Action::AcceptAs { challenge, colour } => accept(challenge, Some(colour)),
        Action::Decline { challenge } => challenge::decline(call, challenge),
        Action::Move { game, revision, ref gesture } => moves::pressed(call, game, revision, gesture, on),
        Action::Flip { game } => boards::flipped(call, game),
        Action::Resign { game } => resign::confirm(call, game),
        Action::Answer { game, favour, agrees } => offers::answer(call, game, favour, agrees),
        Action::Rematch { game } => rematch::press(call, game),
        Action::Rules { rules, topic } => rulebook::turn_to(rules, topic),
        Action::Leaderboard { table, season, page } => leaderboard::turn_to(call, table, season, page, on.is_some()),
        Action::Games { member, page } => history::turn_to(call, member, page),
        Action::Switch { switch, on } => settings::change(call, |chosen| *switch.of(chosen) = on),
        Action::Language { language } => settings::change(call, |chosen| chosen.language = Some(language)),
        Action::AutomaticLanguage {} => settings::change(call, |chosen| chosen.language = None),
        Action::Favourite { colour } => settings::change(call, |chosen| chosen.colour = Some(colour)),
        Action::NoFavourite {} => settings::change(call, |chosen| chosen.colour = None),
        Action::Play { level } => razana::start(call, Some(level), Rules::Standard, None),
        Action::Learn {} => Ok(vec![Effect::Rewrite(lesson::resume(call)?)]),
        Action::Puzzle {} => Ok(vec![Effect::Rewrite(puzzles::next(call)?)]),
        Action::Practise { exercise, revision, ref gesture } => exercises::pressed(call, exercise, revision, gesture),
        Action::Reveal { exercise } => puzzles::reveal(call, exercise),
        Action::Hint { game, revision } => hint::tell(call, game, revision),
        Action::Review { game } => review::begin(call, &Subject::Game(game)),
        Action::Moment { review, index } => Ok(vec![Effect::Whisper(review::moment(call, review, index, false)?)]),
        Action::Compare { review, index, better } => {
            Ok(vec![Effect::Rewrite(review::moment(call, review, index, better)?)])
        }
        Action::Replay { review } => review::replay(call, review),
        Action::Record { review } => review::record(call, review),
        Action::Retry { review } => review::retry(call, review),
        Action::Export {} => privacy::export(call),
        Action::AskToErase {} => privacy::ask_to_erase(),
        Action::Erase {} => privacy::erase(call),
        Action::Void { game } => admin::void(call, game),
        Action::EndSeason { season } => admin::end_season(call, season),
    }
}
