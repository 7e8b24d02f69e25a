//! Whole boards laid out at a phone's width, with questions for a reader who has not seen the code.
//!
//! `cargo test phone -- --ignored` writes `boards.html` and `answers.txt` to `target/phone`.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use regex::Regex;
use serde_json::Value;

use super::harness::*;
use crate::discord::{FilePermission, Outgoing};
use crate::engine::{Engine, Limits};
use crate::model::{Colour, Play};
use crate::rules::{Chain, PlayedStep, Slide, Step};

const BOARDS: usize = 20;
/// Each game's two colours.
const GAMES: [(Colour, &str); 5] = [
    (Colour::Ivory, "as Onyx"),
    (Colour::Jade, "as Ruby"),
    (Colour::Amber, "as Cobalt"),
    (Colour::Rose, "as Jade"),
    (Colour::Ivory, "as Ruby"),
];
/// Modelled on Discord's dark theme. A row that is too wide wraps, as it does there.
const STYLE: &str = "
    body { display: flex; flex-wrap: wrap; margin: 0; background: #111; color: #dbdee1; font: 15px Inter, sans-serif }
    section { width: 350px; height: 700px; margin: 5px; padding: 5px; background: #313338 }
    h1 { font-size: 13px; color: #fc6 } img { width: 350px; margin-top: 6px; border-radius: 8px }
    small { display: block; color: #a5abb3 } code { background: #1e1f22 }
    nav { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 6px }
    button { min-width: 60px; height: 34px; padding: 0 11px; border: 0; border-radius: 8px; color: #fff }
    button { font: 500 14px Inter, sans-serif } button:disabled { opacity: 0.4 }
    .style1 { background: #5865f2 } .style2 { background: #4e5058 } .style3 { background: #248046 }";

struct Board {
    message: ChatMessage,
    play: Play,
}

impl Board {
    /// The chain so far, or else the last turn.
    fn latest(&self) -> Option<&Chain> {
        let chain = self.play.game.chain();
        if chain.head().is_some() { Some(chain) } else { self.play.game.turns().last() }
    }

    fn marks(&self) -> usize {
        let scene = &self.message.content.picture.as_ref().unwrap().scene;
        scene.steps().len() + scene.trail.len() + (scene.fallen().len() + scene.ringed().len()) as usize
    }

    fn any_step(&self, rng: &mut fastrand::Rng) -> PlayedStep {
        let focus = self.play.focus;
        let mut steps: Vec<_> = self.play.game.chain().slides().iter().flat_map(Slide::steps).collect();
        steps.retain(|offered| focus.stone.is_none_or(|stone| stone == offered.step.from));
        steps.retain(|offered| focus.landing.is_none_or(|landing| landing == offered.step.to));
        rng.choice(steps).unwrap()
    }
}

/// Every board of a game between two of Razana's level 3, who pick each stone up before they move it.
fn boards_of_a_game((light, dark): (Colour, &str), rng: &mut fastrand::Rng) -> Vec<Board> {
    let mut engine = Engine::new(Default::default());
    let mut club = Club::new();
    let accept = club.challenge(ALICE, BOB, Some(light)).button(dark);
    club.press(BOB, accept);
    let mut boards = Vec::new();
    for mover in [ALICE, BOB].into_iter().cycle().take(24) {
        let game = club.game().play.game;
        let Some(next) = engine.play(&game, 3.try_into().unwrap(), Limits::default(), rng) else { break };
        let route = game.chain().leading_to(next).unwrap();
        let mut typed = vec![route.played()[0].step.from.to_string()];
        for played in route.played() {
            typed.extend([Step { capture: None, ..played.step }, played.step].map(|step| step.to_string()));
        }
        typed.push("stop".into());
        for text in typed {
            let seen = club.type_move(mover, &text);
            if seen.private().is_empty() && club.game().is_live() {
                boards.push(Board { message: seen.main().clone(), play: club.game().play });
            }
        }
    }
    boards
}

fn as_html(body: &Value, picture: &str) -> String {
    let mut html = body["content"].as_str().unwrap().to_owned();
    for (markup, tags) in [
        (r"<t:\d+:R>", "in a day"),
        ("<@1>", "@Alice"),
        ("<@2>", "@Bob"),
        (r"\*\*(.*?)\*\*", "<b>$1</b>"),
        ("`(.*?)`", "<code>$1</code>"),
        ("(?m)^-# (.*)$", "<small>$1</small>"),
        ("(?m)^(.*)$", "<div>$1</div>"),
    ] {
        html = Regex::new(markup).unwrap().replace_all(&html, tags).into();
    }
    write!(html, "<img src={picture}>").unwrap();
    for row in body["components"].as_array().unwrap() {
        html += "<nav>";
        for button in row["components"].as_array().unwrap() {
            let state = if button["disabled"] == true { "disabled" } else { "" };
            let label = button["label"].as_str().unwrap_or_default();
            write!(html, "<button class=style{} {state}>{label}</button>", button["style"]).unwrap();
        }
        html += "</nav>";
    }
    html
}

#[test]
#[ignore = "writes pages to look at"]
fn twenty_boards_are_laid_out_for_a_reader() {
    let mut rng = fastrand::Rng::with_seed(std::env::var("SEED").map_or(1, |seed| seed.parse().unwrap()));
    let mut boards: Vec<_> = GAMES.into_iter().flat_map(|colours| boards_of_a_game(colours, &mut rng)).collect();
    boards.retain(|board| board.latest().is_some());
    // Half are the busiest of all, and half are drawn from the rest.
    boards.sort_by_key(|board| std::cmp::Reverse(board.marks()));
    rng.shuffle(&mut boards[BOARDS / 2..]);
    boards.truncate(BOARDS);
    assert_eq!(boards.len(), BOARDS);
    rng.shuffle(&mut boards);

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/phone");
    fs::create_dir_all(&folder).unwrap();
    let mut page = format!("<!doctype html><meta charset=utf-8><style>{STYLE}</style>");
    let mut answers = String::new();
    for (number, board) in (1..).zip(&boards) {
        let outgoing = Outgoing::new(&board.message.content, FilePermission::Allowed);
        let picture = format!("{number}.png");
        fs::write(folder.join(&picture), &outgoing.file().unwrap().bytes).unwrap();
        let PlayedStep { step, victims } = board.any_step(&mut rng);
        let message = as_html(&outgoing.body, &picture);
        write!(page, "<section><h1>Board {number}. The step: {step}</h1>{message}</section>").unwrap();
        let latest = board.latest().unwrap();
        writeln!(answers, "{number}. {} took [{}]; {step} takes [{victims}]", latest.turn(), latest.captured())
            .unwrap();
    }
    fs::write(folder.join("boards.html"), page).unwrap();
    fs::write(folder.join("answers.txt"), answers).unwrap();
}
