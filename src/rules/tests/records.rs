use std::fs;
use std::path::Path;

use strum::VariantArray;

use super::{random_game, rows};
use crate::rules::{
    BySide, Ending, Game, Header, IllegalStep, IllegalTurn, MAX_RECORD_BYTES, Outcome, Record, RecordError, RecordFile,
    Rules,
};

const TURNS: &str = "d3-e3A d4-d3A e1-d2A-d1W c4-c3A-d4W";

fn read_all(bytes: &[u8]) -> Result<Vec<Record>, RecordError> {
    RecordFile::parse(bytes)?.games().iter().map(|game| game.replay(Rules::Standard)).collect()
}

/// The turns of each game, parted by bars.
fn turns(text: impl AsRef<[u8]>) -> Result<String, RecordError> {
    Ok(read_all(text.as_ref())?.iter().map(|record| record.game.transcript()).collect::<Vec<_>>().join(" | "))
}

fn canonical(text: &str) -> String {
    read_all(text.as_bytes()).unwrap().iter().map(Record::to_string).collect()
}

#[test]
fn the_samples_give_what_they_must() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/records");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(rows(&table).count(), 28);
    for row in rows(&table) {
        let bytes = fs::read(folder.join(row[0])).unwrap();
        let expected = match row[1] {
            "refuse: not UTF-8" => Err(RecordError::NotUtf8),
            "refuse: no turn in a known notation" => Err(RecordError::NoTurns),
            "refuse: the game was drawn by repetition at turn 8" => {
                Err(RecordError::PastTheEnd { turns: 8, outcome: Outcome::undecided(Ending::Repetition) })
            }
            turns => Ok(turns.into()),
        };
        assert_eq!(turns(&bytes), expected, "{}", row[0]);
        for (key, value) in row[2].split(';').filter_map(|header| header.split_once('=')) {
            let written = read_all(&bytes).unwrap()[0].to_string();
            assert!(written.contains(&format!("[{key} \"{value}\"]")), "{}: {written}", row[0]);
        }
    }
}

#[test]
fn records_round_trip_from_any_start_one_by_one_and_together() {
    let mut records = Vec::new();
    for (seed, &rules) in (0..12).zip(Rules::VARIANTS.iter().cycle()) {
        let names = BySide { light: Some("e2-e3 ” ] {\\".into()), dark: None };
        let notes = vec![Header::new("Date", "2027.01.15"), Header::new("Event", "a \"] b\n")];
        records.push(Record { names, notes, ..random_game(rules, seed).since(seed as usize % 2).into() });
    }
    records.insert(3, Game::new(*records[0].game.start()).into());
    for record in &records {
        assert_eq!(read_all(record.to_string().as_bytes()), Ok(vec![record.clone()]));
    }
    assert_eq!(read_all(records.iter().map(Record::to_string).collect::<String>().as_bytes()), Ok(records));
}

#[test]
fn a_key_that_is_read_with_no_space_after_it_is_read_with_one() {
    for length in 60..70 {
        let written = canonical(&format!("[{}\"x\"]\ne2-e3A", "K".repeat(length)));
        assert_eq!(canonical(&written), written);
    }
}

#[test]
fn records_read_alike_however_they_were_saved() {
    for text in [
        "[Rules \"standard\"]\n[Result \"*\"]\n\n1. d3-e3W d4-d3A-c3W *\n",
        "\u{FEFF}[rules \"STANDARD\"]\r\n\r\n1.d3-e3W d4-d3A-c3W 1-0\r\n",
        "Round 2, Alice vs Bob, on b1\n\nd3e3w\rd4d3ac3w",
        "# a comment\n1) D3–E3W!? 1... D4–D3A–C3W??",
        "d3e3-,d4d3ac3w",
        "d3e3- d4d3+,c3-",
        "1,d3-e3W,d4-d3A-c3W,\n",
        "1;\"d3-e3W\";\t\"d4-d3A-c3W\"",
        "1: d3-e3W\n2: d4-d3A-c3W.",
    ] {
        assert_eq!(turns(text).as_deref(), Ok("d3-e3W d4-d3A-c3W"), "{text}");
    }
}

#[test]
fn a_turn_may_be_spread_over_words_and_lines() {
    for text in [
        "d3 - e3A d4 - d3A e1 - d2A - d1W c4 - c3A - d4W",
        "d3 e3A d4 d3A e1 d2 d1W c4 c3 d4",
        "1. d3-e3A - d4-d3A 2. e1-d2A d2-d1W - c4-c3A c3-d4W",
        "d3 to e3 approach, d4 x d3, e1 -> d2 -> d1 withdrawal, c4 → c3 → d4",
        "d3e3+ d4d3+ e1d2+,\nd1- c4c3+, d4-",
        "d3>e3 d4>d3 e1>d2 < d1 c4>c3>d4",
    ] {
        assert_eq!(turns(text).as_deref(), Ok(TURNS), "{text}");
    }
}

#[test]
fn markup_comments_and_chat_change_nothing() {
    for text in [
        "1. d3-e3A {a (comment\nwith e2-e3A} d4-d3A $2 (1... c3-d3W {:)} (1... c4-d3A)) 2. e1-d2A-d1W c4-c3A-d4W // end",
        ">>> ||1. d3-e3A|| __d4-d3A__\n- 2\\. `e1-d2A-d1W` *c4-c3A-d4W*",
        "| 1 | d3-e3A | d4-d3A |\n|---|---|---|\n| 2 | e1-d2A-d1W | c4-c3A-d4W# |",
        "```text\nMoves: 1. d3-e3A d4-d3A 2. e1-d2A-d1W c4-c3A-d4W```",
        "[14:44] Mira: d3-e3A\n[TAG] Tovo: d4-d3A\nnice one :)\nh4x0r — 12/29/2026 2:44 PM\n2. e1-d2A-d1W c4-c3A-d4W",
        "**Mira** (Ivory) vs **Tovo** (Onyx) · #12\n-# 1. #1 fan: `d3-e3A` took 2\n-# 1. [B] a1 : `d4-d3A` en a pris 3\n\
         -# 2. (Mira): `e1-d2A-d1W` nihinana 1\n-# 2. x: \\`y: `c4-c3A-d4W`\nMira to move (Ivory). Pick a stone.",
        "1. Mira: d3-e3A took 2 1. Tovo: d4-d3A took 3 2. Mira: e1-d2A-d1W took 1 2. Tovo: c4-c3A-d4W took 1",
        "**1. d3-e3A d4-d3A**\n*2. e1-d2A-d1W* **`c4-c3A-d4W`**\n+-",
        "1-0\nDraw\nA1\n(friendly game\n:( oh\n1. d3-e3A d4-d3A\ndraw?\nno\n2. e1-d2A-d1W c4-c3A-d4W +-\n:(",
        "[White Elo \"1500\"] [White \"Mira\"] [Event \"Final\" round 2]\nRules: no takebacks\nPosition: final\n\
         1. d3-e3A d4-d3A\n[Black \"Tovo\"]\n2. e1-d2A-d1W c4-c3A-d4W",
        "Mira: d3-e3A\nTovo: d4 to d3\n2. Mira: e1 → d2 → d1W Tovo: c4 c3 d4",
        "Mira: d3e3+ Tovo: d4d3+ Mira: e1d2+, d1- Tovo: c4c3+, d4-",
        "Mira — Today at 2:44 PM 1. d3-e3A d4-d3A Mira — Today at 2:45 PM 2. e1-d2A-d1W c4-c3A-d4W",
        "2026.12.29 club night (round 3\n1. Mira vs Tovo 1-0\n-----\n1. d3-e3A d4-d3A 2. e1-d2A-d1W c4-c3A-d4W",
    ] {
        assert_eq!(turns(text).as_deref(), Ok(TURNS), "{text}");
    }
}

#[test]
fn games_are_parted_by_headers_by_results_and_by_counting_again() {
    for between in ["\n[Event \"b\"]\n", " 1-0 ", " *\n", " ½–½\n\n1. ", "\n1. "] {
        let text = format!("1. d3-e3A d4-d3A 2. e1-d2A{between}e2-e3A");
        assert_eq!(turns(&text).as_deref(), Ok("d3-e3A d4-d3A e1-d2A | e2-e3A"), "{text}");
    }
}

#[test]
fn a_header_that_changes_the_meaning_is_honoured_in_any_spelling() {
    for text in [
        "[Rules bead] e2-e3",
        "[ Règles : “Bead” ]\ne2-e3",
        "**Rules:** bead\ne2-e3",
        "Game 3 [Rules 'bead']\ne2-e3",
        "\"[Rules \"\"bead\"\"]\"\ne2-e3",
        "e2-e3\n[Rules \"bead\"]",
        "e2-e3 *\n[Rules \"bead\"]",
        "[Rule Set \"bead\"] e2-e3",
        "Mira: Rules - bead\ne2-e3",
        "Rules bead e2-e3",
        "[Variant \"Fanoron-Tsivy\"] [Rules \"bead\"] e2-e3",
    ] {
        assert!(canonical(text).starts_with("[Rules \"bead\"]\n[Result"), "{text}");
    }
    let expected = "[Rules \"dimy\"]\n[Position \"2B2/5/5/2W2/5 w 0 1\"]\n[Result \"*\"]\n\n1. c2-c3 *\n";
    for start in
        ["`2B2/5/5/2W2/5 w`\n", "From 2B2/5/5/2W2/5 w 0 1\n", "FEN 2B2/5/5/2W2/5 w 1.", "[Setup \"2B2/5/5/2W2/5 w\"]"]
    {
        assert_eq!(canonical(&format!("{start} c2-c3")), expected);
    }
}

#[test]
fn a_vela_whose_taker_is_dark_is_turned_round() {
    let ours = canonical("[White \"Soa\"] [Black \"Tovo\"] [Vela \"Blancs\"] 1. d2-e3A 0-1");
    assert!(ours.starts_with("[Rules \"vela\"]\n[Light \"Soa\"]") && ours.ends_with("1. d2-e3A 0-1\n"), "{ours}");
    for fen in ["", "[FEN \"BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW b 0 1\"]"] {
        let turned = canonical(&format!("[White \"Tovo\"] [Black \"Soa\"] [Vela \"Noirs\"] {fen} 1... f4-e3A 1-0"));
        let without_note: String = turned.split_inclusive('\n').filter(|line| !line.starts_with("[Note")).collect();
        assert_eq!(without_note, ours);
    }
}

#[test]
fn the_result_comes_from_a_header_the_last_word_or_the_board() {
    for (text, result) in [
        ("[Result \"½-½\"] e2-e3A", "1/2-1/2"),
        ("[Result \"*\"] e2-e3A 0-1", "0-1"),
        ("1. e2-e3A resigns", "1-0"),
        ("1. e2-e3A White resigns.", "0-1"),
        ("1. e2-e3A resigns 0-1", "0-1"),
        ("1. e2-e3A draw", "1/2-1/2"),
        ("1. e2-e3A\nresign?\ndraw", "*"),
        ("Result: 1-0\n1. e2-e3A", "1-0"),
        ("1. e2-e3A\n[Result \"0:1\"]\n[White \"Soa\"]\n1. d2-e3A", "0-1"),
        ("[FEN \"4B4/4B4/9/4W4/9 w\"] e2-e3A *", "1-0"),
        ("[FEN \"4B4/4B4/9/4W4/9 w\"] [Termination \"void\"] e2-e3A *", "*"),
    ] {
        assert!(canonical(text).contains(&format!("[Result \"{result}\"]")), "{text}");
    }
}

#[test]
fn boardspaces_clicks_are_followed() {
    let clicks = "Pickb D 3 0, Dropb D 3 0, Pickb D 3 0, Dropb E 3 0, Pickb E 3 0, Dropb E 3 0, Remove F 3 1, done, \
        Move D 4 D 3, done, OfferDraw, done, DeclineDraw, done, Pickb E 1 0, Dropb D 2 0, Pickb D 2 0, Dropb E 1 0, \
        Capture A E 1 D 2, Pickb D 2 0, Dropb D 1 0, Done, Resign, Resign, Move C 4 C 3, Move C 3 D 4, done, Resign";
    let nodes: String = clicks.split(", ").map(|click| format!("; P0[7 {click}]\n")).collect();
    let game = format!("(;SU[fanorona] C[a \\] (b] {nodes}(; P0[done]) (; P0[Edit]))\n");
    assert_eq!(turns(format!("Our game:\n> {}", game.replace('\n', "\n> "))).as_deref(), Ok(TURNS));
    assert_eq!(turns(game.repeat(2)), Ok(format!("{TURNS} | {TURNS}")));
    assert!(canonical(&game).ends_with(" 0-1\n"));
}

#[test]
fn abstract_plays_reports_give_the_result_and_the_date() {
    let report = r#"{"header": {"date-end": "2026-03-01T10:00:00Z", "players": [{"name": "A", "result": 0},
        {"name": "B", "result": 1}]}, "moves": [[{"move": "d3e3+", "result": []}, "d4d3+"], ["resign", null]]}"#;
    let expected = "[Rules \"standard\"]\n[Light \"A\"]\n[Dark \"B\"]\n[Result \"0-1\"]\n[Date \"2026.03.01\"]\n\n\
        1. d3-e3A d4-d3A 0-1\n";
    assert_eq!(canonical(&format!("```json\n[{report}, {report}]\n```")), expected.repeat(2));
}

#[test]
fn a_bad_record_names_its_fault() {
    use RecordError::*;
    let occupied = IllegalTurn::Step(IllegalStep::Occupied("a2".parse().unwrap()));
    for (text, error) in [
        ("1. e2e3 f4e5 2. a1a2", Turn { number: 3, move_number: 2, text: "a1a2".into(), reason: occupied }),
        ("1. e2-e3A good", StrayWord { after: 1, text: "good".into() }),
        ("1. e2-e3A f4-e5W\n2. pass", StrayWord { after: 2, text: "pass".into() }),
        ("1. e2-e3A\nf4-e", StrayWord { after: 1, text: "f4-e".into() }),
        ("1. e2-e3A\nfe5W", StrayWord { after: 1, text: "fe5W".into() }),
        ("1. e2-e3A\nf4 → e5 bien", StrayWord { after: 2, text: "bien".into() }),
        ("1. e2-e3A threat: f4-e5W", StrayWord { after: 1, text: "threat:".into() }),
        ("[Game \"Fanoron-Telo\"] b2-c3", UnknownRules("Fanoron-Telo".into())),
        ("(;GM[Hive])", Unsupported("Hive".into())),
        (&"(;)".repeat(5001), TooLarge),
        ("1. e2-e3A ) f4-e5W", StrayWord { after: 1, text: ")".into() }),
        ("12. Mira: a1-a2\n12. Tovo: a5-a4", StartsLate(12)),
        ("\r\n1. e2-e3A {oh\nf4-e5W", Unclosed { bracket: '{', line: 2 }),
        ("1. e2-e3A ((f4-e5W)", Unclosed { bracket: '(', line: 1 }),
        ("[Rules \"bead]\ne2-e3A", Unclosed { bracket: '[', line: 1 }),
        ("[Variant \"Fanoron-Telo\"] b2", UnknownRules("Fanoron-Telo".into())),
        ("[Vela \"yes\"] e2-e3A", UnknownValue { key: "Vela".into(), value: "yes".into() }),
        ("[Rules \"bead\"] [Vela \"White\"] e2-e3A", Conflict("Vela".into())),
        ("[Result \"1-0\"] e2-e3A 0-1", WrongResult),
        ("[FEN \"4B4/4B4/9/4W4/9 w\"] e2-e3A 0-1", WrongResult),
        (r#"{"header": {"game": {"name": "Hex"}}, "moves": []}"#, Unsupported("Hex".into())),
        ("(;SU[fanorona]; P0[0 Start P1])", Unsupported("0 Start P1".into())),
        ("Just a title\n", NoTurns),
        ("[Rules \"bead\"]", NoTurns),
        ("e\x002\x00", NotUtf8),
        (&" ".repeat(MAX_RECORD_BYTES + 1), TooLarge),
    ] {
        assert_eq!(turns(text), Err(error), "{text:.80}");
    }
    assert!(matches!(turns("e2-e9\nf4-e5"), Err(Turn { number: 1, .. })), "a mistyped turn is no title");
    assert!(matches!(turns("[Position \"9\"]"), Err(BadPosition(_))));
}

#[test]
fn a_variant_is_known_with_or_without_the_last_letter_of_fanorona() {
    for name in ["Fanoron-Dimy", "Fanorona-Dimy"] {
        let games = read_all(format!("[Variant \"{name}\"] c2-c3A").as_bytes()).unwrap();
        assert_eq!(games[0].game.start().rules(), Rules::Dimy);
    }
}
