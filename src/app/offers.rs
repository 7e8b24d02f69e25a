//! `/draw` and `/undo`: by consent between people, and at Razana's discretion.

use super::{Call, Cx, Effect, Failure, Handled, Job, JobKind, lifecycle, razana};
use crate::model::{Favour, GameId, Gesture, Match, Offer};
use crate::rules::{Ending, Outcome, Side};
use crate::text::say;

pub fn draw(call: &Call) -> Handled {
    let game = call.own_game()?;
    let side = call.side_in(&game)?;
    if !game.both_have_moved() {
        return Err(say!("draw-too-early").into());
    }
    if game.razana().is_none() || game.open_offer().is_some() {
        return ask(call, game, side, Favour::Draw);
    }
    let (id, turns, so_far) = (game.id, game.game().turns().len(), game.game().clone());
    let job = Job::new(
        JobKind::Advice(call.caller.user),
        move |thinker| razana::stands_better(thinker, &so_far, !side),
        move |cx, better| match cx
            .db
            .game(id)?
            .filter(|game| game.outcome.is_none() && game.game().turns().len() == turns)
        {
            Some(game) if !better => {
                let agreed = Effect::Rewrite(say!("razana-agrees").into());
                Ok([agreed].into_iter().chain(grant(cx, game, side, Favour::Draw)?).collect())
            }
            _ => Ok(vec![Effect::Rewrite(say!("razana-plays-on").into())]),
        },
    );
    Ok(vec![Effect::Whisper(say!("razana-thinking").into()), Effect::Think(job)])
}

pub fn undo(call: &Call) -> Handled {
    let mut game = call.own_game()?;
    let side = call.side_in(&game)?;
    // The steps of one's own unfinished chain need nobody's consent.
    if side == game.to_move() && game.play.make(&Gesture::Back).is_ok() {
        return lifecycle::save(call, game);
    }
    if game.last_turn_of(side).is_none() {
        return Err(say!("undo-nothing").into());
    }
    if game.razana().is_none() {
        return ask(call, game, side, Favour::Takeback);
    }
    game.assisted = true;
    grant(call, game, side, Favour::Takeback)
}

fn ask(call: &Call, mut game: Match, by: Side, favour: Favour) -> Handled {
    match game.offer {
        Some(Offer { by: other, favour: Favour::Draw, open: true }) if other != by && favour == Favour::Draw => {
            return grant(call, game, other, favour);
        }
        // One request a turn, so that asking cannot be used to pester.
        Some(offer) if offer.by == by => return Err(say!("offer-already-made").into()),
        Some(Offer { open: true, .. }) => return Err(say!("offer-answer-first").into()),
        _ => game.offer = Some(Offer { by, favour, open: true }),
    }
    lifecycle::announce(call, game)
}

pub fn answer(call: &Call, id: GameId, favour: Favour, agrees: bool) -> Handled {
    let mut game = call.game(id)?;
    let side = call.side_in(&game)?;
    let offer = game.open_offer().filter(|offer| offer.favour == favour).ok_or(Failure::from(say!("offer-closed")))?;
    if !agrees {
        game.offer = Some(Offer { open: false, ..offer });
        return lifecycle::save(call, game);
    }
    if offer.by == side { Err(say!("offer-own").into()) } else { grant(call, game, offer.by, favour) }
}

fn grant(cx: &Cx, mut game: Match, to: Side, favour: Favour) -> Handled {
    game.offer = None;
    match (favour, game.last_turn_of(to)) {
        (Favour::Draw, _) => lifecycle::finish(cx, game, Outcome::undecided(Ending::Agreement)),
        (Favour::Takeback, None) => Err(say!("undo-nothing").into()),
        (Favour::Takeback, Some(turn)) => {
            game.play.game.truncate(turn);
            game.play.focus = Default::default();
            lifecycle::pass_turn(cx, game)
        }
    }
}
