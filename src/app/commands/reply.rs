//! `/reply`, and the buttons with which a conditional reply is made.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::games::queued_replies;
use crate::app::pasted;
use crate::app::protocol::{Effect, Failure, Handled, ReplyOptions};
use crate::app::view;
use crate::model::{GameId, Gesture, HostedGame, Misplay, Play, QueuedReply, Stamp, Stamped, TurnState};
use crate::rules::{Game, IllegalStep, ParseTurnError, TypedTurn};
use crate::store;
use crate::text::say;

/// What is not typed is asked for on a private board.
pub fn run(cx: &Context, caller: &Caller, options: &ReplyOptions) -> Handled {
    let game = waiting_in(caller, caller.own_game()?)?;
    let mut draft = blank_draft(&game);
    match (&options.condition, &options.reply) {
        (None, None) => return overview(cx, &game),
        (None, Some(_)) => return Err(say!("reply-no-condition").into()),
        (Some(condition), reply) => {
            play_whole_turn(&mut draft, &game, condition, "if")?;
            if let Some(reply) = reply.as_ref().filter(|_| draft.game.outcome().is_none()) {
                play_whole_turn(&mut draft, &game, reply, "then")?;
            }
        }
    }
    go_on(cx, &game, &draft)
}

pub fn open(cx: &Context, caller: &Caller, game: Stamped<GameId>) -> Handled {
    overview(cx, &waiting_in(caller, caller.game(game)?)?)
}

pub fn begin(cx: &Context, caller: &Caller, game: Stamped<GameId>) -> Handled {
    let game = waiting_in(caller, caller.game(game)?)?;
    go_on(cx, &game, &blank_draft(&game))
}

pub fn step(cx: &Context, caller: &Caller, game: Stamped<GameId>, draft: Stamp, gesture: &Gesture) -> Handled {
    let game = waiting_in(caller, caller.game(game)?)?;
    let mut draft = store::queued_replies::draft(cx.db, &game, draft)?.ok_or(say!("reply-outdated"))?;
    draft.make(gesture).map_err(|misplay| view::refusal::reason(&misplay))?;
    go_on(cx, &game, &draft)
}

/// `turns` is how many the game had when the list was shown.
pub fn remove(cx: &Context, caller: &Caller, game: Stamped<GameId>, turns: usize) -> Handled {
    let game = waiting_in(caller, caller.game(game)?)?;
    if turns != game.turns().len() {
        return Err(say!("reply-outdated").into());
    }
    queued_replies::drop_all(cx, &game)?;
    Ok(vec![Effect::Rewrite(view::queued_replies::list(&game, &[]))])
}

fn waiting_in(caller: &Caller, game: HostedGame) -> Result<HostedGame, Failure> {
    queued_replies::ensure_allowed(&game, caller.side_in(&game)?)?;
    Ok(game)
}

fn blank_draft(game: &HostedGame) -> Play {
    Play::new(Game::new(*game.play.game.position()))
}

fn overview(cx: &Context, game: &HostedGame) -> Handled {
    match &queued_replies::of(cx.db, game)?[..] {
        [] => go_on(cx, game, &blank_draft(game)),
        replies => Ok(vec![Effect::Rewrite(view::queued_replies::list(game, replies))]),
    }
}

/// Queues a finished draft, and shows an unfinished one.
fn go_on(cx: &Context, game: &HostedGame, draft: &Play) -> Handled {
    if let Some(reply) = QueuedReply::of(&draft.game) {
        queued_replies::add(cx, game, reply)?;
        return overview(cx, game);
    }
    if draft.game.outcome().is_some() {
        return Err(say!("reply-game-ends").into());
    }
    let stamp = cx.new_stamp();
    store::queued_replies::save_draft(cx.db, game.id, draft, stamp)?;
    Ok(vec![Effect::Rewrite(view::queued_replies::draft(game, draft, stamp))])
}

/// A chain ends where its text does. `option` is named in a refusal.
fn play_whole_turn(draft: &mut Play, game: &HostedGame, text: &str, option: &'static str) -> Result<(), Failure> {
    let mut play = || {
        let gesture = pasted::read(draft, game.bottom(), text)?;
        match (draft.make(&gesture)?, draft.choice()) {
            (TurnState::Passed, _) => Ok(TurnState::Passed),
            (_, Some(slide)) => Err(Misplay::Illegal(IllegalStep::ChooseCapture { from: slide.from, to: slide.to })),
            (_, None) if draft.game.chain().head().is_none() => Err(Misplay::Unreadable(ParseTurnError::NotATurn)),
            (_, None) => draft.make(&Gesture::Move(TypedTurn::STOP)),
        }
    };
    match play() {
        Ok(_) => Ok(()),
        Err(misplay) => Err(say!("reply-refused", option = option, reason = view::refusal::reason(&misplay)).into()),
    }
}
