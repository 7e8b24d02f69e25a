//! Reads `.env`. Its errors never quote a line, which may hold the token.

use std::collections::HashMap;
use std::env;

use anyhow::{Result, bail, ensure};
use regex_lite::Regex;

pub const FILE: &str = ".env";
const QUOTING: &str =
    "put 'single quotes' round a value with spaces, backslashes or dollar signs, and end it with no backslash";
const IN_BRACKETS: &str = "has a value in <angle brackets> or curly quotes; give the value alone";

/// The values by their names, in upper case. A later line wins, unless its value is empty.
pub fn parse(bytes: &[u8]) -> Result<HashMap<String, String>> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    ensure!(!is_malformed && !text.contains('\0'), "{FILE} is not plain text; save it as UTF-8");
    let text = text.replace("\r\n", "\n");
    // The parser would join a line that ends in a space to the next.
    let lines: Vec<_> = text.split(['\n', '\r']).map(str::trim).collect();
    let mut unread = (1..).zip(&lines).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));

    let mut variables = HashMap::new();
    let mut values = HashMap::new();
    for pair in dotenvy::from_read_iter(lines.join("\n").as_bytes()) {
        let name = pair.as_ref().map_or("", |(name, _)| name);
        let (number, line) = unread.find(|(_, line)| line.contains(name)).unwrap_or((lines.len(), &""));
        let fault = match &pair {
            Err(_) if line.contains("=<") => Some(IN_BRACKETS.into()),
            Err(_) => Some(format!("is not NAME=value; {QUOTING}")),
            Ok((name, value)) if is_ours(name) => misreading(line, value, &variables),
            Ok(_) => None,
        };
        if let Some(fault) = fault {
            bail!("line {number} of {FILE} {fault}");
        }
        let (name, value) = pair?;
        if !value.trim().is_empty() {
            values.insert(name.to_uppercase(), value.clone());
        }
        variables.insert(name, value);
    }
    Ok(values)
}

/// The file may hold other programs' settings too.
fn is_ours(name: &str) -> bool {
    ["DISCORD_", "FANORONA_"].iter().any(|prefix| name.to_uppercase().starts_with(prefix))
}

/// How the parser has taken a line otherwise than its writer is likely to have meant it.
fn misreading(line: &str, value: &str, variables: &HashMap<String, String>) -> Option<String> {
    let pattern = |text| Regex::new(text).expect("it is well formed");
    // The parser puts nothing in place of an unknown name, and ends one with no braces at an underscore.
    let is_set =
        |name: &str| env::var(name).ok().or(variables.get(name).cloned()).is_some_and(|value| !value.is_empty());
    let uses_unset_variable =
        pattern(r#"=\s*'[^']*'|\\.|\s#.*|\$\{([^}]*)\}|\$(\w*)"#).captures_iter(line).any(|found| {
            let braced = found.get(1).map(|name| name.as_str());
            let bare = found.get(2).map(|name| name.as_str());
            bare.is_some_and(|name| name.contains('_')) || braced.or(bare).is_some_and(|name| !is_set(name))
        });
    if value.contains('\n') {
        // In double quotes, the `\n` of `D:\new` is one.
        Some(format!("holds a line end; {QUOTING}"))
    } else if uses_unset_variable || pattern(r"^%\w+%").is_match(value) {
        Some(format!("uses a variable that is not set; write it as ${{NAME}} and set it above, or {QUOTING}"))
    } else if value.starts_with(['<', '“', '‘', '«']) {
        Some(IN_BRACKETS.into())
    } else {
        None
    }
}

#[test]
fn a_value_is_read_as_meant_or_its_line_is_named() {
    let read = |text: &str| {
        parse(text.as_bytes()).map(|values| values["FANORONA_A"].clone()).map_err(|error| error.to_string())
    };
    for (text, value) in [
        ("BASE=/srv \r\n# note\r\n\r\nFANORONA_A=${BASE}/x", "/srv/x"),
        ("OTHER=pa$word\nKEY=\"x\ny\"\nFANORONA_A=b", "b"),
        ("FANORONA_A=secret\nFANORONA_A=\n", "secret"),
        ("\u{FEFF}export fanorona_a = 'D:\\new $5' # costs $6", "D:\\new $5"),
    ] {
        assert_eq!(read(text).as_deref(), Ok(value), "{text}");
    }
    for (text, cause) in [
        ("# note\nFANORONA_A=\"D:\\new\"", "line 2 of .env holds a line end"),
        ("B=1\n\nFANORONA_A=${NO_SUCH_BASE}/secret", "line 3 of .env uses a variable that is not set"),
        ("BASE=\nFANORONA_A=${BASE}/secret", "line 2 of .env uses a variable"),
        ("FANORONA_A=$(pwd)/secret", "uses a variable"),
        ("FANORONA_A=%APPDATA%/secret", "uses a variable"),
        ("FANORONA_A=“secret”", "curly quotes"),
        ("MY_BASE=/srv\nFANORONA_A=$MY_BASE/secret", "line 2 of .env uses a variable"),
        ("FANORONA_A=<the secret>", "line 1 of .env has a value in <angle brackets>"),
        ("FANORONA_A=1\nB=\"secret\nC=2", "line 2 of .env is not NAME=value"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(cause) && !error.contains("secret"), "{error}");
    }
}
