//! Every message that the code names is in the catalogue with the same blanks, and every entry is used.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::{GUI, first_word, items, sources};

const CATALOGUE: &str = include_str!("../../engine/src/words/en.ftl");

fn entries() -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut entries, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in CATALOGUE.lines().filter(|line| !line.starts_with(['#', '-']) && !line.is_empty()) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split_once(" =").unwrap().0;
        }
        entries.entry(id).or_default().extend(line.split('$').skip(1).map(first_word));
    }
    entries
}

#[test]
fn the_code_and_the_catalogue_agree() {
    let (entries, mut used) = (entries(), BTreeSet::new());
    for (path, code) in
        ["src", "engine/src", "ui/src"].iter().flat_map(|part| sources(&Path::new(GUI).join(part)))
    {
        let calls = ["message!(", "say!("].into_iter().flat_map(|start| code.match_indices(start));
        for call in calls.map(|(at, start)| items(&code[at + start.len()..])) {
            let Some(id) = call[0].strip_prefix('"').and_then(|id| id.strip_suffix('"')) else { continue };
            let blanks: BTreeSet<_> = call[1..].iter().map(|argument| first_word(argument)).collect();
            assert_eq!(entries.get(id), Some(&blanks), "{id} in {}", path.display());
            used.insert(id.to_owned());
        }
    }
    assert_eq!(entries.keys().filter(|id| !used.contains(**id)).collect::<Vec<_>>(), [""; 0].each_ref());
}
