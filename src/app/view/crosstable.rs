//! A tournament's whole table as a file. Names stay text, since the font cannot draw them all.

use std::fmt::Write;

use super::names::{self, Names};
use crate::app::protocol::File;
use crate::model::{Grounds, Language, Player, Points};
use crate::pairing::{Appearance, Row};
use crate::rules::Side;
use crate::text::{Localizer, say};

/// As chess has it: the opponent's row, `w` or `b` for the lighter or darker side, and the result. A forfeit is `+`
/// or `-`. No cell begins with a sign, which a spreadsheet would take for a formula.
fn cell(rows: &[Row], round: Appearance) -> String {
    let (opponent, side, decision) = match round {
        Appearance::Paired { opponent, side, decision } => (opponent, side, decision),
        Appearance::Bye(_) => return "bye".into(),
        Appearance::Absent => return String::new(),
    };
    let result = match decision {
        None => "*".into(),
        Some(decision) if decision.is_a_result() => decision.points(side).to_string(),
        Some(decision) if decision.grounds != Grounds::Forfeit => "x".into(),
        Some(decision) => if decision.points(side) == Points::WIN { "+" } else { "-" }.into(),
    };
    let number = rows.iter().position(|row| row.entrant.member == opponent).map_or(0, |index| index + 1);
    format!("{number}{}{result}", if side == Side::Light { 'w' } else { 'b' })
}

fn plain_name(player: &Player) -> String {
    Localizer::plain(Language::English).say(&say!("verbatim", text = names::of_player(player)))
}

/// The names come last, so that their widths move no column.
pub fn as_text(rows: &[Row], names: &Names) -> File {
    let mut text = String::new();
    for (number, row) in (1..).zip(rows) {
        let rounds: String = row.rounds.iter().map(|&round| format!("{:>6}", cell(rows, round))).collect();
        let name = plain_name(&names[&row.entrant.member]);
        writeln!(text, "{number:>3} {rounds}  {:>4} {:>5}  {name}", row.points, row.tie_break).expect("it is a string");
    }
    File::Bytes { name: "crosstable.txt", bytes: text.into() }
}

/// A spreadsheet reads a cell that begins with an apostrophe as text. Some begin a new cell at each semicolon or tab.
fn as_literal(name: &str) -> String {
    let guard = |cell: &str| if cell.starts_with(char::is_alphanumeric) { "" } else { "'" };
    name.split_inclusive([';', '\t']).flat_map(|cell| [guard(cell), cell]).collect()
}

pub fn as_csv(rows: &[Row], names: &Names) -> File {
    let rounds = rows.first().map_or(0, |row| row.rounds.len());
    let mut heading = ["number", "rank", "name", "points", "tie_break", "withdrawn"].map(String::from).to_vec();
    heading.extend((1..=rounds).map(|round| format!("round_{round}")));
    let mut records = vec![heading];
    for (number, row) in (1_usize..).zip(rows) {
        let player = &names[&row.entrant.member];
        let name = player.member().map_or_else(|| plain_name(player), |member| member.user.name.clone());
        let mut record = vec![number.to_string(), row.rank.to_string(), as_literal(&name)];
        record.extend([row.points, row.tie_break].map(|points| points.as_decimal().to_string()));
        record.push(row.entrant.has_withdrawn.to_string());
        record.extend(row.rounds.iter().map(|&round| cell(rows, round)));
        records.push(record);
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in records {
        writer.write_record(record).expect("every record is as long as the heading");
    }
    File::Bytes { name: "table.csv", bytes: writer.into_inner().expect("it is in memory").into() }
}
