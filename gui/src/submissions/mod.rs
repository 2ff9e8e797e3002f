//! From what was handed in to the programs in it. All is read before anything runs, and nothing is unpacked to disk.

mod archive;
mod clutter;
mod code;
mod course_sites;
mod entry_points;
mod folder;
mod item;
mod names;
mod neighbours;
mod project;
mod roster;
mod sources;

use std::path::Path;

use ternion_engine::check::{CheckError, SourceLanguage};
use ternion_engine::message;

#[cfg(feature = "window")]
pub use archive::is_archive;
pub use code::Code;
pub use names::{Names, safe_name};
pub use project::Project;
pub use roster::Roster;

/// Those of one student, whose work is a source file, a folder or an archive.
pub fn programs_at(path: &Path, puzzle: &str) -> Result<Vec<Project>, CheckError> {
    let refusal = |why| CheckError::File { path: path.to_owned(), why };
    if path.is_dir() || archive::is_archive(path) {
        entry_points::programs_in(&folder::read(path, &[])?, puzzle).map_err(refusal)
    } else if SourceLanguage::of(path).is_some() {
        Ok(vec![neighbours::project_around(path)?])
    } else {
        Err(refusal(message!("check-unknown-language")))
    }
}
