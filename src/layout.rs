//! Holds the layout of the code to what its documentation says, by reading the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

/// The code of each file under `folder` but its own `mod.rs`, by its path from there without `.rs`.
fn sources(folder: &str) -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let mut sources = BTreeMap::new();
    let mut folders = vec![root.clone()];
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
                continue;
            }
            if path.extension().is_none_or(|extension| extension != "rs") {
                continue;
            }
            let name = path.strip_prefix(&root).unwrap().with_extension("").to_string_lossy().replace('\\', "/");
            let text = fs::read_to_string(&path).unwrap();
            let code: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            sources.insert(name, code.join("\n"));
        }
    }
    sources.remove("mod");
    sources
}

/// The first names after `prefix::`, which may be a list in braces.
fn imports(code: &str, prefix: &str) -> BTreeSet<String> {
    let paths = Regex::new(&format!(r"\b{prefix}::(\{{[^}}]*\}}|\w+)")).unwrap();
    let names = paths.captures_iter(code).flat_map(|found| found[1].split(',').map(String::from).collect::<Vec<_>>());
    names.map(|name| name.trim_matches(|symbol: char| !symbol.is_alphanumeric()).to_owned()).collect()
}

#[test]
fn each_module_of_app_uses_only_those_listed_above_it() {
    let row = Regex::new(r"(?m)^//! \| `(\w+)` \|").unwrap();
    let order: Vec<_> = row.captures_iter(include_str!("app/mod.rs")).map(|found| found[1].to_owned()).collect();
    let rank = |module: &str| order.iter().position(|listed| listed == module);
    let mut checked = 0;
    for (file, code) in sources("src/app") {
        let (module, inner) = file.split_once('/').unwrap_or((&file, "mod"));
        let own_rank = rank(module).unwrap_or_else(|| panic!("{module} is not listed"));
        let mut used = imports(&code, "crate::app");
        if inner == "mod" {
            used.extend(imports(&code, "super"));
        }
        for other in used {
            assert!(rank(&other).is_some_and(|rank| rank <= own_rank), "{file} uses {other}");
            checked += 1;
        }
    }
    assert!(checked > 100);
}

/// The files that `file` imports from, following each `pub use` to where the name is defined.
fn files_used(file: &str, sources: &BTreeMap<String, String>) -> BTreeSet<String> {
    static IMPORT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m)^use ((?:crate|super)(?:::\w+)*?)::(\w+|\{[^;]*);").unwrap());
    let mut used = BTreeSet::new();
    for import in IMPORT.captures_iter(&sources[file]) {
        let mut module: Vec<_> = file.trim_end_matches("/mod").split('/').collect();
        for step in import[1].split("::") {
            match step {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                name => module.push(name),
            }
        }
        used.extend(words(&import[2]).filter_map(|name| home(&module.join("/"), name, sources)));
    }
    used.remove(file);
    used
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').filter(|word| !word.is_empty())
}

/// The file that is, or that defines, `module::name`.
fn home(module: &str, name: &str, sources: &BTreeMap<String, String>) -> Option<String> {
    static EXPORT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m)^pub\S* use (?:self::)?(\w+)::([^;]*);").unwrap());
    let file_of =
        |module: &str| [module.into(), format!("{module}/mod")].into_iter().find(|file| sources.contains_key(file));
    if let Some(child) = file_of(format!("{module}/{name}").trim_start_matches('/')) {
        return Some(child);
    }
    let file = file_of(module)?;
    match EXPORT.captures_iter(&sources[&file]).find(|export| words(&export[2]).any(|word| word == name)) {
        Some(export) => home(&format!("{module}/{}", &export[1]), name, sources),
        None => Some(file),
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let sources = sources("src");
    let mut remaining: BTreeMap<_, _> = sources.keys().map(|file| (file.clone(), files_used(file, &sources))).collect();
    assert!(remaining["app/games/finish"].contains("rules/side"));
    loop {
        let before = remaining.clone();
        remaining.retain(|_, used| used.iter().any(|other| before.contains_key(other)));
        if remaining.len() == before.len() {
            break;
        }
    }
    assert_eq!(remaining, BTreeMap::new());
}

#[test]
fn only_commands_know_the_caller_and_they_load_no_game_unchecked() {
    let caller = Regex::new(r"\b(Caller|Request)\b").unwrap();
    for (file, code) in sources("src/app") {
        if file.starts_with("commands/") {
            assert!(!code.contains("games::load"), "{file}");
        } else if file != "transaction" && !file.starts_with("protocol/") {
            assert!(!caller.is_match(&code), "{file}");
        }
        assert!(!file.starts_with("view/") || !code.contains("store::"), "{file}");
    }
}
