//! Holds the layout of `app` to what its documentation says, by reading the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::Regex;

/// The code of each file of `app` but this one and the root, by its path from there without `.rs`.
fn sources() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    let mut sources = BTreeMap::new();
    let mut folders = vec![root.clone()];
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
                continue;
            }
            let name = path.strip_prefix(&root).unwrap().with_extension("").to_string_lossy().replace('\\', "/");
            let text = fs::read_to_string(&path).unwrap();
            let code: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            sources.insert(name, code.join("\n"));
        }
    }
    sources.retain(|name, _| name != "mod" && name != "layers");
    sources
}

/// The first names after `prefix::`, which may be a list in braces.
fn imports(code: &str, prefix: &str) -> BTreeSet<String> {
    let paths = Regex::new(&format!(r"\b{prefix}::(\{{[^}}]*\}}|\w+)")).unwrap();
    let names = paths.captures_iter(code).flat_map(|found| found[1].split(',').map(String::from).collect::<Vec<_>>());
    names.map(|name| name.trim_matches(|symbol: char| !symbol.is_alphanumeric()).to_owned()).collect()
}

#[test]
fn each_module_uses_only_those_listed_above_it() {
    let row = Regex::new(r"(?m)^//! \| `(\w+)` \|").unwrap();
    let order: Vec<_> = row.captures_iter(include_str!("mod.rs")).map(|found| found[1].to_owned()).collect();
    let rank = |module: &str| order.iter().position(|listed| listed == module);
    let mut checked = 0;
    for (file, code) in sources() {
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

#[test]
fn the_files_of_a_folder_import_each_other_in_no_circle() {
    let mut remaining = BTreeMap::new();
    for (file, code) in sources() {
        if let Some((folder, _)) = file.split_once('/').filter(|(_, inner)| *inner != "mod") {
            let mut names = imports(&code, "super");
            names.extend(imports(&code, &format!("crate::app::{folder}")));
            let siblings: Vec<_> = names.iter().map(|name| format!("{folder}/{name}")).collect();
            remaining.insert(file.clone(), siblings);
        }
    }
    assert!(remaining.values().any(|siblings| !siblings.is_empty()));
    while let Some((leaf, _)) =
        remaining.iter().find(|(_, used)| used.iter().all(|other| !remaining.contains_key(other)))
    {
        remaining.remove(&leaf.clone());
    }
    assert_eq!(remaining, BTreeMap::new());
}

#[test]
fn only_commands_know_the_caller_and_they_load_no_game_unchecked() {
    let caller = Regex::new(r"\b(Caller|Request)\b").unwrap();
    for (file, code) in sources() {
        if file.starts_with("commands/") {
            assert!(!code.contains("games::load"), "{file}");
        } else if file != "transaction" && !file.starts_with("protocol/") {
            assert!(!caller.is_match(&code), "{file}");
        }
        assert!(!file.starts_with("view/") || !code.contains("store::"), "{file}");
    }
}
