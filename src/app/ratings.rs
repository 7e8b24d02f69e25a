//! What a result does to the ratings.

use skillratings::Outcomes;

use super::Cx;
use crate::model::{Match, RatingChange, Seconds, Standing};
use crate::rules::{BySide, Ending, Outcome, Side};
use crate::store::StoreError;

pub fn settle(cx: &Cx, game: &mut Match, outcome: Outcome) -> Result<(), StoreError> {
    let (Some(light), Some(dark)) = (game.member(Side::Light), game.member(Side::Dark)) else {
        return Ok(());
    };
    if !game.terms.rated || outcome.ending == Ending::Void {
        return Ok(());
    }
    let members = BySide { light: light.id, dark: dark.id };
    let standings =
        BySide { light: cx.db.standing(members.light)?, dark: cx.db.standing(members.dark)? };
    let meetings = cx.db.rated_meetings(members.light, members.dark)?;
    let today = meetings.iter().filter(|&&ended| cx.now - ended < Seconds::days(1)).count();
    let weight = 0.5_f64.powi(today as i32);
    for side in Side::BOTH {
        let result = match outcome.winner {
            None => Outcomes::DRAW,
            Some(winner) if winner == side => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
        };
        let (own, before) = (standings[side], standings[side].rating_at(cx.now));
        let after = before.after_game(standings[!side].rating_at(cx.now), result, weight);
        let opponents = own.opponents + u32::from(meetings.is_empty());
        let standing =
            Standing { rating: after, games: own.games + 1, opponents, last_played: cx.now };
        cx.db.save_standing(game.place.server, members[side], &standing)?;
        game.seats[side].rating = Some(RatingChange { before, after });
    }
    Ok(())
}
