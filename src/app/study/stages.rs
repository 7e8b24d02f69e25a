//! The lessons' positions. Each has a message of the same name for its task, praise and correction.

use crate::model::Course;
use crate::rules::{Game, Position, Rules, VelaRole};

pub struct Stage {
    pub name: &'static str,
    rules: Rules,
    position: &'static str,
    /// Steps already played when the stage begins.
    begun: &'static str,
    solution: &'static str,
    /// A tempting turn, and the reply that punishes it.
    pitfall: Option<&'static str>,
}

const fn stage(name: &'static str, position: &'static str, solution: &'static str) -> Stage {
    Stage { name, rules: Rules::Standard, position, begun: "", solution, pitfall: None }
}

const BASICS: [Stage; 10] = [
    stage("step", "8B/9/3W5/9/9 w", "d3-e3"),
    stage("strong", "8B/9/4W4/9/9 w", "e3-f4"),
    stage("approach", "8B/9/2W1BB3/9/9 w", "c3-d3A"),
    stage("withdrawal", "8B/9/1BBW5/9/9 w", "d3-e3W"),
    stage("choice", "9/9/1BW1BBB2/9/9 w", "c3-d3A"),
    stage("compulsory", "B5B2/9/6W2/1W7/9 w", "g3-g4A"),
    stage("chain", "3B5/5B3/2W1B4/9/8B w", "c3-d3A-d4A-e4A"),
    Stage { begun: "c3-d3W", ..stage("bans", "9/9/1BW2B3/9/3B5 w", "c3-d3W-d2A") },
    Stage { pitfall: Some("c2-d2A-d3W d5-d4A"), ..stage("stop", "3B5/9/9/2W1B4/3B5 w", "c2-d2A") },
    stage("win", "9/3B5/4BB3/1W1B5/9 w", "b2-c3A-d3A-d4W"),
];

const VELA: [Stage; 4] = [
    stage("riatra", "9/9/2W1BB3/9/9 w", "c3-d3A"),
    Stage { rules: Rules::Vela, ..stage("take", "5BBBB/9/2W1BBB2/9/9 w", "c3-d3A") },
    Stage { rules: Rules::Vela, ..stage("give", "4BBBBB/9/9/5B3/2W6 b", "f2-e1") },
    Stage { rules: Rules::Vela, ..stage("fight", "BB5BB/9/2B1WWW2/9/3W3WW b", "c3-d3A-d2A") },
];

pub fn of(lesson: Course) -> &'static [Stage] {
    if lesson == Course::Vela { &VELA } else { &BASICS }
}

impl Stage {
    fn restored(&self, turns: &str, half_played: &str) -> Game {
        let start = Position::parse(self.rules, self.position).expect("the stages are well formed");
        Game::restore(start, turns, half_played).expect("the stages' turns are legal")
    }

    pub fn start(&self) -> Game {
        self.restored("", self.begun)
    }

    /// The game once the tempting turn has been punished.
    pub fn punishment(&self) -> Option<Game> {
        Some(self.restored(self.pitfall?, ""))
    }

    pub fn solved(&self) -> Game {
        self.restored(self.solution, "")
    }

    pub fn is_solved_by(&self, game: &Game) -> bool {
        let wanted = self.solved().position().stones();
        let reached = game.position().stones();
        // Where the task is to win, any turn that takes every stone will do.
        let both_win = reached.mover.is_empty() && wanted.mover.is_empty();
        // A giver has only to find a legal step.
        reached == wanted || both_win || game.start().vela_role() == Some(VelaRole::Giver)
    }
}
