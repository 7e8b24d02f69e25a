//! Reads `.env`. Its errors never quote a line, which may hold the token.

use std::collections::{HashMap, HashSet};
use std::env;

use anyhow::{Result, bail, ensure};
use regex_lite::Regex;

pub const FILE: &str = ".env";
const QUOTING: &str = "put 'single quotes' round a value with spaces, backslashes or dollar signs";

/// The values by their names, in upper case. A later line wins, unless its value is empty.
pub fn parse(bytes: &[u8]) -> Result<HashMap<String, String>> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    ensure!(!is_malformed && !text.contains('\0'), "{FILE} is not plain text; save it as UTF-8");
    // The parser would join a line that ends in a space to the next.
    let text = text.replace("\r\n", "\n");
    let lines: Vec<_> = text.split(['\n', '\r']).map(str::trim).collect();
    let mut settings = (1..).zip(&lines).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));

    let mut values = HashMap::new();
    let mut names = HashSet::new();
    for pair in dotenvy::from_read_iter(lines.join("\n").as_bytes()) {
        let (number, line) = settings.next().unwrap_or((lines.len(), &""));
        let Ok((name, value)) = pair else {
            ensure!(
                !line.contains("=<"),
                "line {number} of {FILE} has a value in <angle brackets>; give the value alone"
            );
            bail!("line {number} of {FILE} is not NAME=value; {QUOTING}");
        };
        // In double quotes, the `\n` of `D:\new` is a line end.
        ensure!(!value.contains('\n'), "the value on line {number} of {FILE} holds a line end; {QUOTING}");
        let is_known = |name: &str| names.contains(name) || env::var_os(name).is_some();
        ensure!(
            variables_in(line).iter().all(|name| is_known(name)),
            "line {number} of {FILE} uses a variable that is not set; write it as ${{NAME}} and set it above, or {QUOTING}"
        );
        if !value.trim().is_empty() {
            values.insert(name.to_uppercase(), value);
        }
        names.insert(name);
    }
    Ok(values)
}

/// The names that the parser replaces, each with nothing if it is not set.
fn variables_in(line: &str) -> Vec<&str> {
    let pattern = Regex::new(r"'[^']*'|\\.|\s#.*|\$\{([^}]*)\}|\$([[:alnum:]]+)").expect("it is well formed");
    let names = pattern.captures_iter(line).filter_map(|found| found.get(1).or(found.get(2)));
    names.map(|name| name.as_str()).collect()
}

#[test]
fn a_value_is_read_as_meant_or_its_line_is_named() {
    let read = |text: &str| parse(text.as_bytes()).map(|values| values["A"].clone()).map_err(|error| error.to_string());
    for (text, value) in [
        ("BASE=/srv \r\n# note\r\n\r\nA=${BASE}/x", "/srv/x"),
        ("A=secret\nA=\n", "secret"),
        ("\u{FEFF}export a = 'D:\\new $5' # costs $6", "D:\\new $5"),
    ] {
        assert_eq!(read(text).as_deref(), Ok(value), "{text}");
    }
    for (text, cause) in [
        ("# note\nA=\"D:\\new\"", "line 2 of .env holds a line end"),
        ("B=1\n\nA=${NO_SUCH_BASE}/secret", "line 3 of .env uses a variable that is not set"),
        ("MY_BASE=/srv\nA=$MY_BASE/secret", "line 2 of .env uses a variable"),
        ("A=<the secret>", "line 1 of .env has a value in <angle brackets>"),
        ("A=1\nB=\"secret\nC=2", "line 2 of .env is not NAME=value"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(cause) && !error.contains("secret"), "{error}");
    }
}
