//! `/hint`: first the stone, then the turn and the reason.

use crate::app::{Action, Button, Call, Effect, Failure, Handled, Job, JobKind, Message, Tone, moves, view};
use crate::engine::{Advice, Chances, Limits, SearchRequest};
use crate::model::{GameId, Match, Revision};
use crate::render::Scene;
use crate::rules::Chain;
use crate::text::{Phrase, say};

/// For each of three searches. Without a clock, so that asking twice gives the same turn.
const NODES: u64 = 150_000;

#[derive(Clone, Copy)]
enum Detail {
    Stone,
    Turn,
}

pub fn ask(call: &Call) -> Handled {
    let job = job(call, call.own_game()?, Detail::Stone)?;
    Ok(vec![Effect::Whisper(say!("razana-thinking").into()), Effect::Think(job)])
}

pub fn tell(call: &Call, id: GameId, revision: Revision) -> Handled {
    let game = call.game(id)?;
    if game.revision != revision {
        return Err(say!("hint-stale").into());
    }
    Ok(vec![Effect::Think(job(call, game, Detail::Turn)?)])
}

fn job(call: &Call, game: Match, detail: Detail) -> Result<Job, Failure> {
    if game.terms.rated {
        return Err(say!("hint-rated").into());
    }
    moves::ensure_turn(call, &game)?;
    call.db.mark_assisted(game.id)?;
    Ok(Job::new(
        JobKind::Advice(call.caller.user),
        move |thinker| {
            let limits = Limits { stop: Some(thinker.stop), ..Limits::nodes(NODES) };
            let request =
                SearchRequest { candidates: game.game().chain().endings(), ..SearchRequest::best(game.game(), limits) };
            message(&game, thinker.engine.advise(request)?, detail)
        },
        |_, message| Ok(vec![Effect::Rewrite(message.ok_or(say!("hint-stale"))?)]),
    ))
}

fn message(game: &Match, advice: Advice, detail: Detail) -> Option<Message> {
    let so_far = game.game().chain();
    let turn = so_far.leading_to(advice.best)?;
    // In mid-chain the stone is no secret.
    if let (Detail::Stone, None) = (detail, so_far.head()) {
        let stone = turn.played().first()?.step.from;
        let scene = Scene {
            ringed: stone.into(),
            colours: game.colours(),
            view: game.view(),
            ..Scene::of_position(so_far.start())
        };
        let more = Button::new(Tone::Main, say!("hint-more"), Action::Hint { game: game.id, revision: game.revision });
        let lines = [say!("hint-stone", stone = stone)].into_iter().chain(game.razana().map(|_| say!("hint-cost")));
        return Some(Message::of(lines).picture(view::in_play(scene)).buttons([more]));
    }
    let scene = Scene { colours: game.colours(), view: game.view(), to_move: None, ..Scene::of_turn(&turn) };
    let lines =
        [say!("hint-turn", turn = turn.turn(), stops = !turn.is_complete()), exchange(&turn, advice), outlook(advice)];
    Some(Message::of(lines).picture(view::captioned(scene, say!("caption-hint"))))
}

/// What the turn takes, and what the best reply takes back.
fn exchange(turn: &Chain, advice: Advice) -> Phrase {
    let loses = advice.reply.map_or(0, |reply| advice.best.opponent.len() - reply.mover.len());
    match (turn.captured().len(), loses) {
        (0, 0) => say!("hint-safe"),
        (0, _) => say!("hint-gives", loses = loses),
        (takes, 0) => say!("hint-takes", takes = takes),
        (takes, _) => say!("hint-trades", takes = takes, loses = loses, fewer = loses < takes),
    }
}

/// How it compares with the other turns.
fn outlook(advice: Advice) -> Phrase {
    let Some(Chances(other)) = advice.runner_up.map(Chances::from) else {
        return say!("hint-forced");
    };
    match Chances::from(advice.score).0 {
        50.0.. if advice.score.is_decisive() => say!("hint-wins"),
        75.0.. if other < 60.0 => say!("hint-only-win"),
        40.0..60.0 if other < 25.0 => say!("hint-only-draw"),
        ..25.0 => say!("hint-resists"),
        best => {
            say!("hint-chances", best = best.round() as u32, other = other.min(best).round() as u32)
        }
    }
}
