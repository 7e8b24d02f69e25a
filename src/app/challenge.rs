//! `/challenge`, and the answers to one.

use super::{Call, Effect, Failure, Handled, Message, Opponent, boards, history, lifecycle, razana, view};
use crate::model::{Challenge, ChallengeId, Colour, Member, MessageId, Pace, Player, Seat, Seconds, Terms};
use crate::rules::{Game, Position, Rules};
use crate::text::say;

/// Challenging the same person again within this span pings nobody.
pub const ONE_PING_IN: Seconds = Seconds::hours(24);
/// From one person in one server.
const MOST_OPEN_CHALLENGES: usize = 20;

/// The options of `/challenge`.
#[derive(Clone, Debug, Default)]
pub struct Proposal {
    pub opponent: Opponent,
    pub rules: Rules,
    pub colour: Option<Colour>,
    pub pace: Pace,
    pub rated: Option<bool>,
}

pub fn offer(call: &Call, &Proposal { ref opponent, rules, colour, pace, rated }: &Proposal) -> Handled {
    let opponent = match opponent {
        Opponent::Razana => return razana::start(call, None, rules, colour),
        _ if call.place.has_bot && !call.place.is_in_server() => {
            return Err(say!("challenge-alone").into());
        }
        Opponent::OtherBot => return Err(say!("challenge-bot").into()),
        Opponent::Person(person) if person.user == call.caller.user => {
            return Err(say!("challenge-self").into());
        }
        Opponent::Person(person) => Some(call.db.enrol(call.place.server, person)?),
        Opponent::Anyone => None,
    };
    let can_be_rated = call.place.has_bot && rules != Rules::Dimy;
    if rated == Some(true) && !can_be_rated {
        return Err(say!("cannot-be-rated").into());
    }
    let terms = Terms { rules, pace, rated: rated.unwrap_or(can_be_rated) };
    issue(call, draft(call, opponent, terms, colour.or(call.preferences.colour), None)?)
}

pub fn draft(
    call: &Call,
    opponent: Option<Member>,
    terms: Terms,
    colour: Option<Colour>,
    opponent_colour: Option<Colour>,
) -> Result<Challenge, Failure> {
    lifecycle::ensure_can_start(call)?;
    let (id, expires_at) = (ChallengeId::default(), call.now + terms.pace.challenge_lasts());
    Ok(Challenge {
        id,
        place: call.place,
        challenger: call.enrol()?,
        opponent,
        colour,
        opponent_colour,
        terms,
        expires_at,
    })
}

/// The same offer, if it has been made already and is still open.
pub fn standing_copy(call: &Call, offer: &Challenge) -> Result<Option<Challenge>, Failure> {
    let same =
        |earlier: &Challenge| Challenge { id: offer.id, expires_at: offer.expires_at, ..earlier.clone() } == *offer;
    Ok(call.db.open_challenges_by(offer.challenger.id, call.now)?.into_iter().find(same))
}

pub fn issue(call: &Call, mut offer: Challenge) -> Handled {
    let (mut ping, mut score) = (None, None);
    if let Some(opponent) = &offer.opponent {
        // Two people who challenge each other on the same terms have agreed.
        let mirrors = |theirs: &Challenge| {
            let colours_fit = offer.opponent_colour.is_none_or(|colour| theirs.colour == Some(colour));
            (theirs.place, theirs.terms, theirs.opponent.as_ref())
                == (offer.place, offer.terms, Some(&offer.challenger))
                && colours_fit
        };
        if let Some(theirs) = call.db.open_challenges_by(opponent.id, call.now)?.into_iter().find(mirrors) {
            return accept(call, theirs.id, offer.colour, None);
        }
        if !call.db.preferences(opponent.person.user)?.challenges {
            return Err(say!("challenge-unwelcome", name = &opponent.person).into());
        }
        if !call.db.has_challenged_since(offer.challenger.id, opponent.id, call.now - ONE_PING_IN)? {
            ping = boards::pingable(call, opponent)?;
        }
        score = history::running_score(call, &offer.challenger, &Player::Member(opponent.clone()))?;
    }
    // A repeat keeps its id, so that every copy's buttons work.
    match standing_copy(call, &offer)? {
        Some(earlier) => offer = earlier,
        None if call.db.open_challenges_by(offer.challenger.id, call.now)?.len() >= MOST_OPEN_CHALLENGES => {
            return Err(say!("too-many-challenges", most = MOST_OPEN_CHALLENGES).into());
        }
        None => offer.id = call.db.add_challenge(&offer, call.now)?,
    }
    Ok(vec![call.post(Message { ping, ..view::invitation(&offer, score) })])
}

fn open(call: &Call, id: ChallengeId) -> Result<Challenge, Failure> {
    let challenge =
        call.db.open_challenge(id, call.now)?.filter(|challenge| challenge.place.channel == call.place.channel);
    Ok(challenge.ok_or(say!("challenge-closed"))?)
}

pub fn accept(call: &Call, id: ChallengeId, colour: Option<Colour>, on: Option<MessageId>) -> Handled {
    let (challenge, caller) = (open(call, id)?, call.enrol()?);
    if challenge.challenger.id == caller.id {
        return Err(say!("challenge-own").into());
    }
    if let Some(invited) = challenge.opponent.filter(|invited| invited.id != caller.id) {
        return Err(say!("challenge-for-other", name = &invited.person).into());
    }
    let colour = challenge.opponent_colour.or(colour).or(call.preferences.colour);
    let either = if call.rng().bool() { Colour::Ivory } else { Colour::Onyx };
    let theirs = challenge.colour.or(colour.map(Colour::rival)).unwrap_or(either);
    let own = colour.filter(|&own| own != theirs).unwrap_or(theirs.rival());
    call.db.delete_accepted_challenge(id, challenge.challenger.id, caller.id)?;
    let seats = lifecycle::seat(
        Seat::new(Player::Member(challenge.challenger), theirs),
        Seat::new(Player::Member(caller), own),
    );
    lifecycle::begin(call, challenge.terms, seats, Game::new(Position::start(challenge.terms.rules)), on)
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
    Ok(vec![Effect::Rewrite(call.in_public(line.into()))])
}
