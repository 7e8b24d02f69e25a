//! `/games`, and what past games add up to.

use std::collections::BTreeMap;

use super::{Action, Button, Call, Cx, Effect, Failure, Handled, Message, Tone, view};
use crate::model::{GameId, Member, MemberId, Person, Player, Results};
use crate::rules::Side;
use crate::store::{PastGame, StoreError};
use crate::text::{Phrase, say};

/// With its links, a page of this many lines always fits one message.
const GAMES_ON_A_PAGE: usize = 8;

pub fn on_record(call: &Call, person: &Person) -> Result<Member, Failure> {
    Ok(call.db.find_member(call.place.server, person.user)?.ok_or(say!("no-games-yet", name = person))?)
}

pub fn tally<'a>(games: impl Iterator<Item = &'a PastGame>) -> Results {
    games.fold(Results::default(), |sum, past| match past.won {
        Some(true) => Results { wins: sum.wins + 1, ..sum },
        None => Results { draws: sum.draws + 1, ..sum },
        Some(false) => Results { losses: sum.losses + 1, ..sum },
    })
}

pub fn most_met(games: &[PastGame]) -> Option<MemberId> {
    let mut meetings = BTreeMap::new();
    games.iter().filter_map(|past| past.opponent).for_each(|opponent| *meetings.entry(opponent).or_insert(0) += 1);
    meetings.into_iter().max_by_key(|&(_, count)| count).map(|(opponent, _)| opponent)
}

/// How two players have fared against each other, if they have met.
pub fn running_score(cx: &Cx, member: &Member, opponent: &Player) -> Result<Option<Phrase>, StoreError> {
    let games = cx.db.past_games(member.id)?;
    let wanted = (opponent.member().map(|other| other.id), opponent.level());
    let results @ Results { wins, draws, losses } =
        tally(games.iter().filter(|past| (past.opponent, past.razana) == wanted));
    let line = say!(
        "running-score",
        name = &member.person,
        wins = wins,
        losses = losses,
        other = view::player(opponent),
        draws = draws
    );
    Ok((results != Results::default()).then_some(line))
}

pub fn show(call: &Call, player: Option<&Person>) -> Handled {
    Ok(vec![Effect::Whisper(page(call, &on_record(call, player.unwrap_or(call.caller))?, 0)?)])
}

pub fn turn_to(call: &Call, member: MemberId, number: u32) -> Handled {
    let member = call.db.member(Some(member))?.ok_or(say!("no-such-game"))?;
    Ok(vec![Effect::Rewrite(page(call, &on_record(call, &member.person)?, number.min(u16::MAX.into()) as usize)?)])
}

/// Live games first, then the finished ones from the newest.
fn page(call: &Call, member: &Member, number: usize) -> Result<Message, Failure> {
    let (live, first) = (call.db.live_games_of(member.id)?, number * GAMES_ON_A_PAGE);
    let finished =
        call.db.finished_games_of(member.id, first.saturating_sub(live.len()) as u32, GAMES_ON_A_PAGE as u32 + 1)?;
    let games: Vec<_> = live.into_iter().skip(first).chain(finished).collect();
    let mut lines = vec![say!("games-heading", name = &member.person)];
    for &id in games.iter().take(GAMES_ON_A_PAGE) {
        lines.push(line(call, member, id)?);
    }
    if games.is_empty() {
        lines.push(say!("no-games-yet", name = &member.person));
    }
    let go_to =
        |label, page: usize| Button::new(Tone::Quiet, label, Action::Games { member: member.id, page: page as u32 });
    let previous = number.checked_sub(1).map(|page| go_to(say!("previous"), page));
    let next = (games.len() > GAMES_ON_A_PAGE).then(|| go_to(say!("next"), number + 1));
    Ok(Message::of(lines).buttons(previous.into_iter().chain(next)))
}

fn line(call: &Call, member: &Member, id: GameId) -> Result<Phrase, Failure> {
    let game = call.game(id)?;
    let side = game.side_of(member.person.user).unwrap_or(Side::Light);
    let opponent = view::name(&game, !side);
    let Some((outcome, ended_at)) = game.outcome.zip(game.ended_at) else {
        // Games outside servers are in other people's direct messages, which are theirs alone.
        let may_link = call.place.is_in_server() || game.side_of(call.caller.user).is_some();
        let link = if may_link { view::link(&game) } else { id.into() };
        return Ok(say!("games-live", game = link, name = opponent, mover = view::name(&game, game.to_move())));
    };
    let result = match outcome.winner {
        Some(winner) if winner == side => "won",
        Some(_) => "lost",
        None if outcome.counts() => "drawn",
        None => "void",
    };
    Ok(say!("games-past", game = id, result = result, name = opponent, when = ended_at))
}
