//! What a server's channel for news is told.

use super::leaderboard::{LeaderboardRow, RowScore};
use super::names::MEDALS;
use super::picture;
use crate::app::protocol::{Action, Button, Message, Tone};
use crate::model::{Colour, DailyPost, Puzzle, Season};
use crate::render::Scene;
use crate::text::say;

/// `number` is the puzzle's place in the collection.
pub fn daily_puzzle(post: DailyPost, number: usize) -> Message {
    let start = Puzzle::all()[number].line.start();
    let side = start.side_to_move();
    let lines = [
        say!("daily-heading", number = number + 1),
        say!("daily-task", colour = Colour::CLASSIC[side]),
        say!("daily-solvers", next = post.day.next().start(), count = post.solvers),
    ];
    Message::of(lines)
        .picture(picture::in_play(Scene { bottom: side, ..Scene::of_position(start) }))
        .buttons([Button::new(Tone::Go, say!("daily-solve"), Action::DailyPuzzle { day: post.day })])
}

/// `podium` has the first rows of the season's final table.
pub fn season_ended(season: Season, podium: &[LeaderboardRow]) -> Message {
    let mut message = Message::from(say!("season-ended", season = season.0));
    for (medal, row) in MEDALS.into_iter().zip(podium) {
        if let RowScore::Rating(rating) = row.score {
            let rating = rating.value.round() as i32;
            message.lines.push(say!("podium-row", medal = medal, name = &row.user, score = rating));
        }
    }
    message
}
