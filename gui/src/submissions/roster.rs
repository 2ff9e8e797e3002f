//! Who is in a class's folder or archive. Whatever may be a submission gets a row, even if it can't be run.

use std::path::Path;

use ternion_engine::check::{CheckError, SourceLanguage};
use ternion_engine::testing::visible;
use ternion_engine::words::{ListOf, Message};
use ternion_engine::{PUZZLES, message};

use super::clutter::{is_aside, is_feedback, is_paperwork, is_product_of};
use super::course_sites::{parted, regrouped};
use super::entry_points::{is_named_for, programs_in, sources_of};
use super::folder;
use super::item::{Content, Item};
use super::names::{Names, ending, stem};
use super::project::Project;
use super::sources::File;

#[derive(Default)]
pub struct Roster {
    pub name: String,
    /// No two have the same name. An error is why one can't be run.
    pub rows: Vec<(String, Result<Project, Message>)>,
    pub remarks: Vec<Message>,
    pub warnings: Vec<Message>,
}

impl Roster {
    /// The `ignored` folders are the coach's own.
    pub fn read(path: &Path, puzzle: &str, ignored: &[&Path]) -> Result<Self, CheckError> {
        let class = folder::read(path, ignored)?;
        let mut roster = Self { name: class.name.text.clone(), ..Self::default() };
        let mut left_out = Vec::new();
        let students = regrouped(submissions_in(class, &mut left_out));
        if students.is_empty() {
            return Err(CheckError::File { path: path.to_owned(), why: message!("grade-nothing") });
        }
        let mut names = Names::default();
        let mut guessed = Vec::new();
        for student in &students {
            let name = names.distinct(&student.name.text);
            guessed.extend(student.name.is_guessed.then(|| name.clone()));
            match programs_in(student, puzzle) {
                Ok(projects) => roster.add(&name, projects),
                Err(why) => roster.rows.push((name, Err(why))),
            }
        }
        let listed =
            |names: &[String]| ListOf::Names.join_texts(names.iter().map(|name| visible(name.chars())));
        roster
            .remarks
            .extend((!left_out.is_empty()).then(|| message!("grade-left-out", names = listed(&left_out))));
        roster
            .warnings
            .extend((!guessed.is_empty()).then(|| message!("grade-guessed-names", names = listed(&guessed))));
        Ok(roster)
    }

    #[cfg(feature = "window")]
    pub fn of_one_student(path: &Path, projects: Vec<Project>) -> Self {
        let name = folder::name_of(path).text;
        let mut roster = Self { name: name.clone(), ..Self::default() };
        roster.add(&name, projects);
        roster
    }

    /// A row for each of one student's programs.
    fn add(&mut self, student: &str, projects: Vec<Project>) {
        let is_alone = projects.len() == 1;
        self.remarks.extend(
            (!is_alone).then(|| message!("grade-several", name = student, programs = projects.len())),
        );
        for remark in projects.iter().take(1).flat_map(|project| &project.remarks) {
            self.remarks.push(message!("grade-hint", name = student, hint = remark.clone()));
        }
        for project in projects {
            let name = if is_alone { student.to_owned() } else { format!("{student}/{}", project.entry()) };
            self.rows.push((name, Ok(project)));
        }
    }
}

fn submissions_in(class: Item, left_out: &mut Vec<String>) -> Vec<Item> {
    let Content::Folder(items) = class.content else { return Vec::new() };
    let sources: Vec<String> =
        items.iter().map(|item| item.name.text.clone()).filter(|name| is_source(name)).collect();
    let is_left_out = |item: &Item| {
        let name = &item.name.text;
        let is_product = || !is_source(name) && sources.iter().any(|source| is_product_of(name, source));
        match &item.content {
            Content::Folder(_) => {
                let leaves = item.leaves();
                let names = || leaves.iter().filter_map(|(path, _)| path.last()).map(|name| &*name.text);
                names().any(|name| is_feedback(name) || ending(name) == "in") && names().all(is_paperwork)
            }
            _ => parted(name).is_none() && (is_paperwork(name) || is_product()),
        }
    };
    let (others, mut items): (Vec<_>, Vec<_>) = items.into_iter().partition(is_left_out);
    left_out.extend(others.into_iter().map(|item| item.name.text));
    match &items[..] {
        [only] if wraps_a_class(only, &class.name.text) => submissions_in(items.remove(0), left_out),
        _ => items,
    }
}

fn is_source(name: &str) -> bool {
    SourceLanguage::of(Path::new(name)).is_some()
}

/// An archive usually has one folder at its top, and so does a class of one student.
fn wraps_a_class(folder: &Item, outer_name: &str) -> bool {
    let children = folder.children();
    if children.is_empty() || parted(&folder.name.text).is_some() {
        return false;
    }
    let is_a_part = |child: &Item| {
        let name = &child.name.text;
        is_aside(&format!("{name}/{name}"))
            || PUZZLES.iter().any(|puzzle| {
                is_named_for(stem(name), puzzle.keyword()) && stem(name).len() == puzzle.keyword().len()
            })
    };
    let (mut programs, mut helpers) = (0, 0);
    for child in children.iter().filter(|child| !is_a_part(child)) {
        let files = sources_of(child).0.files;
        if files.iter().any(File::is_program) {
            programs += 1;
        } else if files.iter().any(|file| file.code.is_some()) {
            helpers += 1;
        }
    }
    let is_named_alike = stem(&folder.name.text) == stem(outer_name);
    let is_from_a_site = children.iter().any(|child| parted(&child.name.text).is_some());
    is_from_a_site || programs > 2 * helpers && (programs > 1 || is_named_alike)
}
