use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::Regex;
use strum::VariantArray;

use super::catalogue::source;
use super::names::escaped;
use crate::model::Language;

type Variables = BTreeMap<String, BTreeSet<String>>;

fn captures(pattern: &Regex, text: &str) -> BTreeSet<String> {
    pattern.captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Each message of a language, with the variables that it uses.
fn defined(language: Language) -> Variables {
    let (message, variable) =
        (Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\n(?: .*)?$)*)").unwrap(), Regex::new(r"\$(\w+)").unwrap());
    message.captures_iter(source(language)).map(|found| (found[1].to_owned(), captures(&variable, &found[2]))).collect()
}

/// Each use of the macro under `folder`, with the variables that it is given.
fn used(folder: &Path) -> Vec<(String, BTreeSet<String>)> {
    let (call, name) = (Regex::new(r#"say!\(\s*"([\w-]+)""#).unwrap(), Regex::new(r",\s*(\w+) =\s").unwrap());
    let mut uses = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            uses.extend(used(&path));
            continue;
        }
        let code = fs::read_to_string(path).unwrap();
        let code: String =
            code.lines().filter(|line| !line.trim_start().starts_with("//")).map(|line| format!("{line}\n")).collect();
        for found in call.captures_iter(&code) {
            let mut depth = 1;
            let nested = code[found.get(0).unwrap().end()..].chars().map_while(|symbol| {
                depth += i32::from(symbol == '(') - i32::from(symbol == ')');
                (depth > 0).then_some((symbol, depth))
            });
            let arguments: String = nested.filter(|&(_, depth)| depth == 1).map(|(symbol, _)| symbol).collect();
            uses.push((found[1].to_owned(), captures(&name, &arguments)));
        }
    }
    uses
}

#[test]
fn every_language_has_exactly_the_messages_and_variables_that_the_code_uses() {
    let uses = used(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    for &language in Language::VARIANTS {
        let mut messages = defined(language);
        for (id, variables) in &uses {
            assert_eq!(messages.get(id), Some(variables), "{id} in {language}");
        }
        messages.retain(|id, _| uses.iter().all(|(used, _)| used != id));
        assert_eq!(messages, Variables::new(), "never used in {language}");
    }
}

#[test]
fn a_name_acts_as_no_markup() {
    assert_eq!(escaped("@everyone ||x||"), "\\@\u{200B}everyone \\|\\|x\\|\\|");
    assert_eq!(escaped("[a](http://b)"), r"\[a\]\(http\:\/\/b\)");
    assert_eq!(escaped("<@1>\n# a"), "\\<\u{200B}\\@\u{200B}1\\>\\# a");
}

#[test]
fn a_name_cannot_reorder_or_flood_its_line() {
    assert_eq!(escaped("\u{202E}abc\u{2066}"), "abc");
    assert_eq!(escaped("אב"), "\u{2068}אב\u{2069}");
    assert_eq!(escaped(&"😀".repeat(32)), "😀".repeat(12) + "…");
    assert_eq!(escaped(&format!("a{}", "\u{301}".repeat(99))), "…");
    assert_eq!(escaped("\u{200F}"), r"\?");
}
