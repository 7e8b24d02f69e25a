//! A message as text, in colour where the output is a terminal.

use console::Style;

use crate::app::protocol::{File, Message};
use crate::render::{self, Mark};
use crate::rules::Side;
use crate::text::Localizer;

/// A message's board, graph or file of text, and then its lines.
pub fn as_text(message: &Message) -> String {
    let localizer = Localizer::plain(message.addressee.unwrap_or_default().language);
    let drawing = match (&message.picture, &message.file) {
        (Some(picture), _) => {
            let board = render::diagram(&picture.scene, " ", coloured);
            format!("\n{}\n{board}\n{}\n\n", localizer.say(&picture.caption), localizer.say(&picture.legend))
        }
        (None, Some(File::Graph { graph, title, .. })) => format!("{}: {}\n", localizer.say(title), graph.sparkline()),
        (None, Some(File::Bytes { bytes, .. })) => format!("\n{}\n", str::from_utf8(bytes).unwrap_or_default()),
        (None, None) => String::new(),
    };
    drawing + &localizer.say_all(&message.lines, "\n")
}

fn coloured(mark: Mark) -> String {
    let style = match mark {
        Mark::Stone { side, can_move } => {
            let colour = if side == Side::Light { Style::new().yellow() } else { Style::new().cyan() };
            if can_move { colour.bold().reverse() } else { colour.bold() }
        }
        Mark::Destination => Style::new().green().bold(),
        Mark::Victim(_) | Mark::Ghost | Mark::Visited => Style::new().red(),
        Mark::Empty | Mark::Line(_) => Style::new().dim(),
    };
    style.apply_to(mark.symbol()).to_string()
}
