//! Reads a move out of whatever people paste: a button's label, a suggestion's, or a line of a board or of a chat.

use std::sync::LazyLock;

use regex_lite::Regex;
use strum::VariantArray;

use super::choices::{Guidance, Way};
use super::controls;
use crate::model::{Gesture, Language, Misplay, Play};
use crate::rules::{MAX_TYPED_CHARS, ParseTurnError, Side};
use crate::text::Localizer;

/// What may stand round a move or inside it, each with what takes its place. They are applied in order.
const CLUTTER: [(&str, &str); 11] = [
    (r"^\W*move\s+(move:)?", ""),
    // A line of a board has its turn in a code span.
    (r"^[^`]*`([^`]*\d[^`]*)`[^`]*$", "$1"),
    // What a suggestion says of its turn.
    (r"· *\D\D.*$", ""),
    (r"\b(took|takes|en a pris|en prend|nihinana|mihinana) +\d.*$", ""),
    // The number of the move, and the name of its player. A point before a colon is no name, unless a number leads.
    (r"^\W*\d+(.*: )?", ""),
    (r"^.*([^\d ]|\w\w\d| \d) ?: ", ""),
    (r"[×x] ?(\d+|\?)", " "),
    (r#"[*_~|#\\"'“”‘’«»()\[\]{}!?…·⬅⬆⬇]"#, " "),
    (r"\b(from|and|paika|the chain|de|vers|par|puis)\b|à", " "),
    ("fanatonana", "approach"),
    ("fihemorana", "withdrawal"),
];

static PATTERNS: LazyLock<[Regex; CLUTTER.len()]> = LazyLock::new(|| CLUTTER.map(|(pattern, _)| compiled(pattern)));
/// David Eppstein's program writes `d3>e3` for an approach and `d3<e3` for a withdrawal.
static EPPSTEINS_MARK: LazyLock<Regex> = LazyLock::new(|| compiled(r"([<>]) *([a-z]\d)"));

fn compiled(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are well formed")
}

/// `bottom` is as on the public board, since a label may give only an arrow.
pub fn read(play: &Play, bottom: Side, text: &str) -> Result<Gesture, Misplay> {
    if text.chars().nth(MAX_TYPED_CHARS).is_some() {
        return Err(Misplay::Unreadable(ParseTurnError::TooLong));
    }
    let text = plain_characters(text);
    if let Some(gesture) = from_label(play, bottom, &text) {
        return Ok(gesture);
    }
    let text = without_clutter(text);
    let with_kinds = play.read(&with_eppsteins_kinds(&text));
    // To most people `>` is only an arrow, so it means an approach only where there is one.
    if text.contains('<') || with_kinds.as_ref().is_ok_and(|gesture| play.allows(gesture)) {
        with_kinds
    } else {
        play.read(&text.replace("=>", " "))
    }
}

/// In lower case, with one kind of space and nothing invisible. East Asian keyboards type wide letters and digits.
fn plain_characters(text: &str) -> String {
    const WIDE_TO_NARROW: u32 = '！' as u32 - '!' as u32;
    let plain = |symbol: char| match symbol {
        '！'..='～' => char::from_u32(symbol as u32 - WIDE_TO_NARROW),
        '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{2069}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' => None,
        _ if symbol.is_whitespace() => Some(' '),
        _ => Some(symbol),
    };
    text.chars().filter_map(plain).flat_map(char::to_lowercase).collect()
}

fn without_clutter(mut text: String) -> String {
    for (pattern, (_, replacement)) in PATTERNS.iter().zip(CLUTTER) {
        text = pattern.replace_all(&text, replacement).into_owned();
    }
    text
}

fn with_eppsteins_kinds(text: &str) -> String {
    // These are arrows, and a mark before the first point is Markdown's for a quotation.
    let text = text.trim_start_matches(['>', ' ']).replace("->", " ").replace("=>", " ");
    let with_kind =
        |found: &regex_lite::Captures| format!(" {}{} ", &found[2], if &found[1] == ">" { 'a' } else { 'w' });
    EPPSTEINS_MARK.replace_all(&text, with_kind).into_owned()
}

/// What tells one label from another, as somebody might type it.
fn bare(label: &str) -> String {
    let label = plain_characters(label);
    let (before_count, _) = label.split_once('×').unwrap_or((&label, ""));
    before_count.replace([' ', '`', '*'], "")
}

fn from_label(play: &Play, bottom: Side, text: &str) -> Option<Gesture> {
    // More after the count makes it a chain, and no label.
    if text.split_once('×').is_some_and(|(_, after)| after.contains(char::is_alphabetic)) {
        return None;
    }
    let wanted = bare(text);
    for way in play.game.chain().slides().into_iter().map(Way::from) {
        if [controls::row_label(way, bottom), controls::pad_label(way, bottom)]
            .iter()
            .any(|label| bare(label) == wanted)
        {
            return Some(Gesture::Move(way.step().into()));
        }
    }
    let mut worded = controls::ways_out(play);
    worded.extend(play.choice().into_iter().flat_map(|slide| controls::captures(slide, Guidance::Full)));
    let is_wanted =
        |label| Language::VARIANTS.iter().any(|&language| bare(&Localizer::plain(language).say(label)) == wanted);
    worded.iter().find(|(label, _)| is_wanted(label)).map(|(_, gesture)| gesture.clone())
}

#[cfg(test)]
mod tests {
    use super::super::choices::Choices;
    use super::super::controls::Keypad;
    use super::super::suggestions;
    use super::*;
    use crate::app::protocol::{Action, Tone};
    use crate::rules::tests::random_game;
    use crate::rules::{Game, Rules};
    use crate::text::{Value, say};

    fn after(play: &Play, gesture: &Gesture) -> Play {
        let mut play = play.clone();
        play.make(gesture).unwrap();
        play
    }

    /// Every button's label, in every language, on every board that random taps come to.
    #[test]
    fn a_label_does_what_its_button_does() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (&rules, bottom) in Rules::VARIANTS.iter().cycle().zip(Side::BOTH.repeat(3)) {
            let mut play = Play::new(Game::new(*random_game(rules, 0).start()));
            for _ in 0..80 {
                let action = |gesture| Action::Practise {
                    exercise: "1".parse().unwrap(),
                    revision: Default::default(),
                    gesture,
                };
                let keypad = Keypad { bottom, guidance: Guidance::Full, action };
                let mut next = Vec::new();
                for button in keypad.rows(&play, &Choices::of(&play, Guidance::Full)).into_iter().flatten() {
                    let Action::Practise { gesture, .. } = &button.action else {
                        assert_eq!(button.tone, Tone::Disabled);
                        continue;
                    };
                    next.push(after(&play, gesture));
                    for &language in Language::VARIANTS {
                        let label = Localizer::plain(language).say(&button.label);
                        assert_eq!(Some(&after(&play, &read(&play, bottom, &label).unwrap())), next.last(), "{label}");
                    }
                }
                let Some(next) = rng.choice(next).filter(|next| next.game.outcome().is_none()) else { break };
                play = next;
            }
        }
    }

    #[test]
    fn a_suggestion_and_a_turn_line_read_as_their_turns_in_every_language() {
        let game = random_game(Rules::Standard, 2);
        for chain in game.turns() {
            let play = Play::new(Game::new(*chain.start()));
            let turn = chain.turn().to_string();
            let mut said = Vec::new();
            for name in ["Alice", "Player 1", "a1", "x: `y"] {
                let name = Value::Name(name.into());
                said.push((
                    say!("turn-line", number = 12, name = name, turn = turn.clone(), count = chain.captured().len()),
                    turn.clone(),
                ));
            }
            said.extend(suggestions::for_text(&play, &turn).into_iter().map(|one| (one.label, one.text)));
            for (phrase, meant) in said {
                for &language in Language::VARIANTS {
                    let plain = Localizer::plain(language).say(&phrase);
                    let with_markup = Localizer::new(language, &crate::discord::DiscordMarkup::USUAL).say(&phrase);
                    for text in [plain, with_markup] {
                        assert_eq!(read(&play, Side::Light, &text), play.read(&meant), "{text}");
                    }
                }
            }
        }
    }
}
