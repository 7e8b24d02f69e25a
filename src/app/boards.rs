//! Keeping each channel's view of its games up to date.

use super::{Call, Cx, Effect, Handled, Message, Reader, history, lifecycle, view};
use crate::model::{GameId, Match, Member, MessageId, Person, Place, Shown, UserId};
use crate::rules::{Ending, Side};
use crate::store::StoreError;
use crate::text::say;

/// A game's board, beside what the channel last saw of it.
pub struct BoardPost {
    pub place: Place,
    pub board: Message,
    pub urgency: Urgency,
    pub is_over: bool,
    /// What the earlier message shrinks to if a new one is posted.
    pub record: Message,
    pub earlier: Option<MessageId>,
    /// To be stored, with its message, once the board has been shown.
    pub shown: Shown,
}

/// How far to go to show a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// The channel has seen it.
    Seen,
    /// Worth an edit, but not a new message.
    Quiet,
    /// An edit or, failing that, a new message.
    Edit,
    /// A new message, since an edit notifies nobody.
    News,
}

pub fn pingable(cx: &Cx, member: &Member) -> Result<Option<UserId>, StoreError> {
    Ok(cx.db.preferences(member.person.user)?.pings.then_some(member.person.user))
}

/// A board is in the server's language, else that of whoever began the game, and is text if the
/// person who must read it next prefers that.
pub fn reader(cx: &Cx, game: &Match) -> Result<Reader, StoreError> {
    let next = game.member(game.to_move()).or(game.member(!game.to_move()));
    let text_board =
        next.map_or(Ok(false), |member| cx.db.preferences(member.person.user).map(|chosen| chosen.text_board))?;
    Ok(Reader { language: cx.db.server_language(game.place.server)?.unwrap_or(game.language), text_board })
}

fn urgency(game: &Match) -> Urgency {
    let abandoned = game.outcome.is_some_and(|outcome| outcome.ending == Ending::Abandoned);
    if game.shown.revision < game.news {
        Urgency::News
    } else if game.shown.revision < game.revision {
        if abandoned { Urgency::Quiet } else { Urgency::Edit }
    } else if game.shown.deadline != game.clock.deadline && game.has_clock() {
        Urgency::Quiet
    } else {
        Urgency::Seen
    }
}

pub fn post(cx: &Cx, id: GameId) -> Result<Option<BoardPost>, StoreError> {
    let Some(game) = cx.db.game(id)? else { return Ok(None) };
    let (urgency, reader) = (urgency(&game), Some(reader(cx, &game)?));
    let concerned = game.member(game.concerned()).filter(|_| urgency == Urgency::News);
    let ping = concerned.map_or(Ok(None), |member| pingable(cx, member))?;
    let seated = Side::BOTH.into_iter().find_map(|side| Some((game.member(side)?, &game.seats[!side].player)));
    let score = match seated {
        Some((member, opponent)) if game.outcome.is_some() || !game.both_have_moved() => {
            history::running_score(cx, member, opponent)?
        }
        _ => None,
    };
    Ok(Some(BoardPost {
        place: game.place,
        board: Message { reader, ..view::board(&game, ping, score) },
        urgency,
        is_over: game.outcome.is_some(),
        record: Message { reader, ..view::record(&game) },
        earlier: game.shown.message,
        shown: game.as_shown_in(game.shown.message),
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
    Ok(vec![Effect::Whisper(Message::from(say!("flipped")).picture(view::picture(&game, !game.view())))])
}

pub fn refresh(cx: &Cx, id: GameId) -> Handled {
    let is_undone = |game: &Match| urgency(game) != Urgency::Seen || game.awaits_razana().is_some();
    Ok(cx.db.game(id)?.filter(is_undone).map(|game| lifecycle::show(cx, &game)).unwrap_or_default())
}
