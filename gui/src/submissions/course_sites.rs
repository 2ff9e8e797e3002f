//! Course sites put every student's files in one folder, and say whose each is in its name.

use std::collections::BTreeMap;

use super::clutter::is_aside;
use super::item::{Content, Item};
use super::names::{Name, stem};
use super::sources::Sources;

/// With each student's files in a folder, under the names that they gave them.
pub fn regrouped(items: Vec<Item>) -> Vec<Item> {
    let mut students = BTreeMap::<Name, Vec<(String, Item)>>::new();
    let mut all = Vec::new();
    for item in items {
        match parted(&item.name.text) {
            Some((student, own_name)) => {
                students
                    .entry(Name { text: student, is_guessed: item.name.is_guessed })
                    .or_default()
                    .push((own_name, item));
            }
            None => all.push(item),
        }
    }
    for (name, files) in students {
        if stand_alone(&files) {
            all.extend(files.into_iter().map(|(_, item)| item));
        } else {
            all.push(Item {
                name,
                content: Content::Folder(unnumbered(files.into_iter().flat_map(renamed).collect())),
            });
        }
    }
    all.sort_by(|one, other| one.name.cmp(&other.name));
    all
}

fn renamed((own_name, item): (String, Item)) -> Vec<Item> {
    match item.content {
        Content::Folder(children) if own_name.is_empty() => children,
        content => vec![Item { name: Name { text: own_name, ..item.name }, content }],
    }
}

/// Several programs, none of which needs another file. Their names may only look like one student's, as
/// `hw_2026_1001_ann.c` and `hw_2026_1002_bo.c` do, and they lose nothing by keeping them.
fn stand_alone(files: &[(String, Item)]) -> bool {
    let mut sources = Sources::default();
    for (own_name, item) in files {
        if let Content::File(bytes) = &item.content {
            sources.add(&[], &without_number(own_name), bytes);
        }
    }
    let archives = files.iter().filter(|(_, item)| matches!(item.content, Content::Folder(_))).count();
    let code = || sources.files.iter().enumerate().filter(|(_, file)| file.code.is_some());
    (code().count() > 1 || archives > 1)
        && code().all(|(place, file)| {
            file.is_program() && !is_aside(&file.path) && sources.reach(place).len() == 1
        })
}

/// The student, and their own name for the file.
pub fn parted(name: &str) -> Option<(String, String)> {
    canvas(name).or_else(|| moodle(name)).or_else(|| blackboard(name))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `name_13_503_Main.java`, with `LATE_` before the numbers if it was.
fn canvas(name: &str) -> Option<(String, String)> {
    let parts: Vec<&str> = name.split('_').collect();
    let place = (1..parts.len().saturating_sub(2))
        .find(|&place| is_number(parts[place]) && is_number(parts[place + 1]))?;
    let student = parts[..=place].iter().filter(|part| !part.eq_ignore_ascii_case("late"));
    // With nothing but digits after them, the numbers are more likely a date.
    let own_name = Some(parts[place + 2..].join("_"))
        .filter(|own| own.contains('.') && (!is_number(stem(own)) || parts[place + 1].len() > 2))?;
    Some((student.copied().collect::<Vec<_>>().join("_"), own_name))
}

/// `Ann Lee_13_assignsubmission_file_Main.java`, or a folder whose name stops before the file's.
fn moodle(name: &str) -> Option<(String, String)> {
    let (student, rest) = name.split_once("_assignsubmission_")?;
    Some((student.to_owned(), rest.split_once('_').map_or("", |(_, own)| own).to_owned()))
}

/// `Homework_ann_attempt_2026-03-01-10-00-00_Main.java`, and a receipt that stops at the time.
fn blackboard(name: &str) -> Option<(String, String)> {
    let (student, rest) = name.split_once("_attempt_")?;
    let (time, own) = rest.split_at_checked("2026-03-01-10-00-00".len())?;
    time.split('-')
        .all(is_number)
        .then(|| (student.to_owned(), own.strip_prefix('_').unwrap_or(rest).to_owned()))
}

/// Canvas calls a file that is handed in again `game-1.py`, though the other files still ask for `game`.
fn without_number(name: &str) -> String {
    match stem(name).rsplit_once('-') {
        Some((start, number)) if is_number(number) => [start, &name[stem(name).len()..]].concat(),
        _ => name.to_owned(),
    }
}

fn unnumbered(mut files: Vec<Item>) -> Vec<Item> {
    let plain_names: Vec<String> = files.iter().map(|file| without_number(&file.name.text)).collect();
    for (file, name) in files.iter_mut().zip(&plain_names) {
        if plain_names.iter().filter(|&other| other == name).count() == 1 {
            file.name.text.clone_from(name);
        }
    }
    files
}
