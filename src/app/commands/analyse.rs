//! `/analyse`, and the buttons under its board. Anybody in the channel may press them.

use super::caller::Caller;
use super::{confirm, pressed, review};
use crate::app::context::Context;
use crate::app::games::access;
use crate::app::pasted;
use crate::app::protocol::{Action, AnalysisItem, AnalysisOptions, Continuation, Effect, Handled, Pressed};
use crate::app::study::analysis::{self, Material};
use crate::app::study::analysis_source;
use crate::app::view;
use crate::app::view::analysis::Counsel;
use crate::model::{
    Analysis, AnalysisId, GameId, Gesture, HostedGame, Leap, LinePurpose, ReviewId, Revision, Seconds, ShownLine,
    Stamped, ViewSubject,
};
use crate::rules::Side;
use crate::store::{self, StoreError};
use crate::text::say;

/// `/move` reaches a board that was touched within this span. Its buttons work for as long as it is kept.
const STILL_ANALYSING: Seconds = Seconds::hours(1);
const TURNS_RECAPPED: usize = 2;

pub fn run(cx: &Context, caller: &Caller, options: &AnalysisOptions) -> Handled {
    caller.ensure_game_channel()?;
    if let Some(id) = options.game.filter(|_| options.record.is_none()) {
        if options.position.is_some() || options.moves.is_some() {
            return Err(say!("analysis-one-source").into());
        }
        return of_game(caller, &access::by_number(cx.db, caller.viewer(), id)?);
    }
    let chosen = analysis_source::read(options)?;
    let mut effects = vec![open_later(caller, chosen.record.game.into())];
    effects.extend(chosen.remark.map(|remark| Effect::Whisper(remark.into())));
    Ok(effects)
}

/// A large file takes a while to read, so the command only reads, and the board is opened afterwards.
fn open_later(caller: &Caller, material: Material) -> Effect {
    let Caller { place, public_language, .. } = *caller;
    let user = caller.user.id;
    Effect::Continue(Continuation::new(move |cx| {
        analysis::open(cx, store::people::find_or_add(cx.db, user)?, place, public_language, material)
    }))
}

/// Asks first if it would cost the caller a level.
fn of_game(caller: &Caller, game: &HostedGame) -> Handled {
    access::ensure_showable(game, caller.viewer(), caller.place)?;
    let side = game.side_of(caller.user.id);
    if game.is_live() && game.is_competitive() {
        return Err(say!("analysis-rated").into());
    }
    if let Some(level) = game.level_at_stake().filter(|_| game.is_live()) {
        side.ok_or(say!("analysis-level-at-stake"))?;
        return confirm::ask(
            say!("analysis-ask", level = level.number()),
            Action::AnalyseGame { game: game.stamped() },
        );
    }
    let material = Material {
        game: game.play.game.up_to(game.turns().len()),
        source: Some(game.id),
        colours: game.colours(),
        bottom: game.bottom_for(side.unwrap_or(Side::Light)),
    };
    Ok(vec![open_later(caller, material)])
}

pub fn confirm(cx: &Context, caller: &Caller, wanted: Stamped<GameId>) -> Handled {
    caller.ensure_game_channel()?;
    let mut game = caller.game(wanted)?;
    if game.is_live() {
        caller.side_in(&game)?;
        store::games::mark_assisted(cx.db, game.id)?;
        game.assisted = true;
    }
    let mut effects = vec![Effect::Rewrite(say!("being-posted").into())];
    effects.extend(of_game(caller, &game)?);
    Ok(effects)
}

pub fn of_review(cx: &Context, caller: &Caller, id: Stamped<ReviewId>) -> Handled {
    caller.ensure_game_channel()?;
    let review = review::load_to_post(cx, caller, id)?;
    analysis_source::ensure_within_limits(&review.record.game)?;
    let material = Material { colours: review.colours, bottom: review.bottom(), ..review.record.game.into() };
    Ok(vec![open_later(caller, material)])
}

/// The channel's board, if it is in use and the caller has no game here.
pub fn in_reach(cx: &Context, caller: &Caller) -> Result<Option<Analysis>, StoreError> {
    match store::analyses::latest_in(cx.db, caller.place.channel, cx.now - STILL_ANALYSING)? {
        Some(id) if caller.find_own_game()?.is_none() => store::analyses::load(cx.db, id),
        _ => Ok(None),
    }
}

pub fn typed(cx: &Context, board: Analysis, text: &str) -> Handled {
    let gesture = pasted::read(&board.play, board.bottom, text);
    let gesture = gesture.map_err(|misplay| view::refusal::with_example(&board.play, &misplay))?;
    make(cx, board, &gesture)
}

fn make(cx: &Context, mut board: Analysis, gesture: &Gesture) -> Handled {
    if board.play.game.outcome().is_some() {
        return Err(say!("analysis-over").into());
    }
    board.make(gesture).map_err(|misplay| view::refusal::with_example(&board.play, &misplay))?;
    analysis::publish(cx, board)
}

pub fn leap(cx: &Context, caller: &Caller, wanted: Stamped<AnalysisId>, leap: Leap, pressed: Pressed) -> Handled {
    let mut board = analysis::by_button(cx.db, caller.place.channel, wanted)?;
    board.leap(leap);
    pressed::on_view(cx, caller, ViewSubject::Analysis(board.id), pressed, || analysis::publish(cx, board))
}

pub fn try_step(
    cx: &Context,
    caller: &Caller,
    wanted: Stamped<AnalysisId>,
    revision: Revision,
    gesture: &Gesture,
    pressed: Pressed,
) -> Handled {
    at_revision(cx, caller, wanted, revision, pressed, |board| make(cx, board, gesture))
}

pub fn follow(
    cx: &Context,
    caller: &Caller,
    wanted: Stamped<AnalysisId>,
    revision: Revision,
    index: u8,
    pressed: Pressed,
) -> Handled {
    at_revision(cx, caller, wanted, revision, pressed, |mut board| {
        let Counsel::Given { evaluation, .. } = analysis::counsel(cx.db, &board)? else {
            return Err(say!("no-advice").into());
        };
        board.follow(&evaluation.lines.get(usize::from(index)).ok_or(say!("stale-button"))?.turns);
        analysis::publish(cx, board)
    })
}

/// Lets `act` answer a button that was made for one position, if the board is still there.
fn at_revision(
    cx: &Context,
    caller: &Caller,
    wanted: Stamped<AnalysisId>,
    revision: Revision,
    pressed: Pressed,
    act: impl FnOnce(Analysis) -> Handled,
) -> Handled {
    let board = analysis::by_button(cx.db, caller.place.channel, wanted)?;
    let subject = ViewSubject::Analysis(board.id);
    if board.revision != revision {
        return pressed::on_outdated_view(caller, subject, pressed, Err(say!("stale-button").into()));
    }
    pressed::on_view(cx, caller, subject, pressed, || act(board))
}

pub fn choose(cx: &Context, caller: &Caller, wanted: Stamped<AnalysisId>, item: AnalysisItem) -> Handled {
    let mut board = analysis::by_button(cx.db, caller.place.channel, wanted)?;
    match item {
        AnalysisItem::Menu => Ok(vec![Effect::Whisper(view::analysis::menu(&board))]),
        AnalysisItem::Record => Ok(vec![Effect::Whisper(view::record::attached(&board.line.into()))]),
        AnalysisItem::TurnRound => {
            board.bottom = !board.bottom;
            analysis::publish(cx, board)
        }
        AnalysisItem::Recap => {
            board.play.game.turns().last().ok_or(say!("stale-button"))?;
            let turns = board.play.game.since(board.turns_shown().saturating_sub(TURNS_RECAPPED));
            let shown = ShownLine { purpose: LinePurpose::Recap, turns, colours: board.colours, bottom: board.bottom };
            let id = store::lines::add(cx.db, caller.register()?, &shown, cx.new_stamp())?;
            Ok(vec![Effect::Whisper(view::shown_line::step(&shown, id, 0, Vec::new()))])
        }
    }
}
