//! An organiser's act, as it is said in public.

use super::tournament;
use crate::app::protocol::Message;
use crate::model::{Act, Announcement, MemberId};
use crate::rules::{BySide, Side};
use crate::text::Value::{self, Title};
use crate::text::say;

pub fn message<E>(
    Announcement { organiser, act }: Announcement,
    name_of: impl Fn(MemberId) -> Result<Value, E>,
) -> Result<Message, E> {
    let act = match act {
        Act::Started { tournament } => say!("act-started", name = Title(tournament)),
        Act::Cancelled { tournament } => say!("act-cancelled", name = Title(tournament)),
        Act::Withdrew { tournament, player } => {
            say!("act-withdrew", player = name_of(player)?, name = Title(tournament))
        }
        Act::Awarded { tournament, round, player, opponent, ruling } => {
            let names = BySide { light: name_of(player)?, dark: name_of(opponent)? };
            say!(
                "act-awarded",
                name = Title(tournament),
                round = round,
                ruling = tournament::decision_line(ruling.for_side(Side::Light), |side| names[side].clone()),
                one = names.light,
                other = names.dark,
            )
        }
        Act::Barred { player, lift } => say!("act-barred", name = name_of(player)?, lift = lift),
        Act::AddedTime { game, minutes, player: Some(player) } => {
            say!("act-added-time", minutes = minutes, name = name_of(player)?, game = game)
        }
        Act::AddedTime { game, minutes, player: None } => {
            say!("act-added-time-to-both", minutes = minutes, game = game)
        }
        Act::Unvoided { game } => say!("act-unvoided", game = game),
    };
    Ok(say!("organiser-act", name = name_of(organiser)?, act = act).into())
}
