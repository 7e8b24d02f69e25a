//! An analysis board, its menu, and the choice of whom to play from its position.

use super::choices::{Choices, Guidance};
use super::controls::Keypad;
use super::{line, openings, picture, turning_point, vela};
use crate::app::protocol::{Action, AnalysisItem, Button, Message, Setup, Tone};
use crate::model::{Analysis, BestLine, Chances, Colour, Evaluation, GameResult, Leap, Level, Place};
use crate::render::Scene;
use crate::rules::{Outcome, Side};
use crate::text::{Phrase, say};

/// The board's own buttons leave room for this many in the rows of steps.
const MOST_STEP_BUTTONS: usize = 15;

/// What Razana has to say of the position.
pub enum Counsel {
    /// It is from a live rated or tournament game.
    Withheld,
    Awaited,
    Given {
        evaluation: Evaluation,
        /// The mover's chances, if the position is in the opening book.
        book: Option<Chances>,
    },
}

pub fn board(analysis: &Analysis, counsel: &Counsel) -> Message {
    let game = &analysis.play.game;
    let mut message = Message::from(heading(analysis)).buttons(navigation(analysis));
    message.lines.extend(openings::of(game));
    message.lines.extend(progress(analysis));
    let item = AnalysisItem::Menu;
    let menu =
        Button::new(Tone::Quiet, say!("button-menu"), Action::AnalysisItem { analysis: analysis.stamped(), item });
    match game.outcome() {
        Some(outcome) => with_result(message, analysis, outcome).buttons([menu]),
        None => {
            message.lines.extend(advice(analysis, counsel));
            if !analysis.is_in_mid_turn() {
                message = message.buttons(suggestions(analysis, counsel).into_iter().chain([menu]));
            }
            with_steps(message, analysis)
        }
    }
}

fn heading(analysis: &Analysis) -> Phrase {
    let rules = analysis.play.game.start().rules();
    match analysis.source {
        Some(game) => say!("analysis-heading-game", game = game, rules = rules),
        None => say!("analysis-heading", rules = rules),
    }
}

/// Where on the line the board stands.
fn progress(analysis: &Analysis) -> Vec<Phrase> {
    let shown = analysis.turns_shown();
    let mut lines = Vec::new();
    if let Some(last) = analysis.play.game.turns().last() {
        lines.push(say!(
            "analysis-after",
            number = shown,
            count = analysis.line.turns().len(),
            colour = analysis.colours[last.start().side_to_move()],
            turn = last.turn(),
            taken = last.captured().len(),
            is_tried = analysis.is_in_a_side_line(),
        ));
    }
    if analysis.next_turn().is_some() {
        lines.push(say!("analysis-next", turns = line::written(&analysis.line.turns()[shown..])));
    }
    lines
}

fn navigation(analysis: &Analysis) -> Vec<Button> {
    let to = |leap| Action::Leap { analysis: analysis.stamped(), leap };
    let back = (analysis.turns_shown() > 0).then(|| [Leap::Start, Leap::Previous].map(to));
    let forth = analysis.next_turn().map(|_| [Leap::Next, Leap::End].map(to));
    let mut buttons = line::navigation(back, forth);
    if analysis.has_left_the_main_line() {
        buttons.push(Button::new(Tone::Quiet, say!("analysis-main-line"), to(Leap::MainLine)));
    }
    buttons
}

fn advice(analysis: &Analysis, counsel: &Counsel) -> Vec<Phrase> {
    let (evaluation, book) = match counsel {
        Counsel::Withheld => return vec![say!("no-advice")],
        Counsel::Awaited => return vec![say!("analysis-awaited")],
        Counsel::Given { evaluation, book } => (evaluation, book),
    };
    let mover = analysis.play.game.position().side_to_move();
    let colour = analysis.colours[mover];
    let mut lines = Vec::new();
    lines.extend(book.map(|chances| say!("analysis-book", colour = colour, chances = chances.percent())));
    lines.extend(evaluation.exact.map(|exact| match exact.result {
        GameResult::Won => say!("analysis-exact-win", colour = colour, turns = exact.turns),
        GameResult::Lost => say!("analysis-exact-win", colour = analysis.colours[!mover], turns = exact.turns),
        GameResult::Drawn => say!("analysis-exact-draw"),
    }));
    lines.push(say!("analysis-best", colour = colour));
    lines.extend((1..).zip(&evaluation.lines).map(|(number, line)| best_line(number, line)));
    lines
}

fn best_line(number: u32, line: &BestLine) -> Phrase {
    let percent = line.chances.percent();
    let result = if line.proved { turning_point::result_of(percent) } else { "open" };
    let turns = line.turns.turns();
    let written = line::written(turns);
    let described = say!("analysis-line", number = number, chances = percent, result = result, turns = written);
    match openings::leaving(turns[0].end().stones()) {
        Some((_, name)) => say!("analysis-named-line", line = described, name = name),
        None => described,
    }
}

fn suggestions(analysis: &Analysis, counsel: &Counsel) -> Vec<Button> {
    let mut buttons = Vec::new();
    match counsel {
        Counsel::Withheld => return buttons,
        Counsel::Awaited => {
            let again = Action::Leap { analysis: analysis.stamped(), leap: Leap::Stay };
            buttons.push(Button::new(Tone::Quiet, say!("analysis-look"), again));
        }
        Counsel::Given { evaluation, .. } => {
            for index in 0..evaluation.lines.len() as u8 {
                let follow = Action::FollowLine { analysis: analysis.stamped(), revision: analysis.revision, index };
                buttons.push(Button::new(Tone::Quiet, say!("analysis-follow", number = index + 1), follow));
            }
        }
    }
    let position = analysis.play.game.position();
    let play = Action::PlayFrom { setup: Setup(position.without_history()), side: position.side_to_move() };
    buttons.push(Button::new(Tone::Quiet, say!("analysis-play"), play));
    buttons
}

fn with_steps(mut message: Message, analysis: &Analysis) -> Message {
    let Analysis { ref play, colours, bottom, revision, .. } = *analysis;
    let choices = match Choices::of(play, Guidance::Full) {
        Choices::Rows(movers) if movers.iter().map(|mover| mover.ways.len() + 1).sum::<usize>() > MOST_STEP_BUTTONS => {
            Choices::Stones(movers)
        }
        choices => choices,
    };
    let colour = colours[play.game.position().side_to_move()];
    message.lines.extend(vela::progress(&play.game, analysis.colours.dark.into()));
    message.lines.push(say!("analysis-to-move", colour = colour, prompt = choices.prompt(play)));
    if choices.offers_both_ways() {
        message.lines.push(say!("key-both-ways"));
    }
    let action = |gesture| Action::Try { analysis: analysis.stamped(), revision, gesture };
    let rows = Keypad { bottom, guidance: Guidance::Full, action }.rows(play, &choices);
    message.picture(picture::in_play(Scene { colours, bottom, ..choices.scene(play) })).rows(rows)
}

fn with_result(mut message: Message, analysis: &Analysis, outcome: Outcome) -> Message {
    let Analysis { colours, bottom, .. } = *analysis;
    message.lines.push(match outcome.winner {
        Some(winner) => say!("result-won", winner = colours[winner], loser = colours[!winner], ending = outcome.ending),
        None => say!("result-undecided", light = colours.light, dark = colours.dark, ending = outcome.ending),
    });
    message.picture(picture::at_the_end(Scene { colours, bottom, ..Scene::of_game(&analysis.play.game) }, outcome))
}

pub fn menu(analysis: &Analysis) -> Message {
    let item =
        |label, item| Button::new(Tone::Quiet, label, Action::AnalysisItem { analysis: analysis.stamped(), item });
    let recap = (analysis.turns_shown() > 0).then(|| item(say!("button-recap"), AnalysisItem::Recap));
    let others =
        [item(say!("analysis-turn"), AnalysisItem::TurnRound), item(say!("review-record"), AnalysisItem::Record)];
    let position = say!("analysis-position", position = analysis.play.game.position().to_string());
    let limits = say!(
        "analysis-limits",
        turns = Analysis::MOST_TURNS,
        days = Analysis::IDLE_DAYS,
        boards = Analysis::MOST_FOR_A_PERSON
    );
    Message::of([position, limits]).buttons(recap.into_iter().chain(others))
}

/// `level` is the one that the person would meet next.
pub fn opponents(setup: Setup, side: Side, level: Level, place: Place) -> Message {
    let razana = |level| Action::PlayRazanaFrom { setup, side, level };
    let mut buttons = vec![Button::new(Tone::Go, say!("from-here-razana", level = level), razana(level))];
    if !place.is_solitary() {
        buttons.push(Button::new(Tone::Go, say!("from-here-friend"), Action::ChallengeFrom { setup, side }));
    }
    let other_side = Action::PlayFrom { setup, side: !side };
    buttons.push(Button::new(Tone::Quiet, say!("from-here-swap", colour = Colour::CLASSIC[!side]), other_side));
    let levels = Level::all().map(|level| (say!("from-here-razana", level = level), razana(level)));
    Message::from(say!("from-here", colour = Colour::CLASSIC[side], moves = side == setup.0.side_to_move()))
        .buttons(buttons)
        .menu(say!("from-here-levels"), levels)
}
