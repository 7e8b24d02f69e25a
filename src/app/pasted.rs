//! Reads a move out of whatever people paste: a button's label, a suggestion's, or a line of a board or of a chat.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use strum::VariantArray;

use crate::app::view::choices::Guidance;
use crate::app::view::controls;
use crate::model::{Gesture, Language, Misplay, Play};
use crate::rules::{MAX_TYPED_CHARS, ParseTurnError, Point, Side};
use crate::text::Localizer;

/// Marks and words that are no part of a move, each with what takes its place. They are applied in order.
const NOISE: [(&str, &str); 8] = [
    (r"\b(took|takes|en a pris|en prend|nihinana|mihinana) +\d+", " "),
    (r"[×x] ?(\d+|\?)", " "),
    // A dash that trails off is not Abstract Play's sign for a withdrawal.
    (r"[-–—] *[?…]", " "),
    (r#"[*_~=|#\\"'“”‘’«»()\[\]{}!?…·]"#, " "),
    (r"\b(from|and|paika|the chain|de|en|vers|par|puis)\b|à", " "),
    ("fanatonana", "approach"),
    ("fihemorana", "withdrawal"),
    (r"^\W*\d+", ""),
];

/// What comes before the move in a command, and in a board's line for a turn, where a name can be anything.
static PREAMBLE: LazyLock<Regex> =
    LazyLock::new(|| compiled(r"^\W*move\s+(?:move:)?|^\W*\d+\..*: `?([a-z]\d-[a-z]\d)"));
/// Free text: before a colon, round a code span, or after a dot. It is dropped unless it speaks of the move.
static ASIDES: LazyLock<[Regex; 4]> = LazyLock::new(|| [r"^.*: ", r"^[^`]*`", r"`[^`]*$", r"·.*$"].map(compiled));
static PART_OF_A_MOVE: LazyLock<Regex> = LazyLock::new(|| {
    compiled(r"\b[a-z]\d|^\W*([-+]|[aw]\b)|\b[aw]\W*$|stop|approa?ch|withdraw|retrait|fanatonana|fihemorana")
});
static NOISE_PATTERNS: LazyLock<[Regex; NOISE.len()]> = LazyLock::new(|| NOISE.map(|(pattern, _)| compiled(pattern)));
/// An arrow, with the points on either side of it if there are any.
static ARROW: LazyLock<Regex> = LazyLock::new(|| compiled(r"([a-i][1-5])? *([←→↑↓↖↗↘↙]) *([a-i][1-5])?"));

fn compiled(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are well formed")
}

/// `bottom` is as on the public board, since a label may give only an arrow.
pub fn read(play: &Play, bottom: Side, text: &str) -> Result<Gesture, Misplay> {
    if text.chars().nth(MAX_TYPED_CHARS).is_some() {
        return Err(Misplay::Unreadable(ParseTurnError::TooLong));
    }
    let text = plain_characters(text);
    if let Some(gesture) = from_worded_label(play, &text) {
        return Ok(gesture);
    }
    play.read(&without_noise(with_arrows_followed(play, bottom, &without_asides(&text))))
}

/// In lower case, with one kind of space and of arrow, and nothing invisible. East Asian keyboards type wide letters.
fn plain_characters(text: &str) -> String {
    const WIDE_TO_NARROW: u32 = '！' as u32 - '!' as u32;
    let plain = |symbol: char| match symbol {
        '！'..='～' => char::from_u32(symbol as u32 - WIDE_TO_NARROW),
        '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{2069}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' => None,
        '⬅' => Some('←'),
        '➡' => Some('→'),
        '⬆' => Some('↑'),
        '⬇' => Some('↓'),
        _ if symbol.is_whitespace() => Some(' '),
        _ => Some(symbol),
    };
    text.chars().filter_map(plain).flat_map(char::to_lowercase).collect()
}

fn without_asides(text: &str) -> String {
    let mut text = PREAMBLE.replace(text, "$1").into_owned();
    for pattern in &*ASIDES {
        if let Some(aside) = pattern.find(&text).filter(|aside| !PART_OF_A_MOVE.is_match(aside.as_str())) {
            text.replace_range(aside.range(), " ");
        }
    }
    text
}

fn without_noise(mut text: String) -> String {
    for (pattern, (_, replacement)) in NOISE_PATTERNS.iter().zip(NOISE) {
        text = pattern.replace_all(&text, replacement).into_owned();
    }
    text
}

/// Spells out the steps of labels such as `e2↑` and `↑e3`. An arrow between two points only joins them.
fn with_arrows_followed(play: &Play, bottom: Side, text: &str) -> String {
    let spell_out = |found: &Captures| {
        let [before, after] = [1, 3].map(|group| found.get(group).and_then(|name| name.as_str().parse::<Point>().ok()));
        let direction = controls::direction_of(&found[2], bottom)?;
        let is_first = text[..found.get(0)?.start()].chars().all(|symbol| !symbol.is_alphanumeric());
        match (before, after) {
            (Some(from), None) => Some(format!("{from} {} ", from.toward(direction)?)),
            (None, Some(to)) if is_first && !play.game.chain().stones().occupied().contains(to) => {
                // The arrow may be from a board seen the other way up, so the stone in hand counts for more.
                let from = play.in_hand().or(to.toward(direction.opposite()))?;
                Some(format!("{from} {to}"))
            }
            _ => None,
        }
    };
    ARROW.replace_all(text, |found: &Captures| spell_out(found).unwrap_or_else(|| found[0].into())).into_owned()
}

/// Labels such as `Stop the chain`, in any language.
fn from_worded_label(play: &Play, text: &str) -> Option<Gesture> {
    let letters = |label: &str| plain_characters(label).replace(|symbol: char| !symbol.is_alphanumeric(), "");
    let mut worded = controls::ways_out(play);
    worded.extend(play.choice().into_iter().flat_map(|slide| controls::captures(slide, Guidance::Full)));
    let is_wanted = |label| {
        Language::VARIANTS.iter().any(|&language| letters(&Localizer::plain(language).say(label)) == letters(text))
    };
    worded.iter().find(|(label, _)| is_wanted(label)).map(|(_, gesture)| gesture.clone())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::protocol::{Action, Tone};
    use crate::app::view::choices::{Choices, Way};
    use crate::app::view::controls::Keypad;
    use crate::app::view::suggestions;
    use crate::rules::tests::random_game;
    use crate::rules::{Capture, Chain, Game, Rules};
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
    fn labels_typed_in_a_row_play_their_whole_turn() {
        for (seed, bottom) in (0..20).zip(Side::BOTH.repeat(10)) {
            for chain in random_game(Rules::Standard, seed).turns() {
                let mut labels = String::new();
                let mut so_far = Chain::new(*chain.start());
                for &played in chain.played() {
                    let way = Way::from(so_far.slide(played.step.from, played.step.to).unwrap());
                    let label = if labels.is_empty() { controls::row_label } else { controls::pad_label };
                    labels += &format!("{} {} ", label(way, bottom), played.step.capture.map_or("", Capture::letter));
                    so_far = so_far.with(played);
                }
                let play = Play::new(Game::new(*chain.start()));
                let gesture = read(&play, bottom, &format!("{labels} stop")).unwrap();
                assert_eq!(after(&play, &gesture).game.turns(), std::slice::from_ref(chain), "{labels}");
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
            said.extend(suggestions::for_text(&play, &turn).into_iter().map(|one| (one.label, one.value.to_string())));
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

    #[test]
    fn a_games_turn_lines_read_as_its_record_in_every_language() {
        let game = random_game(Rules::Standard, 2);
        let line = |chain: &Chain| {
            let name = Value::Name("#1 (a1): `x".into());
            let number = chain.start().move_number();
            say!("turn-line", number = number, name = name, turn = chain.turn(), count = chain.captured().len())
        };
        let lines: Vec<_> = game.turns().iter().map(line).collect();
        for &language in Language::VARIANTS {
            for localizer in
                [Localizer::plain(language), Localizer::new(language, &crate::discord::DiscordMarkup::USUAL)]
            {
                let text = localizer.say_all(&lines, "\n");
                let file = crate::rules::RecordFile::parse(text.as_bytes()).unwrap();
                assert_eq!(
                    file.games()[0].replay(Rules::Standard).map(|record| record.game),
                    Ok(game.clone()),
                    "{text}"
                );
            }
        }
    }
}
