//! Which modules may use which.

use std::collections::{BTreeMap, BTreeSet};

use crate::NONE;
use crate::sources::{Crate, Name};

const PUZZLES: [&str; 3] = ["triples", "maximus", "turtles"];

/// For each module, the siblings that it or anything inside it uses.
fn siblings_used(sources: &Crate) -> BTreeMap<Name, BTreeSet<Name>> {
    let mut uses = BTreeMap::<_, BTreeSet<_>>::new();
    for (user, module) in &sources.0 {
        for home in module.paths.iter().filter_map(|path| sources.home_of(path, user)) {
            let [from, to] = [user, &home].map(|name| name.split("::").collect::<Vec<_>>());
            if let Some(fork) = from.iter().zip(&to).position(|(one, other)| one != other) {
                uses.entry(from[..=fork].join("::")).or_default().insert(to[..=fork].join("::"));
            }
        }
    }
    uses
}

/// Each use of a sibling that leads back to the user.
fn cycles(sources: &Crate) -> Vec<String> {
    let uses = siblings_used(sources);
    let leads_to = |start: &Name, goal: &Name| {
        let mut reached = BTreeSet::from([start]);
        let mut waiting = vec![start];
        while let Some(module) = waiting.pop() {
            waiting.extend(uses.get(module).into_iter().flatten().filter(|&next| reached.insert(next)));
        }
        reached.contains(goal)
    };
    let all = uses.iter().flat_map(|(user, used)| used.iter().map(move |used| (user, used)));
    all.filter(|(user, used)| leads_to(used, user))
        .map(|(user, used)| format!("{user} uses {used}"))
        .collect()
}

#[test]
fn modules_form_no_cycle_at_any_depth() {
    let crates = ["src", "engine/src", "ui/src", "web/src", "../core/src"];
    assert_eq!(crates.map(|folder| cycles(&Crate::read(folder))).concat(), NONE);
}

#[test]
fn a_planted_cycle_is_found_however_it_is_written() {
    for way_back in [
        "use super::one::Thing;",
        "use super::{one::{self}};",
        "use super::Thing;",
        "use crate::Renamed;",
        "use crate::outer::one::*;",
        "mod inner { use super::super::one::Thing; }",
        "fn f() { println!(\"{}\", super::one::Thing); }",
        "fn f() { use super::{one::Thing}; }",
        "#[cfg(test)] const LIMIT: u8 = 0; use super::one::Thing;",
    ] {
        let planted = |two: &str| {
            let outer =
                format!("mod one {{ use super::two::Other; }} mod two {{ {two} }} pub use one::Thing;");
            Crate::planted(&format!("mod outer {{ {outer} }} use outer::Thing as Renamed;"))
        };
        assert_eq!(cycles(&planted(way_back)).len(), 2, "{way_back}");
        assert_eq!(cycles(&planted(&format!("#[cfg(test)] mod tests {{ {way_back} }}"))), NONE);
    }
}

/// Each use of a puzzle's module by a sibling that isn't `allowed` to.
fn uses_of_puzzles(sources: &Crate, allowed: &[&str]) -> Vec<String> {
    let is_among = |module: &str, names: &[&str]| names.contains(&module.rsplit("::").next().unwrap());
    let mut faults = Vec::new();
    for (user, used) in siblings_used(sources).iter().filter(|(user, _)| !is_among(user, allowed)) {
        faults.extend(
            used.iter().filter(|used| is_among(used, &PUZZLES)).map(|used| format!("{user} uses {used}")),
        );
    }
    faults
}

#[test]
fn only_the_modules_that_choose_among_the_puzzles_know_them() {
    assert_eq!(uses_of_puzzles(&Crate::read("../core/src"), &["text"]), NONE);
    assert_eq!(
        uses_of_puzzles(&Crate::read("engine/src"), &["reading", "solve", "state", "link", "worker"]),
        NONE
    );
    assert_eq!(uses_of_puzzles(&Crate::read("ui/src"), &[]), NONE);
    let planted = Crate::planted("mod triples { mod deep { use crate::turtles::Sale; } } mod turtles {}");
    assert_eq!(uses_of_puzzles(&planted, &[]), ["crate::triples uses crate::turtles"]);
}

/// Help lists the table in `keys.rs`, so a key that is read anywhere else would be missing from it.
fn stray_keys(sources: &Crate) -> Vec<String> {
    let mut faults = Vec::new();
    for (name, module) in
        sources.0.iter().filter(|(name, _)| !name.ends_with("::keys") && !name.ends_with("::help"))
    {
        let keys = module.paths.iter().filter_map(|path| Some(path.split_once("Key::")?.1));
        faults.extend(
            keys.filter(|key| !["Tab", "Enter", "Escape"].contains(key))
                .map(|key| format!("{key} in {name}")),
        );
    }
    faults
}

#[test]
fn shortcuts_are_all_in_one_table() {
    assert_eq!(stray_keys(&Crate::read("ui/src")), NONE);
    assert_eq!(
        stray_keys(&Crate::planted("mod page { fn f() { pressed(egui::Key::Q); } }")),
        ["Q in crate::page"]
    );
}
