//! The private board on which a reply is made, and the list of those that are queued.

use super::choices::{Choices, Guidance};
use super::controls::Keypad;
use super::{names, picture};
use crate::app::protocol::{Action, Button, Message, Tone};
use crate::model::{HostedGame, Play, QueuedReply, Stamp};
use crate::render::Scene;
use crate::text::{Phrase, say};

/// As the waiting player sees it.
fn dressed(game: &HostedGame, scene: Scene) -> Scene {
    Scene { colours: game.colours(), bottom: game.bottom_for(!game.to_move()), ..scene }
}

fn heading(game: &HostedGame) -> Phrase {
    say!("reply-heading", game = game.id)
}

pub fn draft(game: &HostedGame, draft: &Play, stamp: Stamp) -> Message {
    let name = names::of_side(game, game.to_move());
    let task = match draft.game.turns().first() {
        None => say!("reply-play-condition", name = name),
        Some(condition) => say!("reply-play-reply", name = name, turn = condition.turn()),
    };
    let choices = Choices::of(draft, Guidance::Full);
    let scene = dressed(game, choices.scene(draft));
    let action = |gesture| Action::DraftReply { game: game.stamped(), draft: stamp, gesture };
    let rows = Keypad { bottom: scene.bottom, guidance: Guidance::Full, action }.rows(draft, &choices);
    let again = Button::new(Tone::Quiet, say!("reply-start-again"), Action::NewReply { game: game.stamped() });
    Message::of([heading(game), task, say!("small", text = choices.prompt(draft))])
        .picture(picture::in_play(scene))
        .rows(rows)
        .buttons([again])
}

/// The picture is of the latest.
pub fn list(game: &HostedGame, replies: &[QueuedReply]) -> Message {
    let add = Button::new(Tone::Main, say!("reply-add"), Action::NewReply { game: game.stamped() });
    let Some(latest) = replies.last() else { return Message::of([heading(game), say!("reply-none")]).buttons([add]) };
    let name = || names::of_side(game, game.to_move());
    let mut lines = vec![heading(game)];
    for QueuedReply { condition, reply } in replies {
        lines.push(say!("reply-line", name = name(), condition = condition.turn(), reply = reply.turn()));
    }
    lines.push(say!("reply-terms", name = name()));
    let scene = dressed(game, Scene { to_move: None, ..Scene::of_turn(&latest.reply) });
    let remove = Action::DropReplies { game: game.stamped(), turns: game.turns().len() };
    Message::of(lines)
        .picture(picture::captioned(scene, say!("caption-reply")))
        .buttons([add, Button::new(Tone::Danger, say!("reply-remove", count = replies.len()), remove)])
}
