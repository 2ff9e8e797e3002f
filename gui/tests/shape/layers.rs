//! No two sibling modules of a crate use each other, directly or in a ring.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::{GUI, first_word, items, sources};

/// For each top-level module, the names that it takes from the crate's root.
fn uses(source_folder: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (root, mut uses) = (Path::new(GUI).join(source_folder), BTreeMap::<_, BTreeSet<_>>::new());
    for (path, code) in sources(&root) {
        let module = first_word(path.strip_prefix(&root).unwrap().to_str().unwrap());
        let names =
            code.split("crate::").skip(1).flat_map(|rest| rest.strip_prefix('{').map_or(vec![rest], items));
        let others = names.map(first_word).filter(|&name| name != module);
        uses.entry(module.to_owned()).or_default().extend(others.map(str::to_owned));
    }
    uses.remove("lib");
    uses
}

#[test]
fn modules_form_no_cycle() {
    for folder in ["src", "engine/src", "ui/src", "web/src", "../core/src"] {
        let mut left = uses(folder);
        assert!(left.values().any(|names| names.iter().any(|name| left.contains_key(name))), "{folder}");
        while let Some((lowest, _)) =
            left.iter().find(|(_, names)| !names.iter().any(|name| left.contains_key(name)))
        {
            left.remove(&lowest.clone());
        }
        assert!(left.is_empty(), "a cycle in {folder}: {left:#?}");
    }
}

#[test]
fn no_puzzle_knows_another() {
    let uses = uses("engine/src");
    let puzzles: Vec<_> = ternion_engine::PUZZLES.iter().map(|puzzle| puzzle.keyword()).collect();
    for module in puzzles.iter().chain(&["check", "solve", "trial"]) {
        assert!(
            !puzzles.iter().any(|&puzzle| uses[*module].contains(puzzle)),
            "{module}: {:?}",
            uses[*module]
        );
    }
}

/// Help lists the table in `keys.rs`, so a key that is read anywhere else would be missing from it.
#[test]
fn shortcuts_are_all_in_one_table() {
    for (path, code) in sources(&Path::new(GUI).join("ui/src")) {
        let mut keys = code.split("Key::").skip(1).map(first_word);
        let is_exempt = path.ends_with("keys.rs") || path.ends_with("help.rs");
        assert!(is_exempt || keys.all(|key| ["Tab", "Enter", "Escape"].contains(&key)), "{}", path.display());
    }
}
