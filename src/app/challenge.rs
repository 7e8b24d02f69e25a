//! `/challenge`, and the answers to one.

use strum::VariantArray;

use super::{
    Action, Button, Call, Effect, Failure, Handled, Message, Opponent, Tone, lifecycle, razana,
    view,
};
use crate::model::{Challenge, ChallengeId, Colour, MessageId, Player, Seat, Seconds, Terms};
use crate::rules::{Game, Position, Rules};
use crate::text::{Value, say};

/// Challenging the same person again within this span pings nobody.
const ONE_PING_IN: Seconds = Seconds::hours(24);

pub fn offer(call: &Call, opponent: &Opponent, rules: Rules, colour: Option<Colour>) -> Handled {
    let opponent = match opponent {
        Opponent::Razana => return razana::start(call, None, rules, colour),
        Opponent::OtherBot => return Err(say!("challenge-bot").into()),
        Opponent::Person(person) if person.user == call.caller.user => {
            return Err(say!("challenge-self").into());
        }
        Opponent::Person(person) => Some(call.db.enrol(call.place.server, person)?),
        Opponent::Anyone => None,
    };
    lifecycle::ensure_free(call, call.caller)?;
    let terms = Terms { rules, rated: call.place.is_in_server() && rules != Rules::Dimy };
    let (challenger, target) = (call.enrol()?, opponent.as_ref().map(|member| member.id));
    let repeated = target.map_or(Ok(false), |target| {
        call.db.has_challenged_since(challenger.id, target, call.now - ONE_PING_IN)
    })?;
    let earlier = call.db.open_challenge_between(call.place.channel, challenger.id, target)?;
    let id = earlier.as_ref().map_or_else(ChallengeId::default, |earlier| earlier.id);
    let mut challenge = Challenge { id, place: call.place, challenger, opponent, colour, terms };
    // The same offer keeps its id, so that every copy's buttons work; other terms replace it.
    if earlier.as_ref() != Some(&challenge) {
        call.db.close_challenge(id)?;
        challenge.id = call.db.add_challenge(&challenge, call.now)?;
    }
    let ping = challenge.opponent.as_ref().map(|member| member.person.user).filter(|_| !repeated);
    Ok(vec![Effect::Post(Message { ping, ..invitation(&challenge) })])
}

fn invitation(challenge: &Challenge) -> Message {
    let (id, challenger) = (challenge.id, &challenge.challenger.person);
    let heading = match &challenge.opponent {
        Some(member) => say!(
            "challenge-named",
            challenger = challenger,
            opponent = Value::Mention(member.person.clone())
        ),
        None => say!("challenge-open", challenger = challenger),
    };
    let colour = challenge
        .colour
        .map(|colour| say!("challenge-colour", challenger = challenger, colour = colour));
    let free_colours =
        Colour::VARIANTS.iter().copied().filter(|&colour| Some(colour) != challenge.colour);
    let accept_as = |colour: Colour| {
        (say!("accept-as", colour = colour), Action::AcceptAs { challenge: id, colour })
    };
    Message::of([heading, view::terms(challenge.terms)].into_iter().chain(colour))
        .buttons([
            Button::new(Tone::Go, say!("accept"), Action::Accept { challenge: id }),
            Button::new(Tone::Quiet, say!("decline"), Action::Decline { challenge: id }),
        ])
        .menu(say!("accept-as-prompt"), free_colours.map(accept_as))
}

fn open(call: &Call, id: ChallengeId) -> Result<Challenge, Failure> {
    let challenge = call.db.open_challenge(id)?.filter(|challenge| challenge.place == call.place);
    Ok(challenge.ok_or(say!("challenge-closed"))?)
}

pub fn accept(
    call: &Call,
    id: ChallengeId,
    colour: Option<Colour>,
    on: Option<MessageId>,
) -> Handled {
    let (challenge, caller) = (open(call, id)?, call.enrol()?);
    if challenge.challenger.id == caller.id {
        return Err(say!("challenge-own").into());
    }
    if let Some(invited) = challenge.opponent.filter(|invited| invited.id != caller.id) {
        return Err(say!("challenge-for-other", name = &invited.person).into());
    }
    let either = if call.rng().bool() { Colour::Ivory } else { Colour::Onyx };
    let theirs = challenge.colour.or(colour.map(Colour::rival)).unwrap_or(either);
    let own = colour.filter(|&own| own != theirs).unwrap_or(theirs.rival());
    call.db.delete_challenge(id)?;
    let seats = lifecycle::seat(
        Seat::new(Player::Member(challenge.challenger), theirs),
        Seat::new(Player::Member(caller), own),
    );
    lifecycle::begin(
        call,
        challenge.terms,
        seats,
        Game::new(Position::start(challenge.terms.rules)),
        on,
    )
}

/// The opponent declines, or the challenger withdraws.
pub fn decline(call: &Call, id: ChallengeId) -> Handled {
    let challenge = open(call, id)?;
    let challenger = &challenge.challenger.person;
    let line = match &challenge.opponent {
        _ if challenger.user == call.caller.user => {
            say!("challenge-withdrawn", challenger = challenger)
        }
        Some(invited) if invited.person.user == call.caller.user => {
            say!("challenge-declined", challenger = challenger, opponent = call.caller)
        }
        Some(invited) => return Err(say!("challenge-for-other", name = &invited.person).into()),
        None => return Err(say!("challenge-ignore").into()),
    };
    call.db.close_challenge(id)?;
    Ok(vec![Effect::Rewrite(line.into())])
}
