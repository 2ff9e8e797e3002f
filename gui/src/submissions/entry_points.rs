//! Which of a student's files are programs for the puzzle. Where two have an equal claim, both are.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use ternion_engine::check::SourceLanguage;
use ternion_engine::words::{Argument, ListOf, Message};
use ternion_engine::{PUZZLES, message};

use super::archive::is_archive;
use super::clutter::is_aside;
use super::code::Code;
use super::item::{Content, Item};
use super::names::{stem, words};
use super::project::Project;
use super::sources::{File, Sources};

const MOST_NAMED: usize = 5;
/// A folder with more programs than this is more likely a class.
const MOST_PROGRAMS: usize = 12;

/// An error says why there is none.
pub fn programs_in(student: &Item, puzzle: &str) -> Result<Vec<Project>, Message> {
    let (sources, mut remarks, others) = sources_of(student);
    let files = &sources.files;
    let all: Vec<usize> = (0..files.len()).filter(|&place| files[place].language.is_some()).collect();
    let names = |places: &[usize]| listed(places.iter().map(|&place| &files[place].path));
    if all.is_empty() {
        return Err(match (remarks.pop(), &student.content) {
            (_, Content::Unread(why)) => why.clone(),
            (Some(why), _) => why,
            (None, Content::Folder(_)) if others.is_empty() => message!("handed-empty"),
            (None, Content::Folder(_)) => message!("handed-no-source", names = listed(&others)),
            (None, _) => message!("handed-not-source"),
        });
    }

    // A student may be called Maximus.
    let own_words = words(&student.name.text);
    let is_for_another = |place: usize| {
        let others = PUZZLES
            .iter()
            .map(|other| other.keyword())
            .filter(|other| !own_words.iter().any(|word| word == other));
        let path = &files[place].path;
        !is_named_for(path, puzzle) && others.into_iter().any(|other| is_named_for(path, other))
    };
    let ours: Vec<usize> = all.iter().copied().filter(|&place| !is_for_another(place)).collect();
    let has_program = |places: &[usize]| places.iter().any(|&place| files[place].is_program());
    if ours.is_empty() || !has_program(&ours) && has_program(&all) {
        return Err(message!("handed-other-puzzle", puzzle, names = names(&all)));
    }
    let (entries, passed_over) = choose(&sources, ours, puzzle);
    if entries.len() > MOST_PROGRAMS {
        return Err(message!("handed-many-programs", programs = entries.len()));
    }
    remarks.extend(
        (!passed_over.is_empty()).then(|| message!("handed-passed-over", names = names(&passed_over))),
    );

    let sources = Arc::new(sources);
    let projects = entries.into_iter().filter_map(|entry| Project::new(Arc::clone(&sources), entry));
    let finished = |mut project: Project| {
        project.was_chosen = matches!(student.content, Content::Folder(_));
        project.remarks.clone_from(&remarks);
        project
    };
    Ok(projects.map(finished).collect())
}

/// With what may be a program but can't be read, and the names of what is no source.
pub fn sources_of(student: &Item) -> (Sources, Vec<Message>, Vec<String>) {
    let (mut sources, mut unread, mut others) = (Sources::default(), Vec::new(), Vec::new());
    for (path, content) in student.leaves() {
        let path: Vec<&str> = path.iter().map(|name| &*name.text).collect();
        let Some((&name, folders)) = path.split_last() else { continue };
        let may_hold_source = SourceLanguage::of(Path::new(name)).is_some()
            || is_archive(Path::new(name))
            || !name.contains('.');
        match content {
            Content::File(bytes) => sources.add(folders, name, bytes),
            Content::Unread(why)
                if may_hold_source && unread.len() < MOST_NAMED && !is_aside(&path.join("/")) =>
            {
                unread.push(message!("handed-unread", name = path.join("/"), why = why.clone()));
            }
            _ => {}
        }
        others.push(name.to_owned());
    }
    (sources, unread, others)
}

/// The entry points, and the programs that gave way to them.
fn choose(sources: &Sources, mut left: Vec<usize>, puzzle: &str) -> (Vec<usize>, Vec<usize>) {
    let files = &sources.files;
    let code = |place: usize| files[place].code.as_ref();
    let prefer = |left: &mut Vec<usize>, is_better: &dyn Fn(usize) -> bool| {
        if left.iter().any(|&place| is_better(place)) {
            left.retain(|&place| is_better(place));
        }
    };
    let programs: Vec<usize> = left.iter().copied().filter(|&place| files[place].is_program()).collect();
    prefer(&mut left, &|place| {
        !code(place).is_some_and(Code::uses_test_library) || !is_aside(&files[place].path)
    });
    prefer(&mut left, &|place| files[place].is_program());
    // An editor's greeting or a demonstration reads nothing, whatever it is called.
    prefer(&mut left, &|place| reads_input(sources, place));
    prefer(&mut left, &|place| !is_aside(&files[place].path));

    let reach = |place| sources.reach(place);
    let reaches: Vec<(usize, BTreeSet<usize>)> = left.iter().map(|&place| (place, reach(place))).collect();
    let is_part_of_another = |place: usize| {
        let own = reach(place);
        reaches.iter().any(|(other, theirs)| theirs.contains(&place) && !own.contains(other))
    };
    prefer(&mut left, &|place| !is_part_of_another(place));

    // Contests ask for the puzzle's name on the file or its folder. A `main` beside it has as good a claim.
    let is_main = |place: usize| ["main", "solution"].contains(&&*stem(files[place].name()).to_lowercase());
    let is_its_name = |name: &str| name.eq_ignore_ascii_case(puzzle);
    let has_the_name = |place: usize| reach(place).iter().any(|&used| is_its_name(stem(files[used].name())));
    let is_in_the_folder = |place: usize| files[place].folder().split('/').any(is_its_name);
    for is_named in [&has_the_name as &dyn Fn(usize) -> bool, &is_in_the_folder] {
        if left.iter().any(|&place| is_named(place)) {
            left.retain(|&place| {
                is_named(place) || is_main(place) || is_named_for(files[place].name(), puzzle)
            });
        }
    }

    // An archive is often handed in beside what it holds. Copies anywhere else may be different people's.
    let contents = |place: usize| {
        let beside = (0..files.len()).filter(move |&other| {
            files[other].folder() == files[place].folder() && !files[other].is_program()
        });
        let needed = reach(place).into_iter().chain(beside).filter(|&file| files[file].code.is_some());
        needed.map(|file| &files[file].bytes).collect::<BTreeSet<_>>()
    };
    let mut seen = BTreeSet::new();
    let is_packed = |place: usize| files[place].folder().to_lowercase().contains(".zip/");
    seen.extend(left.iter().filter(|&&place| !is_packed(place)).map(|&place| contents(place)));
    left.retain(|&place| !is_packed(place) || !seen.contains(&contents(place)));
    let used: BTreeSet<usize> = left.iter().flat_map(|&place| reach(place)).collect();
    (left, programs.into_iter().filter(|place| !used.contains(place)).collect())
}

/// C's translation units don't name each other, so any that isn't a program may be the one that reads.
fn reads_input(sources: &Sources, program: usize) -> bool {
    let files = &sources.files;
    let is_unit = |file: &&File| {
        file.family() == Some(SourceLanguage::Cpp) && file.language.is_some() && !file.is_program()
    };
    let units = files.iter().filter(is_unit).filter(|unit| unit.family() == files[program].family());
    let used = sources.reach(program).into_iter().map(|place| &files[place]);
    used.chain(units).flat_map(|file| &file.code).any(Code::reads_input)
}

pub fn is_named_for(path: &str, puzzle: &str) -> bool {
    words(path).iter().any(|word| word == puzzle)
}

fn listed(names: impl IntoIterator<Item = impl ToString>) -> Argument {
    let mut names: Vec<String> =
        names.into_iter().take(MOST_NAMED + 1).map(|name| name.to_string()).collect();
    if let Some(last) = names.get_mut(MOST_NAMED) {
        "…".clone_into(last);
    }
    ListOf::Names.join_texts(names)
}
