//! Which command answers which input.

use super::board::OfferAnswer;
use super::caller::Caller;
use super::{
    admin, analyse, board, challenge, draw, from_here, game_option, games, help, hint, leaderboard, learn, line, lobby,
    match_buttons, menu, moves, organiser, play, privacy, profile, puzzle, recap, rematch, reply, resign, review,
    rules, settings, tournament, tournament_create, tournament_result, undo,
};
use crate::app::context::Context;
use crate::app::protocol::{
    Action, ChallengeOptions, Command, Continuation, Effect, Failure, Field, GameOptions, Handled, Input,
    OrganiserCommand, Pressed, ReviewSubject, TournamentCommand,
};
use crate::app::study::hint::HintDetail;
use crate::model::{Course, Preferences, Scope, Stakes, Stamp, User};
use crate::store;
use crate::text::say;

/// What an input needs of the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DatabaseUse {
    Write,
    /// It only reads, and little.
    Read,
    /// It only reads, but perhaps so much that a board should not wait behind it.
    Report,
}

/// An input that is not listed here is taken to write, which is always safe.
pub fn database_use(input: &Input) -> DatabaseUse {
    match input {
        Input::Suggest(Field::Move, _) | Input::Unknown => DatabaseUse::Read,
        Input::Suggest(..) => DatabaseUse::Report,
        Input::Command(command) => match command {
            Command::Leaderboard { .. } | Command::Profile(_) | Command::Games(_) | Command::Lobby => {
                DatabaseUse::Report
            }
            Command::Review(ReviewSubject::File(_)) | Command::Analyse(_) => DatabaseUse::Report,
            Command::Tournament(_, TournamentCommand::Standings | TournamentCommand::Export) => DatabaseUse::Report,
            Command::Organise(OrganiserCommand::Export) => DatabaseUse::Report,
            Command::Board(_) | Command::Resign | Command::Hint => DatabaseUse::Read,
            Command::Rules(_) | Command::Help | Command::Settings | Command::Privacy => DatabaseUse::Read,
            _ => DatabaseUse::Write,
        },
        Input::Press(action, _) => match action {
            Action::Leaderboard { .. } | Action::Games { .. } => DatabaseUse::Report,
            Action::Lobby {} | Action::LobbyPage { .. } | Action::Standings { .. } => DatabaseUse::Report,
            Action::Export {} | Action::ExportBefore { .. } | Action::MatchRecord { .. } => DatabaseUse::Report,
            Action::ServerGamesBefore { .. } => DatabaseUse::Report,
            Action::Flip { .. } | Action::Rules { .. } | Action::AskToErase {} => DatabaseUse::Read,
            Action::Menu { .. } | Action::View { .. } | Action::Pitfall { .. } => DatabaseUse::Read,
            Action::Recap { .. } | Action::RecapStep { .. } | Action::RecapFilm { .. } => DatabaseUse::Read,
            Action::HintStone { .. } | Action::HintTurn { .. } | Action::ExerciseHint { .. } => DatabaseUse::Read,
            Action::AnalyseReview { .. } | Action::PlayFrom { .. } => DatabaseUse::Read,
            Action::ShowTurningPoint { .. } | Action::Compare { .. } => DatabaseUse::Read,
            Action::CompareStep { .. } | Action::PitfallStep { .. } | Action::Line { .. } => DatabaseUse::Read,
            Action::Replay { .. } | Action::ShareReplay { .. } => DatabaseUse::Read,
            Action::Record { .. } | Action::GameRecord { .. } | Action::AskToLeaveMatch { .. } => DatabaseUse::Read,
            _ => DatabaseUse::Write,
        },
    }
}

pub fn handle(cx: &Context, caller: &Caller, input: &Input) -> Handled {
    let has_new_name =
        caller.member.as_ref().is_some_and(|member| !store::people::is_called(member, &caller.user.name));
    let writes = database_use(input) == DatabaseUse::Write;
    if has_new_name && writes {
        note_name(cx, caller.place.scope, caller.user)?;
    }
    let mut effects = match input {
        Input::Command(command) => answer_with_view(run(cx, caller, command)?),
        Input::Press(action, pressed) if is_single_use(action) => {
            press(cx, caller, action, *pressed).map_err(Failure::into_spent)?
        }
        Input::Press(action, pressed) => press(cx, caller, action, *pressed)?,
        Input::Suggest(Field::Move, typed) => moves::suggest(cx, caller, typed)?,
        Input::Suggest(Field::Tournament, typed) => tournament::suggest(cx, caller, typed)?,
        Input::Suggest(field, typed) => game_option::suggest(cx, caller, *field, typed)?,
        Input::Unknown => return Err(say!("unknown-input").into()),
    };
    if has_new_name && !writes {
        let scope = caller.place.scope;
        let user = caller.user.clone();
        effects.push(Effect::Continue(Continuation::new(move |cx| note_name(cx, scope, &user))));
    }
    Ok(effects)
}

fn note_name(cx: &Context, scope: Scope, user: &User) -> Handled {
    if let Some(member) = store::people::find_member(cx.db, scope, user.id)? {
        store::people::rename(cx.db, member.id, &user.name)?;
    }
    Ok(Vec::new())
}

/// A command must be answered with a message. One that leads straight to a board is answered with that.
fn answer_with_view(mut effects: Vec<Effect>) -> Vec<Effect> {
    let first_shown = effects.iter_mut().find(|effect| !matches!(effect, Effect::Run(_)));
    if let Some(effect @ &mut Effect::Show(subject)) = first_shown {
        *effect = Effect::Repost(subject);
    }
    effects
}

/// Whether the button's private message has no use once the button is refused.
fn is_single_use(action: &Action) -> bool {
    matches!(
        action,
        Action::Resign { .. }
            | Action::ResignUnstated { .. }
            | Action::LeaveMatch { .. }
            | Action::TakeBack { .. }
            | Action::MoveInGame { .. }
            | Action::HintStone { .. }
            | Action::HintTurn { .. }
            | Action::Practise { .. }
            | Action::Reveal { .. }
            | Action::PuzzleStone { .. }
            | Action::ExerciseHint { .. }
            | Action::AnalyseGame { .. }
            | Action::Void { .. }
            | Action::Withdraw { .. }
            | Action::CancelTournament { .. }
            | Action::Award { .. }
            | Action::EndSeason { .. }
    )
}

fn starts_another_game(action: &Action) -> bool {
    matches!(
        action,
        Action::Rematch { .. }
            | Action::NextLevel { .. }
            | Action::Play { .. }
            | Action::PlayVela {}
            | Action::Retry { .. }
            | Action::RetryAt { .. }
            | Action::PlayRazanaFrom { .. }
            | Action::ChallengeFrom { .. }
    )
}

fn run(cx: &Context, caller: &Caller, command: &Command) -> Handled {
    match command {
        Command::Challenge(options) => learn::offer_once(cx, caller, challenge::run(cx, caller, options)?),
        &Command::Play { level, options } => learn::offer_once(cx, caller, play::run(cx, caller, level, options)?),
        Command::Move(text) => moves::run(cx, caller, text),
        Command::Reply(options) => reply::run(cx, caller, options),
        Command::Board(player) => board::run(cx, caller, player.as_ref()),
        Command::Resign => resign::run(cx, caller),
        Command::Draw => draw::run(cx, caller, caller.own_game()?),
        Command::Undo => undo::run(cx, caller, caller.own_game()?),
        &Command::Leaderboard { kind, season } => leaderboard::run(cx, caller, kind, season),
        Command::Lobby => lobby::run(cx, caller),
        Command::Profile(player) => profile::run(cx, caller, player.as_ref()),
        Command::Games(player) => games::run(cx, caller, player.as_ref()),
        &Command::Rules(rules) => rules::run(rules),
        Command::Help => help::run(),
        Command::Hint => hint::run(cx, caller),
        Command::Review(subject) => review::run(cx, caller, subject),
        Command::Analyse(options) => analyse::run(cx, caller, options),
        Command::Puzzle => puzzle::run(cx, caller),
        Command::Learn => learn::run(cx, caller, Course::Lesson),
        Command::LearnVela => learn::run(cx, caller, Course::Vela),
        Command::Settings => settings::run(caller),
        Command::Privacy => privacy::run(),
        Command::CreateTournament(options) => tournament_create::run(cx, caller, options),
        &Command::Tournament(id, ref command) => tournament::run(cx, caller, id, command),
        Command::Organise(command) => organiser::run(cx, caller, command),
        Command::Admin(command) => admin::run(cx, caller, *command),
    }
}

fn press(cx: &Context, caller: &Caller, action: &Action, pressed: Pressed) -> Handled {
    if starts_another_game(action) {
        caller.ensure_no_game()?;
    }
    let chosen = caller.preferences;
    match *action {
        Action::Accept { challenge } => challenge::accept(cx, caller, challenge, None, pressed),
        Action::AcceptAs { challenge, colour } => challenge::accept(cx, caller, challenge, Some(colour), pressed),
        Action::Decline { challenge } => challenge::decline(cx, caller, challenge, pressed),

        Action::Move { game, revision, ref gesture } => moves::on_board(cx, caller, game, revision, gesture, pressed),
        Action::MoveInGame { game, revision, ref gesture } => moves::in_game(cx, caller, game, revision, gesture),
        Action::Inert { .. } => Err(say!("stale-button").into()),
        Action::Flip { game } => menu::view(caller, game, None),
        Action::View { game, bottom } => menu::view(caller, game, Some(bottom)),
        Action::MoveInView { game, revision, bottom, ref gesture } => {
            menu::move_in_view(cx, caller, game, revision, bottom, gesture)
        }
        Action::Menu { game, revision } => menu::open(caller, game, revision, pressed),
        Action::MenuItem { game, revision, item } => menu::choose(cx, caller, game, revision, item),
        Action::OwnSide { game, on } => menu::play_from_own_side(cx, caller, game, on),
        Action::Replies { game } => reply::open(cx, caller, game),
        Action::NewReply { game } => reply::begin(cx, caller, game),
        Action::DraftReply { game, draft, ref gesture } => reply::step(cx, caller, game, draft, gesture),
        Action::DropReplies { game, turns } => reply::remove(cx, caller, game, turns),
        Action::Recap { game, turns } => recap::open(caller, game, turns),
        Action::RecapStep { game, turns, step } => recap::step(caller, game, turns, step.index),
        Action::RecapFilm { game, turns } => recap::film(caller, game, turns),
        Action::Resign { game, stakes } => resign::confirm(cx, caller, game, stakes),
        // It may have promised that leaving costs nothing, so it is held to that.
        Action::ResignUnstated { game } => resign::confirm(cx, caller, game, Stakes::Nothing),
        Action::AnswerOffer { game, kind, offer, agrees } => {
            board::answer_offer(cx, caller, game, OfferAnswer { kind, stamp: offer, agrees }, pressed)
        }
        Action::Answer { game, kind, agrees } => {
            board::answer_offer(cx, caller, game, OfferAnswer { kind, stamp: Stamp::NONE, agrees }, pressed)
        }
        Action::TakeBack { game, turn } => undo::confirm(cx, caller, game, turn),
        Action::Rematch { game } => rematch::press(cx, caller, game),
        Action::NextLevel { game } => rematch::next_level(cx, caller, game),
        Action::NextGame { game } => match_buttons::next_game(cx, caller, game),
        Action::AskToLeaveMatch { game } => match_buttons::ask_to_leave(cx, caller, game),
        Action::LeaveMatch { game, stakes } => match_buttons::leave(cx, caller, game, stakes),
        Action::MatchRecord { game } => match_buttons::record(cx, caller, game),
        Action::Play { level } => play::run(cx, caller, Some(level), GameOptions::default()),

        Action::PlayVela {} => play::first_vela(cx, caller),
        Action::Join { tournament } => tournament::join(cx, caller, tournament, pressed),
        Action::AskToWithdraw { tournament } => tournament::leave(cx, caller, tournament, pressed),
        Action::Withdraw { tournament } => tournament::withdraw(cx, caller, tournament),
        Action::Standings { tournament, page } => tournament::turn_to(cx, caller, tournament, page),
        Action::CancelTournament { tournament } => tournament::cancel(cx, caller, tournament),
        Action::Award { game, side, ruling } => tournament_result::confirm(cx, caller, game, side, ruling),
        Action::ServerGamesBefore { game } => organiser::export(cx, caller, Some(game)),
        Action::Lobby {} => lobby::run(cx, caller),
        Action::LobbyPage { section, page } => lobby::turn_to(cx, caller, section, page),
        Action::Lookout { on } => lobby::set_pings(cx, caller, on),
        Action::Seek {} => challenge::run(cx, caller, &ChallengeOptions::default()),
        Action::Leaderboard { kind, season, page } => leaderboard::turn_to(cx, caller, kind, season, page),
        Action::Games { member, page } => games::turn_to(cx, caller, member, page),

        Action::Switch { switch, on } => settings::save(cx, caller, chosen.with(switch, on)),
        Action::Language { language } => settings::save(cx, caller, Preferences { language: Some(language), ..chosen }),
        Action::AutomaticLanguage {} => settings::save(cx, caller, Preferences { language: None, ..chosen }),
        Action::Favourite { colour } => settings::save(cx, caller, Preferences { colour: Some(colour), ..chosen }),
        Action::NoFavourite {} => settings::save(cx, caller, Preferences { colour: None, ..chosen }),

        Action::Export {} => privacy::export(cx, caller, None),
        Action::ExportBefore { game } => privacy::export(cx, caller, Some(game)),
        Action::AskToErase {} => privacy::ask_to_erase(),
        Action::Erase {} => privacy::erase(cx, caller),

        Action::Void { game } => admin::void(cx, caller, game),
        Action::EndSeason { season } => admin::end_season(cx, caller, season),

        Action::Learn {} => learn::run(cx, caller, Course::Lesson),
        Action::Stage { number } => learn::go_to(cx, caller, Course::Lesson, number),
        Action::VelaStage { number } => learn::go_to(cx, caller, Course::Vela, number),
        Action::Pitfall { number } => learn::show_pitfall(number, None),
        Action::PitfallStep { number, step } => learn::show_pitfall(number, Some(step.index)),
        Action::DailyPuzzle { day } => puzzle::of_day(cx, caller, day),
        Action::Puzzle {} => puzzle::run(cx, caller),
        Action::Practise { exercise, revision, ref gesture } => {
            moves::in_exercise(cx, caller, exercise, revision, gesture)
        }
        Action::Reveal { exercise } => puzzle::reveal(cx, caller, exercise),
        Action::ExerciseHint { exercise } => hint::in_exercise(cx, caller, exercise),
        Action::PuzzleStone { exercise, revision } => puzzle::show_stone(cx, caller, exercise, revision),
        Action::HintStone { game, revision } => hint::press(cx, caller, game, revision, HintDetail::Stone),
        Action::HintTurn { game, revision } => hint::press(cx, caller, game, revision, HintDetail::Turn),
        Action::Line { line, step } => line::step(cx, caller, line, step.index),
        Action::Rules { rules, topic } => rules::turn_to(rules, topic),

        Action::Review { game } => review::of_board(cx, caller, game),
        Action::ShowTurningPoint { review, index } => review::show_turning_point(cx, caller, review, index),
        Action::Compare { review, index, better } => review::compare(cx, caller, review, index, better, 0),
        Action::CompareStep { review, index, better, step } => {
            review::compare(cx, caller, review, index, better, step.index)
        }
        Action::Replay { review } => review::replay(cx, caller, review),
        Action::Record { review } => review::record(cx, caller, review),
        Action::GameRecord { game } => review::record_of_game(caller, game),
        Action::Retry { review } => review::retry(cx, caller, review, None),
        Action::RetryAt { review, index } => review::retry(cx, caller, review, Some(index)),
        Action::Share { review } => review::share(cx, caller, review),
        Action::ShareReplay { review } => review::share_replay(cx, caller, review),

        Action::AnalyseGame { game } => analyse::confirm(cx, caller, game),
        Action::AnalyseReview { review } => analyse::of_review(cx, caller, review),
        Action::Leap { analysis, leap } => analyse::leap(cx, caller, analysis, leap, pressed),
        Action::Try { analysis, revision, ref gesture } => {
            analyse::try_step(cx, caller, analysis, revision, gesture, pressed)
        }
        Action::FollowLine { analysis, revision, index } => {
            analyse::follow(cx, caller, analysis, revision, index, pressed)
        }
        Action::AnalysisItem { analysis, item } => analyse::choose(cx, caller, analysis, item),
        Action::PlayFrom { setup, side } => from_here::offer(cx, caller, setup, side),
        Action::PlayRazanaFrom { setup, side, level } => from_here::with_razana(cx, caller, setup, side, level),
        Action::ChallengeFrom { setup, side } => from_here::with_a_friend(cx, caller, setup, side),
    }
}
