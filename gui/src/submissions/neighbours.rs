//! A single source file may be in a folder full of other things. Only the code that it names goes with it.

use std::fs::{self, DirEntry, File};
use std::path::Path;
use std::sync::Arc;

use ternion_engine::check::{CheckError, SourceLanguage};
use ternion_engine::message;

use super::clutter::is_header;
use super::folder::{entries, name_of};
use super::item::{Allowance, Content, DEEPEST};
use super::names::stem;
use super::project::Project;
use super::sources::Sources;

/// The names of what stands for its whole folder.
const OF_THE_FOLDER: [&str; 2] = ["__init__.py", "mod.rs"];

/// Something in the file's folder, or in one that it names, with the folders that lead to it.
type Neighbour = (Vec<String>, DirEntry);

pub fn project_around(path: &Path) -> Result<Project, CheckError> {
    let mut allowance = Allowance::STUDENT;
    let mut sources = Sources::default();
    sources.add(&[], &name_of(path).text, &read(path, &mut allowance)?);

    let list = |folder: &Path, folders: &[String]| -> Vec<Neighbour> {
        entries(folder).unwrap_or_default().into_iter().map(|entry| (folders.to_vec(), entry)).collect()
    };
    let mut waiting = list(std::path::absolute(path)?.parent().unwrap_or(path), &[]);
    waiting.retain(|(_, entry)| Some(&*entry.file_name()) != path.file_name());
    while let Some(place) = waiting.iter().position(|neighbour| is_wanted(neighbour, &sources)) {
        let (mut folders, entry) = waiting.swap_remove(place);
        let name = name_of(&entry.path()).text;
        if entry.path().is_dir() {
            folders.push(name);
            waiting.extend(list(&entry.path(), &folders));
        } else {
            let folders: Vec<&str> = folders.iter().map(String::as_str).collect();
            sources.add(&folders, &name, &read(&entry.path(), &mut allowance)?);
        }
    }
    Project::new(Arc::new(sources), 0)
        .ok_or_else(|| CheckError::Submission(message!("check-unknown-language")))
}

fn is_wanted((folders, entry): &Neighbour, sources: &Sources) -> bool {
    let Ok(kind) = entry.file_type() else { return false };
    let name = name_of(&entry.path()).text;
    let name = SourceLanguage::plain_name(&name);
    let is_named = |stem| sources.files.iter().flat_map(|file| &file.code).any(|code| code.names(stem));
    if kind.is_dir() {
        return folders.len() < DEEPEST && is_named(name);
    }
    let family = SourceLanguage::of(Path::new(name)).map(|language| match language {
        SourceLanguage::C => SourceLanguage::Cpp,
        other => other,
    });
    let is_code = is_header(name) || family.is_some() && family == sources.files[0].family();
    kind.is_file()
        && is_code
        && (is_named(stem(name)) || !folders.is_empty() && OF_THE_FOLDER.contains(&name))
}

fn read(path: &Path, allowance: &mut Allowance) -> Result<Vec<u8>, CheckError> {
    let unreadable = |error| CheckError::of_file(path, &error);
    let refusal = |why| CheckError::File { path: path.to_owned(), why };
    let about = fs::metadata(path).map_err(unreadable)?;
    // A pipe would keep us waiting.
    if !about.is_file() {
        return Err(refusal(message!("file-not-ordinary")));
    }
    let file = File::open(path).map_err(unreadable)?;
    match Content::read(&name_of(path).text, about.len(), file, allowance).map_err(refusal)? {
        Content::File(bytes) => Ok(bytes),
        Content::Unread(why) => Err(refusal(why)),
        Content::Bulky | Content::Folder(_) => Err(refusal(message!("check-unknown-language"))),
    }
}
