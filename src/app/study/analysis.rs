//! Opening and changing an analysis board, and having Razana look at its position.

use std::time::Duration;

use super::live::LivePositions;
use crate::app::context::Context;
use crate::app::outbox;
use crate::app::protocol::{Effect, Failure, Handled, JobKind, Worker};
use crate::app::view::analysis::Counsel;
use crate::engine::book::Book;
use crate::engine::{Limits, SearchRequest};
use crate::model::{
    Analysis, AnalysisId, ChannelId, Colour, Evaluation, GameId, Language, PersonId, Place, Play, Revision, Seconds,
    Stamped, Timer, ViewSubject,
};
use crate::rules::{BySide, Game, Position, Side};
use crate::store::{self, Db, StoreError};
use crate::text::say;

const LINES_SHOWN: usize = 3;
/// Nodes and not time, so that a position gets the same advice twice. The time is for the most tangled positions.
const NODES: u64 = 300_000;
const LONGEST_SEARCH: Duration = Duration::from_secs(5);

/// What a board is opened on.
pub struct Material {
    pub game: Game,
    pub source: Option<GameId>,
    pub colours: BySide<Colour>,
    pub bottom: Side,
}

impl From<Game> for Material {
    fn from(game: Game) -> Self {
        Self { game, source: None, colours: Colour::CLASSIC, bottom: Side::Light }
    }
}

/// It opens on the last position.
pub fn open(cx: &Context, opened_by: PersonId, place: Place, language: Language, material: Material) -> Handled {
    let Material { game, source, colours, bottom } = material;
    for &idle in store::analyses::opened_by(cx.db, opened_by)?.iter().skip(Analysis::MOST_FOR_A_PERSON - 1) {
        store::analyses::delete(cx.db, idle)?;
    }
    let analysis = Analysis {
        id: AnalysisId::default(),
        stamp: cx.new_stamp(),
        opened_by,
        place,
        language,
        source,
        colours,
        bottom,
        main_line: game.clone(),
        line: game.clone(),
        play: Play::new(game),
        evaluation: None,
        revision: Revision::default(),
        touched_at: cx.now,
    };
    publish(cx, analysis)
}

/// A board belongs to its channel.
pub fn by_button(db: &Db, channel: ChannelId, wanted: Stamped<AnalysisId>) -> Result<Analysis, Failure> {
    let is_wanted = |found: &Analysis| found.stamp == wanted.stamp && found.place.channel == channel;
    Ok(store::analyses::load(db, wanted.id)?.filter(is_wanted).ok_or(say!(
        "analysis-gone",
        days = Analysis::IDLE_DAYS,
        boards = Analysis::MOST_FOR_A_PERSON
    ))?)
}

/// Stores a change. The board is shown once Razana has looked, or has failed to, so that one edit does for both.
pub fn publish(cx: &Context, mut analysis: Analysis) -> Handled {
    if analysis.line.turns().len() > Analysis::MOST_TURNS {
        return Err(say!("analysis-too-long", most = Analysis::MOST_TURNS).into());
    }
    analysis.touched_at = cx.now;
    let show = save(cx, &mut analysis)?;
    store::timers::set(cx.db, Timer::AnalysisRemoval(analysis.id), cx.now + Seconds::days(Analysis::IDLE_DAYS.into()))?;
    Ok(look(&analysis).into_iter().chain([show]).collect())
}

fn save(cx: &Context, analysis: &mut Analysis) -> Result<Effect, StoreError> {
    analysis.revision = analysis.revision.next(&mut cx.rng());
    analysis.id = store::analyses::save(cx.db, analysis)?;
    outbox::owe_view(cx, ViewSubject::Analysis(analysis.id), analysis.revision)
}

/// Nothing if there is nothing more to know.
fn look(analysis: &Analysis) -> Option<Effect> {
    let id = analysis.id;
    let game = analysis.play.game.clone();
    let is_needed = analysis.evaluation.is_none() && game.outcome().is_none();
    is_needed.then(|| {
        Effect::job(
            JobKind::Analysis(analysis.opened_by),
            move |worker| (evaluate(worker, &game), game),
            move |cx, (evaluation, game)| take_in(cx, id, &game, evaluation),
        )
    })
}

fn evaluate(worker: &mut Worker, game: &Game) -> Option<Evaluation> {
    let limits = Limits { nodes: Some(NODES), time: Some(LONGEST_SEARCH), ..worker.untimed_limits() };
    worker.engine.evaluate(&SearchRequest { lines: LINES_SHOWN, ..SearchRequest::best(game, limits) })
}

/// No other search has run for the board, so if it has moved on meanwhile, the next starts here.
fn take_in(cx: &Context, id: AnalysisId, searched: &Game, evaluation: Option<Evaluation>) -> Handled {
    let Some(mut analysis) = store::analyses::load(cx.db, id)? else { return Ok(Vec::new()) };
    if analysis.play.game.turns() != searched.turns() {
        return Ok(look(&analysis).into_iter().chain([Effect::Show(ViewSubject::Analysis(id))]).collect());
    }
    analysis.evaluation = evaluation;
    Ok(vec![save(cx, &mut analysis)?])
}

/// What may be said of the position now. It is worked out whenever the board is shown, since live games move on.
pub fn counsel(db: &Db, analysis: &Analysis) -> Result<Counsel, StoreError> {
    let live = LivePositions::for_audience(db, analysis.opened_by, analysis.place.scope)?;
    if live.withholds(&analysis.play.game) {
        return Ok(Counsel::Withheld);
    }
    let Some(mut evaluation) = analysis.evaluation.clone() else { return Ok(Counsel::Awaited) };
    for line in &mut evaluation.lines {
        line.turns = live.cut(&line.turns);
    }
    let book = Book::shipped().page(analysis.play.game.position()).map(|page| page.best().value.into());
    Ok(Counsel::Given { evaluation, book })
}

/// Razana's turns would be advice too, and the player's first turn can take her to a live position.
pub fn ensure_playable(db: &Db, person: PersonId, place: Place, position: &Position) -> Result<(), Failure> {
    let game = Game::new(*position);
    if game.outcome().is_some() {
        return Err(say!("game-is-over").into());
    }
    let live = LivePositions::for_audience(db, person, place.scope)?;
    let is_live_itself = live.withholds(&game);
    let live = live.past_the_opening();
    if is_live_itself || position.effects().into_iter().any(|effect| live.withholds(&Game::new(position.after(effect))))
    {
        return Err(say!("no-advice").into());
    }
    Ok(())
}
