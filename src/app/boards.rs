//! Keeping each channel's view of its games up to date.

use super::{Call, Cx, Effect, Handled, Message, Reply, lifecycle, view};
use crate::model::{ChannelId, GameId, Language, Person, Shown};
use crate::store::StoreError;
use crate::text::say;

/// A game's board, beside what the channel last saw of it.
pub struct BoardPost {
    pub channel: ChannelId,
    pub language: Language,
    pub board: Message,
    /// Whether it must come as a new message, since an edit notifies nobody.
    pub is_news: bool,
    pub is_over: bool,
    /// What the earlier message shrinks to if a new one is posted.
    pub record: Message,
    pub earlier: Shown,
    /// To be stored, with its message, once the board has been shown.
    pub shown: Shown,
}

impl BoardPost {
    pub fn is_already_shown(&self) -> bool {
        self.earlier.revision == self.shown.revision
    }
}

pub fn post(cx: &Cx, id: GameId) -> Result<Option<BoardPost>, StoreError> {
    Ok(cx.db.game(id)?.map(|game| {
        let is_news = game.shown.revision < game.news;
        BoardPost {
            channel: game.place.channel,
            language: game.language,
            board: view::board(&game, is_news),
            is_news,
            is_over: game.outcome.is_some(),
            record: view::record(&game),
            earlier: game.shown,
            shown: Shown {
                revision: game.revision,
                turns: game.game().turns().len(),
                ..game.shown
            },
        }
    }))
}

/// `/board`: the named player's game, else the caller's, else the only one in the channel.
pub fn repost(call: &Call, player: Option<&Person>) -> Handled {
    let found = call.db.live_game_of(player.unwrap_or(call.caller).user, call.place)?;
    let game = match (found, player, &call.db.live_games_in(call.place.channel)?[..]) {
        (Some(game), ..) => game,
        (None, Some(player), _) => return Err(say!("player-has-no-game", name = player).into()),
        (None, None, []) => return Err(say!("no-game").into()),
        (None, None, [only]) => call.game(*only)?,
        (None, None, _) => return Err(say!("which-game").into()),
    };
    Ok(lifecycle::show(call, &game))
}

pub fn flipped(call: &Call, id: GameId) -> Handled {
    let game = call.game(id)?;
    Ok(vec![Effect::Whisper(
        Message::from(say!("flipped")).picture(view::picture(&game, !game.view())),
    )])
}

pub fn resume(cx: &Cx) -> Result<Vec<Reply>, StoreError> {
    let mut replies = Vec::new();
    for id in cx.db.games_to_resume()? {
        match cx.db.game(id) {
            Ok(game) => replies.extend(game.map(|game| Reply {
                language: game.language,
                effects: lifecycle::show(cx, &game),
            })),
            Err(error) => {
                tracing::error!("game {id} cannot be read, and is left as it is: {error}")
            }
        }
    }
    Ok(replies)
}
