use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::Regex;
use strum::VariantArray;

use super::catalogue::source;
use crate::model::Language;

type Variables = BTreeMap<String, BTreeSet<String>>;

fn captures(pattern: &Regex, text: &str) -> BTreeSet<String> {
    pattern.captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Each message of a language, with the variables that it uses.
fn defined(language: Language) -> Variables {
    let message = Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\n(?: .*)?$)*)").unwrap();
    let variable = Regex::new(r"\$(\w+)").unwrap();
    message.captures_iter(source(language)).map(|found| (found[1].to_owned(), captures(&variable, &found[2]))).collect()
}

/// The text up to the bracket that closes a call, less whatever is in further brackets.
fn own_arguments(rest_of_call: &str) -> String {
    let mut arguments = String::new();
    let mut depth = 1;
    for symbol in rest_of_call.chars() {
        match symbol {
            '(' => depth += 1,
            ')' if depth == 1 => break,
            ')' => depth -= 1,
            _ if depth == 1 => arguments.push(symbol),
            _ => {}
        }
    }
    arguments
}

/// Each use of the macro under `folder`, with the variables that it is given.
fn used(folder: &Path) -> Vec<(String, BTreeSet<String>)> {
    let call = Regex::new(r#"say!\(\s*"([\w-]+)""#).unwrap();
    let name = Regex::new(r",\s*(\w+) =\s").unwrap();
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
            let arguments = own_arguments(&code[found.get(0).unwrap().end()..]);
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
